// The variables of an entry point's inputs and outputs.

#include "writer/spirv/core.h"

#define VALUE(name) [WORD_##name - WORD_subgroup_size]

static const struct {
  uint8_t builtin, capability;
} builtin_values[] = {
    VALUE(subgroup_size) = {SpvBuiltInSubgroupSize, SpvCapabilityGroupNonUniform},
    VALUE(vertex_index) = {SpvBuiltInVertexIndex},
    VALUE(instance_index) = {SpvBuiltInInstanceIndex},
    VALUE(clip_distances) = {SpvBuiltInClipDistance, SpvCapabilityClipDistance},
    VALUE(position) = {SpvBuiltInPosition},
    VALUE(front_facing) = {SpvBuiltInFrontFacing},
    VALUE(frag_depth) = {SpvBuiltInFragDepth},
    VALUE(primitive_index) = {SpvBuiltInPrimitiveId, SpvCapabilityGeometry},
    VALUE(sample_index) = {SpvBuiltInSampleId, SpvCapabilitySampleRateShading},
    VALUE(sample_mask) = {SpvBuiltInSampleMask},
    VALUE(local_invocation_id) = {SpvBuiltInLocalInvocationId},
    VALUE(local_invocation_index) = {SpvBuiltInLocalInvocationIndex},
    VALUE(global_invocation_id) = {SpvBuiltInGlobalInvocationId},
    VALUE(workgroup_id) = {SpvBuiltInWorkgroupId},
    VALUE(num_workgroups) = {SpvBuiltInNumWorkgroups},
    VALUE(subgroup_invocation_id) = {SpvBuiltInSubgroupLocalInvocationId,
                                     SpvCapabilityGroupNonUniform},
    VALUE(subgroup_id) = {SpvBuiltInSubgroupId, SpvCapabilityGroupNonUniform},
    VALUE(num_subgroups) = {SpvBuiltInNumSubgroups, SpvCapabilityGroupNonUniform},
};

static Id declare_interface(Writer *w, SpvStorageClass storage, Id type, NameId name) {
  Id variable = declare_variable(w, storage, type, 0);
  ARRAY_PUSH(w->arena, &w->core->interface, variable);
  name_id(w, variable, name);
  return variable;
}

// --- Builtin values ------------------------------------------------------------------------------

// Returns a pointer to the value. A sample mask is the one element of an array.
static Id declare_builtin(Writer *w, SpvStorageClass storage, Word name, TypeId type) {
  bool is_input = storage == SpvStorageClassInput;
  Id value_type = type_id(w, type), declared = value_type;
  if (name == WORD_sample_mask)
    declared = intern_type(w, SpvOpTypeArray, WORDS(value_type, constant_u32(w, 1)));
  Id variable = declare_interface(w, storage, declared, word_name(name));
  uint32_t row = name - WORD_subgroup_size;
  DECORATE(w, variable, SpvDecorationBuiltIn,
           name == WORD_position && is_input ? SpvBuiltInFragCoord : builtin_values[row].builtin);
  if (builtin_values[row].capability) need_capability(w, builtin_values[row].capability);
  if (is_input && w->entry->stage == STAGE_FRAGMENT && same_type(type, U32_TYPE))
    DECORATE(w, variable, SpvDecorationFlat);
  if (name != WORD_sample_mask) return variable;
  Id pointer = pointer_type_id(w, storage, value_type);
  return EMIT_TYPED(w, SpvOpAccessChain, pointer, variable, constant_u32(w, 0));
}

// The position's number in a grid of workgroups of this size, counted along x first.
static Id linear_index(Writer *w, Word position, const uint32_t *cell) {
  TypeId triple = vector_type(SCALAR_U32, 3);
  Id point = load_builtin_input(w, position, triple),
     groups = load_builtin_input(w, WORD_num_workgroups, triple);
  Id index = EMIT(w, SpvOpCompositeExtract, U32_TYPE, point, 2);
  for (uint32_t axis = 2; axis-- > 0;) {
    Id extent = EMIT(w, SpvOpCompositeExtract, U32_TYPE, groups, axis);
    if (cell[axis] > 1) extent = EMIT(w, SpvOpIMul, U32_TYPE, extent, constant_u32(w, cell[axis]));
    index = EMIT(w, SpvOpIAdd, U32_TYPE, EMIT(w, SpvOpIMul, U32_TYPE, index, extent),
                 EMIT(w, SpvOpCompositeExtract, U32_TYPE, point, axis));
  }
  return index;
}

Id load_builtin_input(Writer *w, Word builtin, TypeId type) {
  if (builtin == WORD_workgroup_index)
    return linear_index(w, WORD_workgroup_id, (const uint32_t[]){1, 1});
  if (builtin == WORD_global_invocation_index)
    return linear_index(w, WORD_global_invocation_id,
                        decl_info(w->module, w->entry->entry)->attrs->workgroup_size);
  Id *loaded = &w->core->builtin_inputs[builtin - WORD_subgroup_size];
  if (!*loaded)
    *loaded = EMIT(w, SpvOpLoad, type, declare_builtin(w, SpvStorageClassInput, builtin, type));
  return *loaded;
}

