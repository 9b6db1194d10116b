knight_library(knight_pasted STATIC as_grid.cpp as_list.cpp body.cpp grids.cpp pasted.cpp tokens.cpp)
target_link_libraries(knight_pasted PUBLIC knight_read)
