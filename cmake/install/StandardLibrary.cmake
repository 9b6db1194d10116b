# knight_standard_library(RESULT): names the C++ standard library that this directory compiles with.
# An archive links only with the one that it was built for. This file is installed with the package.
function(knight_standard_library result)
  get_directory_property(options COMPILE_OPTIONS)
  get_directory_property(definitions COMPILE_DEFINITIONS)
  list(TRANSFORM definitions PREPEND -D)
  # Only these flags can change it. They may stand inside a generator expression.
  string(REGEX MATCHALL "-stdlib=[a-z+]+|-D_GLIBCXX_USE_CXX11_ABI=[01]" flags "${options};${definitions}")

  set(directory "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/knight-standard-library")
  file(WRITE "${directory}/name.cpp" [[
#include <cstddef>
#if defined(_LIBCPP_VERSION)
#error knight=libc++=
#elif defined(__GLIBCXX__) && !_GLIBCXX_USE_CXX11_ABI
#error knight=libstdc++ with _GLIBCXX_USE_CXX11_ABI 0=
#elif defined(__GLIBCXX__)
#error knight=libstdc++=
#endif
]])
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  try_compile(knight_is_other_library "${directory}" "${directory}/name.cpp"
              COMPILE_DEFINITIONS ${flags} OUTPUT_VARIABLE output)
  unset(knight_is_other_library CACHE)
  set(name "an unknown standard library")
  if(output MATCHES "knight=([^=]+)=")
    set(name "${CMAKE_MATCH_1}")
  endif()
  set(${result} "${name}" PARENT_SCOPE)
endfunction()
