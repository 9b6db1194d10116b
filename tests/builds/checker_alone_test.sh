#!/bin/sh
# generator/verify builds with nothing else, and exits as `knight verify` does.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"

cp -R "$KNIGHT_SOURCE/generator/verify" .
cxx -std=c++20 -Wall -Wextra -Wconversion -Werror verify/*.cpp -o check
sed 4,5d "$data/proofs-v1/8x8.proof" >short.proof

expect_status 0 ./check "$data"/proofs-v*/*
"$KNIGHT_BIN/knight" verify "$data"/proofs-v*/* | diff - printed.txt
expect_status 1 ./check - "$data/proofs-v1/8x8.proof" <short.proof
grep 'rejected.*line 4' said.txt
for file in "$data/sample.in" missing . /dev/zero; do
  expect_status 2 ./check short.proof "$file"
done
expect_status 2 ./check
expect_status 2 ./check .
grep 'cannot read: .*directory' said.txt
expect_status 2 ./check "$(printf 'a\233b\302\233c')"
if LC_ALL=C grep "$(printf '\233')" said.txt; then
  fail "a control character reached the terminal"
fi
