// What GLSL asks of lowering, and the outline of the text.

#include "writer/glsl/glsl.h"

#include "writer/glsl/writer.h"

Target glsl_target(const umber_pipeline_desc *desc) {
  Target target = target_from_description(desc);
  target.workarounds = 0;
  target.keeps_names = true;
  target.wraps_signed_integers = true;

  // Padding members give std430 any layout of WGSL's, but nothing packs std140 any closer.
  target.memory.storage = TARGET_TYPED;
  target.memory.uniform = TARGET_ROWS;
  target.memory.immediate = TARGET_ROWS;
  // `inout` copies, which only shows in memory that other invocations share.
  target.memory.pointer_spaces = 1 << IR_SPACE_FUNCTION | 1 << IR_SPACE_PRIVATE;

  target.textures.joins_layer = true;
  target.textures.combines_samplers = true;
  target.textures.lacks_bgra_storage = true;

  // OpenGL's first row is at the bottom of clip space, and WebGPU's at the top.
  target.stages.flips_y = !desc->flip_y;
  target.stages.has_symmetric_depth = true;
  target.stages.bgra_attributes = desc->bgra_attributes;

  target.lacks = TARGET_LACKS_FLOAT_REMAINDER | TARGET_LACKS_PACKED_DOT | TARGET_LACKS_DEMOTE;
  // ES packs and unpacks four bytes at medium precision, which is less than WGSL promises.
  if (!desc->glsl_desktop) target.lacks |= TARGET_LACKS_FMA | TARGET_LACKS_NORMALIZED_PACKING;
  return target;
}

// --- Module scope --------------------------------------------------------------------------------

static void declare_workgroup_size(TextWriter *w) {
  static const char *const starts[] = {
      "layout(local_size_x = ", ", local_size_y = ", ", local_size_z = "};
  TextMark mark = begin_declaration(w);
  for (size_t i = 0; i < COUNT_OF(starts); i++) {
    put(w, starts[i]);
    put_number(w, w->entry_point->workgroup_size[i]);
  }
  put(w, ") in;\n");
  end_declaration(w, mark);
}

// A long zero is left to the start of `main`.
static void declare_plain_variable(TextWriter *w, const IrVariable *variable) {
  bool is_zeroed_later = glsl_is_long_zero(w, variable->initializer);
  TextMark mark = begin_declaration(w);
  if (variable->space == IR_SPACE_WORKGROUP) put(w, "shared ");
  if (variable->is_constant && !is_zeroed_later) put(w, "const ");
  put_type(w, variable->type);
  put_char(w, ' ');
  put_string(w, variable_name(w, variable));
  if (variable->initializer.index && !is_zeroed_later) {
    put(w, " = ");
    put_initializer(w, variable->initializer);
  }
  put(w, ";\n");
  end_declaration(w, mark);
}

static void declare_variables(TextWriter *w) {
  for (uint32_t i = 0; i < w->ir->variables.count; i++) {
    const IrVariable *variable = &w->ir->variables.items[i];
    w->span = variable->span;
    switch (variable->space) {
    case IR_SPACE_UNIFORM:
    case IR_SPACE_STORAGE:
    case IR_SPACE_IMMEDIATE: glsl_declare_buffer(w, i); break;
    case IR_SPACE_HANDLE: glsl_declare_texture(w, i); break;
    case IR_SPACE_INPUT:
    case IR_SPACE_OUTPUT: glsl_declare_stage_value(w, i); break;
    default: declare_plain_variable(w, variable); break;
    }
  }
}

// --- The whole text ------------------------------------------------------------------------------

static void put_header(TextWriter *w) {
  static const char *const extension_lines[GLSL_EXTENSION_COUNT] = {
      [GLSL_BLEND_FUNC_EXTENDED] = "#extension GL_EXT_blend_func_extended : require",
      [GLSL_CLIP_CULL_DISTANCE] = "#extension GL_EXT_clip_cull_distance : require",
      [GLSL_CONSERVATIVE_DEPTH] = "#extension GL_EXT_conservative_depth : enable",
      [GLSL_GEOMETRY_SHADER] = "#extension GL_EXT_geometry_shader : require",
      [GLSL_TEXTURE_SHADOW_LOD] = "#extension GL_EXT_texture_shadow_lod : require",
  };
  const Glsl *glsl = glsl_of(w);
  put_line(w, glsl->is_desktop ? "#version 450 core" : "#version 310 es");
  for (uint32_t i = 0; i < GLSL_EXTENSION_COUNT; i++)
    if (glsl->extensions >> i & 1) put_line(w, extension_lines[i]);
  if (glsl->is_desktop) return;
  put_line(w, "precision highp float;");
  put_line(w, "precision highp int;");
}

TextOutput write_glsl(Context *context, const Ir *ir, const umber_pipeline_desc *desc) {
  glsl_check_features(context, ir, desc->glsl_desktop);
  if (context_has_errors(context)) return (TextOutput){0};

  Glsl glsl = {.is_desktop = desc->glsl_desktop};
  TextWriter w;
  text_writer_init(&w, context, ir, &glsl_language, &glsl);
  if (desc->debug_info) enable_line_directives(&w, TEXT_FILES_BY_NUMBER);
  w.entry_name = (umber_string)STRING("main");
  if (w.entry_point->stage == IR_STAGE_COMPUTE) declare_workgroup_size(&w);
  declare_variables(&w);
  put_functions(&w);
  put_header(&w);
  return text_writer_finish(&w, glsl.is_desktop ? 450 : 310);
}
