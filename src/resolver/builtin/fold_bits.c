// Constant evaluation of the builtin functions that work on bits. arguments.c has already checked
// that an offset and a count stay within 32 bits.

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

// "Data Packing Built-in Functions" and "Data Unpacking Built-in Functions".
// clang-format off
static const struct {
  uint16_t pack, unpack; // Word
  Field field;
} packings[] = {
    {WORD_pack4x8snorm,  WORD_unpack4x8snorm,  {FIELD_NORMALIZED, 8,  true}},
    {WORD_pack4x8unorm,  WORD_unpack4x8unorm,  {FIELD_NORMALIZED, 8,  false}},
    {WORD_pack4xI8,      WORD_unpack4xI8,      {FIELD_INTEGER,    8,  true}},
    {WORD_pack4xU8,      WORD_unpack4xU8,      {FIELD_INTEGER,    8,  false}},
    {WORD_pack4xI8Clamp, WORD_NONE,            {FIELD_CLAMPED,    8,  true}},
    {WORD_pack4xU8Clamp, WORD_NONE,            {FIELD_CLAMPED,    8,  false}},
    {WORD_pack2x16snorm, WORD_unpack2x16snorm, {FIELD_NORMALIZED, 16, true}},
    {WORD_pack2x16unorm, WORD_unpack2x16unorm, {FIELD_NORMALIZED, 16, false}},
    {WORD_pack2x16float, WORD_unpack2x16float, {FIELD_HALF,       16, false}},
};
// clang-format on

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

static int64_t packed_dot(uint32_t a, uint32_t b, bool is_signed) {
  int64_t sum = 0;
  for (int64_t at = 0; at < 32; at += 8)
    sum += extract(a, at, 8, is_signed) * extract(b, at, 8, is_signed);
  return sum;
}

static int64_t pack(Fold *f, Field field, const Scalar *components) {
  int64_t word = 0;
  for (uint32_t i = 0; i * field.bits < 32; i++) {
    int64_t bits = encode(f, field, components[i]) & low_mask(field.bits);
    word |= bits << i * field.bits;
  }
  return word;
}

static void unpack(Fold *f, Field field, uint32_t word, Scalar *components) {
  for (uint32_t i = 0; i * field.bits < 32; i++)
    components[i] = decode(f, field, extract(word, i * field.bits, field.bits, field.is_signed));
}

void fold_packing(Fold *f, Word name, const Value *args, Scalar *result) {
  const Scalar *first = args[0].scalars;
  if (name == WORD_dot4U8Packed || name == WORD_dot4I8Packed)
    result->i =
        packed_dot((uint32_t)first->i, (uint32_t)args[1].scalars->i, name == WORD_dot4I8Packed);
  for (size_t i = 0; i < COUNT_OF(packings); i++) {
    if (name == packings[i].pack) result->i = pack(f, packings[i].field, first);
    if (name == packings[i].unpack) unpack(f, packings[i].field, (uint32_t)first->i, result);
  }
}
