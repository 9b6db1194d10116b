#!/bin/sh
# The library's calls share no state: ThreadSanitizer finds no race when threads make them at once.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"

require setarch
cat >CMakeLists.txt <<'CODE'
cmake_minimum_required(VERSION 3.22)
project(threads CXX)
add_subdirectory("${KNIGHT}" knight)
add_executable(threads "${KNIGHT}/tests/consumer/threads.cpp")
target_link_libraries(threads PRIVATE knight::tours)
CODE
CXXFLAGS="$KNIGHT_CXXFLAGS -fsanitize=thread -pthread" LDFLAGS=$KNIGHT_LDFLAGS \
  cmake -S . -B build -DKNIGHT="$KNIGHT_SOURCE"
cmake --build build --parallel 2
# Older sanitizers cannot start among the random addresses of newer kernels.
setarch -R build/threads
