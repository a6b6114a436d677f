// Constant evaluation of the builtin functions that work on bits.

#include <math.h>

#include "resolver/builtin/fold.h"

static uint32_t highest_bit(uint32_t bits) {
  uint32_t position = UINT32_MAX;
  for (; bits; bits >>= 1) position++;
  return position;
}

static uint32_t lowest_bit(uint32_t bits) { return highest_bit(bits & (0 - bits)); }

static uint32_t low_mask(int64_t count) { return (uint32_t)((UINT64_C(1) << count) - 1); }

static int64_t extract(uint32_t bits, int64_t offset, int64_t count, bool is_signed) {
  if (count == 0) return 0;
  int64_t field = bits >> offset & low_mask(count);
  return is_signed && field >> (count - 1) ? field - (INT64_C(1) << count) : field;
}

static uint32_t bits_result(Word name, const Scalar *args, bool is_signed) {
  uint32_t bits = (uint32_t)args[0].i, result = 0;
  switch (name) {
  case WORD_countLeadingZeros: return 31 - highest_bit(bits);
  case WORD_countTrailingZeros: return MIN(lowest_bit(bits), 32);
  case WORD_firstLeadingBit: return highest_bit(args[0].i < 0 ? ~bits : bits);
  case WORD_firstTrailingBit: return lowest_bit(bits);
  case WORD_extractBits: return (uint32_t)extract(bits, args[1].i, args[2].i, is_signed);
  case WORD_insertBits: {
    uint64_t mask = (uint64_t)low_mask(args[3].i) << args[2].i;
    return (uint32_t)((bits & ~mask) | ((uint64_t)args[1].i << args[2].i & mask));
  }
  case WORD_countOneBits:
    for (; bits; bits &= bits - 1) result++;
    return result;
  default:
    for (uint32_t i = 0; i < 32; i++) result |= (bits >> i & 1) << (31 - i);
    return result;
  }
}

Scalar fold_bits(const Fold *f, Word name, const Scalar *args) {
  return wrap_integer(f->kind, bits_result(name, args, f->kind == SCALAR_I32));
}

// --- Packing -------------------------------------------------------------------------------------

typedef enum { FIELD_NORMALIZED, FIELD_INTEGER, FIELD_CLAMPED, FIELD_HALF } FieldKind;

typedef struct {
  uint8_t kind, bits;
  bool is_signed;
} Field;

// In the order of their words, from pack4x8snorm to unpack2x16float.
static const Field fields[] = {
    {FIELD_NORMALIZED, 8, true},  {FIELD_NORMALIZED, 8, false},  {FIELD_INTEGER, 8, true},
    {FIELD_INTEGER, 8, false},    {FIELD_CLAMPED, 8, true},      {FIELD_CLAMPED, 8, false},
    {FIELD_NORMALIZED, 16, true}, {FIELD_NORMALIZED, 16, false}, {FIELD_HALF, 16, false},
    {FIELD_NORMALIZED, 8, true},  {FIELD_NORMALIZED, 8, false},  {FIELD_INTEGER, 8, true},
    {FIELD_INTEGER, 8, false},    {FIELD_NORMALIZED, 16, true},  {FIELD_NORMALIZED, 16, false},
    {FIELD_HALF, 16, false},
};

static int64_t field_max(Field field) { return low_mask(field.bits - field.is_signed); }

static int64_t encode(Fold *f, Field field, Scalar value) {
  int64_t max = field_max(field);
  switch ((FieldKind)field.kind) {
  case FIELD_INTEGER: return value.i;
  case FIELD_CLAMPED: return MIN(MAX(value.i, field.is_signed ? -max - 1 : 0), max);
  case FIELD_HALF: return f16_to_bits(fold_conversion(f, value, SCALAR_F32, SCALAR_F16).f);
  default:
    return (int64_t)floor(0.5 + (double)max * MIN(MAX(value.f, field.is_signed ? -1 : 0), 1));
  }
}

static Scalar decode(Fold *f, Field field, int64_t bits) {
  if (field.kind == FIELD_INTEGER) return (Scalar){.i = bits};
  f->kind = SCALAR_F32;
  if (field.kind == FIELD_HALF) return (Scalar){.f = fold_round(f, f16_from_bits((uint16_t)bits))};
  return (Scalar){.f = fold_round(f, MAX((double)bits / (double)field_max(field), -1))};
}

void fold_packing(Fold *f, Word name, const Value *args, Scalar *result) {
  uint32_t word = (uint32_t)args[0].scalars[0].i;
  result[0].i = 0;
  if (name == WORD_dot4U8Packed || name == WORD_dot4I8Packed) {
    bool is_signed = name == WORD_dot4I8Packed;
    for (int64_t at = 0; at < 32; at += 8)
      result[0].i += extract(word, at, 8, is_signed) *
                     extract((uint32_t)args[1].scalars[0].i, at, 8, is_signed);
    return;
  }
  Field field = fields[name - WORD_pack4x8snorm];
  for (uint32_t i = 0; i * field.bits < 32; i++) {
    if (name >= WORD_unpack4x8snorm)
      result[i] = decode(f, field, extract(word, i * field.bits, field.bits, field.is_signed));
    else
      result[0].i |= (encode(f, field, args[0].scalars[i]) & low_mask(field.bits))
                     << i * field.bits;
  }
}
