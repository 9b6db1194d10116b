# knight: a client of the library. Beyond the public header it may use board/ and notation/.
add_library(knight_private_parts STATIC)
knight_sources(knight_private_parts check_answers
  check_files.cpp diagnosis.cpp grader.cpp random_cases.cpp scenario_reader.cpp tally.cpp
  testlib.cpp)
knight_sources(knight_private_parts check_program
  boards.cpp boards_report.cpp output_verdict.cpp run_template.cpp start_verdict.cpp starts.cpp
  starts_advice.cpp starts_report.cpp working_input.cpp)
knight_sources(knight_private_parts check_program/run
  child.cpp child_${knight_platform}.cpp excerpt.cpp remedy.cpp run_program.cpp sanitizer_watch.cpp)
knight_sources(knight_private_parts check_table listed_table.cpp table_reader.cpp)
knight_sources(knight_private_parts check_tour look_ahead.cpp path_verdict.cpp text_verdict.cpp)
knight_sources(knight_private_parts check_tour/reader
  cutting.cpp evidence.cpp find_grids.cpp find_lists.cpp grid.cpp json.cpp leftovers.cpp list.cpp
  reader.cpp retelling.cpp selection.cpp spellings.cpp tables.cpp tokens.cpp)
knight_sources(knight_private_parts formats
  c_header.cpp fatal_move.cpp grid.cpp json.cpp path.cpp render.cpp tour_list.cpp)
knight_sources(knight_private_parts formats/svg
  animation.cpp layout.cpp legend.cpp shapes.cpp svg.cpp)
knight_sources(knight_private_parts input
  byte_source.cpp judge_cases.cpp line_reader.cpp source.cpp squares.cpp start_prompt.cpp)
target_include_directories(knight_private_parts PUBLIC .)
target_link_libraries(knight_private_parts
  PUBLIC knight_private_cli knight_private_library_insides knight_private_io
  PRIVATE knight_private_judge)

# The commands have `main`, so the tests link the parts alone.
add_library(knight_private_commands OBJECT)
knight_sources(knight_private_commands commands
  cases.cpp check.cpp count.cpp format_options.cpp main.cpp no_tour.cpp prove.cpp puzzle_options.cpp
  show.cpp solve.cpp stray_squares.cpp test.cpp tour.cpp verify.cpp)
target_link_libraries(knight_private_commands PUBLIC knight_private_parts)
set_target_properties(knight_private_commands PROPERTIES OPTIMIZE_DEPENDENCIES ON)

# Only this file is compiled with the tables.
knight_program(knight check_table/built_in_tables.cpp)
target_link_libraries(knight PRIVATE knight_private_commands knight::lookup knight::device)
