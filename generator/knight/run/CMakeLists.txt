knight_library(knight_run STATIC child_${knight_platform}.cpp excerpt.cpp remedy.cpp run_program.cpp)
target_link_libraries(knight_run PUBLIC knight_support)
