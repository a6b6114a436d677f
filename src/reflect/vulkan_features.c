// The Vulkan features that an entry point's SPIR-V would need, from the resolved module alone.
//
// The result may hold more than the SPIR-V writer asks for, but never less.
// test/reflect/vulkan_features_test.c compares the two.

#include "base/texel_formats.h"
#include "reflect/reflector.h"

// --- Uniform buffers -----------------------------------------------------------------------------

typedef enum { LAYOUT_UNKNOWN, LAYOUT_FITS, LAYOUT_DOES_NOT_FIT } LayoutVerdict;

static bool fits_extended_alignment(Reflector *r, TypeId id);

static bool is_aggregate(const Type *type) {
  return type->kind == TYPE_MATRIX || type->kind == TYPE_ARRAY || type->kind == TYPE_STRUCT;
}

static bool members_fit(Reflector *r, const Type *type) {
  uint64_t first_free = 0;
  for (uint32_t i = 0; i < type->count; i++) {
    const Member *member = &type->members[i];
    const Type *member_type = module_type(r->module, member->type);
    if (member->offset < first_free) return false;
    if (!is_aggregate(member_type)) continue;
    if (member->offset % 16 || !fits_extended_alignment(r, member->type)) return false;
    first_free = round_up((uint64_t)member->offset + member_type->size, 16);
  }
  return true;
}

// Vulkan's "Offset and Stride Assignment": without uniformBufferStandardLayout, an aggregate in a
// uniform buffer starts on 16 bytes, and so do its elements and whatever follows it.
static bool fits_extended_alignment(Reflector *r, TypeId id) {
  const Type *type = module_type(r->module, id);
  if (!is_aggregate(type)) return true;
  LayoutVerdict verdict = map_get(&r->layout_verdicts, id.index);
  if (verdict != LAYOUT_UNKNOWN) return verdict == LAYOUT_FITS;

  bool fits = type->kind == TYPE_STRUCT
                  ? members_fit(r, type)
                  : type->stride % 16 == 0 && fits_extended_alignment(r, type->element);
  map_set(&r->context->scratch, &r->layout_verdicts, id.index,
          fits ? LAYOUT_FITS : LAYOUT_DOES_NOT_FIT);
  return fits;
}

// --- Variables -----------------------------------------------------------------------------------

static umber_vulkan_features handle_features(const Reflector *r, DeclId decl, uint32_t uses) {
  const Type *whole = decl_type(r->module, decl), *type = descriptor_of(r->module, decl);
  umber_vulkan_features needed = 0;
  if (whole->kind == TYPE_BINDING_ARRAY && !whole->count)
    needed |= UMBER_VK_RUNTIME_DESCRIPTOR_ARRAY;
  if (type->kind == TYPE_TEXTURE && type->dim == DIM_CUBE_ARRAY)
    needed |= UMBER_VK_IMAGE_CUBE_ARRAY;

  umber_descriptor_type descriptor = shader_descriptor_type(r->shader, decl);
  bool is_storage = descriptor == UMBER_DESCRIPTOR_STORAGE_IMAGE ||
                    descriptor == UMBER_DESCRIPTOR_STORAGE_TEXEL_BUFFER;
  if (!is_storage) return needed;
  if (shader_note(r->shader, decl).is_formatless) {
    if (uses & USE_READ) needed |= UMBER_VK_SHADER_STORAGE_IMAGE_READ_WITHOUT_FORMAT;
    if (uses & USE_WRITE) needed |= UMBER_VK_SHADER_STORAGE_IMAGE_WRITE_WITHOUT_FORMAT;
  } else if (texel_format(type->format)->flags & FORMAT_EXTENDED) {
    needed |= UMBER_VK_SHADER_STORAGE_IMAGE_EXTENDED_FORMATS;
  }
  return needed;
}

static void add_variable(Reflector *r, const Usage *usage, DeclId decl, Summary *total) {
  const DeclInfo *info = decl_info(r->module, decl);
  const Type *type = module_type(r->module, info->type);
  uint32_t uses = usage_of(usage, decl);
  bool has_f16 = type->flags & TYPE_HAS_F16;
  if (has_f16) total->needed |= UMBER_VK_SHADER_FLOAT_16;
  if (usage->stage == STAGE_FRAGMENT && uses & USE_WRITE && decl_is_resource(r->module, decl))
    total->needed |= UMBER_VK_FRAGMENT_STORES_AND_ATOMICS;

  switch (info->space) {
  case SPACE_HANDLE: total->needed |= handle_features(r, decl, uses); break;
  case SPACE_WORKGROUP: total->helpful |= UMBER_VK_SHADER_ZERO_INITIALIZE_WORKGROUP_MEMORY; break;
  case SPACE_STORAGE:
    if (has_f16) total->needed |= UMBER_VK_STORAGE_BUFFER_16_BIT_ACCESS;
    if (type->flags & TYPE_HAS_VEC2U_ATOMIC)
      total->needed |= UMBER_VK_SHADER_INT_64 | UMBER_VK_SHADER_BUFFER_INT_64_ATOMICS;
    break;
  case SPACE_UNIFORM:
    if (has_f16) total->needed |= UMBER_VK_UNIFORM_AND_STORAGE_BUFFER_16_BIT_ACCESS;
    if (!fits_extended_alignment(r, info->type))
      total->helpful |= UMBER_VK_UNIFORM_BUFFER_STANDARD_LAYOUT;
    break;
  default: break;
  }
}

