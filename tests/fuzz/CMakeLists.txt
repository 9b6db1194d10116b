# With KNIGHT_FUZZ each target is a libFuzzer program. Without, it is a test that replays the
# inputs kept in tests/data/fuzz.
option(KNIGHT_FUZZ "Link the fuzz targets with libFuzzer (needs clang)" OFF)
add_custom_target(fuzzers)

function(knight_fuzz_target name)
  add_executable(fuzz-${name} ${name}.cpp)
  add_dependencies(fuzzers fuzz-${name})
  target_link_libraries(fuzz-${name} PRIVATE knight_test_files knight_tools)
  if(KNIGHT_FUZZ)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz-${name} PRIVATE replay.cpp)
    target_compile_definitions(fuzz-${name} PRIVATE KNIGHT_FUZZ_CORPUS="fuzz/${name}")
    knight_host_test(fuzz-${name})
  endif()
endfunction()

knight_fuzz_target(judge_input)
knight_fuzz_target(judged_output)
knight_fuzz_target(proof)
