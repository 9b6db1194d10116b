#!/bin/sh
# firmware_test.sh CORE FLAGS: runs firmware on an emulated core and holds the budgets.
# shellcheck source=tests/support/script.sh
. "$KNIGHT_SOURCE/tests/support/script.sh"
# shellcheck source=tests/lookup/device/emulate.sh
. "$KNIGHT_SOURCE/tests/lookup/device/emulate.sh"

core=$1
require_core "$core"

# A cross build of the project itself, which takes the committed table.
configure_without_packages "$KNIGHT_SOURCE" cross --toolchain "$KNIGHT_SOURCE/cmake/toolchains/$core.cmake"
cmake --build cross
install_and_move cross

build_firmware "$core" "$2"
reference_answers >expected.txt
check_firmware "$core" firmware/device-api expected.txt
if [ "$core" = cortex-m0 ]; then
  check_firmware "$core" firmware/constexpr-api expected.txt
fi

check_firmware "$core" firmware/one-tour tours.txt

case $core in
  cortex-m0) budget=335 ;;
  atmega328p) budget=380 ;;
  rv32imc) budget=355 ;;
esac
check_size "$core, the table" firmware/budget "$budget"
check_size "$core, one 8x8 tour" firmware/one-tour-budget 100
# knight_answer calls nothing, so its own frame is all the stack that it needs.
"$tool_prefix-nm" firmware/budget | grep -i ' t knight_' | grep -v knight_table >functions.txt
[ "$(wc -l <functions.txt)" -eq 1 ] || fail "knight_answer calls other functions: $(cat functions.txt)"
stack=$(find firmware -name '*.su' -exec awk '$1 ~ /:knight_answer$/ && $3 == "static" { print $2 }' {} +)
echo "$core, the table: $stack bytes of stack"
[ "$stack" -le 48 ] || fail "more than 48 bytes of stack"
