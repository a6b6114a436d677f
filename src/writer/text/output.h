// What a writer of MSL, HLSL or GLSL gives back.

#ifndef UMBER_WRITER_TEXT_OUTPUT_H
#define UMBER_WRITER_TEXT_OUTPUT_H

#include "ir/target.h"

// The strings are in the kept arena, and followed by a NUL.
typedef struct {
  umber_string text;
  umber_string entry_name; // As the text spells it.
  uint32_t least_version;  // MSL 2.3 is 203, shader model 6.2 is 602, and GLSL is 310 or 450.
} TextOutput;

#endif
