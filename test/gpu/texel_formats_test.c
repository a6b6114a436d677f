// Both emulations against native texel buffers, for every format. A decoder checks the loads too,
// and stands alone where the device has no native form.

#include <criterion/criterion.h>
#include <math.h>

#include "base/texel_formats.h"
#include "gpu/harness/gpu.h"
#include "support/files.h"
#include "support/numbers.h"

// Enough for every bit pattern of a 16-bit channel.
enum { SIDE = 256, TEXELS = SIDE * SIDE };

// Loads every texel. Then stores what it loaded or, with `given`, values from the host.
static const char shader[] =
    "@group(0) @binding(0) var source: texel_buffer<%s, read>;"
    "@group(0) @binding(1) var copy: texel_buffer<%s, read_write>;"
    "@group(0) @binding(2) var edges: texel_buffer<%s, read_write>;"
    "@group(0) @binding(3) var<storage, read_write> loaded: array<vec4<%s>>;"
    "@group(0) @binding(4) var<storage> given: array<vec4<%s>>;"
    "@compute @workgroup_size(256) fn main(@builtin(global_invocation_id) id: vec3u) {"
    "  loaded[id.x] = textureLoad(source, id.x);"
    "  textureStore(copy, id.x, loaded[id.x]);"
    "  textureStore(edges, id.x, given[id.x]);"
    "}";

typedef struct {
  const char *name;
  const TexelFormat *format;
  uint32_t size;
  GpuBuffer *source, *given;
} Trial;

typedef struct {
  const uint32_t *loaded;
  const uint8_t *copy, *edges;
} Results;

static GpuBinding bind(const Trial *t, umber_texel_buffer_mode mode, uint32_t number,
                       GpuBuffer *bytes) {
  GpuBinding binding = {0, number, 0, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, bytes};
  if (mode == UMBER_TEXEL_BUFFER_MODE_NATIVE) {
    binding.type =
        number ? VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER : VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER;
    binding.texels = gpu_texel_view(bytes, t->name, number);
  } else if (mode == UMBER_TEXEL_BUFFER_MODE_TEXTURE_2D) {
    binding.type = VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
    binding.image =
        gpu_image(&(GpuImageDesc){GPU_STORAGE, .format = t->name, .width = SIDE, .height = SIDE,
                                  .data = bytes->bytes, .data_size = bytes->size});
  }
  return binding;
}

static const uint8_t *bytes_of(const GpuBinding *binding) {
  return (binding->image ? gpu_image_read(binding->image) : binding->buffer)->bytes;
}

static Results run(const Trial *t, umber_texel_buffer_mode mode) {
  const char *scalar = scalar_name(channel_scalar(t->format->channel));
  GpuBinding bindings[5] = {bind(t, mode, 0, t->source)};
  for (uint32_t i = 1; i < 3; i++)
    bindings[i] = bind(t, mode, i, gpu_buffer(NULL, t->source->size));
  bindings[3] =
      (GpuBinding){0, 3, 0, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, gpu_buffer(NULL, t->given->size)};
  bindings[4] = (GpuBinding){0, 4, 0, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, t->given};
  umber_pipeline_desc desc = {.texel_buffers = &(umber_texel_buffers){mode}};
  gpu_dispatch(&(GpuDispatch){
      gpu_compile(test_format(shader, t->name, t->name, t->name, scalar, scalar), desc),
      {bindings, 5},
      TEXELS / 256});
  return (Results){bindings[3].buffer->bytes, bytes_of(&bindings[1]), bytes_of(&bindings[2])};
}

// --- Data ----------------------------------------------------------------------------------------

static void fill_source(Trial *t, uint32_t *seed) {
  static const uint32_t edges[] = {0,          1,          0x7fffffff, 0x80000000,
                                   0xffffffff, 0x7f7fffff, 0x00800000};
  t->source = gpu_buffer(NULL, TEXELS * t->size);
  memset(t->source->bytes, 0, t->source->size);
  for (uint32_t texel = 0, bit = 0; texel < TEXELS; texel++) {
    for (uint32_t i = 0; i < 4 && t->format->bits[i]; i++) {
      uint32_t field = texel * (2 * i + 1) + 77 * i; // An odd factor visits every pattern.
      if (t->format->bits[i] == 32)
        field = texel < COUNT_OF(edges) ? edges[texel] : random_bits(seed);
      for (uint32_t j = 0; j < t->format->bits[i]; j++, bit++)
        ((uint8_t *)t->source->bytes)[bit / 8] |= (uint8_t)((field >> j & 1) << bit % 8);
    }
  }
}

// In and out of range. Floats stay where an f16 is finite, as WGSL requires.
static void fill_given(Trial *t, uint32_t *seed) {
  t->given = gpu_buffer(NULL, TEXELS * sizeof(uint32_t[4]));
  uint32_t *words = t->given->bytes;
  for (uint32_t i = 0; i < TEXELS * 4; i++) {
    int32_t number = (int32_t)random_bits(seed) >> i / 4 % 32;
    words[i] = (uint32_t)number;
    if (t->format->channel == CHANNEL_FLOAT) words[i] = float_bits((float)number / 40000);
    if (t->format->channel <= CHANNEL_SNORM) words[i] = float_bits((float)number / 1.5e9F);
  }
}

