# The install, its CMake package and the archives that cpack makes of it.
include(CMakePackageConfigHelpers)

foreach(program knight knight-lookup knight-tablegen)
  if(TARGET ${program})
    install(TARGETS ${program})
  endif()
  if(TARGET ${program} AND NOT CMAKE_CROSSCOMPILING)
    set(page "${PROJECT_BINARY_DIR}/man/${program}.1")
    add_custom_command(OUTPUT "${page}" VERBATIM DEPENDS ${program} cmake/ManPage.cmake
      COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${program}>" "-DPAGE=${page}"
              -P "${CMAKE_CURRENT_LIST_DIR}/ManPage.cmake")
    add_custom_target(${program}-man-page ALL DEPENDS "${page}")
    install(FILES "${page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  endif()
endforeach()
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}")

if(KNIGHT_BUILD_GENERATOR)
  include(cmake/Notices.cmake)
endif()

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

# These two libraries are source, so one install serves 8-, 32- and 64-bit consumers.
install(TARGETS knight_lookup knight_device EXPORT knight)
install(EXPORT knight NAMESPACE knight:: FILE knight-targets.cmake DESTINATION "${knight_data_dir}/cmake")
write_basic_package_version_file(knight-config-version.cmake
  VERSION ${knight_version} COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
if(TARGET knight_tours)
  install(FILES generator/library/include/knight/tours.hpp DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/knight")
  install(TARGETS knight_tours EXPORT knight-tours)
  install(EXPORT knight-tours NAMESPACE knight:: DESTINATION "${knight_data_dir}/cmake")
endif()
configure_file(cmake/knight-config.cmake.in knight-config.cmake @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/knight-config.cmake" "${PROJECT_BINARY_DIR}/knight-config-version.cmake"
        DESTINATION "${knight_data_dir}/cmake")

find_program(KNIGHT_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(KNIGHT_DPKG_SHLIBDEPS)
  set(CPACK_GENERATOR TGZ DEB)
else()
  set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_PACKAGE_VERSION ${knight_version})
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Knight's Journey project")
set(CPACK_PACKAGE_DESCRIPTION "Answers \"A Knight's Journey\" (POJ 2488) from a table, solves
knight's-tour puzzles with proofs, and checks other programs and their tours.
It has libraries for C++ and for microcontrollers too.")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "first knight's tours with proofs, and tours of any board")
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/DebianPackage.cmake")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
