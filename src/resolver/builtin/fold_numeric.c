// Constant evaluation of the "Numeric Built-in Functions". Where WGSL defines one by a formula,
// each step is rounded, and may overflow, as it would at run time.

#include <math.h>

#include "resolver/builtin/fold.h"

#define PI 3.14159265358979323846

static double add(Fold *f, double a, double b) { return fold_round(f, a + b); }
static double subtract(Fold *f, double a, double b) { return fold_round(f, a - b); }
static double multiply(Fold *f, double a, double b) { return fold_round(f, a * b); }
static double saturate(double x) { return MIN(MAX(x, 0), 1); }

// --- One component at a time ---------------------------------------------------------------------

static double smoothstep(Fold *f, double low, double high, double x) {
  double t = saturate(fold_round(f, subtract(f, x, low) / subtract(f, high, low)));
  return multiply(f, t, t) * subtract(f, 3, 2 * t);
}

// WGSL's pow is exp2(y * log2(x)).
static double power(double x, double y) { return x < 0 || (x == 0 && y <= 0) ? NAN : pow(x, y); }

// Before its last rounding. NaN outside the function's domain.
static double float_function(Fold *f, Word name, const Scalar *args) {
  double x = args[0].f, y = args[1].f, z = args[2].f;
  switch (name) {
  case WORD_abs: return fabs(x);
  case WORD_acos: return acos(x);
  case WORD_acosh: return acosh(x);
  case WORD_asin: return asin(x);
  case WORD_asinh: return asinh(x);
  case WORD_atan: return atan(x);
  case WORD_atanh: return atanh(x);
  case WORD_atan2: return atan2(x, y);
  case WORD_ceil: return ceil(x);
  case WORD_cos: return cos(x);
  case WORD_cosh: return cosh(x);
  case WORD_degrees: return x * (180 / PI);
  case WORD_exp: return exp(x);
  case WORD_exp2: return exp2(x);
  case WORD_floor: return floor(x);
  case WORD_fma: return multiply(f, x, y) + z;
  case WORD_fract: return x - floor(x);
  case WORD_inverseSqrt: return 1 / sqrt(x);
  case WORD_ldexp: return ldexp(x, (int)MAX(args[1].i, -4096));
  case WORD_log: return log(x);
  case WORD_log2: return log2(x);
  case WORD_mix: return multiply(f, x, subtract(f, 1, z)) + multiply(f, y, z);
  case WORD_pow: return power(x, y);
  case WORD_quantizeToF16: return fold_conversion(f, args[0], SCALAR_F32, SCALAR_F16).f;
  case WORD_radians: return x * (PI / 180);
  case WORD_round: return nearbyint(x);
  case WORD_saturate: return saturate(x);
  case WORD_sign: return (x > 0) - (x < 0);
  case WORD_sin: return sin(x);
  case WORD_sinh: return sinh(x);
  case WORD_smoothstep: return smoothstep(f, x, y, z);
  case WORD_sqrt: return sqrt(x);
  case WORD_step: return x <= y;
  case WORD_tan: return tan(x);
  case WORD_tanh: return tanh(x);
  default: return trunc(x);
  }
}

static Scalar greater_of(Fold *f, Scalar a, Scalar b) {
  return fold_binary(f, OP_LESS, a, b).i ? b : a;
}
static Scalar lesser_of(Fold *f, Scalar a, Scalar b) {
  return fold_binary(f, OP_LESS, b, a).i ? b : a;
}

static Scalar fold_component(Fold *f, Word name, const Scalar *args) {
  switch (name) {
  case WORD_select: return args[args[2].i];
  case WORD_max: return greater_of(f, args[0], args[1]);
  case WORD_min: return lesser_of(f, args[0], args[1]);
  case WORD_clamp: return lesser_of(f, greater_of(f, args[0], args[1]), args[2]);
  default: break;
  }
  if (scalar_is_float(f->kind)) return (Scalar){.f = fold_round(f, float_function(f, name, args))};
  if (name == WORD_abs) return args[0].i < 0 ? fold_unary(f, OP_NEGATE, args[0]) : args[0];
  if (name == WORD_sign) return (Scalar){.i = (args[0].i > 0) - (args[0].i < 0)};
  return fold_bits(f, name, args);
}

// --- Whole vectors and matrices ------------------------------------------------------------------

static double dot(Fold *f, Value a, Value b) {
  return fold_dot(f, a.scalars, 1, b.scalars, a.count).f;
}

static double length(Fold *f, Value v) {
  return v.count == 1 ? fabs(v.scalars[0].f) : fold_round(f, sqrt(dot(f, v, v)));
}

static double distance(Fold *f, Value a, Value b) {
  Scalar gap[4];
  for (uint32_t i = 0; i < a.count; i++) gap[i].f = subtract(f, a.scalars[i].f, b.scalars[i].f);
  return length(f, (Value){.count = a.count, .scalars = gap});
}

static void normalize(Fold *f, Value v, Scalar *result) {
  double size = length(f, v);
  if (size == 0) fold_error(f, "cannot normalize a vector whose length is zero");
  for (uint32_t i = 0; size != 0 && i < v.count; i++)
    result[i].f = fold_round(f, v.scalars[i].f / size);
}

