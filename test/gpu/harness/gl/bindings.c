// Binds a stage's blocks, texture units and image units as its reflection says, and supplies the
// values that GLSL cannot query.

#include "gpu/harness/gl/internal.h"

typedef struct {
  const umber_entry_point *entry, *for_vulkan;
  const GpuResources *resources;
  GlDrawStart start;
} Stage;

// --- Finding the test's resources, which are at their places in Vulkan ---------------------------

static const GpuBinding *resource_at(const Stage *stage, umber_binding_point point) {
  for (size_t i = 0; i < stage->resources->binding_count; i++) {
    const GpuBinding *binding = &stage->resources->bindings[i];
    if (binding->set == point.group && binding->binding == point.binding) return binding;
  }
  gpu_fail("nothing is bound at %u:%u", point.group, point.binding);
}

static const GpuBinding *resource_named(const Stage *stage, umber_string name) {
  for (size_t i = 0; i < stage->for_vulkan->binding_count; i++) {
    const umber_binding *binding = stage->for_vulkan->bindings[i];
    if (strcmp(binding->name.data, name.data) == 0) return resource_at(stage, binding->point);
  }
  gpu_fail("'%s' has no binding in Vulkan", name.data);
}

static size_t bound_size(const GpuBinding *binding) {
  return binding->size ? binding->size : binding->buffer->size - binding->offset;
}

// --- Uniform blocks ------------------------------------------------------------------------------

const umber_binding *gl_find_uniform(const umber_entry_point *entry, uint32_t index) {
  for (size_t i = 0; i < entry->binding_count; i++) {
    const umber_binding *binding = entry->bindings[i];
    if (binding->buffer_type == UMBER_BUFFER_UNIFORM && binding->index == index) return binding;
  }
  return NULL;
}

static const GpuImageDesc *described_texture(const Stage *stage, const umber_host_value *value) {
  return &resource_named(stage, value->resource_name)->image->desc;
}

// Null for those that Vulkan needs too, which the test has supplied itself.
static const uint32_t *host_word(const Stage *stage, const umber_host_value *value) {
  switch (value->kind) {
  case UMBER_HOST_FIRST_VERTEX: return &stage->start.first_vertex;
  case UMBER_HOST_FIRST_INSTANCE: return &stage->start.first_instance;
  case UMBER_HOST_TEXTURE_LEVELS: return &described_texture(stage, value)->levels;
  case UMBER_HOST_TEXTURE_SAMPLES: return &described_texture(stage, value)->samples;
  default: return NULL;
  }
}

static uint32_t block_of(const Stage *stage, const umber_host_value *value) {
  return value->is_immediate ? stage->entry->immediate_slot.index : value->uniform.index;
}

// Binds a copy of the test's bytes, with the block's host values written over them.
static void bind_uniform_block(const Stage *stage, uint32_t index, const void *bytes, size_t size) {
  enum { ROW = 16, ROOM_FOR_HOST_VALUES = 1024 };
  GpuBuffer *block = gpu_buffer(NULL, (size + ROW - 1) / ROW * ROW + ROOM_FOR_HOST_VALUES);
  if (size) memcpy(block->bytes, bytes, size);
  for (size_t i = 0; i < stage->entry->host_value_count; i++) {
    const umber_host_value *value = stage->entry->host_values[i];
    const uint32_t *word = host_word(stage, value);
    if (!word || block_of(stage, value) != index) continue;
    if (value->offset + sizeof *word > block->size) gpu_fail("no room for a host value");
    memcpy((char *)block->bytes + value->offset, word, sizeof *word);
  }
  glBindBufferBase(GL_UNIFORM_BUFFER, index, block->gl);
}

static void bind_added_blocks(const Stage *stage) {
  const umber_entry_point *entry = stage->entry;
  if (entry->has_immediate_slot)
    bind_uniform_block(stage, entry->immediate_slot.index, stage->resources->immediates,
                       stage->resources->immediate_size);
  for (size_t i = 0; i < entry->host_value_count; i++) {
    const umber_host_value *value = entry->host_values[i];
    if (!value->is_immediate && !gl_find_uniform(entry, value->uniform.index))
      bind_uniform_block(stage, value->uniform.index, NULL, 0);
  }
}

// --- Resources -----------------------------------------------------------------------------------

static GLuint texture_name(const GpuBinding *resource) {
  return resource->image ? resource->image->gl : gl_name(resource->texels);
}

static void bind_texture_unit(const Stage *stage, const umber_binding *binding,
                              const GpuBinding *resource) {
  VkSampler sampler = VK_NULL_HANDLE;
  if (binding->sampler_name.length) sampler = resource_named(stage, binding->sampler_name)->sampler;
  glActiveTexture(GL_TEXTURE0 + binding->index);
  glBindTexture(resource->image ? gl_texture_target(resource->image) : GL_TEXTURE_BUFFER,
                texture_name(resource));
  glBindSampler(binding->index, gl_name(sampler));
}

static void bind_image_unit(const umber_binding *binding, const GpuBinding *resource) {
  static const GLenum accesses[] = {[UMBER_ACCESS_READ] = GL_READ_ONLY,
                                    [UMBER_ACCESS_WRITE] = GL_WRITE_ONLY,
                                    [UMBER_ACCESS_READ_WRITE] = GL_READ_WRITE};
  glBindImageTexture(binding->index, texture_name(resource), 0, GL_TRUE, 0,
                     accesses[binding->access],
                     gl_format(gpu_format(binding->view_format.data))->internal);
}

static void bind_resource(const Stage *stage, const umber_binding *binding) {
  const GpuBinding *resource = resource_named(stage, binding->name);
  if (binding->buffer_type == UMBER_BUFFER_UNIFORM)
    bind_uniform_block(stage, binding->index, (char *)resource->buffer->bytes + resource->offset,
                       bound_size(resource));
  else if (binding->kind == UMBER_BINDING_BUFFER)
    glBindBufferRange(GL_SHADER_STORAGE_BUFFER, binding->index, resource->buffer->gl,
                      (GLintptr)resource->offset, (GLsizeiptr)bound_size(resource));
  else if (binding->kind == UMBER_BINDING_STORAGE_TEXTURE ||
           binding->access == UMBER_ACCESS_READ_WRITE)
    bind_image_unit(binding, resource);
  else
    bind_texture_unit(stage, binding, resource);
}

void gl_bind_stage(GlStage compiled, const GpuResources *resources, GlDrawStart start) {
  Stage stage = {compiled.entry, compiled.for_vulkan, resources, start};
  for (size_t i = 0; i < stage.entry->binding_count; i++)
    bind_resource(&stage, stage.entry->bindings[i]);
  bind_added_blocks(&stage);
  gl_check();
}
