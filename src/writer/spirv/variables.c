// Declares variables, and decorates those that are resources.

#include "writer/spirv/core.h"

enum { MAX_GLOBAL_VARIABLES = 65535, MAX_LOCAL_VARIABLES = 524287 };
enum { USED_IN_FRAGMENT = 1 << 8 }; // Beside the USE_ bits.

static Id put_variable(Writer *w, Words *section, Id pointer, SpvStorageClass storage,
                       Id initializer) {
  Id id = new_id(w);
  put_words(w, section, SpvOpVariable, (const uint32_t[]){pointer, id, storage, initializer},
            initializer ? 4 : 3);
  return id;
}

Id declare_variable(Writer *w, SpvStorageClass storage, Id pointee, Id initializer) {
  if (++w->core->variable_count > MAX_GLOBAL_VARIABLES)
    context_exceed_fixed(w->context, "SPIR-V global variable", MAX_GLOBAL_VARIABLES, w->span);
  return put_variable(w, &w->globals, pointer_type_id(w, storage, pointee), storage, initializer);
}

Id use_variable(Writer *w, Id variable) {
  if (w->version < UMBER_SPIRV_VERSION_1_4 ||
      recall(w, KNOWN_USER, variable) == w->entry->entry.index)
    return variable;
  remember(w, KNOWN_USER, variable, w->entry->entry.index);
  ARRAY_PUSH(w->arena, &w->core->interface, variable);
  return variable;
}

static Place whole_place(Id variable, TypeId type, AddressSpace space) {
  return (Place){.type = type, .base = variable, .space = (uint8_t)space, .base_type = type};
}

// --- Variables of a function ---------------------------------------------------------------------

Place declare_local_variable(Writer *w, TypeId type, Id initializer) {
  Core *core = w->core;
  if (++core->local_variable_count > MAX_LOCAL_VARIABLES)
    context_exceed_fixed(w->context, "SPIR-V local variable", MAX_LOCAL_VARIABLES, w->span);
  Id pointer = pointer_to(w, SPACE_FUNCTION, type);
  return whole_place(
      put_variable(w, &core->local_variables, pointer, SpvStorageClassFunction, initializer), type,
      SPACE_FUNCTION);
}

Place spill(Writer *w, TypeId type, Id value) {
  Place place = declare_local_variable(w, type, 0);
  EMIT_VOID(w, SpvOpStore, place.base, value);
  return place;
}

Place constant_place(Writer *w, ValueId value) {
  TypeId type = value_get(&w->module->values, value).type;
  Id variable = recall(w, KNOWN_TABLE, value.index);
  if (!variable) {
    Id initializer = constant_id(w, value);
    variable = declare_variable(w, SpvStorageClassPrivate, type_id(w, type), initializer);
    remember(w, KNOWN_TABLE, value.index, variable);
  }
  return whole_place(use_variable(w, variable), type, SPACE_PRIVATE);
}

// --- Resources -----------------------------------------------------------------------------------

Id declare_resource(Writer *w, DeclId decl, SpvStorageClass storage, Id pointee,
                    umber_binding_point point) {
  Id variable = declare_variable(w, storage, pointee, 0);
  name_id(w, variable, ast_decl(w->ast, decl)->name);
  DECORATE(w, variable, SpvDecorationDescriptorSet, point.group);
  DECORATE(w, variable, SpvDecorationBinding, point.binding);
  ARRAY_PUSH(w->arena, &w->core->resources, (Resource){variable, decl});
  return variable;
}

// The barrier that orders its accesses, or 0 if it is not a kind that can be written.
static uint32_t barrier_for(const Writer *w, DeclId decl) {
  switch (shader_descriptor_type(w->shader, decl)) {
  case UMBER_DESCRIPTOR_STORAGE_BUFFER: return BARRIER_STORAGE;
  case UMBER_DESCRIPTOR_STORAGE_IMAGE:
  case UMBER_DESCRIPTOR_STORAGE_TEXEL_BUFFER: return BARRIER_TEXTURE;
  default: return 0;
  }
}

// One variable serves all the module's entry points, so its uses are those of all.
static void decorate_resource(Writer *w, Resource resource) {
  ResourceNote note = shader_note(w->shader, resource.decl);
  uint32_t barrier = barrier_for(w, resource.decl),
           uses = recall(w, KNOWN_USES, resource.decl.index);
  if (note.is_volatile) DECORATE(w, resource.variable, SpvDecorationVolatile);
  if (note.is_aliased) DECORATE(w, resource.variable, SpvDecorationAliased);
  if (!barrier) return;
  if (!(uses & USE_WRITE)) DECORATE(w, resource.variable, SpvDecorationNonWritable);
  if (!(uses & USE_READ)) DECORATE(w, resource.variable, SpvDecorationNonReadable);
  if (w->barriers & barrier && (uses & USE_WRITE || note.is_aliased))
    DECORATE(w, resource.variable, SpvDecorationCoherent);
  if (uses & USE_WRITE && uses & USED_IN_FRAGMENT)
    w->features |= UMBER_VK_FRAGMENT_STORES_AND_ATOMICS;
}

