#!/bin/sh
# libc_only_test.sh dynamic|static: knight-lookup needs libc alone, or with musl nothing.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"

require readelf
if [ "$1" = static ]; then
  require musl-gcc
  configure_without_packages "$KNIGHT_SOURCE" static --preset static
  cmake --build static
  program=static/bin/knight-lookup expected=
else
  program=$KNIGHT_BIN/knight-lookup expected=libc
fi

readelf --dynamic "$program" >dynamic.txt
needed=$(sed -n 's/.*(NEEDED).*\[\([^.]*\).*/\1/p' dynamic.txt)
[ "$needed" = "$expected" ] || fail "knight-lookup needs: $needed"
check_answers_all_boards "$program"
