// Draws the same bytes with the hardware's vertex input and with pulling, and compares what the
// shader saw. A decoder stands in for the hardware where that cannot fetch a layout.

#include <criterion/criterion.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "gpu/harness/gpu.h"
#include "support/files.h"
#include "support/numbers.h"

// The stride leaves room for the widest format at the furthest offset.
enum { STRIDE = 24, ELEMENTS = 16, START = 12, WIDTHS = 4, SEEN = 16 };
enum { BASE_VERTEX = 3, FIRST_INSTANCE = 5, INSTANCES = 2 };
static const uint16_t indices[] = {4, 0, 2};

typedef struct {
  umber_vertex_format format;
  const char *name;
  uint32_t bits, count;
  uint32_t offset;
  bool per_instance;
} Layout;

static const char *scalar_of(const Layout *layout) {
  return strstr(layout->name, "uint") ? "u32" : strstr(layout->name, "sint") ? "i32" : "f32";
}

// One attribute feeds an input of each width. Each point keeps them in a pixel of four targets.
static const char *shader_for(const Layout *layout) {
  return test_format(
      "alias T = %s;"
      "struct In { @location(1) b: vec2<T>, @builtin(instance_index) instance: u32, @location(3) "
      "d: vec4<T> }"
      "struct Seen { @location(0) a: vec4u, @location(1) b: vec4u, @location(2) c: vec4u, "
      "@location(3) d: vec4u }"
      "struct Point { @builtin(position) position: vec4f,"
      "  @location(0) @interpolate(flat) a: vec4u, @location(1) @interpolate(flat) b: vec4u,"
      "  @location(2) @interpolate(flat) c: vec4u, @location(3) @interpolate(flat) d: vec4u }"
      "@vertex fn vs(@location(0) a: T, rest: In, @location(2) c: vec3<T>, @builtin(vertex_index) "
      "vertex: u32) -> Point {"
      "  let pixel = vertex + 8 * (rest.instance - %d);"
      "  return Point(vec4((f32(pixel) + 0.5) / 8 - 1, 0, 0, 1), bitcast<vec4u>(vec4(a, 0, 0, 0)),"
      "    bitcast<vec4u>(vec4(rest.b, 0, 0)), bitcast<vec4u>(vec4(c, 0)), bitcast<vec4u>(rest.d));"
      "}"
      "@fragment fn fs(p: Point) -> Seen { return Seen(p.a, p.b, p.c, p.d); }",
      scalar_of(layout), FIRST_INSTANCE);
}

typedef uint32_t Seen[WIDTHS][SEEN][4];

static void draw(GpuDraw desc, const char *wgsl, Seen seen) {
  desc.fragment = gpu_compile(wgsl, (umber_pipeline_desc){.entry_point = umber_str("fs")});
  desc.indices = gpu_buffer(indices, sizeof indices);
  desc.index_type = VK_INDEX_TYPE_UINT16;
  desc.topology = GPU_POINTS;
  desc.count = sizeof indices / sizeof *indices;
  desc.instances = INSTANCES;
  desc.first_instance = FIRST_INSTANCE;
  desc.base_vertex = BASE_VERTEX;
  for (int i = 0; i < WIDTHS; i++)
    desc.targets[i] = gpu_image(&(GpuImageDesc){GPU_TARGET, .format = "rgba32uint", .width = SEEN,
                                                .clear = (double[4]){0}});
  gpu_draw(&desc);
  for (int i = 0; i < WIDTHS; i++)
    memcpy(seen[i], gpu_image_read(desc.targets[i])->bytes, sizeof seen[i]);
}

static void fetch(const Layout *layout, const GpuBuffer *bytes, Seen seen) {
  const char *wgsl = shader_for(layout);
  GpuAttribute attributes[WIDTHS];
  for (uint32_t i = 0; i < WIDTHS; i++)
    attributes[i] = (GpuAttribute){i, 0, layout->offset, layout->name};
  draw((GpuDraw){.vertex = gpu_compile(wgsl, (umber_pipeline_desc){.entry_point = umber_str("vs"),
                                                                   .emit_point_size = true}),
                 .vertex_buffers = &(GpuVertexBuffer){bytes, START, STRIDE, layout->per_instance},
                 .vertex_buffer_count = 1,
                 .attributes = attributes,
                 .attribute_count = WIDTHS},
       wgsl, seen);
  // Vulkan and WebGPU both make the most negative snorm -1, but lavapipe gives a little less.
  uint32_t *words = (uint32_t *)seen;
  for (size_t i = 0; strstr(layout->name, "snorm") && i < sizeof(Seen) / sizeof *words; i++)
    words[i] = float_bits(fmaxf(bits_float(words[i]), -1));
}

