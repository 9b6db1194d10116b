# What both programs share: the conventions of a command line, errors, checked output and progress.
add_library(knight_private_cli STATIC)
knight_sources(knight_private_cli .
  command_line.cpp error.cpp help.cpp mistakes.cpp number.cpp output.cpp
  platform_${knight_platform}.cpp progress.cpp shield.cpp)
target_include_directories(knight_private_cli PUBLIC ..)
target_link_libraries(knight_private_cli PUBLIC
  knight_private_host_settings knight_private_fmt CLI11::CLI11)

include(../../cmake/FmtLibrary.cmake)
