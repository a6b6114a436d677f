// The rules about a builtin function's constant arguments, which hold even if its other arguments
// are not constant. Each is in the specification's section for that function, such as "`clamp`".

#include <inttypes.h>

#include "resolver/builtin/fold.h"

// It has no scalars unless it is a constant.
static Value known(const Resolver *r, ExprId arg) {
  return value_get(r->values, known_value(r, arg));
}

static bool check_range(Resolver *r, ExprId arg, const char *what, int64_t least,
                        int64_t greatest) {
  Value value = known(r, arg);
  for (uint32_t i = 0; i < value.count; i++) {
    int64_t given = value.scalars[i].i;
    if (given >= least && given <= greatest) continue;
    diag_error(r->context, span_of(r, arg), "%s must be at %s %" PRId64 ", but this is %" PRId64,
               what, given < least ? "least" : "most", given < least ? least : greatest, given);
    return false;
  }
  return true;
}

static bool check_constant(Resolver *r, ExprId arg, const char *what, int64_t least,
                           int64_t greatest) {
  return !arg.index ||
         (expect_phase(r, arg, PHASE_CONST, what) && check_range(r, arg, what, least, greatest));
}

// No component of `low` may be related to that of `high` by `forbidden`.
static bool check_bounds(Resolver *r, ExprId low, ExprId high, Operator forbidden,
                         const char *message) {
  Value a = known(r, low), b = known(r, high);
  Fold f = {r, {span_of(r, low).start, span_of(r, high).end}, type_of(r, low)->scalar};
  for (uint32_t i = 0; i < MIN(a.count, b.count); i++)
    if (fold_binary(&f, forbidden, a.scalars[i], b.scalars[i]).i) fold_error(&f, "%s", message);
  return !f.has_failed;
}

// "`extractBits` (unsigned)" and "`insertBits`".
static bool check_bit_field(Resolver *r, ExprId offset, ExprId count) {
  if (!known(r, offset).count || !known(r, count).count) return true;
  int64_t end = expr_scalar(r->module, offset).i + expr_scalar(r->module, count).i;
  if (end <= 32) return true;
  diag_error(r->context, span_of(r, count),
             "the offset plus the count is %" PRId64 ", but there are only 32 bits", end);
  return false;
}

// "`ldexp`": the exponent bias, plus 1.
static int64_t greatest_exponent(ScalarKind kind) {
  if (kind == SCALAR_F16) return 16;
  return kind == SCALAR_F32 ? 128 : 1024;
}

bool check_arguments(Resolver *r, ExprId call, Word name) {
  enum { LAST_LANE = 127 }; // "Subgroups": none has more than 128 invocations.
  const ExprId *args = ast_args(r->ast, call).items;
  switch (plain_form(name)) {
  case WORD_clamp:
    return check_bounds(r, args[1], args[2], OP_GREATER, "the low bound is above the high bound");
  case WORD_smoothstep:
    return check_bounds(r, args[0], args[1], OP_EQUAL, "the two edges are equal");
  case WORD_extractBits: return check_bit_field(r, args[1], args[2]);
  case WORD_insertBits: return check_bit_field(r, args[2], args[3]);
  case WORD_ldexp:
    return check_range(r, args[1], "the exponent", INT64_MIN,
                       greatest_exponent(type_of(r, args[0])->scalar));
  case WORD_subgroupBroadcast:
    return check_constant(r, args[1], "the invocation's id", 0, LAST_LANE);
  case WORD_quadBroadcast: return check_constant(r, args[1], "the invocation's id", 0, 3);
  case WORD_subgroupShuffle: return check_range(r, args[1], "the invocation's id", 0, LAST_LANE);
  case WORD_subgroupShuffleXor: return check_range(r, args[1], "the mask", 0, LAST_LANE);
  case WORD_subgroupShuffleDown:
  case WORD_subgroupShuffleUp: return check_range(r, args[1], "the delta", 0, LAST_LANE);
  case WORD_bufferView:
  case WORD_bufferArrayView:
    for (uint32_t i = 1; i < ast_args(r->ast, call).count; i++)
      if (!check_range(r, args[i], i == 1 ? "the offset" : "the size", 0, UINT32_MAX)) return false;
    return check_buffer_view(r, call);
  default:
    if (!(builtin_named(name).flags & BUILTIN_TEXTURE)) return true;
    return check_constant(r, call_argument(r->module, call, ROLE_COMPONENT), "the component", 0,
                          3) &&
           check_constant(r, call_argument(r->module, call, ROLE_OFFSET), "an offset", -8, 7);
  }
}
