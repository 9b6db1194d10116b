knight_library(knight_read STATIC
  board_map.cpp judge_cases.cpp line_reader.cpp source.cpp squares.cpp start_prompt.cpp
  table_list.cpp text.cpp)
target_link_libraries(knight_read PUBLIC knight_board knight_input knight_io knight_support knight::tours)
