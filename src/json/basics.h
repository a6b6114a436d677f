// Macros for the JSON library and the command, which cannot see the core library's.

#pragma once

#include <stdio.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

#if defined(__MINGW_PRINTF_FORMAT)
#define PRINTF_LIKE(format_at, first_at)                                                           \
  __attribute__((format(__MINGW_PRINTF_FORMAT, format_at, first_at)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif
