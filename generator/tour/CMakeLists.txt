knight_library(knight_tour OBJECT
  any_tour.cpp axis.cpp existence.cpp model.cpp obstacle.cpp warnsdorff.cpp)
target_link_libraries(knight_tour PUBLIC knight_board)