void decorate_resources(Writer *w) {
  FOR_EACH(const Resource, resource, &w->core->resources) decorate_resource(w, *resource);
}

// --- Module-scope variables ----------------------------------------------------------------------

static bool needs_raw_access(Writer *w, const DeclInfo *info) {
  if (module_type(w->module, info->type)->kind == TYPE_BUFFER) return true;
  return info->space == SPACE_UNIFORM && !fits_uniform_layout(w, info->type) &&
         !use_device_feature(w, UMBER_VK_UNIFORM_BUFFER_STANDARD_LAYOUT);
}

static Id store_type(Writer *w, const DeclInfo *info, bool is_raw) {
  static const SpvCapability for_f16[] = {
      [SPACE_UNIFORM] = SpvCapabilityUniformAndStorageBuffer16BitAccess,
      [SPACE_STORAGE] = SpvCapabilityStorageBuffer16BitAccess,
      [SPACE_IMMEDIATE] = SpvCapabilityStoragePushConstant16,
  };
  const Type *type = module_type(w->module, info->type);
  if (is_raw) return raw_block_type(w, info->space, type->size);
  if (info->space <= SPACE_WORKGROUP) return type_id(w, info->type);
  if (type->flags & TYPE_HAS_F16) need_capability(w, for_f16[info->space]);
  return block_type(w, info->type);
}

static Id initializer_of(Writer *w, DeclId decl, Id pointee) {
  const DeclInfo *info = decl_info(w->module, decl);
  ExprId init = ast_decl(w->ast, decl)->init;
  if (init.index) return constant_id(w, expr_info(w->module, init)->value);
  if (info->space == SPACE_PRIVATE) return constant_zero(w, info->type);
  if (info->space != SPACE_WORKGROUP || w->desc->disable_workgroup_init ||
      !use_device_feature(w, UMBER_VK_SHADER_ZERO_INITIALIZE_WORKGROUP_MEMORY))
    return 0;
  Id null = new_id(w);
  put_words(w, &w->globals, SpvOpConstantNull, WORDS(pointee, null));
  return null;
}

static void declare_memory(Writer *w, DeclId decl) {
  const DeclInfo *info = decl_info(w->module, decl);
  w->span = ast_decl(w->ast, decl)->span;
  Place place = {.type = info->type, .space = info->space, .is_raw = needs_raw_access(w, info)};
  if (!place.is_raw) place.base_type = info->type;
  if (info->space != SPACE_PRIVATE) place.root = decl;
  Id pointee = store_type(w, info, place.is_raw);
  if (decl_is_resource(w->module, decl)) {
    place.base = declare_resource(w, decl, storage_class(info->space), pointee, info->attrs->point);
  } else {
    place.base =
        declare_variable(w, storage_class(info->space), pointee, initializer_of(w, decl, pointee));
    name_id(w, place.base, ast_decl(w->ast, decl)->name);
  }
  ARRAY_PUSH(w->arena, &w->core->variables, place);
  remember(w, KNOWN_VARIABLE, decl.index, w->core->variables.count);
}

void declare_reached_variables(Writer *w) {
  FOR_EACH(const DeclId, decl, &w->entry->reached) {
    if (ast_decl(w->ast, *decl)->kind != DECL_VAR) continue;
    if (decl_is_resource(w->module, *decl)) {
      uint32_t uses =
          usage_of(w->entry, *decl) | (w->entry->stage == STAGE_FRAGMENT ? USED_IN_FRAGMENT : 0);
      remember(w, KNOWN_USES, decl->index, recall(w, KNOWN_USES, decl->index) | uses);
    }
    if (decl_info(w->module, *decl)->space == SPACE_HANDLE) {
      declare_handle_variable(w, *decl);
      continue;
    }
    if (!recall(w, KNOWN_VARIABLE, decl->index)) declare_memory(w, *decl);
    use_variable(w, variable_place(w, *decl).base);
  }
}

Place variable_place(const Writer *w, DeclId decl) {
  return w->core->variables.items[recall(w, KNOWN_VARIABLE, decl.index) - 1];
}
