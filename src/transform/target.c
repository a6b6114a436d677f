// Runs the steps of target.h, and then tells each host value which buffer it has ended up in.

#include "transform/target.h"

#include "transform/placement.h"

const char *target_name(umber_target target) {
  static const char *const names[] = {[UMBER_TARGET_SPIRV] = "SPIR-V",
                                      [UMBER_TARGET_MSL] = "MSL",
                                      [UMBER_TARGET_HLSL] = "HLSL",
                                      [UMBER_TARGET_GLSL] = "GLSL"};
  return names[target];
}

// The slots of the buffers that hold host values, and have no variable.
typedef struct {
  umber_slot block, num_workgroups, buffer_sizes;
} HostSlots;

static AddedBuffers list_added_buffers(Rewrite *r, HostSlots *slots) {
  const umber_pipeline_desc *desc = r->desc;
  const Usage *usage = r->shader->entries.items[0];
  bool has_immediates = find_immediate(r, usage).index;
  bool has_block = false;
  bool has_num_workgroups = false;
  bool has_buffer_sizes = false;
  FOR_EACH(const HostValue, value, &r->shader->host_values) {
    has_immediates |= value->is_immediate;
    if (value->is_immediate || value->variable.index) continue;
    has_block |= value->is_in_block;
    has_num_workgroups |= !value->is_in_block && value->kind == UMBER_HOST_NUM_WORKGROUPS;
    has_buffer_sizes |= !value->is_in_block && value->kind == UMBER_HOST_BUFFER_SIZE;
  }

  AddedBuffers added = {0};
  if (has_block)
    ARRAY_PUSH(r->arena, &added,
               (AddedBuffer){"the block of host values",
                             desc->host_values ? &desc->host_values->uniform : NULL,
                             host_block_use(usage->stage), &slots->block});
  if (has_immediates)
    ARRAY_PUSH(r->arena, &added,
               (AddedBuffer){"the immediate block", desc->immediates, FREE_FOR_IMMEDIATES,
                             &r->shader->immediates});
  if (has_num_workgroups)
    ARRAY_PUSH(
        r->arena, &added,
        (AddedBuffer){"the workgroup count", desc->num_workgroups, .slot = &slots->num_workgroups});
  if (has_buffer_sizes)
    ARRAY_PUSH(r->arena, &added,
               (AddedBuffer){"the buffer sizes", desc->buffer_sizes, .slot = &slots->buffer_sizes});
  return added;
}

static HostSlots bind_for_text_target(Rewrite *r) {
  HostSlots slots = {0};
  add_target_values(r);
  AddedBuffers added = list_added_buffers(r, &slots);
  if (r->shader->sdl3)
    finish_sdl3_layout(r, added.count ? &slots.block : NULL);
  else if (target_of(r->desc) == UMBER_TARGET_HLSL)
    assign_registers(r, &added);
  else
    assign_indices(r, &added);
  return slots;
}

static void locate_host_value(const Shader *shader, const HostSlots *slots, HostValue *value) {
  if (value->is_immediate) return;
  if (value->variable.index) {
    value->uniform.point = decl_info(shader->module, value->variable)->attrs->point;
    value->uniform.index = shader_note(shader, value->variable).index;
  } else if (value->is_in_block) {
    value->uniform = slots->block;
  } else if (value->kind == UMBER_HOST_NUM_WORKGROUPS) {
    value->uniform = slots->num_workgroups;
  } else {
    value->uniform = slots->buffer_sizes;
    value->offset = 4 * shader_note(shader, value->resource).index;
  }
}

void bind_for_target(Rewrite *r) {
  HostSlots slots = {0};
  if (target_of(r->desc) == UMBER_TARGET_SPIRV)
    place_color_inputs(r);
  else
    slots = bind_for_text_target(r);
  FOR_EACH(HostValue, value, &r->shader->host_values) locate_host_value(r->shader, &slots, value);
}
