// Module-scope variables, with their decorations.

#include "writer/spirv/writer.h"

enum { MAX_GLOBAL_VARIABLES = 65535 };

// Vulkan takes only OpConstantNull for workgroup memory, and no other spelling of zero.
static Id initializer_id(Writer *w, const IrVariable *variable, Id pointee) {
  if (!variable->initializer.index) return 0;
  if (variable->space != IR_SPACE_WORKGROUP) return id_of(w, variable->initializer);
  return put_result(w, &w->sections.globals, SpvOpConstantNull, pointee, NULL, 0);
}

static Id add_variable(Writer *w, const IrVariable *variable, Id pointee) {
  Id initializer = initializer_id(w, variable, pointee);
  Id pointer = pointer_type_id(w, variable->space, pointee);
  Id id = put_result(w, &w->sections.globals, SpvOpVariable, pointer,
                     (const uint32_t[]){storage_class(w, variable->space), initializer},
                     initializer ? 2 : 1);
  name_id(w, id, variable->name);
  return w->ids[variable->place.index] = id;
}

// --- Resources and memory ------------------------------------------------------------------------

static bool is_for_storage(const Writer *w, const IrVariable *variable) {
  const IrType *type = ir_type(w->ir, variable->type);
  if (type->kind == IR_TYPE_BINDING_ARRAY) type = ir_type(w->ir, type->element);
  return variable->space == IR_SPACE_STORAGE || type->handle.is_storage;
}

static void decorate_resource(Writer *w, Id id, const IrVariable *variable) {
  DECORATE(w, id, SpvDecorationDescriptorSet, variable->slot.point.group);
  DECORATE(w, id, SpvDecorationBinding, variable->slot.point.binding);
  if (variable->interface.is_color)
    DECORATE(w, id, SpvDecorationInputAttachmentIndex, variable->interface.location);
  // The Vulkan memory model says these two at each access.
  if (variable->is_volatile && !w->has_vulkan_model) DECORATE(w, id, SpvDecorationVolatile);
  if (variable->is_aliased) DECORATE(w, id, SpvDecorationAliased);
  if (!is_for_storage(w, variable)) return;
  if (!variable->is_written) DECORATE(w, id, SpvDecorationNonWritable);
  if (!variable->is_read) DECORATE(w, id, SpvDecorationNonReadable);
  if (variable->is_coherent && !w->has_vulkan_model) DECORATE(w, id, SpvDecorationCoherent);
}

static Id store_type(Writer *w, const IrVariable *variable) {
  if (!ir_space_has_layout(variable->space)) return type_id(w, variable->type);
  if (ir_type(w->ir, variable->type)->has_f16)
    need_capability(w, variable->space == IR_SPACE_STORAGE
                           ? SpvCapabilityStorageBuffer16BitAccess
                           : SpvCapabilityUniformAndStorageBuffer16BitAccess);
  return block_type(w, variable->space, variable->type);
}

void declare_variables(Writer *w) {
  if (w->ir->variables.count > MAX_GLOBAL_VARIABLES)
    context_exceed_fixed(w->context, "SPIR-V global variable", MAX_GLOBAL_VARIABLES,
                         w->ir->variables.items[MAX_GLOBAL_VARIABLES].span);
  FOR_EACH(const IrVariable, variable, &w->ir->variables) {
    IrSpace space = variable->space;
    if (space == IR_SPACE_INPUT || space == IR_SPACE_OUTPUT) continue;
    w->span = variable->span;
    Id id = add_variable(w, variable, store_type(w, variable));
    if (space == IR_SPACE_UNIFORM || space == IR_SPACE_STORAGE || space == IR_SPACE_HANDLE)
      decorate_resource(w, id, variable);
    if (space == IR_SPACE_WORKGROUP && variable->initializer.index)
      need_features(w, UMBER_VK_SHADER_ZERO_INITIALIZE_WORKGROUP_MEMORY);
  }
}

// --- Inputs and outputs --------------------------------------------------------------------------

