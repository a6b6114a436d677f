// Variables that are declared as plain words: those of type `buffer`, and uniform buffers whose
// layout Vulkan would not allow. A uniform one is an array of vec4u.

#include "writer/spirv/builtins.h"
#include "writer/spirv/core.h"

static Id u32_op(Writer *w, SpvOp op, Id left, uint32_t right) {
  return EMIT(w, op, U32_TYPE, left, constant_u32(w, right));
}

// A sum of which either part may be 0.
static Id sum_id(Writer *w, Id variable, uint32_t fixed) {
  if (!variable) return constant_u32(w, fixed);
  return fixed ? u32_op(w, SpvOpIAdd, variable, fixed) : variable;
}

// --- Words ---------------------------------------------------------------------------------------

// A view may point anywhere. WGSL then allows any part of the same variable to be used.
static Id word_index(Writer *w, const Place *place) {
  const Type *root = decl_type(w->module, place->root);
  Id index = place->offset ? u32_op(w, SpvOpShiftRightLogical,
                                    sum_id(w, place->offset, place->fixed_offset), 2)
                           : constant_u32(w, place->fixed_offset / 4);
  bool is_inside =
      root->kind != TYPE_BUFFER || (!place->offset && place->fixed_offset < root->size);
  if (is_inside || w->desc->disable_robustness) return index;
  Id last = root->size
                ? constant_u32(w, (root->size - 1) / 4)
                : u32_op(w, SpvOpISub, EMIT(w, SpvOpArrayLength, U32_TYPE, place->base, 0), 1);
  return EMIT_GLSL(w, GLSLstd450UMin, U32_TYPE, index, last);
}

static Id word_pointer(Writer *w, const Place *place) {
  Id type = pointer_to(w, place->space, U32_TYPE), zero = constant_u32(w, 0);
  if (place->space == SPACE_UNIFORM && !place->offset &&
      place->fixed_offset < decl_type(w->module, place->root)->size)
    return EMIT_TYPED(w, SpvOpAccessChain, type, place->base, zero,
                      constant_u32(w, place->fixed_offset / 16),
                      constant_u32(w, place->fixed_offset / 4 % 4));
  Id index = word_index(w, place);
  if (place->space == SPACE_WORKGROUP)
    return EMIT_TYPED(w, SpvOpAccessChain, type, place->base, index);
  if (place->space == SPACE_STORAGE)
    return EMIT_TYPED(w, SpvOpAccessChain, type, place->base, zero, index);
  return EMIT_TYPED(w, SpvOpAccessChain, type, place->base, zero,
                    u32_op(w, SpvOpShiftRightLogical, index, 2),
                    u32_op(w, SpvOpBitwiseAnd, index, 3));
}

// 0 or 16: where in its word an f16 is.
static Id half_shift(Writer *w, const Place *place) {
  if (!place->offset) return constant_u32(w, (place->fixed_offset & 2) * 8);
  return u32_op(w, SpvOpIMul,
                u32_op(w, SpvOpBitwiseAnd, sum_id(w, place->offset, place->fixed_offset), 2), 8);
}

Id load_raw(Writer *w, const Place *place) {
  const Type *type = module_type(w->module, place->type);
  if (type->kind == TYPE_VECTOR) {
    Id parts[4];
    for (uint32_t i = 0; i < type->width; i++) {
      Place part = place_part(w, place, i);
      parts[i] = load_raw(w, &part);
    }
    return emit_value(w, SpvOpCompositeConstruct, place->type, parts, type->width);
  }
  Id word = EMIT(w, SpvOpLoad, U32_TYPE, word_pointer(w, place));
  if (type->scalar == SCALAR_U32) return word;
  if (type->scalar != SCALAR_F16) return EMIT(w, SpvOpBitcast, place->type, word);
  if (place->offset) word = EMIT(w, SpvOpShiftRightLogical, U32_TYPE, word, half_shift(w, place));
  return EMIT(w, SpvOpCompositeExtract, place->type,
              EMIT(w, SpvOpBitcast, vector_type(SCALAR_F16, 2), word),
              place->offset ? 0 : place->fixed_offset / 2 % 2);
}

