add_library(knight_lookup INTERFACE)
add_library(knight::lookup ALIAS knight_lookup)
target_compile_features(knight_lookup INTERFACE cxx_std_14)
target_include_directories(knight_lookup INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" "$<BUILD_INTERFACE:${knight_table_dir}>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
set_target_properties(knight_lookup PROPERTIES EXPORT_NAME lookup)

# knight.c is compiled as part of the consumer's own target, and so with its CPU flags.
add_library(knight_device INTERFACE)
add_library(knight::device ALIAS knight_device)
set(device "${CMAKE_CURRENT_SOURCE_DIR}/device")
set(installed "$<INSTALL_PREFIX>/${knight_data_dir}")
set(has_c "$<BOOL:$<C_COMPILER_ID>>")
target_sources(knight_device INTERFACE
  "$<BUILD_INTERFACE:$<IF:${has_c},${device}/knight.c,${device}/knight_as_cxx.cpp>>"
  "$<INSTALL_INTERFACE:$<IF:${has_c},${installed}/device/knight.c,${installed}/cmake/knight_as_cxx.cpp>>")
target_include_directories(knight_device INTERFACE
  "$<BUILD_INTERFACE:${device}>" "$<BUILD_INTERFACE:${knight_table_dir}>"
  "$<INSTALL_INTERFACE:${installed}/device>")
set_target_properties(knight_device PROPERTIES EXPORT_NAME device)

if(KNIGHT_BUILD_GENERATOR)
  add_dependencies(knight_device knight_table)
  add_dependencies(knight_lookup knight_table)
endif()

if(PROJECT_IS_TOP_LEVEL AND UNIX)
  add_executable(knight-lookup src/main.cpp src/table_checks.cpp)
  target_link_libraries(knight-lookup PRIVATE knight::lookup knight_host_settings)
  # -O3 and unwind tables would only add size.
  target_compile_options(knight-lookup PRIVATE
    "$<$<CONFIG:Release>:-O2;-fno-asynchronous-unwind-tables>")
  # With these, nothing refers to the C++ runtime and the linker leaves it out.
  target_compile_options(knight-lookup PRIVATE -fno-exceptions -fno-rtti)
  target_link_options(knight-lookup PRIVATE
    $<IF:$<PLATFORM_ID:Darwin>,LINKER:-dead_strip_dylibs,LINKER:--as-needed>)
endif()
