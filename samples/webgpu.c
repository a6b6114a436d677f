// What a WebGPU implementation does: createShaderModule with its compilation messages, and then
// createComputePipeline on several threads, with overrides, a layout and a cache.
#include <pthread.h>
#include <stdio.h>
#include <umber/reflection.h>

static const char wgsl[] =
    "diagnostic(off, no_such_rule);\n"
    "override width: u32;\n"
    "@group(0) @binding(10) var<storage, read_write> data: array<f32>;\n"
    "@compute @workgroup_size(width) fn main(@builtin(global_invocation_id) id: vec3u) {\n"
    "  data[id.x] *= 2;\n"
    "}\n";

// --- createShaderModule --------------------------------------------------------------------------

static umber_module *create_shader_module(void) {
  // Offer only what the device was asked for. A shader that uses more gets an error.
  umber_features features = UMBER_FEATURE_F16 | UMBER_FEATURE_POINTER_COMPOSITE_ACCESS;
  umber_module_desc desc = {.size = sizeof desc, .source = umber_str(wgsl), .features = &features};
  umber_module *module;
  umber_module_create(&desc, &module);

  // getCompilationInfo counts in UTF-16 units.
  static const char *const types[] = {[UMBER_SEVERITY_ERROR] = "error",
                                      [UMBER_SEVERITY_WARNING] = "warning",
                                      [UMBER_SEVERITY_INFO] = "info"};
  umber_diagnostics messages = umber_module_diagnostics(module);
  for (size_t i = 0; i < messages.count; i++) {
    const umber_diagnostic *message = messages.items[i];
    printf("%s at %u:%u (offset %u, length %u): %s\n", types[message->severity],
           message->range.line, message->range.utf16_column, message->range.utf16_offset,
           message->range.utf16_length, message->message.data);
  }
  return module;
}

// --- createComputePipeline -----------------------------------------------------------------------

// The pipeline layout has one storage buffer, which the backend keeps at binding 0.
static const umber_binding_move layout = {.from = {0, 10}, .to = {0, 0}};

static bool fits_layout(const umber_pipeline *pipeline) {
  const umber_entry_point *entry = umber_pipeline_reflection(pipeline)->entry_points[0];
  for (size_t i = 0; i < entry->binding_count; i++) {
    const umber_binding *binding = entry->bindings[i];
    if (binding->original.group != layout.from.group ||
        binding->original.binding != layout.from.binding ||
        binding->buffer_type != UMBER_BUFFER_STORAGE)
      return false;
  }
  return true;
}

// Null for a pipeline-creation error, such as a width of 0. The module needs no lock.
static umber_pipeline *compile(const umber_module *module, int width) {
  umber_pipeline_desc desc = {.size = sizeof desc,
                              .entry_point = umber_str("main"),
                              .constants = &(umber_constant){umber_str("width"), width},
                              .constant_count = 1,
                              .bindings = &(umber_bindings){.moves = &layout, .move_count = 1},
                              .reflect = true};
  umber_pipeline *pipeline;
  if (umber_pipeline_create(module, &desc, &pipeline) == UMBER_OK && fits_layout(pipeline))
    return pipeline;
  umber_pipeline_destroy(pipeline);
  return NULL;
}

enum { THREADS = 6, WIDTHS = 4 };

// Equal descriptions give equal bytes, so a cache needs only the description as its key. A cache
// that outlives the process would use umber_cache_key_compute.
typedef struct {
  const umber_module *module;
  pthread_mutex_t lock;
  umber_pipeline *by_width[WIDTHS];
  int requests, rejected;
} Cache;

static void request_pipeline(Cache *cache, int width) {
  pthread_mutex_lock(&cache->lock);
  bool is_cached = cache->by_width[width];
  cache->requests++;
  pthread_mutex_unlock(&cache->lock);
  if (is_cached) return;

  umber_pipeline *pipeline = compile(cache->module, width);
  pthread_mutex_lock(&cache->lock);
  cache->rejected += !pipeline;
  if (cache->by_width[width])
    umber_pipeline_destroy(pipeline); // Another thread was first.
  else
    cache->by_width[width] = pipeline;
  pthread_mutex_unlock(&cache->lock);
}

static void *worker(void *cache) {
  for (int width = 0; width < WIDTHS; width++) request_pipeline(cache, width);
  return NULL;
}

int main(void) {
  umber_module *module = create_shader_module();
  Cache cache = {module, PTHREAD_MUTEX_INITIALIZER};
  pthread_t threads[THREADS];
  for (int i = 0; i < THREADS; i++) pthread_create(&threads[i], NULL, worker, &cache);
  for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);

  int compiled = 0;
  for (int width = 0; width < WIDTHS; width++) {
    compiled += cache.by_width[width] != NULL;
    umber_pipeline_destroy(cache.by_width[width]);
  }
  printf("%d requests, %d compiled, %d rejected\n", cache.requests, compiled, cache.rejected);
  umber_module_destroy(module);
  return 0;
}
