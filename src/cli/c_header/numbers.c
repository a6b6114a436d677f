// The header's macros: where each resource and vertex attribute goes, and the shader's constants.

#include <inttypes.h>

#include "cli/c_header/header.h"
#include "cli/choices.h"

// A texture and a sampler that are one binding have both names.
static const char *name_of_binding(Header *h, const umber_binding *binding) {
  if (!binding->sampler_name.length) return binding->name.data;
  return header_text(h, "%s_%s", binding->name.data, binding->sampler_name.data);
}

// --- The module ----------------------------------------------------------------------------------

// A resource that several entry points use in one place is defined once. A pipeline's reflection
// holds each name once, so its address stands for it, however long it is.
static bool is_first_mention(Header *h, const umber_binding *binding) {
  char key[80];
  snprintf(key, sizeof key, "%p %p %u %u", (const void *)binding->name.data,
           (const void *)binding->sampler_name.data, binding->point.group, binding->point.binding);
  return is_first_time(h, key);
}

static void print_workgroup_size(Header *h, const umber_entry_point *entry) {
  static const char *const axes[] = {"workgroup_size_x", "workgroup_size_y", "workgroup_size_z"};
  if (!is_first_time(h, header_text(h, "size of %s", entry->name.data))) return;
  for (size_t i = 0; i < COUNT_OF(axes); i++) {
    define_number(h, entry->name.data, axes[i], entry->workgroup_size[i]);
  }
}

void print_module_numbers(Header *h, const Part *part, bool is_only_spirv) {
  for (size_t i = 0; i < part->reflection->entry_point_count && header_has_room(h); i++) {
    const umber_entry_point *entry = part->reflection->entry_points[i];
    if (entry->stage == UMBER_STAGE_COMPUTE) print_workgroup_size(h, entry);
    for (size_t j = 0; is_only_spirv && j < entry->binding_count && header_has_room(h); j++) {
      const umber_binding *binding = entry->bindings[j];
      if (!is_first_mention(h, binding)) continue;
      define_number(h, name_of_binding(h, binding), "group", binding->point.group);
      define_number(h, name_of_binding(h, binding), "binding", binding->point.binding);
    }
  }
}

// --- Stages --------------------------------------------------------------------------------------

static void print_place(Header *h, const char *owner, umber_target target, umber_slot place) {
  if (target == UMBER_TARGET_SPIRV) {
    define_number(h, owner, "group", place.point.group);
    define_number(h, owner, "binding", place.point.binding);
  } else if (target == UMBER_TARGET_HLSL) {
    define_number(h, owner, "hlsl_space", place.point.group);
    define_number(h, owner, "hlsl_register", place.point.binding);
  } else {
    define_number(h, owner, target == UMBER_TARGET_MSL ? "msl_index" : "glsl_index", place.index);
  }
}

// SDL numbers each kind of resource from 0, but a set holds several kinds, one after another.
static uint32_t sdl3_slot(const umber_entry_point *entry, const umber_binding *binding) {
  const umber_sdl3_counts *counts = entry->sdl3;
  uint32_t number = binding->point.binding;
  if (binding->buffer_type == UMBER_BUFFER_UNIFORM) return number;
  bool is_buffer = binding->kind == UMBER_BINDING_BUFFER;
  bool is_read_write = entry->stage == UMBER_STAGE_COMPUTE && binding->point.group == 1;
  if (is_read_write) return is_buffer ? number - counts->readwrite_storage_textures : number;
  if (is_buffer) return number - counts->samplers - counts->storage_textures;
  return number < counts->samplers ? number : number - counts->samplers;
}

// These are the same in every language.
static void print_locations_and_slots(Header *h, const umber_entry_point *entry) {
  const char *stage = entry->name.data;
  if (!is_first_time(h, header_text(h, "locations of %s", stage))) return;
  for (size_t i = 0; entry->stage == UMBER_STAGE_VERTEX && i < entry->input_count; i++) {
    const umber_stage_value *input = entry->inputs[i];
    if (input->builtin.length || !header_has_room(h)) continue;
    define_number(h, header_text(h, "%s_%s", stage, input->name.data), "location", input->location);
  }
  for (size_t i = 0; entry->sdl3 && i < entry->binding_count && header_has_room(h); i++) {
    const umber_binding *binding = entry->bindings[i];
    const char *owner = header_text(h, "%s_%s", stage, name_of_binding(h, binding));
    define_number(h, owner, "slot", sdl3_slot(entry, binding));
  }
}

