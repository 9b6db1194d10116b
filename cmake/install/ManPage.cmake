# cmake -DPROGRAM=FILE -DOUTPUT=FILE -P ManPage.cmake: writes a man page from the program's --help,
# and from that of each subcommand that it lists.
cmake_minimum_required(VERSION 3.22)
include("${CMAKE_CURRENT_LIST_DIR}/Help.cmake")

# A help is a summary, a usage line, and paragraphs. Sets summary, usage, body and example as roff.
function(read_help)
  ask(text ${ARGN} --help)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REPLACE "'" "\\(aq" text "${text}")
  if(NOT text MATCHES "^([^\n]+)\\.\nUsage: ([^\n]+)\n(.*)\nExample:(\n.*)$")
    message(FATAL_ERROR "The help of ${PROGRAM} ${ARGN} lacks a summary, a usage or an example")
  endif()
  set(summary "${CMAKE_MATCH_1}" PARENT_SCOPE)
  set(usage "${CMAKE_MATCH_2}" PARENT_SCOPE)
  set(body "${CMAKE_MATCH_3}")
  string(REPLACE "\n  " "\n\\&" example "${CMAKE_MATCH_4}")
  set(example ".EX${example}.EE\n" PARENT_SCOPE)

  # A description's later lines keep their breaks, and every description has the same indent.
  string(REGEX REPLACE "\n    +" "\n.br\n\\\\&" body "${body}")
  string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)  +" "\n.TP 19\n.B \\1\n\\\\&" body "${body}")
  string(REGEX REPLACE "\n\n" "\n.PP\n" body "\n${body}")
  string(REGEX REPLACE "\n([A-Z][a-z ]+:)\n" "\n.B \\1\n" body "${body}")
  string(STRIP "${body}" body)
  set(body "${body}\n" PARENT_SCOPE)
endfunction()

ask(version --version)
string(STRIP "${version}" version)
string(REGEX REPLACE " .*" "" name "${version}")
string(TOUPPER "${name}" title)
string(TIMESTAMP date "%Y-%m-%d" UTC)  # Of the build, or SOURCE_DATE_EPOCH if that is set.
read_help()
set(page ".TH ${title} 1 ${date} \"${version}\" \"User Commands\"\n.nh\n.ad l\n")
string(APPEND page ".SH NAME\n${name} \\- ${summary}\n.SH SYNOPSIS\n.B ${usage}\n"
                   ".SH DESCRIPTION\n${body}.SH EXAMPLE\n${example}")

list_subcommands(subcommands)
foreach(subcommand ${subcommands})
  read_help(${subcommand})
  string(TOUPPER "${name} ${subcommand}" title)
  string(APPEND page ".SH ${title}\n.B ${usage}\n.PP\n${summary}.\n${body}"
                     ".PP\n.B Example:\n.PP\n${example}")
endforeach()
file(WRITE "${OUTPUT}" "${page}.SH SEE ALSO\nThe manual is installed in share/doc/knight.\n")