// Slot 0 is null. The offsets are a uniform for one step mode, and immediates for the other.
static void pull(const Layout *layout, const GpuBuffer *bytes, Seen seen) {
  static const uint32_t starts[4] = {0, START};
  const char *wgsl = shader_for(layout);
  umber_vertex_attribute attributes[WIDTHS];
  for (uint32_t i = 0; i < WIDTHS; i++)
    attributes[i] = (umber_vertex_attribute){layout->format, layout->offset, i};
  umber_vertex_buffer buffers[] = {
      {0}, {STRIDE, (umber_step_mode)layout->per_instance, attributes, WIDTHS}};
  umber_vertex_pulling pulling = {0, buffers, 2,
                                  &(umber_table_place){{0, 7}, layout->per_instance}};
  GpuBinding bindings[] = {
      {0, 1, 0, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, bytes},
      {0, 7, 0, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, gpu_buffer(starts, sizeof starts)}};
  draw((GpuDraw){.vertex = gpu_compile(wgsl, (umber_pipeline_desc){.vertex_pulling = &pulling,
                                                                   .emit_point_size = true}),
                 .resources = {bindings, 2, starts, sizeof starts}},
       wgsl, seen);
}

static uint32_t decode_component(const Layout *layout, const uint8_t *element, uint32_t i) {
  bool is_float = strcmp(scalar_of(layout), "f32") == 0;
  if (i >= layout->count) return is_float ? float_bits(i == 3) : i == 3;
  if (strstr(layout->name, "bgra") && i % 2 == 0) i = 2 - i;
  uint32_t bits = layout->bits == 10 && i == 3 ? 2 : layout->bits;
  return decode_channel_bits(layout->name,
                             read_bits(element + layout->offset, i * layout->bits, bits), bits);
}

static void decode(const Layout *layout, const GpuBuffer *bytes, Seen seen) {
  memset(seen, 0, sizeof(Seen));
  for (uint32_t instance = 0; instance < INSTANCES; instance++) {
    for (size_t i = 0; i < sizeof indices / sizeof *indices; i++) {
      uint32_t vertex = indices[i] + BASE_VERTEX,
               element = layout->per_instance ? instance + FIRST_INSTANCE : vertex;
      for (uint32_t width = 0; width < WIDTHS; width++)
        for (uint32_t j = 0; j <= width; j++)
          seen[width][vertex + 8 * instance][j] =
              decode_component(layout, (uint8_t *)bytes->bytes + START + element * STRIDE, j);
    }
  }
}

static void expect_same(const Layout *layout, Seen pulled, Seen other, const char *source) {
  const uint32_t *a = (uint32_t *)pulled, *b = (uint32_t *)other;
  for (size_t i = 0; i < sizeof(Seen) / sizeof *a; i++)
    if (!same_channel_value(layout->name, a[i], b[i]))
      cr_assert_fail("%s at offset %u: word %zu is 0x%08x, but %s gives 0x%08x", layout->name,
                     layout->offset, i, a[i], source, b[i]);
}

static Layout layout_of(umber_vertex_format format) {
  const char *name = umber_vertex_format_name(format).data, *times = strchr(name, 'x');
  uint32_t bits = (uint32_t)strtoul(strpbrk(name, "0123456789"), NULL, 10);
  return (Layout){format, name, bits, bits == 10 ? 4 : times ? (uint32_t)(times[1] - '0') : 1};
}

// Returns whether the hardware could fetch the format.
static bool check_format(umber_vertex_format format, uint32_t *seed) {
  Layout layout = layout_of(format);
  uint32_t size = gpu_format(layout.name)->size;
  bool is_fetchable = gpu_buffer_supports(layout.name, VK_FORMAT_FEATURE_VERTEX_BUFFER_BIT);
  for (uint32_t variant = 0; variant < 10; variant++) {
    layout.offset = variant / 2;
    layout.per_instance = variant % 2;
    GpuBuffer *bytes = gpu_buffer(NULL, START + STRIDE * ELEMENTS);
    for (size_t i = 0; i < bytes->size; i++)
      ((uint8_t *)bytes->bytes)[i] = (uint8_t)random_bits(seed);
    memset((uint8_t *)bytes->bytes + START + FIRST_INSTANCE * STRIDE, 0x80,
           STRIDE); // The most negative.
    Seen pulled, other;
    pull(&layout, bytes, pulled);
    decode(&layout, bytes, other);
    expect_same(&layout, pulled, other, "the decoder");
    if (is_fetchable && layout.offset % (size < 4 ? size : 4) == 0) {
      fetch(&layout, bytes, other);
      expect_same(&layout, pulled, other, "the hardware");
    }
    gpu_release_all();
  }
  return is_fetchable;
}

Test(vertex_pulling, every_format_offset_and_step_mode) {
  uint32_t seed = 1, count = 0, fetched = 0;
  for (umber_vertex_format format = 1; umber_vertex_format_name(format).length; format++, count++)
    fetched += check_format(format, &seed);
  cr_expect_eq(count, 42);
  cr_log_info("%u of %u formats were compared with the hardware", fetched, count);
}
