# The programs, with their man pages, completion, notices and manual.

# knight_install_from_help(PROGRAM SCRIPT FILE DESTINATION [TEMPLATE]): SCRIPT makes FILE of the help.
function(knight_install_from_help program script file destination)
  if(CMAKE_CROSSCOMPILING)
    return()
  endif()
  set(output "${PROJECT_BINARY_DIR}/from-help/${file}")
  add_custom_command(OUTPUT "${output}" VERBATIM
    DEPENDS ${program} cmake/install/${script}.cmake cmake/install/Help.cmake ${ARGN}
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${program}>" "-DOUTPUT=${output}"
            -P "${PROJECT_SOURCE_DIR}/cmake/install/${script}.cmake")
  add_custom_target(${program}-${script} ALL DEPENDS "${output}")
  install(FILES "${output}" DESTINATION "${destination}")
endfunction()

foreach(program knight knight-lookup knight-tablegen)
  if(TARGET ${program})
    install(TARGETS ${program})
    knight_install_from_help(${program} ManPage ${program}.1 "${CMAKE_INSTALL_MANDIR}/man1")
  endif()
endforeach()
if(KNIGHT_BUILD_GENERATOR)
  knight_install_from_help(knight Completion knight
    "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" cmake/install/completion.bash.in)
  include(cmake/install/Notices.cmake)
endif()
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}")
