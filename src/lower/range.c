// A range is worked out on demand, from the instructions that give the value. Those include the
// guards that were really emitted, and no others. So a switch that turns one guarantee off cannot
// weaken another: a division with no guard has a divisor whose range holds 0, and proves nothing.
//
// An operation that is not listed here may give any value of its type. In particular nothing is
// known of what has been a float.

#include "lower/range.h"

// A question looks at this many instructions at most, which keeps lowering linear.
enum { MOST_VISITS = 40 };

typedef struct {
  const Lowering *l;
  uint32_t visits_left;
} RangeQuery;

static const IntRange TOO_WIDE = {INT64_MIN, INT64_MAX};

static IntRange find_range(RangeQuery *query, IrValue value);

static IntRange either(IntRange a, IntRange b) {
  return (IntRange){MIN(a.low, b.low), MAX(a.high, b.high)};
}
static IntRange lesser(IntRange a, IntRange b) {
  return (IntRange){MIN(a.low, b.low), MIN(a.high, b.high)};
}
static IntRange greater(IntRange a, IntRange b) {
  return (IntRange){MAX(a.low, b.low), MAX(a.high, b.high)};
}

// --- Operators -----------------------------------------------------------------------------------

// The extremes are at the corners. Two u32 above 2^31 might overflow 64 bits.
static IntRange product(IntRange a, IntRange b) {
  if (a.high > INT32_MAX && b.high > INT32_MAX) return TOO_WIDE;
  int64_t corners[] = {a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high};
  IntRange range = {corners[0], corners[0]};
  for (size_t i = 1; i < COUNT_OF(corners); i++)
    range = either(range, (IntRange){corners[i], corners[i]});
  return range;
}

// A shift by 32 or more, which only a missing guard lets through, may give anything.
static bool is_shift_count(IntRange count) { return count.high < 32; }

IntRange exact_range(IrOp op, IntRange left, IntRange right) {
  switch (op) {
  case IR_ADD: return (IntRange){left.low + right.low, left.high + right.high};
  case IR_SUBTRACT: return (IntRange){left.low - right.high, left.high - right.low};
  case IR_MULTIPLY: return product(left, right);
  default:
    if (left.low < 0 || !is_shift_count(right)) return TOO_WIDE;
    return (IntRange){left.low << right.low, left.high << right.high};
  }
}

static int64_t fill_low_bits(int64_t bits) {
  for (uint32_t shift = 1; shift < 32; shift *= 2) bits |= bits >> shift;
  return bits;
}

// An operand that is not negative has no sign bit to pass on, and no bit above its greatest value.
static IntRange masked(IntRange a, IntRange b) {
  if (a.low < 0) return b.low < 0 ? TOO_WIDE : (IntRange){0, b.high};
  return (IntRange){0, b.low < 0 ? a.high : MIN(a.high, b.high)};
}

static IntRange binary_range(IrOp op, IntRange a, IntRange b) {
  bool divides_plainly = a.low >= 0 && b.low >= 1;
  switch (op) {
  case IR_DIVIDE: return divides_plainly ? (IntRange){a.low / b.high, a.high / b.low} : TOO_WIDE;
  case IR_REMAINDER: return divides_plainly ? (IntRange){0, MIN(a.high, b.high - 1)} : TOO_WIDE;
  case IR_AND: return masked(a, b);
  case IR_OR:
  case IR_XOR:
    return a.low >= 0 && b.low >= 0 ? (IntRange){0, fill_low_bits(a.high | b.high)} : TOO_WIDE;
  case IR_SHIFT_RIGHT:
    if (a.low < 0 || !is_shift_count(b)) return TOO_WIDE;
    return (IntRange){a.low >> b.high, a.high >> b.low};
  case IR_MIN: return lesser(a, b);
  case IR_MAX: return greater(a, b);
  default: return exact_range(op, a, b);
  }
}

// --- Instructions --------------------------------------------------------------------------------

static IntRange any_of(RangeQuery *query, const IrValue *values, uint32_t count) {
  IntRange range = find_range(query, values[0]);
  for (uint32_t i = 1; i < count; i++) range = either(range, find_range(query, values[i]));
  return range;
}

