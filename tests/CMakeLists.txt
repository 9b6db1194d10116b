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

# knight_doctest(NAME FOLDER...): one program of the tests in these folders.
function(knight_doctest target)
  add_executable(${target})
  knight_add_folders(${target} ${ARGN})
  # The time goes into the code under test. Optimising the tests only makes them slow to build.
  target_compile_options(${target} PRIVATE -O0)
  target_link_libraries(${target} PRIVATE knight_test_support)
  if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
    # There doctest names a case by its line alone, so two files would clash.
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
  endif()
  knight_host_test(${target})
  set_tests_properties(${target} PROPERTIES COST 10)  # The long tests start first.
endfunction()

knight_doctest(tablegen-tests tablegen)
knight_doctest(lookup-tests lookup)
knight_doctest(verify-tests verify)
knight_doctest(tours-tests tours/api tours/board tours/construct tours/reasons)
knight_doctest(solver-tests tours/solver)
knight_doctest(count-tests tours/count)
knight_doctest(knight-tests cli knight/commands knight/formats)
knight_doctest(check-tests knight/check_answers knight/check_program knight/check_table)
knight_doctest(show-tests knight/check_tour knight/check_tour/reader)

include(ScriptTests.cmake)
add_subdirectory(fuzz)
add_subdirectory(variants)
