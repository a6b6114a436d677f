// Declares an entry point's inputs and outputs. Each is a variable at module scope.

#include "writer/glsl/writer.h"

// --- Built-in values -----------------------------------------------------------------------------

// As it is read or, if it is only an output, written. Those that WGSL has unsigned are converted.
static const char *const builtin_names[IR_BUILTIN_COUNT] = {
    [IR_BUILTIN_VERTEX_INDEX] = "uint(gl_VertexID)",
    [IR_BUILTIN_INSTANCE_INDEX] = "uint(gl_InstanceID)",
    [IR_BUILTIN_POSITION] = "gl_FragCoord",
    [IR_BUILTIN_POINT_SIZE] = "gl_PointSize",
    [IR_BUILTIN_CLIP_DISTANCES] = "gl_ClipDistance",
    [IR_BUILTIN_FRONT_FACING] = "gl_FrontFacing",
    [IR_BUILTIN_PRIMITIVE_INDEX] = "uint(gl_PrimitiveID)",
    [IR_BUILTIN_SAMPLE_INDEX] = "uint(gl_SampleID)",
    [IR_BUILTIN_SAMPLE_MASK] = "uint(gl_SampleMaskIn[0])",
    [IR_BUILTIN_FRAG_DEPTH] = "gl_FragDepth",
    [IR_BUILTIN_LOCAL_INVOCATION_ID] = "gl_LocalInvocationID",
    [IR_BUILTIN_LOCAL_INVOCATION_INDEX] = "gl_LocalInvocationIndex",
    [IR_BUILTIN_GLOBAL_INVOCATION_ID] = "gl_GlobalInvocationID",
    [IR_BUILTIN_WORKGROUP_ID] = "gl_WorkGroupID",
    [IR_BUILTIN_NUM_WORKGROUPS] = "gl_NumWorkGroups",
};

static const char *builtin_name(const IrVariable *variable) {
  IrBuiltin builtin = variable->interface.builtin;
  bool is_position_output = builtin == IR_BUILTIN_POSITION && variable->space == IR_SPACE_OUTPUT;
  return is_position_output ? "gl_Position" : builtin_names[builtin];
}

TextPrecedence glsl_put_builtin_store(TextWriter *w, IrValue store) {
  const IrInstruction *place = ir_at(w->ir, ir_operand(w->ir, store, 0));
  if (place->op != IR_GLOBAL ||
      w->ir->variables.items[place->literal].interface.builtin != IR_BUILTIN_SAMPLE_MASK)
    return TEXT_DECLINED;
  put_pattern(w, "gl_SampleMask[0] = int($1)", store);
  return TEXT_ASSIGNMENT;
}

// Those that ES has as extensions are part of desktop GLSL.
static void use_es_extension(TextWriter *w, GlslExtension extension) {
  if (!glsl_of(w)->is_desktop) glsl_use_extension(w, extension);
}

// The mode is only a hint, so an ES device that lacks the extension goes without.
static void put_depth_mode(TextWriter *w, Word mode) {
  bool is_optional = !glsl_of(w)->is_desktop;
  use_es_extension(w, GLSL_CONSERVATIVE_DEPTH);
  if (is_optional) put_line(w, "#ifdef GL_EXT_conservative_depth");
  put(w, mode == WORD_less ? "layout(depth_less)" : "layout(depth_greater)");
  put(w, " out float gl_FragDepth;\n");
  if (is_optional) put_line(w, "#endif");
}

static void redeclare_builtin(TextWriter *w, const IrVariable *variable) {
  const IrInterface *interface = &variable->interface;
  if (interface->builtin == IR_BUILTIN_PRIMITIVE_INDEX) use_es_extension(w, GLSL_GEOMETRY_SHADER);
  if (interface->is_invariant && variable->space == IR_SPACE_OUTPUT)
    put_line(w, "invariant gl_Position;");
  if (interface->depth_mode) put_depth_mode(w, interface->depth_mode);
  if (interface->builtin == IR_BUILTIN_CLIP_DISTANCES) {
    use_es_extension(w, GLSL_CLIP_CULL_DISTANCE);
    put(w, "out float gl_ClipDistance[");
    put_number(w, ir_type(w->ir, variable->type)->count);
    put(w, "];\n");
  }
}

// --- Locations -----------------------------------------------------------------------------------

// Some linkers match the stages by name as well as by location, so the one follows from the other.
static void put_location_name(TextWriter *w, const IrVariable *variable) {
  bool is_input = variable->space == IR_SPACE_INPUT;
  bool is_vertex = w->entry_point->stage == IR_STAGE_VERTEX;
  const char *role = "varying";
  if (is_vertex && is_input) role = "attribute";
  if (!is_vertex && !is_input) role = variable->interface.blend_src ? "second_color" : "color";
  put(w, role);
  put_number(w, variable->interface.location);
}

// Returns its name.
static umber_string declare_location(TextWriter *w, const IrVariable *variable) {
  const IrInterface *interface = &variable->interface;
  put(w, "layout(location = ");
  put_number(w, interface->location);
  if (interface->has_blend_src) {
    use_es_extension(w, GLSL_BLEND_FUNC_EXTENDED);
    put(w, ", index = ");
    put_number(w, interface->blend_src);
  }
  put(w, ") ");
  if (interface->interpolation == WORD_flat) put(w, "flat ");
  if (interface->interpolation == WORD_linear) put(w, "noperspective ");
  if (interface->sampling == WORD_centroid) put(w, "centroid ");
  if (interface->sampling == WORD_sample) put(w, "sample ");
  put(w, variable->space == IR_SPACE_INPUT ? "in " : "out ");
  put_type(w, variable->type);
  put_char(w, ' ');
  uint32_t start = w->out.chars.count;
  put_location_name(w, variable);
  umber_string name = {w->out.chars.items + start, w->out.chars.count - start};
  name = arena_string(&w->context->scratch, name);
  put(w, ";\n");
  return name;
}

void glsl_declare_stage_value(TextWriter *w, uint32_t variable_index) {
  const IrVariable *variable = &w->ir->variables.items[variable_index];
  TextMark mark = begin_declaration(w);
  if (variable->interface.builtin == IR_BUILTIN_NONE) {
    w->variable_names[variable_index] = declare_location(w, variable);
  } else {
    w->variable_names[variable_index] = umber_str(builtin_name(variable));
    redeclare_builtin(w, variable);
  }
  end_declaration(w, mark);
}
