// The harness's second back end: OpenGL, through EGL with no window.
//
// It does what a WebGPU implementation's compatibility mode would. Each stage is compiled again, as
// GLSL, and all that is bound follows from that pipeline's reflection.

#ifndef UMBER_TEST_GPU_GL_H
#define UMBER_TEST_GPU_GL_H

#include "gpu/harness/gpu.h"

bool gpu_runs_gl(void);

// These stand in for the Vulkan half of the functions of gpu.h. The handle of a texel view or a
// sampler holds its OpenGL name.
void gl_create_buffer(GpuBuffer *buffer);
VkBufferView gl_texel_view(const GpuBuffer *buffer, const GpuFormat *format);
VkSampler gl_sampler(const VkSamplerCreateInfo *info);

void gl_create_image(GpuImage *image);
void gl_clear_image(const GpuImage *image, VkClearColorValue value); // A depth is its first float.
void gl_upload_image(const GpuImage *image, const GpuBuffer *texels);
void gl_download_image(const GpuImage *image, const GpuBuffer *texels);
void gl_resolve_image(const GpuImage *from, const GpuImage *to);

void gl_dispatch(const GpuDispatch *dispatch);
void gl_draw(const GpuDraw *draw);

#endif
