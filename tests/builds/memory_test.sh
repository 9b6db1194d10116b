#!/bin/sh
# What the programs do when memory is short. A sanitizer's build cannot start under such a limit.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"

in_60_mib() {
  sh -c 'ulimit -v 61440 && exec "$@"' sh "$KNIGHT_BIN/knight" "$@"
}

expect_status 2 in_60_mib tour 5000 --format grid
grep 'memory.* 5000x5000 .* 96 MiB' said.txt
[ ! -s printed.txt ] || fail "part of the grid was printed"

"$KNIGHT_BIN/knight" tour 2000 >tour.txt
for command in 'show tour.txt' 'tour 500 --format svg' 'solve 500' 'count 7'; do
  # shellcheck disable=SC2086 # several words
  expect_status 2 sh -c 'ulimit -v 16000 && exec "$@"' sh "$KNIGHT_BIN/knight" $command
  grep "^knight ${command%% *}: memory ran out\$" said.txt
  [ ! -s printed.txt ] || fail "knight $command printed something"
done

# A count keeps to what --memory allows: it is refused, or it fits.
expect_status 2 in_60_mib count 7 8 --closed --memory 0.01
grep -e '--memory 0.1 ' said.txt
[ "$(in_60_mib count 7 8 --closed --undirected --memory 0.04)" = 34524432316 ] || fail "it did not fit"

# A list takes no more memory as it goes on: these 40,000 tours have 100 MB.
[ "$(in_60_mib solve 30 --limit 40000 | wc -l)" -eq 40000 ] || fail "the list was cut short"
