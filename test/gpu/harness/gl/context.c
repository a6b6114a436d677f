// Opens the context, and reports its errors.

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <stdio.h>
#include <stdlib.h>

#include "gpu/harness/gl/internal.h"

static GpuApi chosen_api;
static char first_error[1024];

void gpu_use_api(GpuApi api) { chosen_api = api; }
bool gpu_runs_gl(void) { return chosen_api != GPU_VULKAN; }
bool gl_is_desktop(void) { return chosen_api == GPU_OPENGL; }

static void note_message(GLenum source, GLenum type, GLuint id, GLenum severity, GLsizei length,
                         const GLchar *message, const void *user) {
  (void)id, (void)severity, (void)length, (void)user;
  // The compiler's messages are in its log too, where they come with the text.
  if (source == GL_DEBUG_SOURCE_API && type == GL_DEBUG_TYPE_ERROR && !*first_error)
    (void)snprintf(first_error, sizeof first_error, "%s", message);
}

static void create_context(void) {
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
  if (!eglInitialize(display, NULL, NULL)) gpu_fail("EGL has no surfaceless display");
  const EGLint attributes[] = {EGL_CONTEXT_MAJOR_VERSION,
                               gl_is_desktop() ? 4 : 3,
                               EGL_CONTEXT_MINOR_VERSION,
                               gl_is_desktop() ? 5 : 1,
                               EGL_CONTEXT_OPENGL_DEBUG,
                               EGL_TRUE,
                               EGL_NONE};
  eglBindAPI(gl_is_desktop() ? EGL_OPENGL_API : EGL_OPENGL_ES_API);
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
  if (!context || !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context))
    gpu_fail("EGL has no %s context", gl_is_desktop() ? "OpenGL 4.5" : "OpenGL ES 3.1");
}

// ES always has these on.
static void enable_desktop_features(void) {
  enum { PROGRAM_POINT_SIZE = 0x8642, TEXTURE_CUBE_MAP_SEAMLESS = 0x884F };
  glEnable(PROGRAM_POINT_SIZE);
  glEnable(TEXTURE_CUBE_MAP_SEAMLESS);
  glEnable(GL_FRAMEBUFFER_SRGB_EXT);
}

void gl_open(void) {
  if (eglGetCurrentContext()) return;
  setenv("LIBGL_ALWAYS_SOFTWARE", "true", 0);
  // With one thread, llvmpipe gives each workgroup the memory that the last one left.
  setenv("LP_NUM_THREADS", "1", 0);
  create_context();
  glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
  glDebugMessageCallback(note_message, NULL);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glDisable(GL_DITHER);
  if (gl_is_desktop()) enable_desktop_features();
}

void gl_require_es_extension(const char *name) {
  if (!gl_is_desktop() && !strstr((const char *)glGetString(GL_EXTENSIONS), name)) gpu_skip(name);
}

void gl_check(void) {
  if (!*first_error) return;
  char message[sizeof first_error];
  memcpy(message, first_error, sizeof message);
  *first_error = '\0';
  gpu_fail("%s", message);
}

void gl_finish(void) {
  glMemoryBarrier(GL_ALL_BARRIER_BITS);
  glFinish();
  gl_check();
}

typedef struct {
  GLuint name;
  void (*destroy)(GLsizei, const GLuint *);
} Object;

static void destroy_object(void *data) {
  Object *object = data;
  object->destroy(1, &object->name);
}

GLuint gl_create(void (*generate)(GLsizei, GLuint *), void (*destroy)(GLsizei, const GLuint *)) {
  gl_open();
  Object *object = gpu_alloc(sizeof *object);
  object->destroy = destroy;
  generate(1, &object->name);
  gpu_defer(destroy_object, object);
  return object->name;
}
