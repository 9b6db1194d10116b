knight_library(knight_solver OBJECT
  completion.cpp connectivity.cpp counting.cpp cover.cpp exact_dfs.cpp graph.cpp loops.cpp
  proof_writer.cpp)
target_link_libraries(knight_solver PUBLIC knight_board)
