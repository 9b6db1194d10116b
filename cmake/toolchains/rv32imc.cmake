# 32-bit RISC-V with multiplication and compressed instructions.
set(CMAKE_SYSTEM_PROCESSOR riscv32)
set(knight_tool_prefix riscv64-unknown-elf)
set(knight_cpu_flags "-march=rv32imc -mabi=ilp32")
include("${CMAKE_CURRENT_LIST_DIR}/bare-metal.cmake")
