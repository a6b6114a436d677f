// Lays out the values that the host supplies.

#include "transform/host_values.h"

#include "transform/immediates.h"

// Direct3D's root constants hold the immediate block. If the host has given those a register, that
// is where such values are cheapest, and it need bind nothing more.
static void start_block_for_target(Rewrite *r) {
  const umber_pipeline_desc *desc = r->desc;
  if (desc->host_values) {
    r->host_block.is_immediate = desc->host_values->is_immediate;
    r->host_block.end = r->host_block.is_immediate ? desc->host_values->immediate_offset : 0;
  } else if (target_of(desc) == UMBER_TARGET_HLSL && desc->immediates && !r->shader->sdl3) {
    r->host_block.is_immediate = true;
    r->host_block.end = end_of_immediates(r);
  }
}

void append_to_host_block(Rewrite *r, HostValue value) {
  HostBlock *block = &r->host_block;
  if (!block->has_values) start_block_for_target(r);
  block->has_values = true;
  value.is_in_block = true;
  value.is_immediate = block->is_immediate;
  value.variable = block->variable;
  value.offset = block->end;
  block->end += value.size;
  ARRAY_PUSH(r->arena, &r->shader->host_values, value);
}
