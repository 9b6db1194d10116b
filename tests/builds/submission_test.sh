#!/bin/sh
# The installed submission.c is small, clean in old and new dialects, and right.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"

install_and_move "$KNIGHT_BUILD"
source=prefix/share/knight/submission.c
[ "$(wc -c <$source)" -le 2048 ] || fail "submission.c is over 2 KiB"
[ "$(grep '#include' $source)" = '#include <stdio.h>' ] || fail "submission.c needs more than stdio"

check_dialect() {
  "$1" -x "$2" -std="$3" -O2 -Wall -Wextra -pedantic -Werror $source -o submission
  check_answers_all_boards ./submission
}
check_dialect "$CC" c c89
check_dialect "$CXX" c++ c++98
check_dialect "$CXX" c++ c++20
