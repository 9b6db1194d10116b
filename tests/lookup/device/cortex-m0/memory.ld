ENTRY(reset)
SECTIONS {
  .text 0 : {
    LONG(0x20004000) /* the top of the stack */
    LONG(reset | 1)
    *(.text*) *(.rodata*)
  }
}
