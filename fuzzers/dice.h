// A fuzzer's input as a source of decisions.

#pragma once

#include <stdbool.h>
#include <stdint.h>

// Each decision takes one byte. Once they run out, every decision is 0.
typedef struct {
  const uint8_t *at, *end;
} Dice;

static inline uint32_t roll(Dice *dice, uint32_t sides) {
  return dice->at < dice->end ? *dice->at++ % sides : 0;
}

static inline bool flip(Dice *dice) { return roll(dice, 2) == 1; }
static inline bool rarely(Dice *dice) { return roll(dice, 8) == 1; }

#define ROLL_FOR(dice, array) ((array)[roll(dice, sizeof(array) / sizeof *(array))])
