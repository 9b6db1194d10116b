add_library(knight_test_files STATIC support/files.cpp)
target_include_directories(knight_test_files PUBLIC support)
target_compile_definitions(knight_test_files PUBLIC
  KNIGHT_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
  KNIGHT_PROGRAM_DIR="$<TARGET_FILE_DIR:knight-lookup>")
target_link_libraries(knight_test_files PUBLIC knight_host_settings)

add_library(knight_test_support STATIC support/doctest_main.cpp support/shell.cpp)
target_link_libraries(knight_test_support PUBLIC
  knight_test_files knight_tools knight::lookup doctest::doctest)

# One test a binary: doctest's discovery turns a failing case with ';' in its name into passing
# ones. The label marks the tests that exercise this build's own binaries.
function(knight_host_test target)
  add_test(NAME ${target} COMMAND ${target})
  set_tests_properties(${target} PROPERTIES LABELS host)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
endfunction()

function(knight_doctest target)
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE knight_test_support)
  knight_host_test(${target})
endfunction()

knight_doctest(unit-tests
  unit/board_test.cpp
  unit/checker_test.cpp
  unit/forgery_test.cpp
  unit/judge_parser_test.cpp
  unit/lookup_test.cpp)

knight_doctest(solver-tests unit/exact_test.cpp unit/existence_test.cpp)
knight_doctest(tour-tests unit/any_tour_test.cpp)

# `knight` with a wrong entry in each table, which `knight verify` must find.
set(wrong_dir "${CMAKE_CURRENT_BINARY_DIR}/wrong-tables")
add_custom_command(OUTPUT "${wrong_dir}/knight/table.hpp" "${wrong_dir}/knight_table.h"
  COMMAND "${CMAKE_COMMAND}" "-DFROM=${knight_table_dir}" "-DTO=${wrong_dir}"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/cli/spoil_tables.cmake"
  DEPENDS cli/spoil_tables.cmake knight_table "${knight_table_dir}/knight_table.h"
  VERBATIM)
add_executable(knight-wrong-tables ../generator/cli/verify_tables.cpp "${wrong_dir}/knight_table.h")
target_include_directories(knight-wrong-tables PRIVATE "${wrong_dir}")
target_link_libraries(knight-wrong-tables PRIVATE knight_cli knight::lookup knight::device)
set_target_properties(knight-wrong-tables PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${wrong_dir}" EXPORT_COMPILE_COMMANDS OFF)

knight_doctest(cli-tests
  cli/check_test.cpp
  cli/conventions_test.cpp
  cli/lookup_test.cpp
  cli/solve_test.cpp
  cli/tablegen_test.cpp
  cli/tour_test.cpp)
add_dependencies(cli-tests knight knight-lookup knight-tablegen knight-wrong-tables)
target_compile_definitions(cli-tests PRIVATE
  KNIGHT_WITH_WRONG_TABLES="$<TARGET_FILE:knight-wrong-tables>")

include(ScriptTests.cmake)
add_subdirectory(bench EXCLUDE_FROM_ALL)
add_subdirectory(fuzz)
