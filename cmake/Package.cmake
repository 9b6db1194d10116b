# The CMake package, as it works from the build tree. A parent project can export a target that
# links ours only if ours are exported too.
include(CMakePackageConfigHelpers)

configure_file(cmake/knight-config.cmake.in knight-config.cmake @ONLY)
# Two of the libraries are source, so one package serves 8-, 32- and 64-bit consumers.
write_basic_package_version_file(knight-config-version.cmake
  VERSION ${knight_version} COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
export(TARGETS knight_private_lookup knight_private_device NAMESPACE knight:: FILE knight-targets.cmake)
if(TARGET knight_private_library)
  export(TARGETS knight_private_library NAMESPACE knight:: FILE knight-tours.cmake)
else()
  file(REMOVE "${PROJECT_BINARY_DIR}/knight-tours.cmake")  # An earlier configuration may have had it.
endif()
