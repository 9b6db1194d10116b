# The checker stands alone: it gets no include path into the project, and no package.
add_library(knight_checker STATIC verify/checker.cpp)
target_compile_features(knight_checker PUBLIC cxx_std_20)
target_compile_options(knight_checker PRIVATE
  $<TARGET_PROPERTY:knight_host_settings,INTERFACE_COMPILE_OPTIONS>)

# What the generator needs. None of it may use the table.
add_library(knight_core STATIC
  board/board.cpp
  board/notation.cpp
  emit/constexpr_header.cpp
  emit/device_table.cpp
  emit/submission.cpp
  emit/table.cpp
  search/completion.cpp
  search/connectivity.cpp
  search/counting.cpp
  search/cover.cpp
  search/exact_dfs.cpp
  search/graph.cpp
  search/loops.cpp
  search/plain_dfs.cpp
  search/proof_writer.cpp
  support/arguments.cpp
  support/error.cpp
  support/output.cpp
  support/progress.cpp)
target_include_directories(knight_core PUBLIC .)
target_link_libraries(knight_core PUBLIC knight_host_settings fmt::fmt-header-only)

add_executable(knight-tablegen tablegen/main.cpp)
target_link_libraries(knight-tablegen PRIVATE knight_core CLI11::CLI11)

# What only `knight` needs.
add_library(knight_tools STATIC
  check/diagnosis.cpp
  check/judge.cpp
  check/scenario_reader.cpp
  render/format.cpp
  render/grid.cpp
  render/square_names.cpp
  render/svg.cpp
  support/input_file.cpp
  support/line_reader.cpp
  tour/any_tour.cpp
  tour/axis.cpp
  tour/existence.cpp
  tour/model.cpp
  tour/warnsdorff.cpp)
target_link_libraries(knight_tools PUBLIC knight_core knight_checker)

# All of the program but its tables, so that a test can link it with wrong ones.
add_library(knight_cli OBJECT
  cli/cases.cpp
  cli/check.cpp
  cli/main.cpp
  cli/no_tour.cpp
  cli/prove.cpp
  cli/solve.cpp
  cli/start_prompt.cpp
  cli/tour.cpp
  cli/verify.cpp)
target_link_libraries(knight_cli PUBLIC knight_tools PRIVATE CLI11::CLI11)

add_executable(knight cli/verify_tables.cpp)
target_link_libraries(knight PRIVATE knight_cli knight::lookup knight::device)

# Loading the shared C++ library takes longer than most of this program's runs.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" KNIGHT_HAS_STATIC_RUNTIME)
if(KNIGHT_HAS_STATIC_RUNTIME AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(knight PRIVATE "$<$<CONFIG:Release>:-static-libstdc++;-static-libgcc>")
endif()
