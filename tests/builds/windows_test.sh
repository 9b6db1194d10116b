#!/bin/sh
# Builds the programs with MinGW-w64, and compares them under Wine with this build's own.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"

require x86_64-w64-mingw32-g++-posix wine wineserver
export WINEPREFIX="$scratch/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
unset CC CXX DISPLAY
trap 'wineserver -k || true; wineserver -w; rm -rf "$scratch"' EXIT
wine wineboot --init >/dev/null 2>&1 </dev/null
toolchain=$KNIGHT_SOURCE/cmake/toolchains/mingw-w64.cmake

configure_without_packages "$KNIGHT_SOURCE" alone --toolchain "$toolchain" -DKNIGHT_BUILD_GENERATOR=OFF
cmake --build alone
wine alone/bin/knight-lookup.exe <"$data/all_boards.in" >answers.txt
cmp answers.txt "$data/all_boards.out"

cmake -S "$KNIGHT_SOURCE" -B build --toolchain "$toolchain" -DKNIGHT_WERROR=ON
cmake --build build --parallel 2
cpack --config build/CPackConfig.cmake -B packages
cmake -E tar xf packages/*.zip
bin=$(echo "$PWD"/knight-*/bin)
check_notices "$bin/.."
for program in knight knight-lookup knight-tablegen; do
  x86_64-w64-mingw32-objdump -p "$bin/$program.exe" | sed -n 's/.*DLL Name: //p' | sort | xargs >dlls.txt
  [ "$(cat dlls.txt)" = 'KERNEL32.dll msvcrt.dll' ] || fail "$program needs $(cat dlls.txt)"
done

# alike STATUS INPUT PROGRAM ARGUMENT...: both builds exit with STATUS and write the same bytes.
alike() {
  wanted=$1 input=$2 program=$3
  shift 3
  expect_status "$wanted" "$KNIGHT_BIN/$program" "$@" <"$input"
  cat printed.txt said.txt >native.txt
  expect_status "$wanted" wine "$bin/$program.exe" "$@" <"$input"
  cat printed.txt said.txt | diff native.txt - || fail "$program $* differs on Windows"
}

