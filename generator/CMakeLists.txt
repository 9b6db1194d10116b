# Everything that searches or writes, and needs no table.
add_library(knight_core STATIC
  board/board.cpp
  board/notation.cpp
  emit/constexpr_header.cpp
  emit/device_table.cpp
  emit/submission.cpp
  emit/table.cpp
  search/plain_dfs.cpp
  support/error.cpp
  support/output.cpp)
target_include_directories(knight_core PUBLIC .)
target_link_libraries(knight_core PUBLIC knight_host_settings fmt::fmt-header-only)

add_executable(knight-tablegen tablegen/main.cpp)
target_link_libraries(knight-tablegen PRIVATE knight_core CLI11::CLI11)
