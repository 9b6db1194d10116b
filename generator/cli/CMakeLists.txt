# What both programs share: the conventions of a command line, errors, checked output and progress.
add_library(knight_private_cli STATIC)
knight_add_folders(knight_private_cli .)
target_include_directories(knight_private_cli PUBLIC ..)
target_link_libraries(knight_private_cli PUBLIC
  knight_private_host_settings knight_private_fmt CLI11::CLI11)

include(../../cmake/FmtLibrary.cmake)
