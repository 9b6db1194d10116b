# For the scripts that make something of the help of the program PROGRAM.

# ask(RESULT ARGUMENT...): what the program prints.
function(ask result)
  execute_process(COMMAND "${PROGRAM}" ${ARGN} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Those that its help lists.
function(list_subcommands result)
  ask(text --help)
  string(REGEX MATCHALL "\n  knight [a-z]+  " entries "${text}")
  list(TRANSFORM entries REPLACE "\n  knight ([a-z]+)  " "\\1")
  set(${result} "${entries}" PARENT_SCOPE)
endfunction()