// Another invocation may be writing the other half of the word.
static void store_half(Writer *w, const Place *place, Id value) {
  Id pair = EMIT(w, SpvOpCompositeConstruct, vector_type(SCALAR_F16, 2), value,
                 constant_zero(w, place->type));
  Id shift = half_shift(w, place), pointer = word_pointer(w, place);
  Id bits = EMIT(w, SpvOpShiftLeftLogical, U32_TYPE, EMIT(w, SpvOpBitcast, U32_TYPE, pair), shift);
  Id others = EMIT(w, SpvOpShiftRightLogical, U32_TYPE, constant_u32(w, 0xFFFF0000), shift);
  Id scope = constant_u32(w, place->space == SPACE_STORAGE ? SpvScopeDevice : SpvScopeWorkgroup);
  Id relaxed = constant_u32(w, SpvMemorySemanticsMaskNone);
  EMIT(w, SpvOpAtomicAnd, U32_TYPE, pointer, scope, relaxed, others);
  EMIT(w, SpvOpAtomicOr, U32_TYPE, pointer, scope, relaxed, bits);
  remember(w, KNOWN_USES, place->root.index, recall(w, KNOWN_USES, place->root.index) | USE_READ);
}

void store_raw(Writer *w, const Place *place, Id value) {
  ScalarKind scalar = module_type(w->module, place->type)->scalar;
  if (scalar == SCALAR_F16) {
    store_half(w, place, value);
    return;
  }
  if (scalar != SCALAR_U32) value = EMIT(w, SpvOpBitcast, U32_TYPE, value);
  EMIT_VOID(w, SpvOpStore, word_pointer(w, place), value);
}

// --- Views ---------------------------------------------------------------------------------------

Id raw_end(Writer *w, const Place *place) {
  const Type *type = module_type(w->module, place->type), *root = decl_type(w->module, place->root);
  if (type->kind == TYPE_BUFFER && type->count) return constant_u32(w, type->count);
  if (place->end) return place->end;
  if (root->size) return constant_u32(w, root->size);
  return u32_op(w, SpvOpIMul, EMIT(w, SpvOpArrayLength, U32_TYPE, place->base, 0), 4);
}

Id raw_length(Writer *w, const Place *place) {
  Id end = raw_end(w, place);
  if (!place->offset && !place->fixed_offset) return end;
  Id start =
      EMIT_GLSL(w, GLSLstd450UMin, U32_TYPE, sum_id(w, place->offset, place->fixed_offset), end);
  return EMIT(w, SpvOpISub, U32_TYPE, end, start);
}

Place emit_buffer_view(Writer *w, ExprId call) {
  ExprList args = ast_args(w->ast, call);
  Place view = *operand_place(w, args.items[0]);
  const Type *type = module_type(w->module, expr_type(w->module, call)->element);
  if (type->flags & TYPE_HAS_RUNTIME_SIZE) view.end = raw_end(w, &view);
  view.type = expr_type(w->module, call)->element;
  if (expr_info(w->module, args.items[1])->value.index)
    view.fixed_offset = (uint32_t)expr_scalar(w->module, args.items[1]).i;
  else
    view.offset = u32_op(w, SpvOpBitwiseAnd, unsigned_operand(w, args.items[1]),
                         0 - view_layout(w->module, call).align);
  if (args.count < 3) return view;
  Id end = EMIT(w, SpvOpIAdd, U32_TYPE, sum_id(w, view.offset, view.fixed_offset),
                unsigned_operand(w, args.items[2]));
  view.end = EMIT_GLSL(w, GLSLstd450UMin, U32_TYPE, end, view.end);
  return view;
}
