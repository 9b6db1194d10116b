# fmt, CLI11 and doctest: the installed package where there is one, else a pinned download.
include(FetchContent)

option(KNIGHT_DOWNLOAD "Download the packages that are not installed" ON)

# The pins are newer than the minimum versions because CMake 4 refuses the older sources.
macro(knight_require package minimum repository tag)
  find_package(${package} ${minimum} CONFIG QUIET)
  if(${package}_FOUND)
    message(STATUS "Using the installed ${package} ${${package}_VERSION}")
  elseif(NOT KNIGHT_DOWNLOAD)
    message(FATAL_ERROR "${package} ${minimum} or later is not installed, and KNIGHT_DOWNLOAD is off")
  else()
    message(STATUS "${package} ${minimum} or later is not installed; downloading ${tag}")
    FetchContent_Declare(${package} GIT_REPOSITORY "https://github.com/${repository}.git"
                         GIT_TAG ${tag} GIT_SHALLOW ON)
    FetchContent_MakeAvailable(${package})
  endif()
endmacro()

# A downloaded package must not end up in this project's install.
set(FMT_INSTALL OFF)
set(DOCTEST_NO_INSTALL ON CACHE BOOL "Skip doctest's install rules")

knight_require(fmt 9.1 fmtlib/fmt 11.2.0)
knight_require(CLI11 2.1 CLIUtils/CLI11 v2.5.0)
if(KNIGHT_BUILD_TESTS)
  knight_require(doctest 2.4 doctest/doctest v2.4.12)
endif()
