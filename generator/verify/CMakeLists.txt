# The proof checker. It includes nothing of the project, and no package.
add_library(knight_private_verify OBJECT)
knight_add_folders(knight_private_verify .)
# That one is for those who compile this folder by hand.
set_source_files_properties(main.cpp PROPERTIES HEADER_FILE_ONLY ON)
target_link_libraries(knight_private_verify PRIVATE knight_private_host_settings)
