# Arm Cortex-M0, as in the BBC micro:bit.
set(CMAKE_SYSTEM_PROCESSOR arm)
set(knight_tool_prefix arm-none-eabi)
set(knight_cpu_flags "-mcpu=cortex-m0 -mthumb")
include("${CMAKE_CURRENT_LIST_DIR}/bare-metal.cmake")