cp -R "$data" data
wineserver -w
wineserver -p
wine wineboot >/dev/null 2>&1 </dev/null
for form in data/all_boards.in data/input/accept/*; do
  alike 0 "$form" knight-lookup
  alike 0 /dev/null knight-lookup "$form"
done
alike 2 data/input/reject/too_few_cases.in knight-lookup

cp data/input/accept/utf16.in '马 é.in'
"$KNIGHT_BIN/knight" prove 8 8 >'конь.proof'
reference_answers >answers.txt
sed 1d data/all_boards.in | paste - answers.txt >table.txt
echo 4 3 >start.txt
alike 0 /dev/null knight-lookup '马 é.in'
alike 2 /dev/null knight-lookup '无.in'
alike 0 data/sample.out knight check '马 é.in' -
alike 1 data/sample.out knight check data/all_boards.in -
alike 3 /dev/null knight check '无.in' -
alike 0 /dev/null knight verify
alike 0 /dev/null knight verify 'конь.proof'
alike 0 table.txt knight verify --table -
alike 0 /dev/null knight prove 8 8
alike 0 /dev/null knight solve 26 26
alike 0 /dev/null knight solve 8 --limit 100 --format grid
alike 0 /dev/null knight count 4 60
alike 0 /dev/null knight cases --count 1000 --seed 7
alike 0 start.txt knight tour 8 --start -
alike 1 /dev/null knight tour 4
alike 0 /dev/null knight tour --help
for format in path grid board json svg c; do
  alike 0 /dev/null knight tour 200 130 --start 77,99 --format $format
done
alike 0 /dev/null knight show data/pasted/tour/grid_box_drawing.txt
alike 1 data/pasted/unfinished/stuck_at_55.txt knight show --format svg
alike 0 data/sample.out knight check --testlib data/sample.in - data/sample.out '报告.xml' -appes

x86_64-w64-mingw32-gcc-posix -I"$KNIGHT_SOURCE/generated" -I"$KNIGHT_SOURCE/lookup/device" \
  "$KNIGHT_SOURCE/tests/variants/faulty_solution.c" "$KNIGHT_SOURCE/lookup/device/knight.c" -o 'my 解.exe'
# tests STATUS FACTS FAULT [ARGUMENT]
tests() {
  wanted=$1 facts=$2
  shift 2
  expect_status "$wanted" wine "$bin/knight.exe" test --timeout 5 './my 解.exe' "$@"
  tr '\n' ' ' <printed.txt | grep -q "$facts" || fail "knight test $* said: $(cat printed.txt)"
}
tests 0 accepted none
tests 1 '3x1 alone.*exception 0xC0000005' crash-narrow
tests 1 '1x2 alone.*endless' flood
tests 1 '1x2 alone.*timed out' hang-narrow
# shellcheck disable=SC1003 # the word does end in a backslash
tests 1 'status 7.*a "b" \\\\' late-failure 'a "b" \'
expect_status 3 wine "$bin/knight.exe" test missing.exe

# runs STATUS FACTS COMMAND...
runs() {
  wanted=$1 facts=$2
  shift 2
  expect_status "$wanted" wine "$bin/knight.exe" test --timeout 30 "$@"
  cat printed.txt said.txt | grep -q "$facts" || fail "knight test $* said: $(cat printed.txt said.txt)"
}
mkdir hw.batch1
cp "$bin/knight-lookup.exe" hw.batch1/sol.exe
cp hw.batch1/sol.exe hw.batch1/sol # CreateProcess need not add .exe to a name with a path.
runs 0 accepted 'hw.batch1\sol'
printf '@hw.batch1\\sol\r\n' >sol.bat
runs 0 accepted cmd /c sol.bat
for name in sol.bat SOL.CMD 'sol.bat. '; do
  runs 3 'cmd /c' "$name"
done
echo 'print(1)' >sol.py
runs 3 'not a program; give its interpreter first' ./sol.py
runs 3 'a directory' hw.batch1
# It answers only after the program that started it has ended.
cat >late.c <<'END'
#include <process.h>
#include <windows.h>
int main(int argc, char** argv) {
  if (argc == 1) return _spawnl(_P_NOWAIT, argv[0], "late", "child", NULL) == -1;
  Sleep(500);
  return (int)_spawnl(_P_WAIT, "hw.batch1\\sol.exe", "sol", NULL);
}
END
x86_64-w64-mingw32-gcc-posix late.c -o late.exe
runs 0 accepted ./late.exe
runs 3 'compile it' late.c
cp "$bin/knight.exe" tours.exe
runs 0 'accepted: all 12 starts' --starts 3x4 ./tours.exe tour 3 4 --start '{square}'
# Each prints a message first, which with an ordinary status would be an answer: 1x2 has no tour.
cat >dies.c <<'END'
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>
int main(int argc, char** argv) {
  puts(argc > 2 ? argv[2] : "no tour");
  fflush(stdout);
  ExitProcess(strtoul(argv[1], NULL, 0));
}
END
x86_64-w64-mingw32-gcc-posix dies.c -o dies.exe
runs 0 accepted --starts 1x2 ./dies.exe 1
runs 0 accepted --starts 1x2 ./dies.exe 0xFFFFFFFF
runs 1 'status 9009' --starts 1x2 ./dies.exe 9009
runs 1 'abort()' --starts 1x2 ./dies.exe 3
runs 1 'exception 0xE0434352' --starts 1x2 ./dies.exe 0xE0434352
runs 0 accepted --starts 1 ./dies.exe 1 A1
runs 1 'the tour was right, but it crashed' --starts 1 ./dies.exe 0xC0000005 A1
echo 'int lost(void) { return 0; }' >lost.c
echo 'int lost(void); int main(void) { return lost(); }' >needs_dll.c
x86_64-w64-mingw32-gcc-posix -shared lost.c -o lost.dll
x86_64-w64-mingw32-gcc-posix needs_dll.c lost.dll -o needs_dll.exe
rm lost.dll
runs 1 'a DLL is missing' ./needs_dll.exe

[ "$(wine "$bin/knight.exe" tour 1000000 2>said.txt | dd bs=1 count=2 2>/dev/null)" = A1 ] || fail "no tour came"
[ ! -s said.txt ] || fail "a closed pipe was reported"

wine "$bin/knight-tablegen.exe" --max-area 64 --out 表
grep 'KNIGHT_MAX_AREA 64' 表/knight_table.h
wine "$bin/knight-tablegen.exe" --out 表
diff -r 表 "$KNIGHT_SOURCE/generated"
