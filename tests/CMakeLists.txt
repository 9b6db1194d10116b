add_library(knight_reference_search STATIC
  support/puzzles.cpp support/reference_search.cpp ../generator/tablegen/lexicographic_dfs.cpp)
target_include_directories(knight_reference_search PUBLIC support)
target_link_libraries(knight_reference_search PUBLIC knight_private_library_insides)
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_subdirectory(bench EXCLUDE_FROM_ALL)

add_library(knight_test_files STATIC support/files.cpp)
target_include_directories(knight_test_files PUBLIC support)
target_compile_definitions(knight_test_files PUBLIC
  KNIGHT_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
  KNIGHT_PROGRAM_DIR="$<TARGET_FILE_DIR:knight-tablegen>"
  KNIGHT_VARIANTS="${CMAKE_CURRENT_BINARY_DIR}/variants/$<CONFIG>")
target_link_libraries(knight_test_files PUBLIC knight_private_host_settings)

# The lookup's output and shortcut, for the tests that run it within their own process.
add_library(knight_test_shortcut STATIC ../lookup/program/output.cpp ../lookup/program/shortcut.cpp)
target_link_libraries(knight_test_shortcut PUBLIC knight_private_parts knight::lookup)

add_library(knight_test_support STATIC support/doctest_main.cpp support/shell.cpp)
target_link_libraries(knight_test_support PUBLIC
  knight_test_files knight_private_parts knight_reference_search knight_test_shortcut doctest::doctest)

# One test a binary: doctest's discovery turns a failing case with ';' in its name into passing
# ones. The label marks the tests that exercise this build's own binaries.
function(knight_host_test target)
  add_test(NAME ${target} COMMAND ${target} ${ARGN})
  set_tests_properties(${target} PROPERTIES LABELS host TIMEOUT 900)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
endfunction()

set(tests_that_search tours-tests solver-tests count-tests)

function(knight_doctest target)
  add_executable(${target})
  # The time goes into the code under test, so optimising the tests mostly makes them slow to build.
  if(target IN_LIST tests_that_search)
    target_compile_options(${target} PRIVATE -O1)
  else()
    target_compile_options(${target} PRIVATE -O0)
  endif()
  target_link_libraries(${target} PRIVATE knight_test_support)
  knight_host_test(${target})
  set_tests_properties(${target} PROPERTIES COST 10)  # The long tests start first.
endfunction()

if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
  set(CMAKE_UNITY_BUILD OFF)  # There doctest names a case by its line alone, so two files would clash.
endif()

knight_doctest(tablegen-tests)
knight_sources(tablegen-tests tablegen tablegen_test.cpp)

knight_doctest(lookup-tests)
knight_sources(lookup-tests lookup header_test.cpp judge_reader_test.cpp program_test.cpp)

knight_doctest(verify-tests)
knight_sources(verify-tests verify
  checker_test.cpp forgery_test.cpp lemma_test.cpp start_sets_test.cpp)

knight_doctest(tours-tests)
knight_sources(tours-tests tours/api basics_test.cpp library_test.cpp)
knight_sources(tours-tests tours/board board_test.cpp)
knight_sources(tours-tests tours/construct any_tour_test.cpp)
knight_sources(tours-tests tours/reasons existence_test.cpp)

knight_doctest(solver-tests)
knight_sources(solver-tests tours/solver
  decisions_test.cpp exact_test.cpp large_test.cpp learning_test.cpp loops_test.cpp puzzle_test.cpp)

knight_doctest(count-tests)
knight_sources(count-tests tours/count count_test.cpp parts_test.cpp)

knight_doctest(knight-tests)
knight_sources(knight-tests cli conventions_test.cpp game_test.cpp)
knight_sources(knight-tests knight/commands
  count_command_test.cpp hurried_test.cpp list_command_test.cpp puzzle_test.cpp solve_test.cpp
  tour_test.cpp)
knight_sources(knight-tests knight/formats json_test.cpp picture_test.cpp)

knight_doctest(check-tests)
knight_sources(check-tests knight/check_answers check_test.cpp testlib_test.cpp)
knight_sources(check-tests knight/check_program
  blame_test.cpp boards_test.cpp starts_test.cpp stopped_child_test.cpp)
knight_sources(check-tests knight/check_table verify_table_test.cpp)

knight_doctest(show-tests)
knight_sources(show-tests knight/check_tour show_test.cpp)
knight_sources(show-tests knight/check_tour/reader
  composed_test.cpp faults_test.cpp pasted_test.cpp printed_test.cpp searches_test.cpp
  selection_test.cpp)

include(ScriptTests.cmake)
add_subdirectory(fuzz)
add_subdirectory(variants)
