// The rewrites are:
//   - A computed index is taken modulo its count, so that one past the end meets the first element.
//   - A shift count n becomes n + n / 32, so that masking no longer mends it.
//   - A signed divisor of -1 becomes 3 where the dividend is the most negative.
//   - A variable with no initializer gets one that is not zero.
// An index into a run-time array needs nothing: past the end, lavapipe reads zero and drops writes.

#define SPV_ENABLE_UTILITY_CODE

#include "vulkan/expose.h"

#include <spirv/unified1/spirv.h>
#include <stdlib.h>

#include "cli/memory.h"

// The header defines it as inline, which in C leaves the one real definition to its user.
extern inline void SpvHasResultAndType(SpvOp opcode, bool *hasResult, bool *hasResultType);

enum { HEADER_WORDS = 5, BOUND_WORD = 3, MAX_WORDS = 260 };

// A finite number as an f32, and in its low half as an f16.
enum { GARBAGE = 0x4B1D4B1D };

typedef struct {
  const uint32_t **definitions; // The instruction of each of the module's own ids.
  uint32_t *garbage;            // For each of its types, a constant that is not zero, or 0.
  uint32_t next_id;
  TextStream declarations, functions;
} Rewriter;

static SpvOp opcode_of(const uint32_t *instruction) { return *instruction & SpvOpCodeMask; }
static uint32_t length_of(const uint32_t *instruction) { return *instruction >> SpvWordCountShift; }

static uint32_t type_id_of(const Rewriter *r, uint32_t value) { return r->definitions[value][1]; }

static bool is_constant(const Rewriter *r, uint32_t value) {
  SpvOp opcode = opcode_of(r->definitions[value]);
  return opcode == SpvOpConstant || opcode == SpvOpConstantNull || opcode == SpvOpConstantComposite;
}

static uint32_t constant_value(const Rewriter *r, uint32_t id) {
  return opcode_of(r->definitions[id]) == SpvOpConstant ? r->definitions[id][3] : 0;
}

// How many elements a vector, matrix or array type has. 0 for any other.
static uint32_t element_count(const Rewriter *r, const uint32_t *type) {
  if (opcode_of(type) == SpvOpTypeArray) return constant_value(r, type[3]);
  return opcode_of(type) == SpvOpTypeVector || opcode_of(type) == SpvOpTypeMatrix ? type[3] : 0;
}

// --- New instructions ----------------------------------------------------------------------------

static void write_words(TextStream *section, const uint32_t *words, size_t count) {
  (void)fwrite(words, sizeof *words, count, section->file);
}

static uint32_t add(Rewriter *r, TextStream *section, SpvOp opcode, uint32_t type,
                    const uint32_t *operands, uint32_t count) {
  write_words(section, (uint32_t[]){(3 + count) << SpvWordCountShift | opcode, type, r->next_id},
              3);
  if (count) write_words(section, operands, count);
  return r->next_id++;
}

static uint32_t compute(Rewriter *r, SpvOp opcode, uint32_t type, uint32_t a, uint32_t b) {
  return add(r, &r->functions, opcode, type, (uint32_t[]){a, b}, b ? 2 : 1);
}

// An integer, or a vector of it.
static uint32_t integer(Rewriter *r, uint32_t type_id, uint32_t value) {
  const uint32_t *type = r->definitions[type_id];
  if (opcode_of(type) != SpvOpTypeVector)
    return add(r, &r->declarations, SpvOpConstant, type_id, &value, 1);
  uint32_t part = integer(r, type[2], value);
  uint32_t parts[] = {part, part, part, part};
  return add(r, &r->declarations, SpvOpConstantComposite, type_id, parts, type[3]);
}

static uint32_t garbage(Rewriter *r, uint32_t type_id);

static uint32_t new_garbage(Rewriter *r, uint32_t type_id) {
  const uint32_t *type = r->definitions[type_id];
  SpvOp opcode = opcode_of(type);
  if (opcode == SpvOpTypeBool) return add(r, &r->declarations, SpvOpConstantTrue, type_id, NULL, 0);
  if (opcode == SpvOpTypeInt || opcode == SpvOpTypeFloat)
    return integer(r, type_id, type[2] == 16 ? GARBAGE & 0xFFFF : GARBAGE);
  uint32_t parts[MAX_WORDS];
  uint32_t count = opcode == SpvOpTypeStruct ? length_of(type) - 2 : element_count(r, type);
  if (count > MAX_WORDS) return add(r, &r->declarations, SpvOpConstantNull, type_id, NULL, 0);
  for (uint32_t i = 0; i < count; i++)
    parts[i] = garbage(r, type[opcode == SpvOpTypeStruct ? 2 + i : 2]);
  return add(r, &r->declarations, SpvOpConstantComposite, type_id, parts, count);
}

static uint32_t garbage(Rewriter *r, uint32_t type_id) {
  if (!r->garbage[type_id]) r->garbage[type_id] = new_garbage(r, type_id);
  return r->garbage[type_id];
}

// --- The rewrites --------------------------------------------------------------------------------

