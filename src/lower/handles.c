// The variables of textures, samplers and binding arrays, with the types that they are bound as.

#include "base/texel_formats.h"
#include "lower/expression.h"
#include "lower/memory.h"
#include "lower/textures.h"

// --- Types ---------------------------------------------------------------------------------------

static bool is_comparison_sampler(const Lowering *l, DeclId sampler) {
  return descriptor_of(l->module, sampler) == &fixed_types[COMPARISON_SAMPLER_TYPE];
}

static bool is_bound_for_storage(const Type *texture, const ResourceNote *note) {
  if (is_texel_buffer(texture)) return texture->access == ACCESS_READ_WRITE;
  return texture->texture == TEXTURE_STORAGE && !note->is_sampled_image;
}

static IrHandleType describe_texture(const Lowering *l, DeclId decl) {
  static const struct {
    uint8_t dimension;
    bool is_arrayed;
  } shapes[] = {
      [DIM_1D] = {IR_DIM_1D}, [DIM_2D] = {IR_DIM_2D},     [DIM_2D_ARRAY] = {IR_DIM_2D, true},
      [DIM_3D] = {IR_DIM_3D}, [DIM_CUBE] = {IR_DIM_CUBE}, [DIM_CUBE_ARRAY] = {IR_DIM_CUBE, true},
  };
  const Type *type = descriptor_of(l->module, decl);
  ResourceNote note = shader_note(l->shader, decl);
  bool is_depth_multisampled = type->texture == TEXTURE_DEPTH_MULTISAMPLED;
  IrHandleType texture = {
      .dimension = is_texel_buffer(type) ? IR_DIM_BUFFER : shapes[type->dim].dimension,
      .is_arrayed = shapes[type->dim].is_arrayed,
      .is_multisampled = type->texture == TEXTURE_MULTISAMPLED || is_depth_multisampled,
      .is_depth = type->texture == TEXTURE_DEPTH || is_depth_multisampled,
      .is_storage = is_bound_for_storage(type, &note),
      .can_read = type->access != ACCESS_WRITE,
      .can_write = type->access & ACCESS_WRITE,
      .is_formatless = note.is_formatless,
      .format = type->format};
  bool names_format = texture.is_storage && !texture.is_formatless;
  if (names_format && type->format == WORD_bgra8unorm && l->target->textures.lacks_bgra_storage)
    texture.format = WORD_rgba8unorm;
  return texture;
}

// --- Variables -----------------------------------------------------------------------------------

static IrValue declare(Lowering *l, DeclId decl, IrType descriptor, umber_slot slot) {
  IrTypeId type = add_type(l, &descriptor);
  const Type *declared = decl_type(l->module, decl);
  if (declared->kind == TYPE_BINDING_ARRAY)
    type = add_type(l, &(IrType){IR_TYPE_BINDING_ARRAY, .element = type, .count = declared->count});
  return add_resource(l, decl,
                      (IrVariable){.type = type,
                                   .space = IR_SPACE_HANDLE,
                                   .slot = slot,
                                   .is_writable = descriptor.handle.can_write});
}

static IrValue declare_sampler(Lowering *l, DeclId decl, umber_slot slot) {
  return declare(
      l, decl, (IrType){IR_TYPE_SAMPLER, .handle.compares = is_comparison_sampler(l, decl)}, slot);
}

static IrValue declare_texture(Lowering *l, DeclId decl, IrHandleType texture, umber_slot slot) {
  ScalarKind scalar = descriptor_of(l->module, decl)->scalar;
  return declare(l, decl, (IrType){IR_TYPE_TEXTURE, scalar, .handle = texture}, slot);
}

static uint64_t pair_key(DeclId texture, DeclId sampler) {
  return key_pair(texture.index, sampler.index);
}

// The pipeline binds the two at one slot, as one variable or as two.
static void declare_pair(Lowering *l, const CombinedBinding *binding) {
  SamplerPair pair = binding->pair;
  umber_slot slot = {binding->point, binding->index};
  uint64_t key = pair_key(pair.texture, pair.sampler);
  IrHandleType texture = describe_texture(l, pair.texture);
  if (l->target->textures.combines_samplers) {
    texture.has_sampler = true;
    texture.compares = is_comparison_sampler(l, pair.sampler);
  } else {
    map_set(l->arena, &l->handles.samplers, key, declare_sampler(l, pair.sampler, slot).index);
  }
  IrValue place = declare_texture(l, pair.texture, texture, slot);
  map_set(l->arena, &l->handles.textures, key, place.index);

  // Loads and queries can go through any of a texture's pairs, but not all work if it compares.
  uint32_t *alone = map_at(l->arena, &l->handles.textures, pair_key(pair.texture, NO_DECL));
  if (!*alone || !texture.compares) *alone = place.index;
}

void declare_sampler_pairs(Lowering *l) {
  FOR_EACH(const CombinedBinding, binding, &l->shader->combined) {
    l->emitter.span = ast_decl(l->ast, binding->pair.texture)->span;
    declare_pair(l, binding);
  }
}

void declare_handle(Lowering *l, DeclId decl) {
  bool is_sampler = descriptor_of(l->module, decl)->kind == TYPE_SAMPLER;
  if (is_sampler && l->shader->pairs_samplers) return;
  Map *places = is_sampler ? &l->handles.samplers : &l->handles.textures;
  uint64_t key = is_sampler ? pair_key(NO_DECL, decl) : pair_key(decl, NO_DECL);
  if (map_get(places, key)) return;

  ResourceNote note = shader_note(l->shader, decl);
  umber_slot slot = {decl_info(l->module, decl)->attrs->point, note.index};
  if (is_sampler) {
    map_set(l->arena, places, key, declare_sampler(l, decl, slot).index);
    return;
  }
  IrHandleType texture = describe_texture(l, decl);
  texture.has_sampler = note.has_unused_sampler && l->target->textures.combines_samplers;
  map_set(l->arena, places, key, declare_texture(l, decl, texture, slot).index);
}

// --- Places --------------------------------------------------------------------------------------

Handle index_binding_array(Lowering *l, Handle array, ExprId subscript) {
  const Expr *expr = ast_expr(l->ast, subscript);
  IrValue index = operand_value(l, expr->subscript.index);
  // Only the host knows the length of an unsized one.
  uint32_t count = expr_type(l->module, expr->subscript.base)->count;
  bool is_uniform = is_constant_expr(l, expr->subscript.index) || expr->flags & EXPR_UNIFORM_INDEX;
  return (Handle){array.variable, count ? checked_index(l, index, count) : emit_unsigned(l, index),
                  !is_uniform};
}

static IrValue element_place(Lowering *l, IrValue variable, Handle handle) {
  if (!variable.index || !handle.index.index) return variable;
  return emit(l, IR_ELEMENT, type_of(l, variable)->element, handle.is_non_uniform,
              OPERANDS(variable, handle.index));
}

IrValue texture_place(Lowering *l, Handle texture, Handle sampler) {
  DeclId partner = l->shader->pairs_samplers ? sampler.variable : NO_DECL;
  IrValue variable = {map_get(&l->handles.textures, pair_key(texture.variable, partner))};
  return element_place(l, variable, texture);
}

IrValue sampler_place(Lowering *l, Handle texture, Handle sampler) {
  DeclId partner = l->shader->pairs_samplers ? texture.variable : NO_DECL;
  IrValue variable = {map_get(&l->handles.samplers, pair_key(partner, sampler.variable))};
  return element_place(l, variable, sampler);
}
