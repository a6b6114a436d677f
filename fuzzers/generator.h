// Makes a valid shader from any bytes, so that fuzzing gets past the parser and the resolver.

#pragma once

#include "dice.h"

// A set of entry points, whose names are vs, fs and cs. vs reads locations 0 to 2 as f32, i32 and
// u32.
typedef uint32_t Stages;
enum { STAGE_VERTEX = 1, STAGE_FRAGMENT = 2, STAGE_COMPUTE = 4, ALL_STAGES = 7 };

// The shader's immediates take 16 bytes, and its bindings are the first so many of group 0.
enum { BINDING_COUNT = 10 };

// Those whose access is `read`. Both are passed to functions.
enum { READ_ONLY_BUFFER_BINDING = 8, READ_ONLY_TEXTURE_BINDING = 9 };

// Free the result.
char *generate_shader(Dice *dice, Stages stages);
