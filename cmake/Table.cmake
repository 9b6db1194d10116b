# Where the generated files come from. Sets knight_table_dir and defines the target knight_table.
set(knight_generated_files knight/table.hpp knight_table.h submission.c)

if(NOT KNIGHT_BUILD_GENERATOR)
  set(knight_table_dir "${PROJECT_SOURCE_DIR}/generated")
  return()
endif()

set(knight_table_dir "${PROJECT_BINARY_DIR}/table")
list(TRANSFORM knight_generated_files PREPEND "${knight_table_dir}/" OUTPUT_VARIABLE outputs)
add_custom_command(OUTPUT ${outputs}
  COMMAND knight-tablegen --out "${knight_table_dir}"
  DEPENDS knight-tablegen
  COMMENT "Solving every board of the table"
  VERBATIM)
add_custom_target(knight_table ALL DEPENDS ${outputs})

if(PROJECT_IS_TOP_LEVEL)
  add_custom_target(update-generated
    COMMAND knight-tablegen --out "${PROJECT_SOURCE_DIR}/generated"
    COMMENT "Rewriting generated/"
    VERBATIM)
endif()