static void wrap_index(Rewriter *r, uint32_t *index, uint32_t count) {
  if (!count || is_constant(r, *index)) return;
  uint32_t type = type_id_of(r, *index);
  bool is_signed = r->definitions[type][3];
  // With its sign cleared, -1 could wrap to the last element. So the bits are flipped instead.
  if (is_signed) {
    uint32_t sign = compute(r, SpvOpShiftRightArithmetic, type, *index, integer(r, type, 31));
    *index = compute(r, SpvOpBitwiseXor, type, *index, sign);
  }
  *index = compute(r, is_signed ? SpvOpSRem : SpvOpUMod, type, *index, integer(r, type, count));
}

static void wrap_indices(Rewriter *r, uint32_t *chain) {
  const uint32_t *pointer = r->definitions[type_id_of(r, chain[3])];
  const uint32_t *type = r->definitions[pointer[3]];
  for (uint32_t i = 4; i < length_of(chain); i++) {
    uint32_t member = opcode_of(type) == SpvOpTypeStruct ? constant_value(r, chain[i]) : 0;
    wrap_index(r, &chain[i], element_count(r, type));
    type = r->definitions[type[2 + member]];
  }
}

static void spoil_shift_count(Rewriter *r, uint32_t *count) {
  if (is_constant(r, *count)) return;
  uint32_t type = type_id_of(r, *count);
  uint32_t excess = compute(r, SpvOpShiftRightLogical, type, *count, integer(r, type, 5));
  *count = compute(r, SpvOpIAdd, type, *count, excess);
}

// Worked with bits, since the module may have no type for a vector of bool.
static void spoil_overflowing_divisor(Rewriter *r, uint32_t *division) {
  uint32_t type = division[1], dividend = division[3], divisor = division[4];
  if (is_constant(r, divisor)) return;
  uint32_t other_dividend = compute(r, SpvOpBitwiseXor, type, dividend, integer(r, type, 1u << 31));
  uint32_t other_divisor = compute(r, SpvOpNot, type, divisor, 0);
  uint32_t other = compute(r, SpvOpBitwiseOr, type, other_dividend, other_divisor);
  // Only for 0 is the top bit set in both x - 1 and ~x.
  uint32_t less = compute(r, SpvOpISub, type, other, integer(r, type, 1));
  uint32_t both = compute(r, SpvOpBitwiseAnd, type, less, compute(r, SpvOpNot, type, other, 0));
  uint32_t overflows = compute(r, SpvOpShiftRightLogical, type, both, integer(r, type, 31));
  uint32_t change = compute(r, SpvOpIMul, type, overflows, integer(r, type, 4));
  division[4] = compute(r, SpvOpIAdd, type, divisor, change);
}

// `words` has room for one more.
static void rewrite(Rewriter *r, uint32_t *words) {
  switch (opcode_of(words)) {
  case SpvOpAccessChain:
  case SpvOpInBoundsAccessChain: wrap_indices(r, words); break;
  case SpvOpVectorExtractDynamic:
  case SpvOpVectorInsertDynamic: {
    const uint32_t *vector = r->definitions[type_id_of(r, words[3])];
    wrap_index(r, &words[length_of(words) - 1], element_count(r, vector));
    break;
  }
  case SpvOpShiftLeftLogical:
  case SpvOpShiftRightLogical:
  case SpvOpShiftRightArithmetic: spoil_shift_count(r, &words[4]); break;
  case SpvOpSDiv:
  case SpvOpSRem: spoil_overflowing_divisor(r, words); break;
  case SpvOpVariable:
    if (length_of(words) > 4) break;
    if (words[3] != SpvStorageClassFunction && words[3] != SpvStorageClassPrivate) break;
    words[4] = garbage(r, r->definitions[words[1]][3]);
    words[0] += 1 << SpvWordCountShift;
    break;
  default: break;
  }
}

umber_spirv expose_undefined_behaviour(umber_spirv spirv) {
  uint32_t bound = spirv.words[BOUND_WORD];
  Rewriter r = {new_array(bound, sizeof *r.definitions), new_array(bound, sizeof *r.garbage),
                bound};
  stream_open(&r.declarations);
  stream_open(&r.functions);
  write_words(&r.declarations, spirv.words, HEADER_WORDS);

  TextStream *section = &r.declarations;
  const uint32_t *end = spirv.words + spirv.word_count;
  uint32_t *copy = new_array(spirv.word_count, sizeof *copy);
  for (const uint32_t *at = spirv.words + HEADER_WORDS; at < end; at += length_of(at)) {
    bool has_result, has_type;
    SpvHasResultAndType(opcode_of(at), &has_result, &has_type);
    if (has_result) r.definitions[at[has_type ? 2 : 1]] = at;
    if (opcode_of(at) == SpvOpFunction) section = &r.functions;
    memcpy(copy, at, length_of(at) * sizeof *at);
    rewrite(&r, copy);
    write_words(section, copy, length_of(copy));
  }

  char *functions = stream_close(&r.functions);
  (void)fwrite(functions, 1, r.functions.length, r.declarations.file);
  uint32_t *words = (uint32_t *)stream_close(&r.declarations);
  words[BOUND_WORD] = r.next_id;
  free(functions);
  free(copy);
  free(r.garbage);
  free(r.definitions);
  return (umber_spirv){words, r.declarations.length / sizeof *words};
}