static void cross(Fold *f, const Scalar *a, const Scalar *b, Scalar *result) {
  for (uint32_t i = 0; i < 3; i++) {
    uint32_t j = (i + 1) % 3, k = (i + 2) % 3;
    result[i].f = subtract(f, multiply(f, a[j].f, b[k].f), multiply(f, a[k].f, b[j].f));
  }
}

// Gives a * v - b * w.
static void combine(Fold *f, double a, Value v, double b, Value w, Scalar *result) {
  for (uint32_t i = 0; i < v.count; i++)
    result[i].f = subtract(f, multiply(f, a, v.scalars[i].f), multiply(f, b, w.scalars[i].f));
}

static void refract(Fold *f, Value incident, Value normal, double ratio, Scalar *result) {
  double cosine = dot(f, normal, incident);
  double sine_squared = subtract(f, 1, multiply(f, cosine, cosine));
  double k = subtract(f, 1, multiply(f, multiply(f, ratio, ratio), sine_squared));
  if (k < 0) return;
  combine(f, ratio, incident, add(f, multiply(f, ratio, cosine), fold_round(f, sqrt(k))), normal,
          result);
}

// Of the columns from `column` on, and the rows in a set.
static double minor(Fold *f, const Scalar *matrix, uint32_t size, uint32_t column, uint32_t rows) {
  if (column == size) return 1;
  double sum = 0, sign = 1;
  for (uint32_t row = 0; row < size; row++) {
    if (!(rows & 1U << row)) continue;
    double rest = minor(f, matrix, size, column + 1, rows & ~(1U << row));
    sum = add(f, sum, sign * multiply(f, matrix[column * size + row].f, rest));
    sign = -sign;
  }
  return sum;
}

static void fold_vector(Fold *f, Word name, const Value *args, Scalar *result) {
  const Type *type = module_type(f->r->module, args[0].type);
  const Scalar *first = args[0].scalars;
  uint32_t count = args[0].count;
  switch (name) {
  case WORD_dot: result[0] = fold_dot(f, first, 1, args[1].scalars, count); break;
  case WORD_length: result[0].f = length(f, args[0]); break;
  case WORD_distance: result[0].f = distance(f, args[0], args[1]); break;
  case WORD_normalize: normalize(f, args[0], result); break;
  case WORD_cross: cross(f, first, args[1].scalars, result); break;
  case WORD_reflect:
    combine(f, 1, args[0], multiply(f, 2, dot(f, args[1], args[0])), args[1], result);
    break;
  case WORD_refract: refract(f, args[0], args[1], args[2].scalars[0].f, result); break;
  case WORD_faceForward:
    combine(f, dot(f, args[1], args[2]) < 0 ? 1 : -1, args[0], 0, args[0], result);
    break;
  case WORD_determinant: result[0].f = minor(f, first, type->width, 0, UINT32_MAX); break;
  case WORD_transpose:
    for (uint32_t i = 0; i < count; i++)
      result[i % type->width * type->columns + i / type->width] = first[i];
    break;
  case WORD_all:
  case WORD_any:
    result[0] = first[0];
    for (uint32_t i = 1; i < count; i++)
      result[0] = fold_binary(f, name == WORD_all ? OP_AND : OP_OR, result[0], first[i]);
    break;
  default:
    for (uint32_t i = 0; i < count; i++) {
      Scalar components[4] = {0};
      for (uint32_t j = 0; j < 4 && args[j].count; j++) components[j] = value_component(args[j], i);
      result[i] = fold_component(f, name, components);
    }
    break;
  }
}

// For frexp and modf.
static ValueId fold_split(Resolver *r, Value value, TypeId result) {
  const Type *type = module_type(r->module, result);
  Scalar fractions[4], rests[4];
  for (uint32_t i = 0; i < value.count; i++) {
    int exponent = 0;
    double x = value.scalars[i].f;
    fractions[i].f = type->result == RESULT_FREXP ? frexp(x, &exponent) : x - trunc(x);
    rests[i] = type->result == RESULT_FREXP ? (Scalar){.i = exponent} : (Scalar){.f = trunc(x)};
  }
  ValueId parts[2];
  parts[0] = value_of_scalars(r->values, type->members[0].type, fractions);
  parts[1] = value_of_scalars(r->values, type->members[1].type, rests);
  return value_of_parts(r->values, result, parts, 2);
}

ValueId fold_builtin(Resolver *r, ExprId call, Word name) {
  ExprList exprs = ast_args(r->ast, call);
  Value args[4] = {0};
  for (uint32_t i = 0; i < exprs.count; i++)
    args[i] = value_get(r->values, info_of(r, exprs.items[i])->value);
  TypeId type = info_of(r, call)->type;
  if (name == WORD_frexp || name == WORD_modf) return fold_split(r, args[0], type);

  Fold f = {r, span_of(r, call), type_of(r, exprs.items[0])->scalar, word_text(name).data};
  Scalar result[MAX_SCALARS] = {0};
  if (builtin_named(name).flags & BUILTIN_PACKING)
    fold_packing(&f, name, args, result);
  else
    fold_vector(&f, name, args, result);
  return fold_result(&f, type, result);
}
