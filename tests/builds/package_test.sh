#!/bin/sh
# package_test.sh TGZ|DEB: the programs in cpack's package work once unpacked.
# package_test.sh portable: they need no more than glibc 2.35, and lintian accepts the .deb.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"

require readelf
kind=$1
[ "$kind" = TGZ ] || require dpkg-deb dpkg-shlibdeps file
[ "$kind" != portable ] || kind=DEB
cpack --config "$KNIGHT_BUILD/CPackConfig.cmake" -C "$KNIGHT_CONFIG" -G "$kind" -B packages
if [ "$kind" = TGZ ]; then
  cmake -E tar xf packages/*.tar.gz
  mv knight-* usr
else
  dpkg-deb --field packages/*.deb Depends | grep libc6
  dpkg-deb --extract packages/*.deb .
fi

check_notices usr
if readelf --dynamic usr/bin/* | grep libfmt; then
  fail "a program needs libfmt"
fi
check_answers_all_boards usr/bin/knight-lookup
usr/bin/knight check "$data/sample.in" "$data/sample.out"
usr/bin/knight verify --built-in
usr/bin/knight-tablegen --out table
diff -r table "$KNIGHT_SOURCE/generated"

if [ "$1" = portable ]; then
  require lintian
  newest=$(readelf --version-info usr/bin/* | sed -n 's/.*Name: GLIBC_2\.\([0-9]*\).*/\1/p' | sort -n | tail -n 1)
  [ "$newest" -le 35 ] || fail "a program needs glibc 2.$newest"
  # These need the owner's licence, or an address, which a changelog's entry has too.
  lintian --fail-on error,warning --suppress-tags no-copyright-file,malformed-contact,no-changelog packages/*.deb
fi
