# How the project's own code is compiled. None of it reaches a consumer of the libraries.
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

add_library(knight_private_host_settings INTERFACE)
target_compile_features(knight_private_host_settings INTERFACE cxx_std_20)
target_compile_definitions(knight_private_host_settings INTERFACE KNIGHT_VERSION="${knight_version}")
if(PROJECT_IS_TOP_LEVEL)
  target_compile_options(knight_private_host_settings INTERFACE
    -Wall -Wextra -Wconversion -Wshadow -Wpedantic $<$<BOOL:${KNIGHT_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12")
  # That release sees an overlap in every "text" + std::string that it inlines.
  target_compile_options(knight_private_host_settings INTERFACE -Wno-restrict)
endif()
if(MINGW)
  # There, g++ keeps values in registers that its own copy of an inline function leaves alone,
  # although the linker may take another file's copy.
  target_compile_options(knight_private_host_settings INTERFACE $<$<CXX_COMPILER_ID:GNU>:-fno-ipa-ra>)
endif()

# The ending of the source files that differ between systems.
if(WIN32)
  set(knight_platform windows)
else()
  set(knight_platform posix)
endif()

# knight_sources(TARGET FOLDER NAME...): gives TARGET these sources of FOLDER. They are compiled as one
# file, which saves parsing the same headers again and again, unless CMAKE_UNITY_BUILD is OFF.
function(knight_sources target folder)
  list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE sources)
  target_sources(${target} PRIVATE ${sources})
  string(MAKE_C_IDENTIFIER "${folder}" group)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  if(NOT DEFINED CMAKE_UNITY_BUILD OR CMAKE_UNITY_BUILD)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  endif()
endfunction()

# knight_program(NAME SOURCE...)
function(knight_program name)
  add_executable(${name} ${ARGN})
  if(MINGW)
    # Arguments and file names in UTF-8, and no DLL of the compiler's.
    target_sources(${name} PRIVATE "${PROJECT_SOURCE_DIR}/cmake/windows/utf8.rc")
    target_link_options(${name} PRIVATE -static)
  endif()
endfunction()
