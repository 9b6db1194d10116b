# The library, knight::tours. It uses the proof checker, and no package.
add_library(knight_private_library STATIC)
add_library(knight::tours ALIAS knight_private_library)
knight_add_folders(knight_private_library api board construct count list notation reasons solver)
set_target_properties(knight_private_library PROPERTIES OUTPUT_NAME knight_tours EXPORT_NAME tours)

# It links nothing, so that its package names no other target.
target_sources(knight_private_library PRIVATE $<TARGET_OBJECTS:knight_private_verify>)
target_compile_options(knight_private_library PRIVATE
  $<TARGET_PROPERTY:knight_private_host_settings,INTERFACE_COMPILE_OPTIONS>)
# It may go into a user's shared library, which is then to export none of our internals.
set_target_properties(knight_private_library knight_private_verify PROPERTIES
  POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

# Its users see only the public header.
target_compile_features(knight_private_library PUBLIC cxx_std_20)
target_include_directories(knight_private_library PRIVATE . .. PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

# Our own programs may also include board/ and notation/, and the tests any folder.
add_library(knight_private_library_insides INTERFACE)
target_include_directories(knight_private_library_insides INTERFACE . ..)
target_link_libraries(knight_private_library_insides INTERFACE knight::tours knight_private_host_settings)
