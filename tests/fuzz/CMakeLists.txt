# With KNIGHT_FUZZ each target is a libFuzzer program. Without, it is a test that replays the
# inputs kept in tests/data/fuzz, and in the further folders of tests/data that it names.
option(KNIGHT_FUZZ "Link the fuzz targets with libFuzzer (needs clang)" OFF)
add_custom_target(fuzzers)

add_library(knight_fuzz_replay OBJECT replay.cpp)
target_link_libraries(knight_fuzz_replay PRIVATE knight_test_files)

function(knight_fuzz_target name)
  add_executable(fuzz-${name} ${name}.cpp)
  add_dependencies(fuzzers fuzz-${name})
  target_link_libraries(fuzz-${name} PRIVATE knight_test_files knight_private_parts
                         knight_test_shortcut)
  if(KNIGHT_FUZZ)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_link_libraries(fuzz-${name} PRIVATE knight_fuzz_replay)
    knight_host_test(fuzz-${name} fuzz/${name} ${ARGN})
  endif()
endfunction()

knight_fuzz_target(judge_input)
knight_fuzz_target(judged_output)
knight_fuzz_target(pasted_tour)
knight_fuzz_target(proof proofs-v1 proofs-v2 proofs-v3 proofs-v4)
