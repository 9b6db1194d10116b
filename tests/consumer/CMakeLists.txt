# Someone else's project. builds/consumer_test.sh copies it out of the checkout and builds it.
cmake_minimum_required(VERSION 3.21)
project(consumer ${LANGUAGES})

function(snapshot_settings result)
  get_directory_property(options COMPILE_OPTIONS)
  set(${result} "${CMAKE_BUILD_TYPE}" "${CMAKE_C_FLAGS}" "${CMAKE_CXX_FLAGS}"
      "${CMAKE_CXX_STANDARD}" "${CMAKE_PROJECT_VERSION}" "${options}" PARENT_SCOPE)
endfunction()

# Names that such a project may well have taken.
foreach(name board device lookup library solver table text tour tours)
  add_library(knight_${name} INTERFACE)
endforeach()

snapshot_settings(before)
if(WAY STREQUAL "find_package" AND TOURS)
  find_package(knight 1.0 REQUIRED COMPONENTS tours)
elseif(WAY STREQUAL "find_package")
  find_package(knight 1.0 REQUIRED)
elseif(WAY STREQUAL "FetchContent")
  include(FetchContent)
  FetchContent_Declare(knight GIT_REPOSITORY "file://${KNIGHT}" GIT_TAG main)
  FetchContent_MakeAvailable(knight)
else()
  add_subdirectory("${KNIGHT}" knight)
endif()
snapshot_settings(after)
if(NOT before STREQUAL after)
  message(FATAL_ERROR "knight changed the settings from ${before} to ${after}")
endif()

if("C" IN_LIST LANGUAGES)
  add_executable(from_c from_c.c)
  target_link_libraries(from_c PRIVATE knight::device)
endif()
if("CXX" IN_LIST LANGUAGES)
  add_executable(from_cxx from_cxx.cpp)
  target_link_libraries(from_cxx PRIVATE knight::lookup knight::device)
endif()

# It may export a target that links ours, whether or not it installs them.
add_library(exported INTERFACE)
target_link_libraries(exported INTERFACE knight::lookup knight::device)
export(TARGETS exported FILE exported.cmake)

if(TOURS)
  add_executable(with_tours with_tours.cpp solving.cpp)
  target_link_libraries(with_tours PRIVATE knight::tours knight::lookup)
  target_link_libraries(exported INTERFACE knight::tours)

  add_library(solving SHARED solving.cpp)
  target_link_libraries(solving PRIVATE knight::tours knight::lookup)
  add_executable(with_tours_shared with_tours.cpp)
  target_link_libraries(with_tours_shared PRIVATE solving)
endif()
