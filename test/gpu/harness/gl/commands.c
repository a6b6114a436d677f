// Dispatches and draws.

#include "gpu/harness/gl/internal.h"

void gl_dispatch(const GpuDispatch *dispatch) {
  GlStage stage = gl_compile(dispatch->shader, UMBER_STAGE_COMPUTE, 0, NULL);
  gl_use_program(stage, (GlStage){0});
  gl_bind_stage(stage, &dispatch->resources, (GlDrawStart){0});
  glDispatchCompute(at_least_1(dispatch->x), at_least_1(dispatch->y), at_least_1(dispatch->z));
  gl_finish();
}

// --- Vertices ------------------------------------------------------------------------------------

static const umber_locations *bgra_attributes(const GpuDraw *draw) {
  uint32_t *items = gpu_alloc(draw->attribute_count * sizeof *items);
  umber_locations *locations = gpu_alloc(sizeof *locations);
  locations->items = items;
  for (size_t i = 0; i < draw->attribute_count; i++)
    if (gpu_format(draw->attributes[i].format)->vk == VK_FORMAT_B8G8R8A8_UNORM)
      items[locations->count++] = draw->attributes[i].location;
  return locations;
}

static void bind_attribute(const GpuAttribute *attribute) {
  const GpuFormat *format = gpu_format(attribute->format);
  const GlFormat *gl = gl_format(format);
  glEnableVertexAttribArray(attribute->location);
  glVertexAttribBinding(attribute->location, attribute->slot);
  if (format->kind == GPU_FLOAT)
    glVertexAttribFormat(attribute->location, gl->channel_count, gl->type, GL_TRUE,
                         attribute->offset);
  else
    glVertexAttribIFormat(attribute->location, gl->channel_count, gl->type, attribute->offset);
}

// ES 3.1 draws from vertex 0 and instance 0, so each buffer is bound from the draw's start.
static void bind_vertex_buffers(const GpuDraw *draw, GlDrawStart start) {
  glBindVertexArray(GL_CREATE(VertexArrays));
  for (uint32_t i = 0; i < draw->vertex_buffer_count; i++) {
    const GpuVertexBuffer *slot = &draw->vertex_buffers[i];
    if (!slot->buffer) continue;
    int32_t first = (int32_t)(slot->per_instance ? start.first_instance : start.first_vertex);
    GLintptr offset = (GLintptr)slot->offset + (GLintptr)first * slot->stride;
    if (offset < 0) gpu_skip("a base vertex before the start of a vertex buffer");
    glBindVertexBuffer(i, slot->buffer->gl, offset, (GLsizei)slot->stride);
    glVertexBindingDivisor(i, slot->per_instance);
  }
  for (size_t i = 0; i < draw->attribute_count; i++) bind_attribute(&draw->attributes[i]);
}

static uint32_t index_at(const GpuDraw *draw, uint32_t i) {
  if (!draw->indices) return i;
  if (draw->index_type == VK_INDEX_TYPE_UINT16)
    return ((const uint16_t *)draw->indices->bytes)[draw->first + i];
  return ((const uint32_t *)draw->indices->bytes)[draw->first + i];
}

// A flat value comes from a primitive's last vertex, and in WebGPU from its first. So the draw's
// vertices are listed again, with each primitive's first moved to its end.
static void draw_primitives(const GpuDraw *draw) {
  static const struct {
    GLenum mode;
    uint32_t size, step;
  } topologies[] = {[GPU_TRIANGLES] = {GL_TRIANGLES, 3, 3},
                    [GPU_TRIANGLE_STRIP] = {GL_TRIANGLES, 3, 1},
                    [GPU_LINES] = {GL_LINES, 2, 2},
                    [GPU_POINTS] = {GL_POINTS, 1, 1}};
  uint32_t size = topologies[draw->topology].size, step = topologies[draw->topology].step;
  GpuBuffer *buffer = gpu_buffer(NULL, (size_t)at_least_1(draw->count) * size * sizeof(uint32_t));
  uint32_t *indices = buffer->bytes;
  GLsizei count = 0;
  for (uint32_t first = 0; first + size <= draw->count; first += step) {
    bool is_reversed = draw->topology == GPU_TRIANGLE_STRIP && first % 2;
    for (uint32_t i = 1; i < size; i++)
      indices[count++] = index_at(draw, first + (is_reversed ? size - i : i));
    indices[count++] = index_at(draw, first);
  }
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer->gl);
  glDrawElementsInstanced(topologies[draw->topology].mode, count, GL_UNSIGNED_INT, NULL,
                          (GLsizei)at_least_1(draw->instances));
}

