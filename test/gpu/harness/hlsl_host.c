// Does for a dispatch or a draw what a Direct3D host would: it compiles each stage to HLSL, and
// binds what reflection asks for. So the tests show that reflection and the text agree.

#include <umber/reflection.h>

#include "hlsl.h"
#include "internal.h"

// --- Compiling -----------------------------------------------------------------------------------

typedef struct {
  const umber_entry_point *entry;
  umber_spirv code;
} Stage;

static Stage compile_stage(const umber_pipeline *shader, umber_stage stage,
                           const umber_locations *fragment_inputs) {
  const GpuSource *source = gpu_source_of(shader);
  const umber_entry_point *for_vulkan = gpu_first_entry_point(source, stage);
  umber_pipeline_desc desc = source->desc;
  if (desc.bindings && desc.bindings->preset) gpu_skip("SDL's Vulkan layout in HLSL");
  for (size_t i = 0; i < for_vulkan->input_count; i++)
    if (for_vulkan->inputs[i]->has_color) gpu_skip("framebuffer fetch in HLSL");

  desc.output = UMBER_OUTPUT_HLSL;
  desc.reflect = true;
  if (!desc.entry_point.length) desc.entry_point = for_vulkan->name;
  if (!desc.fragment_inputs) desc.fragment_inputs = fragment_inputs;
  // The stages may come from different modules, so each gets buffers that nothing else has.
  umber_slot immediates = {{GPU_MAX_SETS - 1, 100 + stage}};
  umber_host_values_place host_values = {.uniform = {{GPU_MAX_SETS - 1, 200 + stage}}};
  if (!desc.immediates) desc.immediates = &immediates;
  if (!desc.host_values && !for_vulkan->host_value_count) desc.host_values = &host_values;

  const umber_pipeline *pipeline = gpu_compile(source->wgsl, desc);
  return (Stage){umber_pipeline_reflection(pipeline)->entry_points[0],
                 dxc_compile(pipeline, desc.emit_point_size && stage == UMBER_STAGE_VERTEX)};
}

static const umber_locations *input_locations(const umber_entry_point *fragment) {
  uint32_t *items = gpu_alloc(fragment->input_count * sizeof *items);
  umber_locations *locations = gpu_alloc(sizeof *locations);
  locations->items = items;
  for (size_t i = 0; i < fragment->input_count; i++)
    if (!fragment->inputs[i]->builtin.length)
      items[locations->count++] = fragment->inputs[i]->location;
  return locations;
}

// --- Binding -------------------------------------------------------------------------------------

// A copy of the test's, with room for the buffers that the stages add.
typedef struct {
  GpuBinding *items;
  size_t count;
} Bindings;

static Bindings copy_bindings(const GpuResources *resources) {
  enum { MOST_ADDED = 8 };
  Bindings copy = {gpu_alloc((resources->binding_count + MOST_ADDED) * sizeof *copy.items)};
  for (; copy.count < resources->binding_count; copy.count++)
    copy.items[copy.count] = resources->bindings[copy.count];
  return copy;
}

static bool is_at(const GpuBinding *binding, umber_binding_point point) {
  return binding->set == point.group && binding->binding == point.binding;
}

// Writes to a copy of the constant buffer at that point, or to a new one.
static void write_constants(Bindings *bindings, umber_binding_point point, uint32_t offset,
                            const void *data, size_t size) {
  enum { LEAST_SIZE = 256 };
  GpuBinding *binding = bindings->items;
  while (binding < bindings->items + bindings->count && !is_at(binding, point)) binding++;
  if (binding == bindings->items + bindings->count) bindings->count++;

  const GpuBuffer *old = binding->buffer;
  GpuBuffer *buffer = gpu_buffer(NULL, (old ? old->size : LEAST_SIZE) + offset + size);
  if (old) memcpy(buffer->bytes, old->bytes, old->size);
  if (size) memcpy((char *)buffer->bytes + offset, data, size);
  *binding = (GpuBinding){point.group, point.binding, 0, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, buffer};
}

// A storage texture in a `t` register is a shader resource view.
static void bind_as_reflected(Bindings *bindings, const umber_binding *reflected) {
  if (reflected->register_class != UMBER_REGISTER_T) return;
  for (GpuBinding *binding = bindings->items; binding < bindings->items + bindings->count;
       binding++) {
    if (is_at(binding, reflected->point) && binding->type == VK_DESCRIPTOR_TYPE_STORAGE_IMAGE)
      binding->type = VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
  }
}

// What Vulkan gives a shader, and a Direct3D host has to.
typedef struct {
  uint32_t workgroups[3];
  uint32_t first_vertex, first_instance;
} CommandValues;

// Null for those that the test has supplied itself.
static const uint32_t *command_value(const CommandValues *values, umber_host_value_kind kind) {
  switch (kind) {
  case UMBER_HOST_NUM_WORKGROUPS: return values->workgroups;
  case UMBER_HOST_FIRST_VERTEX: return &values->first_vertex;
  case UMBER_HOST_FIRST_INSTANCE: return &values->first_instance;
  default: return NULL;
  }
}

static void bind_stage(Bindings *bindings, const umber_entry_point *entry,
                       const GpuResources *resources, const CommandValues *values) {
  for (size_t i = 0; i < entry->binding_count; i++) bind_as_reflected(bindings, entry->bindings[i]);
  if (entry->has_immediate_slot)
    write_constants(bindings, entry->immediate_slot.point, 0, resources->immediates,
                    resources->immediate_size);
  for (size_t i = 0; i < entry->host_value_count; i++) {
    const umber_host_value *value = entry->host_values[i];
    const uint32_t *words = command_value(values, value->kind);
    umber_slot slot = value->is_immediate ? entry->immediate_slot : value->uniform;
    if (words) write_constants(bindings, slot.point, value->offset, words, value->size);
  }
}

// --- Commands ------------------------------------------------------------------------------------

const GpuDispatch *hlsl_dispatch(const GpuDispatch *dispatch) {
  Stage stage = compile_stage(dispatch->shader, UMBER_STAGE_COMPUTE, NULL);
  CommandValues values = {
      .workgroups = {at_least_1(dispatch->x), at_least_1(dispatch->y), at_least_1(dispatch->z)}};
  Bindings bindings = copy_bindings(&dispatch->resources);
  bind_stage(&bindings, stage.entry, &dispatch->resources, &values);

  GpuDispatch *changed = gpu_alloc(sizeof *changed);
  *changed = *dispatch;
  changed->code = stage.code;
  changed->resources = (GpuResources){bindings.items, bindings.count};
  return changed;
}

const GpuDraw *hlsl_draw(const GpuDraw *draw) {
  CommandValues values = {.first_vertex = draw->indices ? (uint32_t)draw->base_vertex : draw->first,
                          .first_instance = draw->first_instance};
  Bindings bindings = copy_bindings(&draw->resources);
  GpuDraw *changed = gpu_alloc(sizeof *changed);
  *changed = *draw;

  const umber_locations *fragment_inputs = NULL;
  if (draw->fragment) {
    Stage fragment = compile_stage(draw->fragment, UMBER_STAGE_FRAGMENT, NULL);
    bind_stage(&bindings, fragment.entry, &draw->resources, &values);
    changed->fragment_code = fragment.code;
    fragment_inputs = input_locations(fragment.entry);
  }
  Stage vertex = compile_stage(draw->vertex, UMBER_STAGE_VERTEX, fragment_inputs);
  bind_stage(&bindings, vertex.entry, &draw->resources, &values);
  changed->vertex_code = vertex.code;
  changed->resources = (GpuResources){bindings.items, bindings.count};
  return changed;
}
