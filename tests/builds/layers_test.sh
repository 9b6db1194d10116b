#!/bin/sh
# Each folder includes only from those that it may use. The compiler cannot tell, since several lie
# on one include path.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"

library='api|board|construct|count|list|notation|reasons|solver'
parts_of_knight='check_answers|check_program|check_table|check_tour|formats|input'
client='knight/tours.hpp|board|notation|cli|fmt|CLI'

# only FOLDER ALLOWED: prints each include in FOLDER of a header in another folder than those.
only() {
  grep -rE '^#include ["<][A-Za-z_.]+/' "$1" --include='*.?pp' | grep -Ev "#include .(sys|$2)[/>]" || true
}

trespasses() {
  cd "$1"
  only generator/verify none
  only generator/tours "knight/tours.hpp|$library|verify"
  only generator/tours/include none
  only generator/tours/board 'knight/tours.hpp|board'
  only generator/tours/notation 'knight/tours.hpp|board|notation'
  only generator/cli 'cli|fmt|CLI'
  only generator/tablegen "$client|tablegen"
  only generator/knight "$client|$parts_of_knight|commands|judge|io|knight/lookup.hpp"
  only lookup 'knight/(lookup|table).hpp|io|judge|program'
  only lookup/judge judge
}

(trespasses "$KNIGHT_SOURCE") >found.txt
[ ! -s found.txt ] || fail "these break the layers: $(cat found.txt)"

copy_project spoilt
echo '#include "solver/exact_dfs.hpp"' >>spoilt/generator/knight/commands/solve.cpp
echo '#include "judge/text.hpp"' >>spoilt/generator/tours/notation/text.cpp
echo '#include <knight/lookup.hpp>' >>spoilt/generator/tablegen/main.cpp
echo '#include "../tours/board/board.hpp"' >>spoilt/generator/verify/rules.cpp
[ "$(trespasses spoilt | sort -u | grep -c .)" -eq 4 ] || fail "a planted include was missed"
