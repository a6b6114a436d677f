// The entry point, where all variables start, since Metal's program scope holds only constants.
// Resources and builtins are its parameters, and private and workgroup variables its locals. Other
// functions reach them through one struct of references, `Globals`.

#include "writer/msl/writer.h"

enum { VERTEX_ATTRIBUTE_COUNT = 31, COLOR_ATTACHMENT_COUNT = 8 };

typedef bool (*VariableTest)(const TextWriter *w, const IrVariable *variable);

static bool is_used(const TextWriter *w, const IrVariable *variable) {
  return ir_at(w->ir, variable->place)->use_count != 0;
}

static bool is_stage_value(const IrVariable *variable) {
  return variable->space == IR_SPACE_INPUT || variable->space == IR_SPACE_OUTPUT;
}

static bool is_in_globals(const TextWriter *w, const IrVariable *variable) {
  return !is_stage_value(variable) && !variable->is_constant && is_used(w, variable);
}

static bool is_in_inputs(const TextWriter *w, const IrVariable *variable) {
  (void)w;
  return variable->space == IR_SPACE_INPUT && !variable->interface.builtin &&
         !variable->interface.is_color;
}

static bool is_in_outputs(const TextWriter *w, const IrVariable *variable) {
  (void)w;
  return variable->space == IR_SPACE_OUTPUT;
}

static bool is_clip_distances(const TextWriter *w, const IrVariable *variable) {
  return is_in_outputs(w, variable) && variable->interface.builtin == IR_BUILTIN_CLIP_DISTANCES;
}

static bool is_subgroup_size(const TextWriter *w, const IrVariable *variable) {
  (void)w;
  return variable->interface.builtin == IR_BUILTIN_SUBGROUP_SIZE;
}

static const IrVariable *find_variable(const TextWriter *w, VariableTest test) {
  FOR_EACH(const IrVariable, variable, &w->ir->variables)
    if (test(w, variable)) return variable;
  return NULL;
}

static void put_variable_name(TextWriter *w, const IrVariable *variable) {
  put_string(w, variable_name(w, variable));
}

static void put_typed_name(TextWriter *w, const IrVariable *variable) {
  put_type_pattern(w, "$t $n", variable->type, variable_name(w, variable));
}

// --- Using variables -----------------------------------------------------------------------------

void msl_declare_tables(TextWriter *w) {
  FOR_EACH(const IrVariable, variable, &w->ir->variables) {
    if (!variable->is_constant || !is_used(w, variable)) continue;
    TextMark mark = begin_declaration(w);
    put(w, "constant ");
    put_typed_name(w, variable);
    put(w, " = ");
    put_initializer(w, variable->initializer);
    put(w, ";\n");
    end_declaration(w, mark);
  }
}

void msl_put_globals_parameter(TextWriter *w) {
  msl_of(w)->has_globals = true;
  put(w, "thread Globals& g");
}

TextPrecedence msl_put_variable(TextWriter *w, const IrVariable *variable) {
  if (is_in_inputs(w, variable))
    put(w, "in.");
  else if (is_in_outputs(w, variable) && !is_clip_distances(w, variable))
    put(w, "out.");
  else if (!w->in_entry_point && !variable->is_constant)
    put(w, "g.");
  put_variable_name(w, variable);
  return TEXT_PRIMARY;
}

// Only functions other than the entry point's own take a ballot.
void msl_put_subgroup_size(TextWriter *w) {
  msl_of(w)->needs_subgroup_size = true;
  put(w, "g.subgroup_size");
}

// --- Attributes ----------------------------------------------------------------------------------

static const char builtin_attributes[IR_BUILTIN_COUNT][sizeof "simdgroup_index_in_threadgroup"] = {
    [IR_BUILTIN_VERTEX_INDEX] = "vertex_id",
    [IR_BUILTIN_INSTANCE_INDEX] = "instance_id",
    [IR_BUILTIN_POSITION] = "position",
    [IR_BUILTIN_POINT_SIZE] = "point_size",
    [IR_BUILTIN_CLIP_DISTANCES] = "clip_distance",
    [IR_BUILTIN_FRONT_FACING] = "front_facing",
    [IR_BUILTIN_PRIMITIVE_INDEX] = "primitive_id",
    [IR_BUILTIN_SAMPLE_INDEX] = "sample_id",
    [IR_BUILTIN_SAMPLE_MASK] = "sample_mask",
    [IR_BUILTIN_FRAG_DEPTH] = "depth(any)",
    [IR_BUILTIN_LOCAL_INVOCATION_ID] = "thread_position_in_threadgroup",
    [IR_BUILTIN_LOCAL_INVOCATION_INDEX] = "thread_index_in_threadgroup",
    [IR_BUILTIN_GLOBAL_INVOCATION_ID] = "thread_position_in_grid",
    [IR_BUILTIN_WORKGROUP_ID] = "threadgroup_position_in_grid",
    [IR_BUILTIN_NUM_WORKGROUPS] = "threadgroups_per_grid",
    [IR_BUILTIN_SUBGROUP_SIZE] = "threads_per_simdgroup",
    [IR_BUILTIN_SUBGROUP_INVOCATION_ID] = "thread_index_in_simdgroup",
    [IR_BUILTIN_SUBGROUP_ID] = "simdgroup_index_in_threadgroup",
    [IR_BUILTIN_NUM_SUBGROUPS] = "simdgroups_per_threadgroup",
};

