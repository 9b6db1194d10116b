# A faulty solution, and our programs with one part exchanged.
# Only that part and its users are compiled again.
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/$<CONFIG>")

add_executable(interrupted-tablegen signal_on_rename.c)
target_link_libraries(interrupted-tablegen PRIVATE knight_private_tablegen knight::tours)
set_target_properties(interrupted-tablegen PROPERTIES EXPORT_COMPILE_COMMANDS ON)

add_executable(faulty-solution faulty_solution.c)
target_link_libraries(faulty-solution PRIVATE knight::device)
set_target_properties(faulty-solution PROPERTIES EXPORT_COMPILE_COMMANDS ON)

add_executable(lookup-without-shortcut ../../lookup/program/main.cpp ../../lookup/program/output.cpp)
target_include_directories(lookup-without-shortcut PRIVATE no_shortcut)
get_target_property(lookup_libraries knight-lookup LINK_LIBRARIES)
target_link_libraries(lookup-without-shortcut PRIVATE ${lookup_libraries})

# knight_with_table(NAME PROGRAMS COMMAND...): builds PROGRAMS in NAME/, where COMMAND puts a table.
function(knight_with_table name programs)
  set(directory "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  add_custom_command(OUTPUT "${directory}/knight_table.h" COMMAND ${ARGN} VERBATIM
    DEPENDS knight-tablegen knight_private_table spoil_tables.cmake)
  add_custom_target(table-${name} DEPENDS "${directory}/knight_table.h")
  foreach(program ${programs})
    get_target_property(sources ${program} SOURCES)
    get_target_property(source_dir ${program} SOURCE_DIR)
    get_target_property(libraries ${program} LINK_LIBRARIES)
    list(TRANSFORM sources PREPEND "${source_dir}/")
    add_executable(${program}-${name} ${sources})
    add_dependencies(${program}-${name} table-${name})
    target_include_directories(${program}-${name} PRIVATE "${directory}")
    target_link_libraries(${program}-${name} PRIVATE ${libraries})
    set_target_properties(${program}-${name} PROPERTIES
      OUTPUT_NAME ${program} RUNTIME_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name}")
  endforeach()
endfunction()

knight_with_table(wrong knight "${CMAKE_COMMAND}" "-DFROM=${knight_table_dir}" -DTO=wrong
                  -P "${CMAKE_CURRENT_SOURCE_DIR}/spoil_tables.cmake")
foreach(area 12 676)
  knight_with_table(${area} "knight;knight-lookup" knight-tablegen --max-area ${area} --out ${area})
endforeach()

# The manual's example.
add_executable(game "${PROJECT_SOURCE_DIR}/docs/game.cpp")
target_link_libraries(game PRIVATE knight::tours knight_private_host_settings)
set_target_properties(game PROPERTIES EXPORT_COMPILE_COMMANDS ON)
