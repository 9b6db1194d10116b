ENTRY(reset)
SECTIONS {
  .text 0x80000000 : { *(.reset) *(.text*) *(.rodata*) *(.srodata*) }
}