static void put_numbered(TextWriter *w, const char *opening, uint32_t number) {
  put(w, opening);
  put_number(w, number);
  put_char(w, ')');
}

static void put_builtin_attribute(TextWriter *w, const IrVariable *variable) {
  const IrInterface *interface = &variable->interface;
  if (interface->depth_mode)
    put(w, interface->depth_mode == WORD_less ? "depth(less)" : "depth(greater)");
  else
    put(w, builtin_attributes[interface->builtin]);
  if (interface->is_invariant && variable->space == IR_SPACE_OUTPUT) put(w, ", invariant");
}

// The default is center_perspective.
static void put_interpolation(TextWriter *w, const IrInterface *interface) {
  bool is_centered = interface->sampling != WORD_centroid && interface->sampling != WORD_sample;
  bool is_linear = interface->interpolation == WORD_linear;
  if (interface->interpolation == WORD_flat) {
    put(w, ", flat");
  } else if (is_linear || !is_centered) {
    put(w, ", ");
    put_string(w, word_text(is_centered ? WORD_center : (Word)interface->sampling));
    put(w, is_linear ? "_no_perspective" : "_perspective");
  }
}

static void put_location(TextWriter *w, const IrVariable *variable, const char *opening,
                         const char *noun, uint32_t count) {
  uint32_t location = variable->interface.location;
  if (location >= count)
    diag_error(w->context, variable->span, "MSL has no %s %u: the last is %u", noun, location,
               count - 1);
  put_numbered(w, opening, location);
}

static void put_stage_attributes(TextWriter *w, const IrVariable *variable) {
  const IrInterface *interface = &variable->interface;
  bool is_input = variable->space == IR_SPACE_INPUT;
  bool is_vertex = w->entry_point->stage == IR_STAGE_VERTEX;
  put(w, " [[");
  if (interface->builtin) {
    put_builtin_attribute(w, variable);
  } else if (is_vertex && is_input) {
    put_location(w, variable, "attribute(", "vertex attribute", VERTEX_ATTRIBUTE_COUNT);
  } else if (is_vertex || (is_input && !interface->is_color)) {
    put_numbered(w, "user(locn", interface->location);
    if (is_input) put_interpolation(w, interface);
  } else {
    put_location(w, variable, "color(", "color attachment", COLOR_ATTACHMENT_COUNT);
    if (interface->has_blend_src) put_numbered(w, ", index(", interface->blend_src);
  }
  put(w, "]]");
}

static void put_slot_attribute(TextWriter *w, const IrVariable *variable) {
  const IrType *type = ir_type(w->ir, variable->type);
  if (type->kind == IR_TYPE_BINDING_ARRAY) type = ir_type(w->ir, type->element);
  const char *handle = type->kind == IR_TYPE_SAMPLER ? " [[sampler(" : " [[texture(";
  put_numbered(w, variable->space == IR_SPACE_HANDLE ? handle : " [[buffer(", variable->slot.index);
  put(w, "]]");
}

// --- The three structs ---------------------------------------------------------------------------

static void put_reference(TextWriter *w, const IrVariable *variable) {
  IrSpace space = (IrSpace)variable->space;
  if (ir_space_has_layout(space)) {
    msl_put_buffer_reference(w, variable);
  } else if (space == IR_SPACE_HANDLE) {
    put_type(w, variable->type);
  } else {
    put(w, msl_space_name(space));
    put_type_pattern(w, " $t&", variable->type, variable->name);
  }
  put_char(w, ' ');
  put_variable_name(w, variable);
}

// Clip distances are an array in C's style, so they are copied there at the end.
static void put_stage_member(TextWriter *w, const IrVariable *variable) {
  if (!is_clip_distances(w, variable)) {
    put_typed_name(w, variable);
    put_stage_attributes(w, variable);
    return;
  }
  put(w, "float clip_distances [[clip_distance]] [");
  put_number(w, ir_type(w->ir, variable->type)->count);
  put_char(w, ']');
}

static void declare_struct_of(TextWriter *w, const char *head, VariableTest holds,
                              const char *last_line) {
  TextMark mark = begin_declaration(w);
  put(w, head);
  put_open_block(w);
  FOR_EACH(const IrVariable, variable, &w->ir->variables) {
    if (!holds(w, variable)) continue;
    put_indent(w);
    if (is_stage_value(variable))
      put_stage_member(w, variable);
    else
      put_reference(w, variable);
    put(w, ";\n");
  }
  if (last_line) put_line(w, last_line);
  put_close_block(w, ";");
  end_declaration(w, mark);
}

