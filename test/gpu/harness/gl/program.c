// Compiles a test's stages as GLSL, and links them.

#include "gpu/harness/gl/internal.h"

// --- From WGSL to GLSL ---------------------------------------------------------------------------

// Gives each resource the number that umber chose for it, plus `first`.
static void shift_resources(umber_pipeline_desc *desc, const umber_entry_point *entry,
                            uint32_t first) {
  umber_index_move *moves = gpu_alloc(entry->binding_count * sizeof *moves);
  for (size_t i = 0; i < entry->binding_count; i++) {
    const umber_binding *binding = entry->bindings[i];
    moves[i] = (umber_index_move){binding->original, first + binding->index,
                                  binding->sampler_name.length ? &binding->sampler_original : NULL};
  }
  desc->index_moves = moves;
  desc->index_move_count = entry->binding_count;
}

// The same for the blocks of immediates and of host values.
static void shift_added_blocks(umber_pipeline_desc *desc, const umber_entry_point *entry,
                               uint32_t first) {
  umber_slot *immediates = gpu_alloc(sizeof *immediates);
  immediates->index = first + entry->immediate_slot.index;
  desc->immediates = immediates;

  for (size_t i = 0; i < entry->host_value_count; i++) {
    const umber_host_value *value = entry->host_values[i];
    if (value->is_immediate) continue;
    const umber_binding *holder = gl_find_uniform(entry, value->uniform.index);
    if (holder && holder->role != UMBER_ROLE_HOST_VALUES) continue;
    umber_host_values_place *place = gpu_alloc(sizeof *place);
    place->uniform = (umber_slot){value->uniform.point, first + value->uniform.index};
    desc->host_values = place;
  }
}

static GlStage compile(const GpuSource *source, umber_pipeline_desc desc,
                       const umber_entry_point *for_vulkan) {
  const umber_pipeline *pipeline = gpu_compile(source->wgsl, desc);
  return (GlStage){umber_pipeline_text(pipeline).data,
                   umber_pipeline_reflection(pipeline)->entry_points[0], for_vulkan};
}

GlStage gl_compile(const umber_pipeline *shader, umber_stage stage, uint32_t first_index,
                   const umber_locations *bgra_attributes) {
  const GpuSource *source = gpu_source_of(shader);
  const umber_entry_point *for_vulkan = gpu_first_entry_point(source, stage);
  for (size_t i = 0; i < for_vulkan->binding_count; i++)
    if (for_vulkan->bindings[i]->count == 0) gpu_skip("binding arrays");
  umber_pipeline_desc desc = source->desc;
  if (desc.bindings && desc.bindings->preset) gpu_skip("SDL's layout");
  // llvmpipe's OpenGL gives every sample the position of the pixel's centre.
  if (desc.position_w_at_sample) gpu_skip("a position at the sample");
  if (!desc.entry_point.length) desc.entry_point = for_vulkan->name;
  desc.output = UMBER_OUTPUT_GLSL;
  desc.glsl_desktop = gl_is_desktop();
  desc.bgra_attributes = bgra_attributes;
  desc.reflect = true;

  GlStage from_zero = compile(source, desc, for_vulkan);
  if (first_index == 0) return from_zero;
  shift_resources(&desc, from_zero.entry, first_index);
  shift_added_blocks(&desc, from_zero.entry, first_index);
  return compile(source, desc, for_vulkan);
}

// --- From GLSL to a program ----------------------------------------------------------------------

enum { LOG_SIZE = 2048 };

static void attach_shader(GLuint program, GLenum type, const char *text) {
  GLuint shader = glCreateShader(type);
  glShaderSource(shader, 1, &text, NULL);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader); // It lasts as long as the program.

  GLint is_compiled;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &is_compiled);
  if (is_compiled) return;
  char log[LOG_SIZE];
  glGetShaderInfoLog(shader, sizeof log, NULL, log);
  gpu_fail("invalid GLSL: %s\n%s", log, text);
}

static void attach_stage(GLuint program, GlStage stage) {
  static const GLenum types[] = {[UMBER_STAGE_VERTEX] = GL_VERTEX_SHADER,
                                 [UMBER_STAGE_FRAGMENT] = GL_FRAGMENT_SHADER,
                                 [UMBER_STAGE_COMPUTE] = GL_COMPUTE_SHADER};
  attach_shader(program, types[stage.entry->stage], stage.text);
}

static void delete_program(void *program) { glDeleteProgram(gl_name(program)); }

void gl_use_program(GlStage first, GlStage second) {
  gl_open();
  GLuint program = glCreateProgram();
  gpu_defer(delete_program, gl_handle(program));
  attach_stage(program, first);
  if (second.text)
    attach_stage(program, second);
  else if (first.entry->stage == UMBER_STAGE_VERTEX && !gl_is_desktop())
    attach_shader(program, GL_FRAGMENT_SHADER, "#version 310 es\nvoid main() {}\n");
  glLinkProgram(program);

  GLint is_linked;
  glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
  if (!is_linked) {
    char log[LOG_SIZE];
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    gpu_fail("the stages do not link: %s", log);
  }
  glUseProgram(program);
}
