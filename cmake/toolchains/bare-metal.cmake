# What the toolchain files beside this one share.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER ${knight_tool_prefix}-gcc)
set(CMAKE_CXX_COMPILER ${knight_tool_prefix}-g++)
set(CMAKE_C_FLAGS_INIT "${knight_cpu_flags} -ffreestanding -ffunction-sections -fdata-sections")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -fno-exceptions -fno-rtti")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,--gc-sections")
# Without start-up code the compiler check cannot link a program.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
