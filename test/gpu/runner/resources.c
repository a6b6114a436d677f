// The commands that make resources and attachments, and the one that probes them.

#include <stdio.h>

#include "gpu/runner/data.h"
#include "gpu/runner/run.h"

static const Choices comparisons = {{{"always", VK_COMPARE_OP_ALWAYS},
                                     {"never", VK_COMPARE_OP_NEVER},
                                     {"less", VK_COMPARE_OP_LESS},
                                     {"equal", VK_COMPARE_OP_EQUAL},
                                     {"less-equal", VK_COMPARE_OP_LESS_OR_EQUAL},
                                     {"greater", VK_COMPARE_OP_GREATER},
                                     {"not-equal", VK_COMPARE_OP_NOT_EQUAL},
                                     {"greater-equal", VK_COMPARE_OP_GREATER_OR_EQUAL}}};

static bool is_storage(const Command *command) { return strstr(command->name, "storage") != NULL; }

// --- Places --------------------------------------------------------------------------------------

static GpuBinding parse_place(const char *text) {
  GpuBinding place = {0};
  int end = 0;
  (void)sscanf(text, "%u:%u%n[%u]%n", &place.set, &place.binding, &end, &place.element, &end);
  if (!end || text[end]) gpu_fail("'%s' is not GROUP:BINDING or GROUP:BINDING[ELEMENT]", text);
  return place;
}

// Null if nothing is there.
static GpuBinding *find_binding(Run *run, GpuBinding place) {
  for (size_t i = 0; i < run->draw.resources.binding_count; i++) {
    GpuBinding *binding = &run->bindings[i];
    if (binding->set == place.set && binding->binding == place.binding &&
        binding->element == place.element)
      return binding;
  }
  return NULL;
}

static void bind(Run *run, GpuBinding binding) {
  GpuBinding *slot = find_binding(run, binding);
  if (!slot && run->draw.resources.binding_count == MAX_BINDINGS) gpu_fail("too many bindings");
  if (!slot) slot = &run->bindings[run->draw.resources.binding_count++];
  *slot = binding;
}

// Where `target0` to `target7` or `depth` is kept. Null for any other name.
static const GpuImage **find_attachment(Run *run, const char *name) {
  if (strcmp(name, "depth") == 0) return &run->draw.depth;
  if (strlen(name) != 7 || strncmp(name, "target", 6) != 0) return NULL;
  unsigned index = (unsigned)(name[6] - '0');
  return index < GPU_MAX_TARGETS ? &run->draw.targets[index] : NULL;
}

// --- Buffers -------------------------------------------------------------------------------------

static GpuBuffer *take_buffer(Command *command) {
  Data data = data_parse(command_rest(command));
  size_t size = (size_t)option_number(command, "size", (double)data.size);
  if (!size) gpu_fail("a buffer needs data or a size");
  return gpu_buffer(data_bytes(data, size), size);
}

void add_buffer(Run *run, Command *command) {
  GpuBinding binding = parse_place(command_word(command));
  binding.type =
      is_storage(command) ? VK_DESCRIPTOR_TYPE_STORAGE_BUFFER : VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
  binding.buffer = take_buffer(command);
  bind(run, binding);
}

void add_texel_buffer(Run *run, Command *command) {
  GpuBinding binding = parse_place(command_word(command));
  const char *format = command_word(command);
  binding.type = is_storage(command) ? VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER
                                     : VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;
  binding.buffer = take_buffer(command);
  binding.texels = gpu_texel_view(binding.buffer, format, is_storage(command));
  bind(run, binding);
}

void set_immediates(Run *run, Command *command) {
  Data data = data_parse(command_rest(command));
  size_t size = (data.size + 3) / 4 * 4;
  run->draw.resources.immediates = data_bytes(data, size);
  run->draw.resources.immediate_size = size;
}

void set_vertex_buffer(Run *run, Command *command) {
  static const Choices steps = {{{"vertex", false}, {"instance", true}}};
  size_t slot = (size_t)parse_number(command_word(command));
  if (slot >= MAX_VERTEX_BUFFERS) gpu_fail("slot %zu is past the last", slot);
  run->vertex_buffers[slot] =
      (GpuVertexBuffer){.buffer = take_buffer(command),
                        .stride = (uint32_t)option_number(command, "stride", 0),
                        .per_instance = option_choice(command, "step", &steps)};
  if (run->draw.vertex_buffer_count <= slot) run->draw.vertex_buffer_count = slot + 1;
}

void add_attribute(Run *run, Command *command) {
  GpuAttribute attribute = {.location = (uint32_t)parse_number(command_word(command))};
  attribute.format = command_word(command);
  attribute.slot = (uint32_t)option_number(command, "slot", 0);
  attribute.offset = (uint32_t)option_number(command, "offset", 0);
  size_t i = 0;
  while (i < run->draw.attribute_count && run->attributes[i].location != attribute.location) i++;
  if (i == MAX_ATTRIBUTES) gpu_fail("too many attributes");
  run->attributes[i] = attribute;
  if (i == run->draw.attribute_count) run->draw.attribute_count++;
}

void set_indices(Run *run, Command *command) {
  bool is_short = strncmp(command->rest, "u16", 3) == 0;
  run->draw.index_type = is_short ? VK_INDEX_TYPE_UINT16 : VK_INDEX_TYPE_UINT32;
  run->draw.indices = take_buffer(command);
}

// --- Images and samplers -------------------------------------------------------------------------

