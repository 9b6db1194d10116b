knight_library(knight_grade STATIC
  diagnosis.cpp grader.cpp path_verdict.cpp scenario_reader.cpp tally.cpp testlib.cpp)
target_link_libraries(knight_grade PUBLIC knight_pasted knight_read knight_render knight::tours)
