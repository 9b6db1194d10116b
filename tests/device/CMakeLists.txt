# Test firmware: a project of its own, which emulate.sh cross-builds against an install.
cmake_minimum_required(VERSION 3.21)
project(firmware C CXX)
find_package(knight 1.0 REQUIRED)

separate_arguments(OPTIMISE)
add_compile_options(-Wall -Wextra -Wconversion -Wpedantic -Werror)
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 14)

function(add_firmware name source library)
  add_executable(${name} ${source} ${CORE}/platform.c)
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PRIVATE ${library})
  target_compile_options(${name} PRIVATE ${OPTIMISE})
  target_link_options(${name} PRIVATE ${OPTIMISE})
  if(NOT CORE STREQUAL "atmega328p")
    target_link_options(${name} PRIVATE -nostdlib -T "${CMAKE_CURRENT_SOURCE_DIR}/${CORE}/memory.ld")
  endif()
endfunction()

add_firmware(device-api device_api.c knight::device)
if(CORE STREQUAL "cortex-m0")
  add_firmware(constexpr-api constexpr_api.cpp knight::lookup)
endif()

# The three files, copied and linked with nothing else at all.
foreach(file knight.h knight.c knight_table.h)
  configure_file("${knight_DIR}/../device/${file}" copied/${file} COPYONLY)
endforeach()
add_executable(budget "${CMAKE_CURRENT_BINARY_DIR}/copied/knight.c")
target_compile_options(budget PRIVATE -Os -fstack-usage)
target_link_options(budget PRIVATE -nostdlib LINKER:--entry=knight_answer)