// --- Checks --------------------------------------------------------------------------------------

static uint32_t component(const Trial *t, const uint8_t *bytes, uint32_t texel, uint32_t i) {
  const uint8_t *bits = t->format->bits;
  if (!bits[i])
    return channel_scalar(t->format->channel) == SCALAR_F32 ? float_bits(i == 3) : i == 3;
  if (t->format->flags & FORMAT_BGRA && i % 2 == 0) i = 2 - i;
  uint32_t first = 0;
  for (uint32_t j = 0; j < i; j++) first += bits[j];
  return decode_channel_bits(t->name, read_bits(bytes + texel * t->size, first, bits[i]), bits[i]);
}

// WGSL may treat an infinity or a NaN as it likes.
static bool is_portable(const Trial *t, uint32_t value) {
  return t->format->channel != CHANNEL_FLOAT || isfinite(bits_float(value));
}

static void check_against_decoder(const Trial *t, Results results, const char *mode) {
  for (uint32_t i = 0; i < TEXELS * 4; i++) {
    uint32_t wanted = component(t, t->source->bytes, i / 4, i % 4),
             copied = component(t, results.copy, i / 4, i % 4);
    if (!same_channel_value(t->name, results.loaded[i], wanted))
      cr_assert_fail("%s, %s: component %u loads as 0x%08x, not 0x%08x", t->name, mode, i,
                     results.loaded[i], wanted);
    if (is_portable(t, wanted) && copied != wanted)
      cr_assert_fail("%s, %s: component %u is copied as 0x%08x, not 0x%08x", t->name, mode, i,
                     copied, wanted);
  }
}

// A value between two small floats may become either, in WGSL and in Vulkan.
static bool is_either_rounding(const Trial *t, uint32_t i, uint32_t a, uint32_t b) {
  uint32_t bits = t->format->bits[i % 4], places = bits == 16 ? 10 : bits - 5;
  if (t->format->channel != CHANNEL_FLOAT || bits == 32) return false;
  float given = ((float *)t->given->bytes)[i], low = fminf(bits_float(a), bits_float(b)),
        high = fmaxf(bits_float(a), bits_float(b));
  float step = ldexpf(1, (int)fmaxf(logbf(given), -14) - (int)places);
  return low < given && given < high && high - low == step;
}

static void check_against_native(const Trial *t, Results results, Results native,
                                 const char *mode) {
  for (uint32_t i = 0; i < TEXELS * 4; i++) {
    uint32_t stored = component(t, results.edges, i / 4, i % 4),
             wanted = component(t, native.edges, i / 4, i % 4);
    if (!same_channel_value(t->name, results.loaded[i], native.loaded[i]))
      cr_assert_fail("%s, %s: component %u loads as 0x%08x, not 0x%08x", t->name, mode, i,
                     results.loaded[i], native.loaded[i]);
    if (stored != wanted && !is_either_rounding(t, i, stored, wanted))
      cr_assert_fail("%s, %s: 0x%08x is stored as 0x%08x, not 0x%08x", t->name, mode,
                     ((uint32_t *)t->given->bytes)[i], stored, wanted);
  }
}

// Returns whether the device has the format.
static bool check_format(Word word, uint32_t *seed) {
  Trial t = {word_text(word).data, texel_format(word), texel_size(texel_format(word))};
  fill_source(&t, seed);
  fill_given(&t, seed);
  Results buffer = run(&t, UMBER_TEXEL_BUFFER_MODE_STORAGE_BUFFER);
  check_against_decoder(&t, buffer, "storage-buffer");
  if (!gpu_buffer_supports(t.name, VK_FORMAT_FEATURE_UNIFORM_TEXEL_BUFFER_BIT |
                                       VK_FORMAT_FEATURE_STORAGE_TEXEL_BUFFER_BIT))
    return false;
  Results native = run(&t, UMBER_TEXEL_BUFFER_MODE_NATIVE),
          texture = run(&t, UMBER_TEXEL_BUFFER_MODE_TEXTURE_2D);
  check_against_decoder(&t, native, "native");
  check_against_decoder(&t, texture, "texture-2d");
  check_against_native(&t, buffer, native, "storage-buffer");
  check_against_native(&t, texture, native, "texture-2d");
  return true;
}

Test(texel_formats, emulations_match_native) {
  uint32_t seed = 1, count = 0, native = 0;
  for (Word word = FIRST_TEXEL_FORMAT; word <= LAST_ENUMERANT; word++, count++) {
    native += check_format(word, &seed);
    gpu_release_all();
  }
  cr_expect_eq(count, 40);
  cr_log_info("%u of %u formats were compared with native texel buffers", native, count);
}
