knight_program(knight-lookup main.cpp output.cpp shortcut.cpp table_checks.cpp)
target_link_libraries(knight-lookup PRIVATE
  knight::lookup knight_private_host_settings knight_private_io knight_private_judge)

# With these, nothing refers to the C++ runtime and the linker leaves it out.
target_compile_options(knight-lookup PRIVATE -fno-exceptions -fno-rtti)
target_link_options(knight-lookup PRIVATE
  $<IF:$<PLATFORM_ID:Darwin>,LINKER:-dead_strip_dylibs,LINKER:--as-needed>)

# It is compiled for size, but for the files in which a long input spends its time.
target_compile_options(knight-lookup PRIVATE "$<$<CONFIG:Release>:-Os;-ffunction-sections;-fno-asynchronous-unwind-tables>")
set_source_files_properties(output.cpp shortcut.cpp ../judge/text.cpp PROPERTIES
  COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
# Pages of their own for the code would be a fifth of the program, all padding.
target_link_options(knight-lookup PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:-z,noseparate-code>)
