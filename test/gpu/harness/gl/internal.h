// What the files of the OpenGL back end share. ES's headers serve the desktop context too.

#ifndef UMBER_TEST_GPU_GL_INTERNAL_H
#define UMBER_TEST_GPU_GL_INTERNAL_H

#include <GLES3/gl32.h>
#include <umber/reflection.h>

// It needs the types of the header above.
#include <GLES2/gl2ext.h>

#include "gpu/harness/gl/gl.h"
#include "gpu/harness/internal.h"

// --- context.c -----------------------------------------------------------------------------------

void gl_open(void); // Unless it is open.
bool gl_is_desktop(void);
void gl_require_es_extension(const char *name);

// Fails if OpenGL has reported an error since the last check.
void gl_check(void);

// Waits for all commands, makes their writes visible, and checks.
void gl_finish(void);

static inline void *gl_handle(GLuint name) {
  return (void *)(uintptr_t)name; // NOLINT(performance-no-int-to-ptr): it is never dereferenced.
}

static inline GLuint gl_name(const void *handle) { return (GLuint)(uintptr_t)handle; }

// Makes an object that gpu_release_all deletes: GL_CREATE(Buffers).
#define GL_CREATE(Kind) gl_create(glGen##Kind, glDelete##Kind)
GLuint gl_create(void (*generate)(GLsizei, GLuint *), void (*destroy)(GLsizei, const GLuint *));

// --- formats.c -----------------------------------------------------------------------------------

typedef struct {
  VkFormat vk;
  GLenum internal;
  GLint channel_count;
  GLenum type;
} GlFormat;

const GlFormat *gl_format(const GpuFormat *format);
GLenum gl_pixel_format(const GpuFormat *format); // Such as GL_RG_INTEGER.

static inline GLenum gl_comparison(VkCompareOp op) { return GL_NEVER + op; } // In the same order.

// --- resources.c ---------------------------------------------------------------------------------

GLenum gl_texture_target(const GpuImage *image);
void gl_attach(GLenum framebuffer, GLenum attachment, const GpuImage *image, uint32_t level,
               uint32_t layer);

// --- program.c -----------------------------------------------------------------------------------

typedef struct {
  const char *text;                    // Null for a stage that is absent.
  const umber_entry_point *entry;      // As the GLSL binds it.
  const umber_entry_point *for_vulkan; // As the test has bound it.
} GlStage;

// The stages of a program share their binding points, so each takes those from `first_index` on.
GlStage gl_compile(const umber_pipeline *shader, umber_stage stage, uint32_t first_index,
                   const umber_locations *bgra_attributes);

// Links the stages and makes the program current.
void gl_use_program(GlStage first, GlStage second);

// --- bindings.c ----------------------------------------------------------------------------------

typedef struct {
  uint32_t first_vertex, first_instance;
} GlDrawStart;

// The binding that takes that uniform block. Null if the block is one that umber added.
const umber_binding *gl_find_uniform(const umber_entry_point *entry, uint32_t index);

void gl_bind_stage(GlStage compiled, const GpuResources *resources, GlDrawStart start);

#endif
