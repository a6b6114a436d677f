// Operators and conversions on constant scalars. A concrete integer wraps. An abstract integer or a
// float that overflows is an error.

#include "resolver/builtin/fold.h"

#include <math.h>

void fold_error(Fold *f, const char *format, ...) {
  if (f->has_failed) return;
  f->has_failed = true;
  Text text = {.arena = &f->r->context->scratch};
  va_list args;
  va_start(args, format);
  text_vformat(&text, format, args);
  va_end(args);
  diag_error(f->r->context, f->span, "%s", text_string(&text).data);
}

static Scalar overflow(Fold *f) {
  fold_error(f, "the result of '%s' does not fit in '%s'", f->what, scalar_name(f->kind));
  return (Scalar){0};
}

// "Floating Point Rounding and Overflow".
double fold_round(Fold *f, double exact) {
  double rounded = round_float(exact, f->kind);
  if (isnan(rounded)) fold_error(f, "'%s' is not defined for this value", f->what);
  return isfinite(rounded) ? rounded : overflow(f).f;
}

// --- Operators -----------------------------------------------------------------------------------

static double float_arithmetic(Fold *f, Operator op, double a, double b) {
  if (op == OP_ADD) return fold_round(f, a + b);
  if (op == OP_SUBTRACT) return fold_round(f, a - b);
  if (op == OP_MULTIPLY) return fold_round(f, a * b);
  if (b != 0) return fold_round(f, op == OP_DIVIDE ? a / b : fmod(a, b));
  fold_error(f, "this divides by zero");
  return 0;
}

static bool product_overflows(int64_t a, int64_t b) {
  if (a == 0 || b == 0) return false;
  if (a > 0) return b > 0 ? a > INT64_MAX / b : b < INT64_MIN / a;
  return b > 0 ? a < INT64_MIN / b : a < INT64_MAX / b;
}

static bool abstract_overflows(Operator op, int64_t a, int64_t b) {
  if (op == OP_ADD) return b > 0 ? a > INT64_MAX - b : a < INT64_MIN - b;
  if (op == OP_SUBTRACT) return b > 0 ? a < INT64_MIN + b : a > INT64_MAX + b;
  return product_overflows(a, b);
}

// "Arithmetic Expressions" and "Abstract Numeric Types". The caller has ruled out a zero divisor.
static Scalar integer_arithmetic(Fold *f, Operator op, int64_t a, int64_t b) {
  bool is_abstract = f->kind == SCALAR_ABSTRACT_INT;
  if (operator_is_division(op)) {
    if (b == -1 && a == (is_abstract ? INT64_MIN : INT32_MIN)) return overflow(f);
    return (Scalar){.i = op == OP_DIVIDE ? a / b : a % b};
  }
  if (is_abstract && abstract_overflows(op, a, b)) return overflow(f);
  uint64_t x = (uint64_t)a, y = (uint64_t)b;
  uint64_t bits = op == OP_MULTIPLY ? x * y : x + (op == OP_ADD ? y : 0 - y);
  return is_abstract ? (Scalar){.i = (int64_t)bits} : wrap_integer(f->kind, bits);
}

static int64_t shift_right(int64_t a, int64_t count) {
  count = MIN(count, 63);
  return a < 0 ? ~(~a >> count) : a >> count;
}

// "Bit Expressions": no bit that matters may be shifted out. The caller has ruled out a count that
// is too large for a concrete type.
static Scalar shift_left(Fold *f, int64_t a, int64_t count) {
  uint64_t bits = count < 64 ? (uint64_t)a << count : 0;
  Scalar result =
      f->kind == SCALAR_ABSTRACT_INT ? (Scalar){.i = (int64_t)bits} : wrap_integer(f->kind, bits);
  return shift_right(result.i, count) == a ? result : overflow(f);
}

static bool compare(const Fold *f, Operator op, Scalar a, Scalar b) {
  bool is_float = scalar_is_float(f->kind);
  bool is_less = is_float ? a.f < b.f : a.i < b.i, is_equal = is_float ? a.f == b.f : a.i == b.i;
  switch (op) {
  case OP_EQUAL: return is_equal;
  case OP_NOT_EQUAL: return !is_equal;
  case OP_LESS: return is_less;
  case OP_LESS_EQUAL: return is_less || is_equal;
  case OP_GREATER: return !is_less && !is_equal;
  default: return !is_less;
  }
}

Scalar fold_binary(Fold *f, Operator op, Scalar a, Scalar b) {
  if (operator_is_comparison(op)) return (Scalar){.i = compare(f, op, a, b)};
  if (scalar_is_float(f->kind)) return (Scalar){.f = float_arithmetic(f, op, a.f, b.f)};
  switch (op) {
  case OP_AND: return (Scalar){.i = a.i & b.i};
  case OP_OR: return (Scalar){.i = a.i | b.i};
  case OP_XOR: return (Scalar){.i = a.i ^ b.i};
  case OP_SHIFT_LEFT: return shift_left(f, a.i, b.i);
  case OP_SHIFT_RIGHT: return (Scalar){.i = shift_right(a.i, b.i)};
  default: return integer_arithmetic(f, op, a.i, b.i);
  }
}