// --- Fixed functions -----------------------------------------------------------------------------

static void set_enabled(GLenum capability, bool is_enabled) {
  (is_enabled ? glEnable : glDisable)(capability);
}

static void bind_attachments(const GpuDraw *draw) {
  glBindFramebuffer(GL_FRAMEBUFFER, GL_CREATE(Framebuffers));
  glFramebufferParameteri(GL_FRAMEBUFFER, GL_FRAMEBUFFER_DEFAULT_WIDTH, 1);
  glFramebufferParameteri(GL_FRAMEBUFFER, GL_FRAMEBUFFER_DEFAULT_HEIGHT, 1);
  const GpuImage *any = draw->depth;
  if (draw->depth) gl_attach(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, draw->depth, 0, 0);
  GLenum attachments[GPU_MAX_TARGETS] = {GL_NONE};
  for (uint32_t i = 0; i < GPU_MAX_TARGETS; i++) {
    if (!draw->targets[i]) continue;
    any = draw->targets[i];
    attachments[i] = GL_COLOR_ATTACHMENT0 + i;
    gl_attach(GL_FRAMEBUFFER, attachments[i], any, 0, 0);
  }
  glDrawBuffers(draw->blend == GPU_BLEND_DUAL_SOURCE ? 1 : GPU_MAX_TARGETS, attachments);
  glViewport(0, 0, any ? (GLsizei)any->desc.width : 1, any ? (GLsizei)any->desc.height : 1);
}

static uint32_t clip_distance_count(const umber_entry_point *vertex) {
  for (size_t i = 0; i < vertex->output_count; i++)
    if (strcmp(vertex->outputs[i]->builtin.data, "clip_distances") == 0)
      return vertex->outputs[i]->type->count;
  return 0;
}

static void set_fixed_functions(const GpuDraw *draw, const umber_entry_point *vertex) {
  enum { MAX_CLIP_DISTANCES = 8 };
  for (uint32_t i = 0; i < MAX_CLIP_DISTANCES; i++)
    set_enabled(GL_CLIP_DISTANCE0_EXT + i, i < clip_distance_count(vertex));
  glFrontFace(GL_CW); // The shader negates y, which turns each triangle over.

  set_enabled(GL_DEPTH_CLAMP_EXT, draw->depth_clamp);
  set_enabled(GL_DEPTH_TEST, draw->depth);
  glDepthFunc(gl_comparison(draw->depth_compare ? *draw->depth_compare : VK_COMPARE_OP_ALWAYS));
  const float *range = draw->depth_range;
  glDepthRangef(range ? range[0] : 0, range ? range[1] : 1);

  set_enabled(GL_BLEND, draw->blend != GPU_BLEND_NONE);
  glBlendFunc(draw->blend == GPU_BLEND_DUAL_SOURCE ? GL_SRC1_COLOR_EXT : GL_ONE, GL_ONE);
}

void gl_draw(const GpuDraw *draw) {
  enum { FIRST_FRAGMENT_INDEX = 16 };
  GlStage vertex = gl_compile(draw->vertex, UMBER_STAGE_VERTEX, 0, bgra_attributes(draw));
  GlStage fragment = {0};
  if (draw->fragment)
    fragment = gl_compile(draw->fragment, UMBER_STAGE_FRAGMENT, FIRST_FRAGMENT_INDEX, NULL);
  gl_use_program(vertex, fragment);

  GlDrawStart start = {draw->indices ? (uint32_t)draw->base_vertex : draw->first,
                       draw->first_instance};
  gl_bind_stage(vertex, &draw->resources, start);
  if (draw->fragment) gl_bind_stage(fragment, &draw->resources, start);
  bind_vertex_buffers(draw, start);
  bind_attachments(draw);
  set_fixed_functions(draw, vertex.entry);
  draw_primitives(draw);
  gl_finish();
}
