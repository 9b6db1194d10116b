set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

add_executable(empty empty.c)
add_executable(scanf-printf "${PROJECT_SOURCE_DIR}/generated/submission.c")
add_executable(dfs-per-case dfs_per_case.cpp)
target_link_libraries(dfs-per-case PRIVATE knight_reference_search)

add_executable(knight-bench count_bench.cpp large_bench.cpp lookup_bench.cpp main.cpp measure.cpp
  memory_bench.cpp shapes_bench.cpp show_bench.cpp solve_bench.cpp steps.cpp tour_bench.cpp
  warnsdorff.cpp)
target_link_libraries(knight-bench PRIVATE knight_private_parts knight_reference_search knight_test_files)
target_compile_definitions(knight-bench PRIVATE KNIGHT_BASELINE_DIR="$<TARGET_FILE_DIR:empty>")
add_dependencies(knight-bench knight knight-lookup empty scanf-printf dfs-per-case)
