// knight::device compiles this file in a project that has not enabled the C language.
#include "knight.c"  // NOLINT(bugprone-suspicious-include)
