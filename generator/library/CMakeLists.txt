knight_library(knight_calls OBJECT sense.cpp tours.cpp wording.cpp)
target_link_libraries(knight_calls PUBLIC knight_board knight_checker knight_solver knight_tour)

# One archive of all the parts, whose users see only the public header.
add_library(knight_tours STATIC)
add_library(knight::tours ALIAS knight_tours)
foreach(part knight_calls knight_checker knight_solver knight_tour)
  set_target_properties(${part} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_sources(knight_tours PRIVATE $<TARGET_OBJECTS:${part}>)
endforeach()
target_compile_features(knight_tours PUBLIC cxx_std_20)
target_include_directories(knight_tours INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
set_target_properties(knight_tours PROPERTIES EXPORT_NAME tours LINKER_LANGUAGE CXX)
