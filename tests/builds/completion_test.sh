#!/bin/sh
# The installed bash completion offers subcommands, options and formats.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"

require bash
install_and_move "$KNIGHT_BUILD"
cat >offers.bash <<'END'
source prefix/share/bash-completion/completions/knight
COMP_WORDS=(knight "$@")
COMP_CWORD=$#
read -r _ _ _ _ function _ < <(complete -p knight)
$function
echo "${COMPREPLY[*]}"
END

# offers EXPECTED WORD...: the last word is the one being typed.
offers() {
  expected=$1
  shift
  offered=$(bash offers.bash "$@")
  [ "$offered" = "$expected" ] || fail "after '$*' it offers '$offered', not '$expected'"
}

offers 'solve show' s
offers 'tour test' help t
offers --version --v
offers '--starts --send' test --s
offers --send test --starts 5 --timeout = 2 --se
offers '' test ./a --s
offers '' test --starts = 5 python3 a.py -
offers '' test -- -
offers --start tour 8 --s
offers --holes solve 8 --ho
offers '' tour 8 --ho
offers 'path grid board json svg c' show --format ''
offers svg solve 8 --format = s
offers 'path grid board json svg c' solve 8 --format =
offers '' count --format ''
offers '' solve --map ''
offers '' solve --map -
offers '' show ''
