#!/bin/sh
# All that the archive defines is public, private or the standard library's; and a shared library
# that takes all of it in exports nothing private.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"

require nm
install_and_move "$KNIGHT_BUILD"
archive=$(find prefix -name libknight_tours.a)
calls=$(sed -n 's/^[[A-Z][^(]* \([a-z_]*\)(.*/\1/p' prefix/include/knight/tours.hpp | sort -u)

# A mangled name begins with its namespace, whatever the function returns. Before that may stand a
# mark for a vtable, type information, a guard or a local name, and one for const or a reference.
marks='^_Z(T[VIS]|G[VR])?Z*N?K?[RO]?'
nm --defined-only --extern-only "$archive" | awk 'NF == 3 { print $3 }' | sort -u >defined.txt
grep -E "${marks}6knight2v1" defined.txt >public.txt
for call in $calls; do
  grep -Eq "^_ZN6knight2v1[0-9]+lib(std)?cxx${#call}$call" public.txt || fail "the archive lacks $call"
done
# Private; of the standard library, or a type made of its and ours; and the compiler's own.
grep -Ev -e "${marks}6knight(2v1|6detail)" -e "$marks(S[tabs]|9__gnu_cxx)" -e '^_ZT[IS]P?F' \
  -e '^_Z(nw|dl)' -e '^(DW\.ref\.|__)' defined.txt >others.txt || true
[ ! -s others.txt ] || fail "neither public nor private: $(cat others.txt)"

# The public functions are those of the header, beside the members that its types get.
nm --defined-only --extern-only -C "$archive" |
  sed -n 's/^[0-9a-f]* T knight::v1::lib[a-z]*::\([a-z_]*\).*/\1/p' | sort -u >functions.txt
echo "$calls" | diff - functions.txt || fail "the public functions are not those of the header"

cxx -shared -Wl,--whole-archive "$archive" -Wl,--no-whole-archive -o whole.so
nm --dynamic --defined-only whole.so | awk '{ print $3 }' >exported.txt
grep -q '^_ZN6knight2v1.*cxx5solve' exported.txt || fail "solve is not exported"
if grep -E "${marks}6knight6detail" exported.txt; then
  fail "a shared library exports our internals"
fi

# A user's own function in our namespace replaces none of ours.
cat >user.cpp <<'CODE'
#include <knight/tours.hpp>
namespace knight {
std::string name(Square) { return "mine"; }
}
int main() { return knight::prove({{4, 5}}).outcome == knight::Outcome::found ? 0 : 1; }
CODE
cxx -std=c++20 -Iprefix/include user.cpp "$archive" -o user
./user
