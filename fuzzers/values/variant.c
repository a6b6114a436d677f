#include "variant.h"

#include <inttypes.h>

// With these, the device decides what an index past a run-time array does.
#define ROBUST_BUFFERS (UMBER_VK_ROBUST_BUFFER_ACCESS | UMBER_VK_ROBUST_BUFFER_ACCESS_2)

// The description's switches, and the needs that rule each out.
static const struct {
  const char *name;
  size_t offset;
  Needs breaks;
} switches[] = {
#define SWITCH(field, breaks)                                                                      \
  { #field, offsetof(umber_pipeline_desc, field), breaks }
    SWITCH(rename_all, 0),
    SWITCH(minify, 0),
    SWITCH(keep_steps, 0),
    SWITCH(emit_debug_names, 0),
    SWITCH(disable_loop_bounding, 0),
    SWITCH(disable_robustness, NEEDS_INDEX_CLAMP | NEEDS_RUNTIME_ARRAY_CLAMP),
    SWITCH(disable_workgroup_init, NEEDS_WORKGROUP_ZEROED),
    SWITCH(disable_integer_guards, NEEDS_INTEGER_GUARDS),
    SWITCH(disable_conversion_guards, NEEDS_CONVERSION_GUARDS),
#undef SWITCH
};

static bool is_on(const Variant *variant, size_t index) {
  return *((const bool *)&variant->desc + switches[index].offset);
}

static uint64_t choose_subset(Random *random, uint64_t set) {
  uint64_t high = random_word(random);
  return set & (high << 32 | random_word(random));
}

Variant choose_variant(Random *random, Needs needs, umber_vulkan_features device) {
  static const umber_spirv_version versions[] = {UMBER_SPIRV_VERSION_1_0, UMBER_SPIRV_VERSION_1_1,
                                                 UMBER_SPIRV_VERSION_1_2, UMBER_SPIRV_VERSION_1_3,
                                                 UMBER_SPIRV_VERSION_1_4, UMBER_SPIRV_VERSION_1_5,
                                                 UMBER_SPIRV_VERSION_1_6};
  Variant variant = {.bindings = (BindingChange)below(random, 3)};
  variant.makes_buffers_writable = one_in(random, 4);
  variant.is_printed_first = one_in(random, 2);

  umber_pipeline_desc *desc = &variant.desc;
  umber_workarounds all_workarounds = umber_workarounds_named(umber_str("all"));
  desc->spirv_version = PICK(random, versions);
  desc->device = choose_subset(random, device);
  if (needs & NEEDS_RUNTIME_ARRAY_CLAMP) desc->device &= ~ROBUST_BUFFERS;
  if (one_in(random, 2))
    desc->workarounds =
        one_in(random, 2) ? all_workarounds : choose_subset(random, all_workarounds);
  for (size_t i = 0; i < COUNT_OF(switches); i++) {
    // Few cases can do without a guarantee, so most of those do.
    bool is_chosen = switches[i].breaks ? !one_in(random, 4) : one_in(random, 3);
    *((bool *)desc + switches[i].offset) = is_chosen && !(needs & switches[i].breaks);
  }
  desc->minify &= variant.is_printed_first;
  return variant;
}

bool variant_suits(const Variant *variant, Needs needs) {
  for (size_t i = 0; i < COUNT_OF(switches); i++) {
    if (is_on(variant, i) && needs & switches[i].breaks) return false;
  }
  return !(variant->desc.device & ROBUST_BUFFERS && needs & NEEDS_RUNTIME_ARRAY_CLAMP);
}

umber_binding_point variant_binding(const Variant *variant, const Case *c, size_t index) {
  switch (variant->bindings) {
  case BINDINGS_COMPACT: return (umber_binding_point){0, (uint32_t)index};
  case BINDINGS_REVERSED:
    return (umber_binding_point){index % 2, c->buffers[c->buffer_count - 1 - index].point.binding};
  default: return c->buffers[index].point;
  }
}

void print_variant(FILE *out, const Variant *variant) {
  static const char *const bindings[] = {[BINDINGS_AS_WRITTEN] = "as written",
                                         [BINDINGS_COMPACT] = "compact",
                                         [BINDINGS_REVERSED] = "reversed"};
  const umber_pipeline_desc *desc = &variant->desc;
  (void)fprintf(out, "bindings %s", bindings[variant->bindings]);
  if (variant->makes_buffers_writable) (void)fputs(", storage made read_write", out);
  if (variant->is_printed_first) (void)fputs(", printed as WGSL first", out);
  if (desc->spirv_version) (void)fprintf(out, ", SPIR-V 1.%d", desc->spirv_version >> 8 & 0xFF);
  if (desc->workarounds) (void)fprintf(out, ", workarounds %#" PRIx64, desc->workarounds);
  if (desc->device) (void)fprintf(out, ", device %#" PRIx64, desc->device);
  for (size_t i = 0; i < COUNT_OF(switches); i++) {
    if (is_on(variant, i)) (void)fprintf(out, ", %s", switches[i].name);
  }
}