// Takes `FORMAT WxHxD` and the options that textures and attachments share.
static GpuImage *take_image(Command *command, GpuImageDesc desc) {
  desc.format = command_word(command);
  double size[3] = {1, 1, 1};
  parse_numbers(command_word(command), 'x', size, 3);
  desc.width = (uint32_t)size[0];
  desc.height = (uint32_t)size[1];
  desc.depth = (uint32_t)size[2];
  desc.samples = (uint32_t)option_number(command, "samples", 1);
  double clear[4] = {0};
  if (option_numbers(command, "clear", clear, 4)) desc.clear = clear;
  Data data = data_parse(command_rest(command));
  desc.data = data_bytes(data, data.size);
  desc.data_size = data.size;
  return gpu_image(&desc);
}

void add_texture(Run *run, Command *command) {
  static const Choices dimensions = {{{"1d", GPU_1D},
                                      {"2d", GPU_2D},
                                      {"2d-array", GPU_2D_ARRAY},
                                      {"cube", GPU_CUBE},
                                      {"cube-array", GPU_CUBE_ARRAY},
                                      {"3d", GPU_3D}}};
  GpuBinding binding = parse_place(command_word(command));
  binding.type =
      is_storage(command) ? VK_DESCRIPTOR_TYPE_STORAGE_IMAGE : VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE;
  const char *word = command_word(command);
  const GpuImage **attachment = find_attachment(run, word);
  if (attachment) {
    if (!*attachment) gpu_fail("there is no %s", word);
    binding.image = *attachment;
    *attachment = NULL;
  } else {
    GpuImageDesc desc = {.use = is_storage(command) ? GPU_STORAGE : GPU_SAMPLED,
                         .dimension = (GpuDimension)parse_choice(word, &dimensions),
                         .layers = (uint32_t)option_number(command, "layers", 0),
                         .levels = (uint32_t)option_number(command, "levels", 1),
                         .resident_width = (uint32_t)option_number(command, "resident-width", 0)};
    binding.image = take_image(command, desc);
  }
  bind(run, binding);
}

void add_sampler(Run *run, Command *command) {
  static const Choices filters = {{{"nearest", VK_FILTER_NEAREST}, {"linear", VK_FILTER_LINEAR}}};
  static const Choices mipmaps = {
      {{"nearest", VK_SAMPLER_MIPMAP_MODE_NEAREST}, {"linear", VK_SAMPLER_MIPMAP_MODE_LINEAR}}};
  static const Choices addresses = {{{"clamp-to-edge", VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE},
                                     {"repeat", VK_SAMPLER_ADDRESS_MODE_REPEAT},
                                     {"mirror-repeat", VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT}}};
  GpuBinding binding = parse_place(command_word(command));
  const GpuBinding *earlier = find_binding(run, binding);
  if (earlier && earlier->type != VK_DESCRIPTOR_TYPE_STORAGE_IMAGE) binding.image = earlier->image;
  binding.type =
      binding.image ? VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER : VK_DESCRIPTOR_TYPE_SAMPLER;

  VkFilter filter = (VkFilter)option_choice(command, "filter", &filters);
  VkSamplerAddressMode address =
      (VkSamplerAddressMode)option_choice(command, "address", &addresses);
  binding.sampler = gpu_sampler((VkSamplerCreateInfo){
      .magFilter = filter,
      .minFilter = filter,
      .mipmapMode = (VkSamplerMipmapMode)option_choice(command, "mipmap", &mipmaps),
      .addressModeU = address,
      .addressModeV = address,
      .addressModeW = address,
      .compareEnable = command_option(command, "compare") != NULL,
      .compareOp = (VkCompareOp)option_choice(command, "compare", &comparisons)});
  bind(run, binding);
}

void add_input_attachment(Run *run, Command *command) {
  GpuBinding binding = parse_place(command_word(command));
  const char *name = command_word(command);
  const GpuImage **target = find_attachment(run, name);
  if (!target || !*target || target == &run->draw.depth) gpu_fail("there is no target '%s'", name);
  binding.type = VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT;
  binding.image = *target;
  bind(run, binding);
}

void set_target(Run *run, Command *command) {
  *find_attachment(run, command->name) = take_image(command, (GpuImageDesc){.use = GPU_TARGET});
}

void set_depth(Run *run, Command *command) {
  static const double farthest[4] = {1};
  run->depth_compare = (VkCompareOp)option_choice(command, "compare", &comparisons);
  run->draw.depth = take_image(command, (GpuImageDesc){.use = GPU_TARGET, .clear = farthest});
}

// --- Probes --------------------------------------------------------------------------------------

static GpuBinding find_probed(Run *run, const char *name) {
  const GpuImage **attachment = find_attachment(run, name);
  const GpuBinding *found =
      attachment ? &(GpuBinding){.image = *attachment} : find_binding(run, parse_place(name));
  if (!found || (!found->buffer && !found->image)) gpu_fail("%s has nothing to probe", name);
  return *found;
}

void probe(Run *run, Command *command) {
  GpuBinding probed = find_probed(run, command_word(command));
  const GpuBuffer *buffer = probed.buffer;
  size_t offset = (size_t)option_number(command, "offset", 0);
  if (probed.image) {
    const char *sample = command_option(command, "sample");
    if (sample) probed.image = gpu_image_sample(probed.image, (uint32_t)parse_number(sample));
    double at[3] = {0};
    option_numbers(command, "at", at, 3);
    offset += gpu_texel_offset(probed.image, (uint32_t)option_number(command, "level", 0),
                               (uint32_t)at[0], (uint32_t)at[1], (uint32_t)at[2]);
    buffer = gpu_image_read(probed.image);
  }
  if (offset > buffer->size) gpu_fail("the probe starts past the end");
  Tolerance tolerance = {option_number(command, "within", 0), option_number(command, "ulps", 0)};
  data_probe(data_parse(command_rest(command)), (const char *)buffer->bytes + offset,
             buffer->size - offset, tolerance);
  run->has_probed = true;
}
