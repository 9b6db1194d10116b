# The checker stands alone: it gets no include path into the project, and no package.
# main.cpp is for those who compile this folder by hand.
add_library(knight_checker OBJECT checker.cpp verdict.cpp)
target_link_libraries(knight_checker PRIVATE knight_host_settings)
