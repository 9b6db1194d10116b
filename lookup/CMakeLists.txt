# Each folder is one target. None of them searches for a tour or uses a package.
add_subdirectory(include)
add_subdirectory(device)
add_subdirectory(judge)
add_subdirectory(io)
if(PROJECT_IS_TOP_LEVEL AND (UNIX OR MINGW))
  add_subdirectory(program)
endif()

if(TARGET knight_private_table)
  add_dependencies(knight_private_device knight_private_table)
  add_dependencies(knight_private_lookup knight_private_table)
endif()