// --- Entry points --------------------------------------------------------------------------------

static bool is_builtin(const umber_stage_value *value, Word builtin) {
  return string_equal(value->builtin, word_text(builtin));
}

static void add_stage_value(const Reflector *r, const umber_stage_value *value, Summary *total) {
  if (value->type->scalar == UMBER_SCALAR_F16) total->helpful |= UMBER_VK_STORAGE_INPUT_OUTPUT_16;
  if (value->has_blend_src) total->needed |= UMBER_VK_DUAL_SRC_BLEND;
  if (is_builtin(value, WORD_clip_distances)) total->needed |= UMBER_VK_SHADER_CLIP_DISTANCE;
  if (is_builtin(value, WORD_primitive_index)) total->needed |= UMBER_VK_GEOMETRY_SHADER;
  // Each sample reads its own colour.
  if (value->has_color && r->desc->color_inputs_are_multisampled)
    total->needed |= UMBER_VK_SAMPLE_RATE_SHADING;
}

static void add_stage(const Reflector *r, const umber_entry_point *entry, Summary *total) {
  for (size_t i = 0; i < entry->input_count; i++) add_stage_value(r, entry->inputs[i], total);
  for (size_t i = 0; i < entry->output_count; i++) add_stage_value(r, entry->outputs[i], total);
  if (entry->uses & (UMBER_USES_SAMPLE_INDEX | UMBER_USES_SAMPLE_INTERPOLATION))
    total->needed |= UMBER_VK_SAMPLE_RATE_SHADING;
  if (entry->uses & UMBER_USES_SUBGROUPS) total->needed |= UMBER_VK_SUBGROUP_BASIC;
  if (entry->has_subgroup_size) total->needed |= UMBER_VK_SUBGROUP_SIZE_CONTROL;
  if (entry->uses & UMBER_USES_DISCARD)
    total->helpful |= UMBER_VK_SHADER_DEMOTE_TO_HELPER_INVOCATION;

  total->helpful |= UMBER_VK_SHADER_MAXIMAL_RECONVERGENCE | UMBER_VK_VULKAN_MEMORY_MODEL;
  if (r->desc->debug_info) total->helpful |= UMBER_VK_SHADER_NON_SEMANTIC_INFO;
  if (entry->stage != UMBER_STAGE_VERTEX)
    total->helpful |= UMBER_VK_SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW;
}

// What the device offers, less what the description leaves no use for.
static umber_vulkan_features usable_features(const umber_pipeline_desc *desc) {
  umber_vulkan_features usable = desc->device;
  if (desc->disable_workgroup_init || desc->workarounds & UMBER_WORKAROUND_ZERO_WORKGROUP_BY_STORES)
    usable &= ~UMBER_VK_SHADER_ZERO_INITIALIZE_WORKGROUP_MEMORY;
  if (usable & UMBER_VK_SHADER_MAXIMAL_RECONVERGENCE)
    usable &= ~UMBER_VK_SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW;
  // What the transforms add keeps its bounds checks, however far the shader is trusted.
  bool transforms_check = desc->vertex_pulling || desc->texel_buffers;
  if (desc->disable_robustness && !transforms_check)
    usable &= ~(UMBER_VK_ROBUST_BUFFER_ACCESS_2 | UMBER_VK_ROBUST_IMAGE_ACCESS);
  return usable;
}

umber_vulkan_features find_vulkan_features(Reflector *r, const Usage *usage,
                                           const umber_entry_point *entry) {
  Summary total = summarize_entry_point(&r->summaries, usage);
  add_stage(r, entry, &total);
  FOR_EACH(const DeclId, decl, &usage->reached)
    if (ast_decl(&r->module->ast, *decl)->kind == DECL_VAR) add_variable(r, usage, *decl, &total);
  return total.needed | (total.helpful & usable_features(r->desc));
}
