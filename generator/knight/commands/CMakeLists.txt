knight_library(knight_commands OBJECT
  cases.cpp check.cpp format_options.cpp main.cpp no_tour.cpp prove.cpp puzzle_options.cpp show.cpp
  solve.cpp starts_report.cpp test.cpp test_report.cpp tour.cpp verify.cpp)
target_link_libraries(knight_commands PUBLIC
  knight_audit knight_command_line knight_grade knight_read knight_render knight_tester knight::tours)
