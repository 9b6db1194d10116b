#!/bin/sh
# A parent project installs and exports a static library of its own that links knight::tours, as
# docs/embedding.md says, and a third project uses that, from the build tree and from the install.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"

mkdir parent user
copy_project parent/knight
cp "$KNIGHT_SOURCE/tests/consumer/solving.cpp" parent
cp "$KNIGHT_SOURCE/tests/consumer/with_tours.cpp" user
cat >parent/CMakeLists.txt <<'CODE'
cmake_minimum_required(VERSION 3.22)
project(game CXX)
add_library(knight_tours INTERFACE)
set(KNIGHT_INSTALL ON)
add_subdirectory(knight)
add_library(game STATIC solving.cpp)
target_link_libraries(game PRIVATE knight::tours knight::lookup)
install(TARGETS game EXPORT game)
install(EXPORT game NAMESPACE game:: FILE game-targets.cmake DESTINATION share/game)
install(FILES game-config.cmake DESTINATION share/game)
export(EXPORT game NAMESPACE game:: FILE game-targets.cmake)
configure_file(game-config.cmake game-config.cmake COPYONLY)
CODE
cat >parent/game-config.cmake <<'CODE'
include(CMakeFindDependencyMacro)
find_dependency(knight COMPONENTS tours)
include("${CMAKE_CURRENT_LIST_DIR}/game-targets.cmake")
CODE
cat >user/CMakeLists.txt <<'CODE'
cmake_minimum_required(VERSION 3.22)
project(user CXX)
find_package(game REQUIRED)
add_executable(user with_tours.cpp)
target_link_libraries(user PRIVATE game::game)
CODE

export CXXFLAGS="$KNIGHT_CXXFLAGS" LDFLAGS="$KNIGHT_LDFLAGS"
configure_without_packages parent parent-build -DCMAKE_BUILD_TYPE=Debug
cmake --build parent-build --parallel 2

# use_game OPTION...
use_game() {
  rm -rf user-build
  configure_without_packages user user-build "$@"
  cmake --build user-build
  user-build/user >printed.txt
  grep '^A1B3' "$data/sample.out" | cmp - printed.txt
}

use_game -Dgame_DIR="$scratch/parent-build" -Dknight_DIR="$scratch/parent-build/knight"
cmake --install parent-build --prefix prefix
[ ! -e prefix/share/doc ] || fail "our manual went into the parent's install"
rm -r parent parent-build
use_game -DCMAKE_PREFIX_PATH="$scratch/prefix"
