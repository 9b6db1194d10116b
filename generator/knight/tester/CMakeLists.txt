knight_library(knight_tester STATIC boards.cpp starts.cpp)
target_link_libraries(knight_tester PUBLIC knight_grade knight_run)