// Between i32 and u32, a number moves by 2^32 or not at all. A range stays one only if all of it
// does.
static IntRange reinterpreted(IntRange range) {
  const int64_t wrap = INT64_C(1) << 32;
  if (range.high < 0) return (IntRange){range.low + wrap, range.high + wrap};
  if (range.low > INT32_MAX) return (IntRange){range.low - wrap, range.high - wrap};
  return range;
}

static IntRange known_range(const Lowering *l, IrValue value) {
  MaybeIndex found = map_get_index(&l->known.indices, value.index);
  return has_index(found) ? l->known.ranges.items[index_of(found)] : TOO_WIDE;
}

// It may not fit the value's type.
static IntRange unwrapped_range(RangeQuery *query, IrValue value) {
  const Lowering *l = query->l;
  const IrInstruction *instruction = ir_at(&l->ir, value);
  const IrValue *operands = ir_operands(&l->ir, instruction);
  switch (instruction->op) {
  case IR_CONSTANT: {
    int64_t number = ir_constant_scalar(&l->ir, value).i;
    return (IntRange){number, number};
  }
  case IR_LOAD:
  case IR_PARAMETER: return known_range(l, value);
  case IR_COMPOSITE:
  case IR_CONSTRUCT: return any_of(query, operands, instruction->operand_count);
  case IR_SELECT: return any_of(query, operands + 1, 2);
  case IR_SPLAT:
  case IR_SWIZZLE: return find_range(query, operands[0]);
  case IR_EXTRACT:
    return type_of(l, operands[0])->kind == IR_TYPE_VECTOR ? find_range(query, operands[0])
                                                           : TOO_WIDE;
  case IR_CONVERT:
    return type_of(l, operands[0])->scalar == SCALAR_BOOL ? (IntRange){0, 1} : TOO_WIDE;
  case IR_BITCAST:
    if (!scalar_is_integer(type_of(l, operands[0])->scalar)) return TOO_WIDE;
    return reinterpreted(find_range(query, operands[0]));
  case IR_CLAMP: {
    IntRange high = find_range(query, operands[2]), low = find_range(query, operands[1]);
    return lesser(greater(find_range(query, operands[0]), low), high);
  }
  case IR_ADD:
  case IR_SUBTRACT:
  case IR_MULTIPLY:
  case IR_DIVIDE:
  case IR_REMAINDER:
  case IR_AND:
  case IR_OR:
  case IR_XOR:
  case IR_SHIFT_LEFT:
  case IR_SHIFT_RIGHT:
  case IR_MIN:
  case IR_MAX: {
    // The right one first: it is the mask or the divisor, and a long chain goes down the left.
    IntRange right = find_range(query, operands[1]);
    bool is_sum = instruction->op == IR_ADD || instruction->op == IR_SUBTRACT;
    if (is_sum && right.high - right.low == UINT32_MAX) return TOO_WIDE; // Whatever the left is.
    return binary_range((IrOp)instruction->op, find_range(query, operands[0]), right);
  }
  default: return TOO_WIDE;
  }
}

static IntRange find_range(RangeQuery *query, IrValue value) {
  IntRange whole = whole_range(type_of(query->l, value)->scalar);
  if (query->visits_left == 0) return whole;
  query->visits_left--;
  IntRange range = unwrapped_range(query, value);
  // Nothing is known of a result that may wrap.
  return range_is_within(range, whole.low, whole.high) ? range : whole;
}

IntRange range_of(const Lowering *l, IrValue value) {
  return find_range(&(RangeQuery){l, MOST_VISITS}, value);
}

MaybeIndex add_known_range(Lowering *l, IntRange range) {
  ARRAY_PUSH(l->arena, &l->known.ranges, range);
  return some_index(l->known.ranges.count - 1);
}

void set_known_range(Lowering *l, IrValue value, MaybeIndex range) {
  if (has_index(range)) map_set_index(l->arena, &l->known.indices, value.index, index_of(range));
}
