# The library, knight::tours. It uses the proof checker, and no package.
add_library(knight_private_library STATIC)
add_library(knight::tours ALIAS knight_private_library)
knight_sources(knight_private_library api counting.cpp proving.cpp sense.cpp solving.cpp)
knight_sources(knight_private_library board path.cpp)
knight_sources(knight_private_library construct any_tour.cpp axis.cpp model.cpp warnsdorff.cpp)
knight_sources(knight_private_library count
  count.cpp cut.cpp cycles.cpp gather.cpp half.cpp join.cpp live.cpp meetings.cpp memory.cpp
  mirrors.cpp number.cpp order.cpp pattern.cpp plan.cpp reach.cpp states.cpp sweep.cpp tally.cpp)
knight_sources(knight_private_library list listing.cpp pruned_search.cpp)
knight_sources(knight_private_library notation map.cpp notation.cpp squares.cpp text.cpp)
knight_sources(knight_private_library reasons dead_ends.cpp existence.cpp obstacle.cpp wording.cpp)
knight_sources(knight_private_library solver
  activity.cpp alternating_search.cpp branching.cpp clauses.cpp completion.cpp conflict.cpp
  connectivity.cpp decisions.cpp deduction.cpp exact_dfs.cpp explaining.cpp forcing.cpp
  four_lines.cpp graph.cpp guess.cpp history.cpp learning.cpp loops.cpp merging.cpp proof_writer.cpp
  refutation_writer.cpp repair.cpp starts.cpp strong_components.cpp two_sided_search.cpp)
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
