# Tests that drive other builds, compilers and emulators. See support/script.sh.
cmake_path(GET CMAKE_COMMAND PARENT_PATH cmake_dir)

function(knight_script_test name script)
  add_test(NAME ${name} COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${ARGN})
  set(environment
    "KNIGHT_SOURCE=${PROJECT_SOURCE_DIR}" "KNIGHT_BUILD=${PROJECT_BINARY_DIR}" "KNIGHT_TEST=${name}"
    "KNIGHT_CONFIG=$<CONFIG>" "KNIGHT_BIN=$<TARGET_FILE_DIR:knight>"
    "CC=${CMAKE_C_COMPILER}" "CXX=${CMAKE_CXX_COMPILER}"
    "KNIGHT_CXXFLAGS=${CMAKE_CXX_FLAGS}" "KNIGHT_LDFLAGS=${CMAKE_EXE_LINKER_FLAGS}")
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900 ENVIRONMENT "${environment}"
                       ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:${cmake_dir}")
endfunction()

foreach(core cortex-m0 atmega328p rv32imc)
  knight_script_test(device-${core} lookup/device/firmware_test.sh ${core} -Os)
endforeach()
knight_script_test(device-atmega328p-lto lookup/device/firmware_test.sh atmega328p "-Os -flto")
knight_script_test(device-avr-family lookup/device/avr_family_test.sh)
knight_script_test(device-arduino lookup/device/arduino_test.sh)

foreach(way find_package FetchContent add_subdirectory)
  knight_script_test(consumer-${way} builds/consumer_test.sh ${way})
endforeach()
knight_script_test(consumer-tours-find_package builds/tours_consumer_test.sh find_package)
knight_script_test(submission builds/submission_test.sh)
knight_script_test(package-tgz builds/package_test.sh TGZ)
knight_script_test(package-deb builds/package_test.sh DEB)
knight_script_test(lookup-needs-libc-only builds/libc_only_test.sh dynamic)
knight_script_test(lookup-static builds/libc_only_test.sh static)

knight_script_test(listed-table-64 builds/table_area_test.sh listed 64)
knight_script_test(table-area-12 builds/table_area_test.sh variant 12)
knight_script_test(table-area-676 builds/table_area_test.sh variant 676)
knight_script_test(device-table-area-64 builds/table_area_test.sh device 64)
knight_script_test(memory-limits builds/memory_test.sh)
knight_script_test(checker-alone builds/checker_alone_test.sh)
knight_script_test(bootstrap builds/bootstrap_test.sh)
knight_script_test(doc-examples builds/doc_examples_test.sh quick)
knight_script_test(doc-examples-cortex-m0 builds/doc_examples_test.sh cortex-m0)
knight_script_test(man-pages builds/man_pages_test.sh)
knight_script_test(reference-counts builds/reference_counts_test.sh)
knight_script_test(completion builds/completion_test.sh)
knight_script_test(layers builds/layers_test.sh)
knight_script_test(downloaded-packages builds/downloaded_packages_test.sh)
knight_script_test(library-symbols builds/symbols_test.sh)

# These depend on the compiler, its standard library or the packages, so CI runs them with each.
set_tests_properties(consumer-find_package consumer-FetchContent consumer-add_subdirectory
                     consumer-tours-find_package library-symbols lookup-needs-libc-only completion
                     PROPERTIES LABELS toolchain)

# These build the project again, take long, or hold only on Debian 12, so only `test --all` runs them.
knight_script_test(package-portable builds/package_test.sh portable)
knight_script_test(threads builds/threads_test.sh)
knight_script_test(doc-examples-that-build builds/doc_examples_test.sh builds)
knight_script_test(windows builds/windows_test.sh)
knight_script_test(slow-reference-counts builds/reference_counts_test.sh slow_)
knight_script_test(32-bit builds/32_bit_test.sh)
knight_script_test(consumer-tours-FetchContent builds/tours_consumer_test.sh FetchContent)
knight_script_test(parent-install builds/parent_install_test.sh)
set_tests_properties(doc-examples-that-build windows package-portable threads
                     32-bit consumer-tours-FetchContent parent-install slow-reference-counts
                     PROPERTIES LABELS thorough COST 100 TIMEOUT 1800)

file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/CTestCustom.cmake" CONTENT [[
set(CTEST_CUSTOM_POST_TEST
    "sh \"@CMAKE_CURRENT_SOURCE_DIR@/support/report_skips.sh\" \"@PROJECT_BINARY_DIR@/skipped-tests.txt\"")
]] @ONLY)
