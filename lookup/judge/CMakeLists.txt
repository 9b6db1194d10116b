# The grammar of judge input. It does not include the table, so `knight` can share it.
add_library(knight_private_judge INTERFACE)
target_include_directories(knight_private_judge INTERFACE ..)
