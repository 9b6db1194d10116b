add_library(knight_test_files STATIC support/files.cpp)
target_include_directories(knight_test_files PUBLIC support)
target_compile_definitions(knight_test_files PUBLIC
  KNIGHT_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
  KNIGHT_PROGRAM_DIR="$<TARGET_FILE_DIR:knight-lookup>")
target_link_libraries(knight_test_files PUBLIC knight_host_settings)

add_library(knight_test_support STATIC support/doctest_main.cpp support/shell.cpp)
target_link_libraries(knight_test_support PUBLIC
  knight_test_files knight_core knight::lookup doctest::doctest)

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
  unit/judge_parser_test.cpp
  unit/lookup_test.cpp)

knight_doctest(cli-tests
  cli/conventions_test.cpp
  cli/lookup_test.cpp
  cli/tablegen_test.cpp)
add_dependencies(cli-tests knight-lookup knight-tablegen)

include(ScriptTests.cmake)
add_subdirectory(bench EXCLUDE_FROM_ALL)
add_subdirectory(fuzz)
