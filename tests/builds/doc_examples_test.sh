#!/bin/sh
# doc_examples_test.sh quick|builds|cortex-m0: tries the examples of the README and docs/, page by page.
#   sh       must succeed. `builds` runs the blocks that build the project, `cortex-m0` those for
#            that compiler, and `quick` the others
#   console  the lines after "$ " must print the other lines
#   c, cpp   must compile. Those of library.md and the README must run, too
# embedding.md and library.md have only the install, and an empty directory.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"

mode=$1
[ "$mode" != cortex-m0 ] || require arm-none-eabi-gcc
install_and_move "$KNIGHT_BUILD"
PATH=$scratch/prefix/bin:$PATH
export HOME="$scratch"
export CMAKE_BUILD_TYPE=None # For plain CMake. The examples build with optimisation once, by a preset.
mkdir blocks
copy_project clone
mkdir empty
"$CC" clone/generated/submission.c -o clone/your-solution
cat >clone/your-tour <<'END'
#!/bin/sh
read -r row && read -r column && knight tour 8 --start "$row,$column"
END
chmod +x clone/your-tour

# These would run this very test, run for minutes, or repeat the build of windows_test.sh.
endless='bootstrap.sh (test|bench)|\.ci/run|fuzz|build/windows'

compile() {
  "$@" -Wall -Wextra -Werror -fsyntax-only -I. -I../prefix/include -I../prefix/share/knight/device
}

run_with_library() {
  cxx -std=c++20 -Wall -Wextra -Werror -I../prefix/include -include cstdio "$1" \
    "$(find ../prefix -name libknight_tours.a)" -o ../example
  ../example >../printed.txt
  # What it says that it prints.
  sed -n 's|.*// Prints: ||p' "$1" | diff - ../printed.txt
}

try_block() {
  kind=quick
  [ "${1##*.}" != sh ] || ! grep -qE '^(cmake|cpack|c\+\+|\.ci)' "$1" || kind=builds
  ! grep -q ^arm-none-eabi-gcc "$1" || kind=cortex-m0
  [ $kind = "$mode" ] || return 0
  echo "== ${1##*/}"
  case $1 in
    *-embedding.md* | *-library.md*) cd "$scratch/empty" ;;
    *) cd "$scratch/clone" ;;
  esac
  case $1 in
    *.sh)
      sed -nE "\%$endless%s/^/not run: /p" "$1"
      sed -E "\%$endless%d" "$1" >../script
      sh -e ../script </dev/null >../printed.txt
      ;;
    *.console)
      sed -n 's/^\$ //p' "$1" >../script
      sh ../script </dev/null >../printed.txt 2>&1 || true # The printed lines are the verdict.
      sed '/^$/d' ../printed.txt >../said.txt
      grep -v -e '^\$ ' -e '^$' "$1" | diff - ../said.txt
      ;;
    *.c) compile "$CC" -std=c99 "$1" ;;
    *-library.md*.cpp) run_with_library "$1" ;;
    */README.md*.cpp)
      { grep '^#' "$1" && echo 'int main() {' && grep -v '^#' "$1" && echo '}'; } >../whole.cpp
      run_with_library ../whole.cpp
      ;;
    *.cpp) compile "$CXX" -std=c++14 "$1" ;;
  esac
  tried=$((tried + 1))
}

tried=0
for page in "$KNIGHT_SOURCE/README.md" "$KNIGHT_SOURCE"/docs/*.md "$KNIGHT_SOURCE"/docs/internals/*.md; do
  awk -v name="blocks/$(echo "${page#"$KNIGHT_SOURCE"/}" | tr / -)" '
    /^```/ { file = /^```(sh|console|c|cpp)$/ ? sprintf("%s-%03d.%s", name, NR, substr($0, 4)) : ""; next }
    file != "" { print >file }' "$page"
done
for block in "$scratch"/blocks/*; do
  try_block "$block"
done
least=3
[ "$mode" != cortex-m0 ] || least=1
[ "$tried" -ge $least ] || fail "only $tried examples were found"

# The examples leave a whole build, which this would otherwise have to make again.
if [ "$mode" = builds ]; then
  sh "$KNIGHT_SOURCE/tests/builds/table_area_test.sh" rebuilt "$scratch/clone/build"
fi
