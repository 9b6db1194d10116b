# knight: a client of the library. Beyond the public header it may use board/ and notation/.
add_library(knight_private_parts STATIC)
knight_add_folders(knight_private_parts
  check_answers check_program check_program/run check_table check_tour check_tour/reader
  formats formats/svg input)
target_include_directories(knight_private_parts PUBLIC .)
target_link_libraries(knight_private_parts
  PUBLIC knight_private_cli knight_private_library_insides knight_private_io
  PRIVATE knight_private_judge)

# The commands have `main`, so the tests link the parts alone.
add_library(knight_private_commands OBJECT)
knight_add_folders(knight_private_commands commands)
target_link_libraries(knight_private_commands PUBLIC knight_private_parts)
set_target_properties(knight_private_commands PROPERTIES OPTIMIZE_DEPENDENCIES ON)

# Only this file is compiled with the tables.
knight_program(knight check_table/built_in_tables.cpp)
target_link_libraries(knight PRIVATE knight_private_commands knight::lookup knight::device)