static const struct {
  uint8_t builtin, capability;
} builtins[IR_BUILTIN_COUNT] = {
    [IR_BUILTIN_VERTEX_INDEX] = {SpvBuiltInVertexIndex},
    [IR_BUILTIN_INSTANCE_INDEX] = {SpvBuiltInInstanceIndex},
    [IR_BUILTIN_POSITION] = {SpvBuiltInPosition},
    [IR_BUILTIN_POINT_SIZE] = {SpvBuiltInPointSize},
    [IR_BUILTIN_CLIP_DISTANCES] = {SpvBuiltInClipDistance, SpvCapabilityClipDistance},
    [IR_BUILTIN_FRONT_FACING] = {SpvBuiltInFrontFacing},
    [IR_BUILTIN_PRIMITIVE_INDEX] = {SpvBuiltInPrimitiveId, SpvCapabilityGeometry},
    [IR_BUILTIN_SAMPLE_INDEX] = {SpvBuiltInSampleId, SpvCapabilitySampleRateShading},
    [IR_BUILTIN_SAMPLE_MASK] = {SpvBuiltInSampleMask},
    [IR_BUILTIN_FRAG_DEPTH] = {SpvBuiltInFragDepth},
    [IR_BUILTIN_LOCAL_INVOCATION_ID] = {SpvBuiltInLocalInvocationId},
    [IR_BUILTIN_LOCAL_INVOCATION_INDEX] = {SpvBuiltInLocalInvocationIndex},
    [IR_BUILTIN_GLOBAL_INVOCATION_ID] = {SpvBuiltInGlobalInvocationId},
    [IR_BUILTIN_WORKGROUP_ID] = {SpvBuiltInWorkgroupId},
    [IR_BUILTIN_NUM_WORKGROUPS] = {SpvBuiltInNumWorkgroups},
    [IR_BUILTIN_SUBGROUP_SIZE] = {SpvBuiltInSubgroupSize, SpvCapabilityGroupNonUniform},
    [IR_BUILTIN_SUBGROUP_INVOCATION_ID] = {SpvBuiltInSubgroupLocalInvocationId,
                                           SpvCapabilityGroupNonUniform},
    [IR_BUILTIN_SUBGROUP_ID] = {SpvBuiltInSubgroupId, SpvCapabilityGroupNonUniform},
    [IR_BUILTIN_NUM_SUBGROUPS] = {SpvBuiltInNumSubgroups, SpvCapabilityGroupNonUniform},
};

static void decorate_builtin(Writer *w, Id id, const IrVariable *variable, IrStage stage) {
  IrBuiltin builtin = variable->interface.builtin;
  bool is_fragment_input = stage == IR_STAGE_FRAGMENT && variable->space == IR_SPACE_INPUT;
  bool is_frag_coord = builtin == IR_BUILTIN_POSITION && is_fragment_input;
  DECORATE(w, id, SpvDecorationBuiltIn,
           is_frag_coord ? SpvBuiltInFragCoord : builtins[builtin].builtin);
  if (builtins[builtin].capability) need_capability(w, builtins[builtin].capability);
  // Vulkan asks this of every integer that a fragment stage takes in.
  if (is_fragment_input && ir_same_type(variable->type, IR_U32)) DECORATE(w, id, SpvDecorationFlat);
  if (variable->interface.is_invariant) DECORATE(w, id, SpvDecorationInvariant);
}

static void decorate_location(Writer *w, Id id, const IrVariable *variable) {
  const IrInterface *interface = &variable->interface;
  DECORATE(w, id, SpvDecorationLocation, interface->location);
  if (ir_type(w->ir, variable->type)->has_f16)
    need_capability(w, SpvCapabilityStorageInputOutput16);
  if (interface->has_blend_src) {
    DECORATE(w, id, SpvDecorationIndex, interface->blend_src);
    need_features(w, UMBER_VK_DUAL_SRC_BLEND);
  }
  if (interface->interpolation == WORD_flat) DECORATE(w, id, SpvDecorationFlat);
  if (interface->interpolation == WORD_linear) DECORATE(w, id, SpvDecorationNoPerspective);
  if (interface->sampling == WORD_centroid) DECORATE(w, id, SpvDecorationCentroid);
  if (interface->sampling == WORD_sample) {
    DECORATE(w, id, SpvDecorationSample);
    need_capability(w, SpvCapabilitySampleRateShading);
  }
}

Words declare_stage_variables(Writer *w, const IrEntryPoint *entry) {
  Words ids = {0};
  for (uint32_t i = entry->first_variable; i < entry->end_variable; i++) {
    const IrVariable *variable = &w->ir->variables.items[i];
    if (variable->space != IR_SPACE_INPUT && variable->space != IR_SPACE_OUTPUT) continue;
    w->span = variable->span;
    Id type = type_id(w, variable->type);
    if (is_array_of_one(variable)) type = intern_type(w, SpvOpTypeArray, WORDS(type, u32_id(w, 1)));
    Id id = add_variable(w, variable, type);
    if (variable->interface.builtin)
      decorate_builtin(w, id, variable, entry->stage);
    else
      decorate_location(w, id, variable);
    ARRAY_PUSH(w->arena, &ids, id);
  }
  return ids;
}
