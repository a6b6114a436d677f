// Buffers, images and samplers.

#include <EGL/egl.h>

#include "gpu/harness/gl/internal.h"

// --- Buffers and samplers ------------------------------------------------------------------------

void gl_create_buffer(GpuBuffer *buffer) {
  enum {
    ACCESS =
        GL_MAP_READ_BIT | GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT_EXT | GL_MAP_COHERENT_BIT_EXT
  };
  buffer->gl = GL_CREATE(Buffers);
  gl_require_es_extension("GL_EXT_buffer_storage");
  PFNGLBUFFERSTORAGEEXTPROC allocate = (PFNGLBUFFERSTORAGEEXTPROC)eglGetProcAddress(
      gl_is_desktop() ? "glBufferStorage" : "glBufferStorageEXT");
  glBindBuffer(GL_COPY_WRITE_BUFFER, buffer->gl);
  allocate(GL_COPY_WRITE_BUFFER, (GLsizeiptr)buffer->size, NULL, ACCESS);
  buffer->bytes = glMapBufferRange(GL_COPY_WRITE_BUFFER, 0, (GLsizeiptr)buffer->size, ACCESS);
  gl_check();
  memset(buffer->bytes, GPU_FILLER, buffer->size);
}

VkBufferView gl_texel_view(const GpuBuffer *buffer, const GpuFormat *format) {
  if (!gl_is_desktop()) gpu_skip("texel buffers");
  // A buffer texture has no signed normalised, packed or BGRA format.
  if (strstr(format->name, "snorm") || strstr(format->name, "10") || strstr(format->name, "bgra"))
    gpu_skip(format->name);
  GLuint texture = GL_CREATE(Textures);
  glBindTexture(GL_TEXTURE_BUFFER, texture);
  glTexBuffer(GL_TEXTURE_BUFFER, gl_format(format)->internal, buffer->gl);
  gl_check();
  return gl_handle(texture);
}

VkSampler gl_sampler(const VkSamplerCreateInfo *info) {
  static const GLint minifications[2][2] = {{GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST_MIPMAP_LINEAR},
                                            {GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR}};
  static const GLint wraps[] = {[VK_SAMPLER_ADDRESS_MODE_REPEAT] = GL_REPEAT,
                                [VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT] = GL_MIRRORED_REPEAT,
                                [VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE] = GL_CLAMP_TO_EDGE};
  GLuint sampler = GL_CREATE(Samplers);
  glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, info->magFilter ? GL_LINEAR : GL_NEAREST);
  glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER,
                      minifications[info->minFilter][info->mipmapMode]);
  glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wraps[info->addressModeU]);
  glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wraps[info->addressModeV]);
  glSamplerParameteri(sampler, GL_TEXTURE_WRAP_R, wraps[info->addressModeW]);
  if (info->compareEnable) {
    glSamplerParameteri(sampler, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glSamplerParameteri(sampler, GL_TEXTURE_COMPARE_FUNC, (GLint)gl_comparison(info->compareOp));
  }
  gl_check();
  return gl_handle(sampler);
}

// --- Images --------------------------------------------------------------------------------------

GLenum gl_texture_target(const GpuImage *image) {
  static const GLenum targets[] = {[GPU_1D] = GL_TEXTURE_2D,
                                   [GPU_2D] = GL_TEXTURE_2D,
                                   [GPU_2D_ARRAY] = GL_TEXTURE_2D_ARRAY,
                                   [GPU_CUBE] = GL_TEXTURE_CUBE_MAP,
                                   [GPU_CUBE_ARRAY] = GL_TEXTURE_CUBE_MAP_ARRAY,
                                   [GPU_3D] = GL_TEXTURE_3D};
  return image->desc.samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : targets[image->desc.dimension];
}

// Whether OpenGL addresses it with a third number. A cube's faces have targets of their own.
static bool is_layered(const GpuImage *image) {
  GpuDimension dimension = image->desc.dimension;
  return dimension == GPU_2D_ARRAY || dimension == GPU_CUBE_ARRAY || dimension == GPU_3D;
}

static GLenum face_target(const GpuImage *image, uint32_t layer) {
  bool is_cube = image->desc.dimension == GPU_CUBE;
  return is_cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + layer : gl_texture_target(image);
}

void gl_create_image(GpuImage *image) {
  const GpuImageDesc *desc = &image->desc;
  if (desc->resident_width) gpu_skip("sparse textures");
  if (desc->dimension == GPU_CUBE_ARRAY && !gl_is_desktop()) gpu_skip("cube array textures");
  GLenum target = gl_texture_target(image), format = gl_format(image->format)->internal;
  GLsizei width = (GLsizei)desc->width, height = (GLsizei)desc->height;
  image->gl = GL_CREATE(Textures);
  glBindTexture(target, image->gl);
  if (desc->samples > 1)
    glTexStorage2DMultisample(target, (GLsizei)desc->samples, format, width, height, GL_TRUE);
  else if (is_layered(image))
    glTexStorage3D(target, (GLsizei)desc->levels, format, width, height,
                   (GLsizei)(desc->depth * desc->layers));
  else
    glTexStorage2D(target, (GLsizei)desc->levels, format, width, height);

  // With the default filters, a texture of integers or depths is incomplete, even to load from.
  if (desc->samples == 1) {
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  }
  gl_check();
}

