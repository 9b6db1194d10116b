knight_library(knight_render STATIC animation.cpp c_header.cpp grid.cpp path.cpp render.cpp svg.cpp)
target_link_libraries(knight_render PUBLIC knight_read)
