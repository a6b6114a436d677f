// Number formats for tests, written apart from the library's.

#include "support/numbers.h"

#include <math.h>
#include <string.h>

uint32_t random_bits(uint32_t *seed) {
  *seed ^= *seed << 13;
  *seed ^= *seed >> 17;
  *seed ^= *seed << 5;
  return *seed;
}

uint32_t float_bits(float value) {
  uint32_t bits;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

float bits_float(uint32_t bits) {
  float value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

uint32_t read_bits(const uint8_t *bytes, uint32_t first, uint32_t count) {
  uint32_t field = 0;
  for (uint32_t i = 0; i < count; i++)
    field |= (uint32_t)(bytes[(first + i) / 8] >> (first + i) % 8 & 1) << i;
  return field;
}

// Five bits of exponent, and a sign only in 16 bits.
static float small_float(uint32_t field, uint32_t bits) {
  int places = bits == 16 ? 10 : (int)bits - 5, exponent = (int)(field >> places & 31);
  float fraction = ldexpf((float)(field & ((1U << places) - 1)), -places);
  float value = exponent ? ldexpf(1 + fraction, exponent - 15) : ldexpf(fraction, -14);
  if (exponent == 31) value = fraction > 0 ? NAN : INFINITY;
  return field >> 15 ? -value : value;
}

uint32_t decode_channel_bits(const char *format, uint32_t field, uint32_t bits) {
  int64_t half = INT64_C(1) << (bits - 1), with_sign = field < half ? field : field - 2 * half;
  if (bits == 32 || strstr(format, "uint")) return field;
  if (strstr(format, "sint")) return (uint32_t)with_sign;
  if (strstr(format, "unorm")) return float_bits((float)field / (float)(2 * half - 1));
  if (strstr(format, "snorm")) return float_bits(fmaxf((float)with_sign / (float)(half - 1), -1));
  return float_bits(small_float(field, bits));
}

bool same_channel_value(const char *format, uint32_t a, uint32_t b) {
  if (strstr(format, "norm")) return a - b + 1 <= 2;
  return a == b || (strstr(format, "float") && isnan(bits_float(a)) && isnan(bits_float(b)));
}