void store_point_size(Writer *w) {
  Id variable = declare_interface(w, SpvStorageClassOutput, type_id(w, F32_TYPE), NO_NAME);
  DECORATE(w, variable, SpvDecorationBuiltIn, SpvBuiltInPointSize);
  EMIT_VOID(w, SpvOpStore, variable, constant_float(w, F32_TYPE, 1));
}

// --- Locations -----------------------------------------------------------------------------------

// Many devices cannot pass f16 between stages, so it travels as f32.
static TypeId travelling_type(Writer *w, TypeId id) {
  const Type *type = module_type(w->module, id);
  if (type->scalar != SCALAR_F16) return id;
  if (!use_device_feature(w, UMBER_VK_STORAGE_INPUT_OUTPUT_16))
    return vector_type(SCALAR_F32, type->width);
  need_capability(w, SpvCapabilityStorageInputOutput16);
  return id;
}

static Id declare_location(Writer *w, SpvStorageClass storage, TypeId type, const Attributes *attrs,
                           NameId name) {
  Id variable = declare_interface(w, storage, type_id(w, type), name);
  DECORATE(w, variable, SpvDecorationLocation, attrs->location);
  if (attrs->has & HAS_BLEND_SRC) {
    DECORATE(w, variable, SpvDecorationIndex, attrs->blend_src);
    w->features |= UMBER_VK_DUAL_SRC_BLEND;
  }
  if (w->entry->stage != (storage == SpvStorageClassInput ? STAGE_FRAGMENT : STAGE_VERTEX))
    return variable;
  if (attrs->interpolation == WORD_flat) DECORATE(w, variable, SpvDecorationFlat);
  if (attrs->interpolation == WORD_linear) DECORATE(w, variable, SpvDecorationNoPerspective);
  if (attrs->sampling == WORD_centroid) DECORATE(w, variable, SpvDecorationCentroid);
  if (attrs->sampling == WORD_sample) {
    DECORATE(w, variable, SpvDecorationSample);
    need_capability(w, SpvCapabilitySampleRateShading);
  }
  return variable;
}

// --- Parameters and results ----------------------------------------------------------------------

Id load_input(Writer *w, DeclId parameter) {
  const DeclInfo *info = decl_info(w->module, parameter);
  const Type *type = module_type(w->module, info->type);
  if (type->kind == TYPE_STRUCT) {
    uint32_t base = w->core->scratch.count;
    for (uint32_t i = 0; i < type->count; i++) push_id(w, load_input(w, type->members[i].decl));
    return emit_pushed(w, SpvOpCompositeConstruct, info->type, base);
  }
  if (info->attrs->builtin) return load_builtin_input(w, info->attrs->builtin, info->type);
  TypeId declared = travelling_type(w, info->type);
  Id value = EMIT(w, SpvOpLoad, declared,
                  declare_location(w, SpvStorageClassInput, declared, info->attrs,
                                   ast_decl(w->ast, parameter)->name));
  return same_type(declared, info->type) ? value : EMIT(w, SpvOpFConvert, info->type, value);
}

static void store_builtin(Writer *w, TypeId type, const Attributes *attrs, Id value) {
  Id pointer = declare_builtin(w, SpvStorageClassOutput, attrs->builtin, type);
  if (attrs->has & HAS_INVARIANT) DECORATE(w, pointer, SpvDecorationInvariant);
  EMIT_VOID(w, SpvOpStore, pointer, value);
  if (attrs->builtin != WORD_frag_depth) return;
  add_execution_mode(w, SpvExecutionModeDepthReplacing);
  if (attrs->depth_mode)
    add_execution_mode(w, attrs->depth_mode == WORD_less ? SpvExecutionModeDepthLess
                                                         : SpvExecutionModeDepthGreater);
}

void store_output(Writer *w, TypeId id, const Attributes *attrs, NameId name, Id value) {
  const Type *type = module_type(w->module, id);
  if (attrs->builtin) {
    store_builtin(w, id, attrs, value);
  } else if (type->kind == TYPE_STRUCT) {
    for (uint32_t i = 0; i < type->count; i++) {
      const Member *member = &type->members[i];
      store_output(w, member->type, decl_info(w->module, member->decl)->attrs, member->name,
                   EMIT(w, SpvOpCompositeExtract, member->type, value, i));
    }
  } else {
    TypeId declared = travelling_type(w, id);
    if (!same_type(declared, id)) value = EMIT(w, SpvOpFConvert, declared, value);
    EMIT_VOID(w, SpvOpStore, declare_location(w, SpvStorageClassOutput, declared, attrs, name),
              value);
  }
}
