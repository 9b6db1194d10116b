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

# build_firmware CORE FLAGS: builds into firmware/ against the install in prefix/.
build_firmware() {
  rm -rf firmware
  configure_without_packages "$KNIGHT_SOURCE/tests/device" firmware \
    --toolchain "$KNIGHT_SOURCE/cmake/toolchains/$1.cmake" -DCMAKE_PREFIX_PATH="$PWD/prefix" \
    -DCORE="$1" -DOPTIMISE="$2"
  cmake --build firmware
}

# emulate CORE ELF: prints what the firmware prints.
emulate() {
  case $1 in
    cortex-m0) timeout 60 qemu-system-arm -M microbit -nographic -semihosting -kernel "$2" 2>&1 ;;
    rv32imc) timeout 60 qemu-system-riscv32 -M virt -nographic -bios none -kernel "$2" ;;
    # simavr colours each line of the UART green and shows its control characters as dots.
    atmega328p) timeout 60 simavr -m atmega328p -f 16000000 "$2" 2>&1 |
      sed -n 's/.*\[32m\(.*[^.]\)\.*$/\1/p' ;;
  esac </dev/null
}

# check_firmware CORE ELF ANSWERS
check_firmware() {
  emulate "$1" "$2" >printed.txt
  { cat "$3" && echo "end of checks"; } | diff - printed.txt
}
