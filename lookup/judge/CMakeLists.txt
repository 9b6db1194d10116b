# The grammar of judge input. It does not include the table, so `knight` can share it.
# Each program compiles it with its own flags, since knight-lookup has no C++ runtime.
add_library(knight_private_judge INTERFACE)
target_sources(knight_private_judge INTERFACE code_units.cpp fault.cpp judge_reader.cpp text.cpp)
target_include_directories(knight_private_judge INTERFACE ..)
