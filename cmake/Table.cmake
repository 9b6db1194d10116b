# Where the generated files come from. Sets knight_table_dir and, if the generator runs,
# defines the targets knight_private_table and update-generated.
set(KNIGHT_MAX_AREA 26 CACHE STRING "The table holds the boards of up to this many squares, 1 to 676")
if(NOT KNIGHT_MAX_AREA MATCHES "^[1-9][0-9]?[0-9]?$" OR KNIGHT_MAX_AREA GREATER 676)
  message(FATAL_ERROR "KNIGHT_MAX_AREA: '${KNIGHT_MAX_AREA}' is not a whole number from 1 to 676")
endif()

if(NOT KNIGHT_BUILD_GENERATOR OR (CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR))
  if(NOT KNIGHT_MAX_AREA EQUAL 26)
    message(FATAL_ERROR
      "KNIGHT_MAX_AREA=${KNIGHT_MAX_AREA} needs the generator to run, since the committed table has 26. "
      "Set KNIGHT_BUILD_GENERATOR=ON. For a cross build, install a native build with this area "
      "and use find_package(knight).")
  endif()
  set(knight_table_dir "${PROJECT_SOURCE_DIR}/generated")
  return()
endif()

set(knight_table_dir "${PROJECT_BINARY_DIR}/table")
set(outputs knight/table.hpp knight_table.h submission.c)
list(TRANSFORM outputs PREPEND "${knight_table_dir}/")
add_custom_command(OUTPUT ${outputs}
  # The generator would not replace a file that has lost its banner.
  COMMAND "${CMAKE_COMMAND}" -E rm -f ${outputs}
  COMMAND knight-tablegen --max-area ${KNIGHT_MAX_AREA} --out "${knight_table_dir}"
  DEPENDS knight-tablegen
  COMMENT "Solving every board of up to ${KNIGHT_MAX_AREA} squares"
  USES_TERMINAL VERBATIM)
add_custom_target(knight_private_table ALL DEPENDS ${outputs})

if(PROJECT_IS_TOP_LEVEL)
  add_custom_target(update-generated
    COMMAND knight-tablegen --out "${PROJECT_SOURCE_DIR}/generated"
    COMMENT "Rewriting generated/"
    VERBATIM)
endif()
