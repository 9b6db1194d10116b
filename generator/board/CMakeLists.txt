# Headers alone: these few short functions would take longer to compile in files of their own.
add_library(knight_board INTERFACE)
# The types are those of the library's public header.
target_include_directories(knight_board INTERFACE .. ../library/include)
target_link_libraries(knight_board INTERFACE knight_host_settings)
