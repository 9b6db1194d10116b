# knight-tablegen: the search, and a writer for each generated file.
# Nothing here may use lookup/: a broken table must not stop the tool that repairs it.
add_library(knight_private_tablegen OBJECT)
knight_sources(knight_private_tablegen .
  constexpr_header.cpp device_table.cpp lexicographic_dfs.cpp main.cpp replace_files.cpp
  submission.cpp table.cpp)
target_link_libraries(knight_private_tablegen PUBLIC knight_private_cli knight_private_library_insides)
# As objects, they compile beside the libraries that they use, not after them.
set_target_properties(knight_private_tablegen PROPERTIES OPTIMIZE_DEPENDENCIES ON)

knight_program(knight-tablegen)
target_link_libraries(knight-tablegen PRIVATE knight_private_tablegen)
