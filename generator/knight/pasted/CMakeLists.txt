knight_library(knight_pasted STATIC grid.cpp list.cpp pasted.cpp tokens.cpp)
target_link_libraries(knight_pasted PUBLIC knight_read)
