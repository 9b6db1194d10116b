knight_library(knight_command_line STATIC command_line.cpp help.cpp)
target_link_libraries(knight_command_line PUBLIC knight_support CLI11::CLI11)
