// Makes a valid shader from any bytes, so that fuzzing gets past the parser and the resolver.

#pragma once

#include "dice.h"

// The shader has the entry points vs, fs and cs. vs reads locations 0 to 2 as f32, i32 and u32. Its
// immediates take 16 bytes, and its bindings are 0 to BINDING_COUNT - 1 of group 0.
enum { BINDING_COUNT = 10 };

// Those whose access is `read`. Both are passed to functions.
enum { READ_ONLY_BUFFER_BINDING = 8, READ_ONLY_TEXTURE_BINDING = 9 };

// Spends the dice on this entry point, or on all of them if it is empty. The others stay as short
// as they can be. Free the result.
char *generate_shader(Dice *dice, const char *entry_point);
