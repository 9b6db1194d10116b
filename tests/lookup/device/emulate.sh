# shellcheck shell=sh
# Building and running the test firmware. Source this after support/script.sh.

# Sets tool_prefix, and skips the test unless the core's tools are there.
require_core() {
  case $1 in
    cortex-m0) tool_prefix=arm-none-eabi && require qemu-system-arm ;;
    rv32imc) tool_prefix=riscv64-unknown-elf && require qemu-system-riscv32 ;;
    atmega328p) tool_prefix=avr && require simavr /usr/lib/avr/include/avr/io.h ;;
  esac
  require "$tool_prefix-gcc"
}

# Writes tour.h and wide_tour.h, and their squares, one a line, to tours.txt.
write_tour_headers() {
  knight=$KNIGHT_BIN/knight
  "$knight" tour 8 --closed --format c >tour.h
  "$knight" solve 17 18 --start C4 --format c >wide_tour.h
  { "$knight" tour 8 --closed && "$knight" solve 17 18 --start C4; } | sed 's/[A-Z]/ &/g' | tr ' ' '\n' | grep . >tours.txt
}

# check_size NAME ELF FLASH: it takes no more flash than that, and no static RAM.
check_size() {
  "$tool_prefix-size" "$2" | tail -n 1 >size.txt
  read -r flash initialised zeroed _ <size.txt
  echo "$1: $flash bytes of flash, $((initialised + zeroed)) of static RAM"
  [ "$flash" -le "$3" ] || fail "more than $3 bytes of flash"
  [ "$((initialised + zeroed))" -eq 0 ] || fail "static RAM is used"
}

# build_firmware CORE FLAGS: builds into firmware/ against the install in prefix/.
build_firmware() {
  rm -rf firmware
  write_tour_headers
  configure_without_packages "$KNIGHT_SOURCE/tests/lookup/device" firmware \
    --toolchain "$KNIGHT_SOURCE/cmake/toolchains/$1.cmake" -DCMAKE_PREFIX_PATH="$PWD/prefix" \
    -DCORE="$1" -DOPTIMISE="$2" -DTOUR_HEADERS="$PWD"
  cmake --build firmware
}

# emulate CORE ELF: prints what the firmware prints.
emulate() {
  case $1 in
    cortex-m0) qemu-system-arm -M microbit -nographic -semihosting -kernel "$2" 2>&1 ;;
    rv32imc) qemu-system-riscv32 -M virt -nographic -bios none -kernel "$2" ;;
    # simavr colours each line of the UART green and shows its control characters as dots.
    atmega*) simavr -m "$1" -f 16000000 "$2" 2>&1 |
      sed -n 's/.*\[32m\(.*[^.]\)\.*$/\1/p' ;;
  esac </dev/null
}

# check_firmware CORE ELF ANSWERS
check_firmware() {
  emulate "$1" "$2" >printed.txt
  { cat "$3" && echo "end of checks"; } | diff - printed.txt
}
