# What runs on the host. The CMakeLists.txt of each folder shows what it may use.
add_subdirectory(verify)
add_subdirectory(tours)
if(KNIGHT_BUILD_GENERATOR)
  add_subdirectory(cli)
  add_subdirectory(tablegen)
  add_subdirectory(knight)
endif()