static void print_host_value(Header *h, const Part *part, const umber_entry_point *entry,
                             const umber_host_value *value) {
  const char *owner = header_text(h, "%s_%s", entry->name.data, name_of_host_value(value->kind));
  if (value->resource_name.length) {
    owner = header_text(h, "%s_%s", owner, value->resource_name.data);
  } else if (value->has_slot) {
    owner = header_text(h, "%s_%u", owner, value->slot);
  }
  const char *language = name_of_target(part->target);
  define_number(h, owner, header_text(h, "%s_offset", language), value->offset);
  if (value->is_immediate) return;
  if (entry->sdl3) {
    define_number(h, owner, header_text(h, "%s_slot", language), entry->sdl3->uniform_buffers - 1);
  } else {
    print_place(h, owner, part->target, value->uniform);
  }
}

static void print_stage(Header *h, const Part *part, const umber_entry_point *entry,
                        bool is_only_spirv) {
  const char *stage = entry->name.data;
  print_locations_and_slots(h, entry);
  for (size_t i = 0; !is_only_spirv && i < entry->binding_count && header_has_room(h); i++) {
    const umber_binding *binding = entry->bindings[i];
    const char *owner = header_text(h, "%s_%s", stage, name_of_binding(h, binding));
    print_place(h, owner, part->target, (umber_slot){binding->point, binding->index});
  }
  if (entry->has_immediate_slot) {
    print_place(h, header_text(h, "%s_immediates", stage), part->target, entry->immediate_slot);
  }
  for (size_t i = 0; i < entry->host_value_count && header_has_room(h); i++) {
    print_host_value(h, part, entry, entry->host_values[i]);
  }
}

void print_stage_numbers(Header *h, const Part *part, bool is_only_spirv) {
  fputc('\n', h->out);
  for (size_t i = 0; i < part->reflection->entry_point_count && header_has_room(h); i++) {
    print_stage(h, part, part->reflection->entry_points[i], is_only_spirv);
  }
}

// --- Constants -----------------------------------------------------------------------------------

// Nine digits give back the same float. An abstract float may be too large or small for one.
static const char *float_literal(Header *h, double value) {
  double size = value < 0 ? -value : value;
  bool fits = size == 0 || (size >= 0x1p-149 && size <= 0x1.fffffep127);
  const char *digits = fits ? header_text(h, "%.9g", (float)value) : header_text(h, "%.17g", value);
  return header_text(h, "%s%s%s", digits, strpbrk(digits, ".e") ? "" : ".0", fits ? "f" : "");
}

static const char *literal_of(Header *h, const umber_const *constant) {
  int64_t integer = constant->integer;
  switch (constant->type) {
  case UMBER_SCALAR_F32:
  case UMBER_SCALAR_F16: return float_literal(h, constant->value);
  case UMBER_SCALAR_U32: return header_text(h, "%" PRId64 "u", integer);
  default:
    // The least number of a type has no literal in it.
    if (integer != INT32_MIN && integer != INT64_MIN) return header_text(h, "%" PRId64, integer);
    return header_text(h, "%" PRId64 " - 1", integer + 1);
  }
}

void print_consts(Header *h, const umber_reflection *reflection) {
  if (reflection->const_count) fputc('\n', h->out);
  for (size_t i = 0; i < reflection->const_count && header_has_room(h); i++) {
    const char *name = claim_macro(h, reflection->consts[i]->name.data);
    const char *literal = literal_of(h, reflection->consts[i]);
    fprintf(h->out, *literal == '-' ? "#define %s (%s)\n" : "#define %s %s\n", name, literal);
  }
}
