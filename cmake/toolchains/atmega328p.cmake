# ATmega328P, as in the Arduino Uno.
set(CMAKE_SYSTEM_PROCESSOR avr)
set(knight_tool_prefix avr)
set(knight_cpu_flags "-mmcu=atmega328p")
include("${CMAKE_CURRENT_LIST_DIR}/bare-metal.cmake")
