add_library(knight_lookup INTERFACE)
add_library(knight::lookup ALIAS knight_lookup)
target_compile_features(knight_lookup INTERFACE cxx_std_14)
target_include_directories(knight_lookup INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" "$<BUILD_INTERFACE:${knight_table_dir}>")

if(KNIGHT_BUILD_GENERATOR)
  add_dependencies(knight_lookup knight_table)
endif()

if(PROJECT_IS_TOP_LEVEL AND UNIX)
  add_executable(knight-lookup src/main.cpp src/table_checks.cpp)
  target_link_libraries(knight-lookup PRIVATE knight::lookup knight_host_settings)
  # -O3 would copy the general parser into each of its callers, for no gain in speed.
  target_compile_options(knight-lookup PRIVATE $<$<CONFIG:Release>:-O2>)
  # With these, nothing refers to the C++ runtime and the linker leaves it out.
  target_compile_options(knight-lookup PRIVATE -fno-exceptions -fno-rtti)
  target_link_options(knight-lookup PRIVATE
    $<IF:$<PLATFORM_ID:Darwin>,LINKER:-dead_strip_dylibs,LINKER:--as-needed>)
endif()
