# Defines knight::lookup and knight::device. They depend on no other package.
include("${CMAKE_CURRENT_LIST_DIR}/knight-targets.cmake")
