// Random bits, and a decoder of vertex and texel channels that shares nothing with umber's.

#pragma once

#include <stdbool.h>
#include <stdint.h>

// A fixed sequence for each seed, which must not be 0.
uint32_t random_bits(uint32_t *seed);

uint32_t float_bits(float value);
float bits_float(uint32_t bits);

// Counted from the lowest bit of the first byte.
uint32_t read_bits(const uint8_t *bytes, uint32_t first, uint32_t count);

// The bits of the u32, i32 or f32 that a shader sees. The format's name says what kind it is.
uint32_t decode_channel_bits(const char *format, uint32_t field, uint32_t bits);

// Exact, but for a normalised value, which a division may round either way, and a NaN.
bool same_channel_value(const char *format, uint32_t a, uint32_t b);
