# How the project's own programs are compiled. None of it reaches a consumer of the libraries.
if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Type of build" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

option(KNIGHT_WERROR "Treat warnings as errors" OFF)

add_library(knight_host_settings INTERFACE)
target_compile_features(knight_host_settings INTERFACE cxx_std_20)
target_compile_definitions(knight_host_settings INTERFACE KNIGHT_VERSION="${knight_version}")
target_compile_options(knight_host_settings INTERFACE
  -Wall -Wextra -Wconversion -Wshadow -Wpedantic $<$<BOOL:${KNIGHT_WERROR}>:-Werror>)
# For the headers under lookup/input, which all three programs share.
target_include_directories(knight_host_settings INTERFACE "${PROJECT_SOURCE_DIR}/lookup")