void gl_attach(GLenum framebuffer, GLenum attachment, const GpuImage *image, uint32_t level,
               uint32_t layer) {
  if (is_layered(image))
    glFramebufferTextureLayer(framebuffer, attachment, image->gl, (GLint)level, (GLint)layer);
  else
    glFramebufferTexture2D(framebuffer, attachment, face_target(image, layer), image->gl,
                           (GLint)level);
}

// --- Moving texels, one layer of one level at a time ---------------------------------------------

typedef struct {
  const GpuImage *image;
  uint32_t level, layer;
  GLsizei width, height;
  size_t offset; // In the layout of GpuImageDesc.data.
} Slice;

static void for_each_slice(const GpuImage *image, void (*visit)(const Slice *, void *),
                           void *data) {
  for (uint32_t level = 0; level < image->desc.levels; level++) {
    VkExtent3D size = gpu_level_extent(image, level);
    for (uint32_t layer = 0; layer < size.depth * image->desc.layers; layer++)
      visit(&(Slice){image, level, layer, (GLsizei)size.width, (GLsizei)size.height,
                     gpu_texel_offset(image, level, 0, 0, layer)},
            data);
  }
  gl_check();
}

static void bind_as_framebuffer(GLenum framebuffer, const Slice *slice) {
  bool is_depth = slice->image->format->kind == GPU_DEPTH;
  glBindFramebuffer(framebuffer, GL_CREATE(Framebuffers));
  gl_attach(framebuffer, is_depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, slice->image,
            slice->level, slice->layer);
}

static void clear_slice(const Slice *slice, void *data) {
  const VkClearColorValue *value = data;
  bind_as_framebuffer(GL_FRAMEBUFFER, slice);
  switch (slice->image->format->kind) {
  case GPU_FLOAT: glClearBufferfv(GL_COLOR, 0, value->float32); break;
  case GPU_UINT: glClearBufferuiv(GL_COLOR, 0, value->uint32); break;
  case GPU_SINT: glClearBufferiv(GL_COLOR, 0, value->int32); break;
  case GPU_DEPTH: glClearBufferfv(GL_DEPTH, 0, value->float32); break;
  }
}

void gl_clear_image(const GpuImage *image, VkClearColorValue value) {
  for_each_slice(image, clear_slice, &value);
}

// ES has no BGRA, so such an image is kept as RGBA.
static void swap_red_and_blue(const GpuImage *image, const GpuBuffer *texels) {
  if (image->format->vk != VK_FORMAT_B8G8R8A8_UNORM) return;
  uint8_t *bytes = texels->bytes;
  for (size_t i = 0; i < texels->size; i += 4) {
    uint8_t first = bytes[i];
    bytes[i] = bytes[i + 2];
    bytes[i + 2] = first;
  }
}

static void upload_slice(const Slice *slice, void *bytes) {
  const GpuImage *image = slice->image;
  GLenum target = face_target(image, slice->layer);
  GLenum format = gl_pixel_format(image->format), type = gl_format(image->format)->type;
  const char *texels = (const char *)bytes + slice->offset;
  if (is_layered(image))
    glTexSubImage3D(target, (GLint)slice->level, 0, 0, (GLint)slice->layer, slice->width,
                    slice->height, 1, format, type, texels);
  else
    glTexSubImage2D(target, (GLint)slice->level, 0, 0, slice->width, slice->height, format, type,
                    texels);
}

void gl_upload_image(const GpuImage *image, const GpuBuffer *texels) {
  swap_red_and_blue(image, texels);
  glBindTexture(gl_texture_target(image), image->gl);
  for_each_slice(image, upload_slice, texels->bytes);
}

static void download_slice(const Slice *slice, void *bytes) {
  const GpuFormat *format = slice->image->format;
  bind_as_framebuffer(GL_FRAMEBUFFER, slice);
  glReadPixels(0, 0, slice->width, slice->height, gl_pixel_format(format), gl_format(format)->type,
               (char *)bytes + slice->offset);
}

void gl_download_image(const GpuImage *image, const GpuBuffer *texels) {
  if (image->format->kind == GPU_DEPTH) gl_require_es_extension("GL_NV_read_depth");
  for_each_slice(image, download_slice, texels->bytes);
  swap_red_and_blue(image, texels);
}

void gl_resolve_image(const GpuImage *from, const GpuImage *to) {
  GLint width = (GLint)from->desc.width, height = (GLint)from->desc.height;
  bind_as_framebuffer(GL_READ_FRAMEBUFFER, &(Slice){from});
  bind_as_framebuffer(GL_DRAW_FRAMEBUFFER, &(Slice){to});
  glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  gl_check();
}
