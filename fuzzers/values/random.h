// Random choices that depend on a seed alone. C evaluates arguments and operands in any order, so
// an expression may make only one choice.

#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
  uint64_t state;
} Random;

// SplitMix64.
static inline uint32_t random_word(Random *random) {
  random->state += UINT64_C(0x9E3779B97F4A7C15);
  uint64_t mixed = random->state;
  mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
  mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
  return (uint32_t)(mixed >> 32);
}

static inline uint32_t below(Random *random, uint32_t count) { return random_word(random) % count; }

// Both ends are included.
static inline uint32_t between(Random *random, uint32_t low, uint32_t high) {
  return low + below(random, high - low + 1);
}

static inline bool one_in(Random *random, uint32_t count) { return below(random, count) == 0; }

#define PICK(random, array) ((array)[below(random, sizeof(array) / sizeof *(array))])
