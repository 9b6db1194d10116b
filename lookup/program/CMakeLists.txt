knight_program(knight-lookup main.cpp output.cpp shortcut.cpp table_checks.cpp)
target_link_libraries(knight-lookup PRIVATE knight::lookup knight_private_host_settings knight_private_judge knight_private_io)
# With these, nothing refers to the C++ runtime and the linker leaves it out.
target_compile_options(knight-lookup PRIVATE -fno-exceptions -fno-rtti
  "$<$<CONFIG:Release>:-O2;-fno-asynchronous-unwind-tables>")
target_link_options(knight-lookup PRIVATE
  $<IF:$<PLATFORM_ID:Darwin>,LINKER:-dead_strip_dylibs,LINKER:--as-needed>
  # Pages of their own for the code would be a fifth of the program, all padding.
  $<$<PLATFORM_ID:Linux>:LINKER:-z,noseparate-code>)