Scalar fold_unary(Fold *f, Operator op, Scalar a) {
  if (op == OP_NOT) return (Scalar){.i = !a.i};
  if (op == OP_COMPLEMENT) return (Scalar){.i = f->kind == SCALAR_U32 ? a.i ^ UINT32_MAX : ~a.i};
  if (scalar_is_float(f->kind)) return (Scalar){.f = -a.f};
  // The most negative AbstractInt is its own negation, as for i32.
  if (a.i == INT64_MIN) return a;
  return integer_arithmetic(f, OP_SUBTRACT, 0, a.i);
}

Scalar fold_dot(Fold *f, const Scalar *a, uint32_t stride, const Scalar *b, uint32_t count) {
  Scalar sum = fold_binary(f, OP_MULTIPLY, a[0], b[0]);
  for (uint32_t i = 1; i < count; i++)
    sum = fold_binary(f, OP_ADD, sum, fold_binary(f, OP_MULTIPLY, a[i * stride], b[i]));
  return sum;
}

// --- Conversions ---------------------------------------------------------------------------------

static Scalar out_of_range(Fold *f, Scalar value, ScalarKind from, ScalarKind to) {
  fold_error(f, "the value %s does not fit in '%s'", show_scalar(f->r->context, value, from),
             scalar_name(to));
  return (Scalar){0};
}

// "Floating Point Conversion". The result must be exact in the float's type too.
static int64_t float_to_integer(double value, ScalarKind from, ScalarKind to) {
  double least = to == SCALAR_I32 ? INT32_MIN : 0;
  double greatest = to == SCALAR_I32 ? INT32_MAX : UINT32_MAX;
  if (from == SCALAR_F32) greatest -= to == SCALAR_I32 ? 127 : 255;
  return (int64_t)MIN(MAX(value, least), greatest);
}

// "Value Constructor Built-in Functions".
Scalar fold_conversion(Fold *f, Scalar value, ScalarKind from, ScalarKind to) {
  bool is_float = scalar_is_float(from);
  if (from == to) return value;
  if (to == SCALAR_BOOL) return (Scalar){.i = is_float ? value.f != 0 : value.i != 0};
  if (scalar_is_float(to)) {
    if (!is_float && to == SCALAR_F32) return (Scalar){.f = (float)value.i}; // Rounds only once.
    double exact = is_float ? value.f : (double)value.i;
    if (fabs(exact) > float_max(to)) return out_of_range(f, value, from, to);
    return (Scalar){.f = round_float(exact, to)};
  }
  if (is_float) return (Scalar){.i = float_to_integer(value.f, from, to)};
  Scalar wrapped = wrap_integer(to, (uint64_t)value.i);
  return from == SCALAR_ABSTRACT_INT && wrapped.i != value.i ? out_of_range(f, value, from, to)
                                                             : wrapped;
}

// Arrays share their parts, so each pair of a value and a type is converted once.
static ValueId convert_parts(Resolver *r, ValueId id, TypeId to, Span span) {
  Arena *scratch = &r->context->scratch;
  uint64_t key = key_pair(id.index, to.index);
  ValueId result = {map_get(&r->converted, key)};
  if (result.index) return result;

  Value value = value_get(r->values, id);
  context_spend(r->context, value.count, span);
  ValueId *parts = arena_array(scratch, value.count, sizeof *parts);
  for (uint32_t i = 0; i < value.count; i++) {
    parts[i] = convert_value(r, value.parts[i], type_part(module_type(r->module, to), i), span);
    if (!parts[i].index) return NO_VALUE;
  }
  result = value_of_parts(r->values, to, parts, value.count);
  map_set(scratch, &r->converted, key, result.index);
  return result;
}

OUT_OF_LINE static ValueId convert_anew(Resolver *r, ValueId id, TypeId type, Span span) {
  const Type *to = module_type(r->module, type);
  if (!type_is_made_of_scalars(to)) return convert_parts(r, id, type, span);
  Value value = value_get(r->values, id);
  ScalarKind from = module_type(r->module, value.type)->scalar;
  Fold f = {r, span};
  Scalar scalars[MAX_SCALARS];
  for (uint32_t i = 0; i < value.count; i++)
    scalars[i] = fold_conversion(&f, value.scalars[i], from, to->scalar);
  return fold_result(&f, type, scalars);
}

ValueId convert_value(Resolver *r, ValueId id, TypeId type, Span span) {
  RecentConversion *recent = &r->recent_conversions[id.index % COUNT_OF(r->recent_conversions)];
  if (recent->from.index != id.index || !same_type(value_get(r->values, recent->to).type, type))
    *recent = (RecentConversion){id, convert_anew(r, id, type, span)};
  return recent->to;
}
