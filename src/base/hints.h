// Hints for the optimiser. They change no result, and a compiler that lacks them gets none.

#ifndef UMBER_BASE_HINTS_H
#define UMBER_BASE_HINTS_H

#ifdef __GNUC__
// Only errors lead here. All the code that can only end in a call to it is kept small, and out of
// the way of the code that valid shaders run.
#define FOR_ERRORS __attribute__((cold))
// The rare half of a function. Inlined, it would make the common half save registers for it.
#define OUT_OF_LINE __attribute__((noinline))
// A step of a hot loop that is too long for the optimiser to inline unasked.
#define IN_LINE __attribute__((always_inline)) inline
#else
#define FOR_ERRORS
#define OUT_OF_LINE
#define IN_LINE inline
#endif

#endif
