// Makes a valid shader from any bytes, so that fuzzing gets past the parser and the resolver.

#pragma once

#include "checks.h"

// It has the entry points vs, fs and cs. vs reads locations 0 to 2 as f32, i32 and u32. Its
// bindings are all in group 0, and its immediates take 16 bytes. Free the result.
char *generate_shader(Dice *dice);
