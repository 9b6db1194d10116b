# Each folder is one target. None of them searches for a tour or uses a package.
add_subdirectory(include)
add_subdirectory(device)
add_subdirectory(input)
add_subdirectory(io)
if(PROJECT_IS_TOP_LEVEL AND (UNIX OR MINGW))
  add_subdirectory(src)
endif()

if(TARGET knight_table)
  add_dependencies(knight_device knight_table)
  add_dependencies(knight_lookup knight_table)
endif()
