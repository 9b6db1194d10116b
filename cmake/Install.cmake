include(GNUInstallDirs)

foreach(program knight-lookup knight-tablegen)
  if(TARGET ${program})
    install(TARGETS ${program})
  endif()
endforeach()
install(FILES lookup/include/knight/lookup.hpp "${knight_table_dir}/knight/table.hpp"
        DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/knight")
