# cmake -DPROGRAM=FILE -DOUTPUT=FILE -P Completion.cmake: writes the bash completion of knight, with
# the subcommands, options and formats that its --help lists.
cmake_minimum_required(VERSION 3.22)
include("${CMAKE_CURRENT_LIST_DIR}/Help.cmake")

# Sets options, and those_with_values, to names with blanks between them.
function(read_options)
  ask(text ${ARGN} --help)
  string(REGEX MATCHALL "\n  (-[a-z], ?)?--[a-z-]+( [A-Z])?" entries "${text}")
  string(REGEX MATCHALL "--[a-z-]+" all "${entries}")
  list(FILTER entries INCLUDE REGEX " [A-Z]$")
  string(REGEX MATCHALL "--[a-z-]+" with_values "${entries}")
  list(JOIN all " " all)
  list(JOIN with_values " " with_values)
  set(options "${all}" PARENT_SCOPE)
  set(those_with_values "${with_values}" PARENT_SCOPE)
endfunction()

list_subcommands(subcommands)
set(cases "")
foreach(subcommand ${subcommands})
  read_options(${subcommand})
  string(APPEND cases
         "    ${subcommand}) options='${options}' with_values='${those_with_values}' ;;\n")
endforeach()
list(JOIN subcommands " " subcommands)
read_options()

ask(text solve --help)
if(NOT text MATCHES "\n  --format FORMAT +([a-z, ]+) or ([a-z]+)\n")
  message(FATAL_ERROR "The help of ${PROGRAM} solve does not list the formats")
endif()
string(REPLACE "," "" formats "${CMAKE_MATCH_1} ${CMAKE_MATCH_2}")

configure_file("${CMAKE_CURRENT_LIST_DIR}/completion.bash.in" "${OUTPUT}" @ONLY)
file(TOUCH "${OUTPUT}")  # Even if it is unchanged, it is now newer than the program.
