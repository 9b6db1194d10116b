# The proof checker. It includes nothing of the project, and no package.
# main.cpp is for those who compile this folder by hand.
add_library(knight_private_verify OBJECT)
knight_sources(knight_private_verify .
  checker.cpp facts.cpp graph.cpp header.cpp lines.cpp names.cpp puzzle.cpp refutation.cpp rules.cpp
  verdict.cpp)
target_link_libraries(knight_private_verify PRIVATE knight_private_host_settings)
