# The three libraries and their CMake package.

install(FILES lookup/include/knight/lookup.hpp "${knight_table_dir}/knight/table.hpp"
        DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/knight")
install(FILES "${knight_table_dir}/submission.c" DESTINATION "${knight_data_dir}")

set(device_files lookup/device/knight.h lookup/device/knight.c "${knight_table_dir}/knight_table.h")
install(FILES ${device_files} DESTINATION "${knight_data_dir}/device")
install(DIRECTORY lookup/device/examples DESTINATION "${knight_data_dir}")
install(DIRECTORY cmake/toolchains DESTINATION "${knight_data_dir}" PATTERN mingw* EXCLUDE)
install(FILES lookup/device/knight_as_cxx.cpp DESTINATION "${knight_data_dir}/cmake")

set(arduino_dir "${knight_data_dir}/arduino/Knight")
configure_file(lookup/device/arduino/library.properties.in library.properties @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/library.properties" DESTINATION "${arduino_dir}")
install(FILES ${device_files} DESTINATION "${arduino_dir}/src")
install(DIRECTORY lookup/device/arduino/examples DESTINATION "${arduino_dir}")

install(TARGETS knight_private_lookup knight_private_device EXPORT knight)
install(EXPORT knight NAMESPACE knight:: FILE knight-targets.cmake DESTINATION "${knight_data_dir}/cmake")
if(TARGET knight_private_library)
  install(FILES generator/tours/include/knight/tours.hpp DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/knight")
  install(TARGETS knight_private_library EXPORT knight-tours)
  install(EXPORT knight-tours NAMESPACE knight:: DESTINATION "${knight_data_dir}/cmake")
endif()
install(FILES "${PROJECT_BINARY_DIR}/knight-config.cmake" "${PROJECT_BINARY_DIR}/knight-config-version.cmake"
        DESTINATION "${knight_data_dir}/cmake")