// --- The function --------------------------------------------------------------------------------

static void begin_parameter(TextWriter *w, bool *is_first) {
  put(w, *is_first ? "\n    " : ",\n    ");
  *is_first = false;
  check_output_size(w);
}

static void put_parameters(TextWriter *w) {
  bool is_first = true;
  if (find_variable(w, is_in_inputs)) {
    declare_struct_of(w, "struct Inputs", is_in_inputs, NULL);
    begin_parameter(w, &is_first);
    put(w, "Inputs in [[stage_in]]");
  }
  FOR_EACH(const IrVariable, variable, &w->ir->variables) {
    bool is_bound =
        ir_space_has_layout((IrSpace)variable->space) || variable->space == IR_SPACE_HANDLE;
    if (variable->space == IR_SPACE_INPUT && !is_in_inputs(w, variable)) {
      begin_parameter(w, &is_first);
      put_stage_member(w, variable);
    } else if (is_bound && is_used(w, variable)) {
      begin_parameter(w, &is_first);
      put_reference(w, variable);
      put_slot_attribute(w, variable);
    }
  }
  if (msl_of(w)->needs_subgroup_size && !find_variable(w, is_subgroup_size)) {
    begin_parameter(w, &is_first);
    put(w, "uint subgroup_size [[threads_per_simdgroup]]");
  }
}

static void put_entry_signature(TextWriter *w) {
  const IrEntryPoint *entry = w->entry_point;
  if (entry->stage == IR_STAGE_COMPUTE) {
    // Without this, the compiler may allow fewer threads than a workgroup has.
    const uint32_t *size = entry->workgroup_size;
    uint64_t plane = MIN((uint64_t)size[0] * size[1], INT32_MAX);
    put_numbered(w, "[[max_total_threads_per_threadgroup(",
                 (uint32_t)MIN(plane * size[2], INT32_MAX));
    put(w, "]]\nkernel ");
  } else {
    put(w, entry->stage == IR_STAGE_VERTEX ? "vertex " : "fragment ");
  }
  put(w, find_variable(w, is_in_outputs) ? "Outputs " : "void ");
  put_string(w, w->entry_name);
  put_char(w, '(');
  put_parameters(w);
  put_char(w, ')');
}

static void put_local_variables(TextWriter *w) {
  FOR_EACH(const IrVariable, variable, &w->ir->variables) {
    bool is_own = variable->space == IR_SPACE_PRIVATE || variable->space == IR_SPACE_WORKGROUP;
    if (!(is_own && is_in_globals(w, variable)) && !is_clip_distances(w, variable)) continue;
    put_indent(w);
    if (variable->space == IR_SPACE_WORKGROUP) put(w, "threadgroup ");
    put_typed_name(w, variable);
    if (variable->space == IR_SPACE_PRIVATE) {
      put(w, " = ");
      put_argument(w, variable->initializer);
    }
    put(w, ";\n");
  }
}

static void put_globals(TextWriter *w) {
  bool has_size = msl_of(w)->needs_subgroup_size;
  declare_struct_of(w, "struct Globals", is_in_globals, has_size ? "uint subgroup_size;" : NULL);
  put_indent(w);
  put(w, "Globals g{");
  const char *separator = "";
  FOR_EACH(const IrVariable, variable, &w->ir->variables) {
    if (!is_in_globals(w, variable)) continue;
    put(w, separator);
    put_variable_name(w, variable);
    separator = ", ";
  }
  if (has_size) {
    const IrVariable *own = find_variable(w, is_subgroup_size);
    put(w, separator);
    put_string(w, own ? variable_name(w, own) : umber_str("subgroup_size"));
  }
  put(w, "};\n");
}

void msl_begin_entry_point(TextWriter *w) {
  if (w->entry_point->subgroup_size)
    report_missing_feature(w, w->span,
                           "way to choose the size of a subgroup: remove @subgroup_size");
  put_entry_signature(w);
  put_open_block(w);
  put_local_variables(w);
  if (msl_of(w)->has_globals) put_globals(w);
  if (find_variable(w, is_in_outputs)) {
    declare_struct_of(w, "struct Outputs", is_in_outputs, NULL);
    put_line(w, "Outputs out;");
  }
}

bool msl_put_entry_return(TextWriter *w) {
  if (!find_variable(w, is_in_outputs)) return false;
  const IrVariable *distances = find_variable(w, is_clip_distances);
  for (uint32_t i = 0; distances && i < ir_type(w->ir, distances->type)->count; i++) {
    put_indent(w);
    put(w, "out.clip_distances[");
    put_number(w, i);
    put_type_pattern(w, "] = $n[", distances->type, variable_name(w, distances));
    put_number(w, i);
    put(w, "];\n");
  }
  put_line(w, "return out;");
  return true;
}
