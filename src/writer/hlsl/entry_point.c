// The entry point's signature. It takes a struct `Inputs` and returns a struct `Outputs`, whose
// members stand for the IR's input and output variables.
//
// Direct3D links two stages by where their values are packed, and DXC packs them in the order of
// the members. So both stages list their locations in order, then the position, then what only one
// has.

#include "base/sort.h"
#include "writer/hlsl/internal.h"
#include "writer/text/names.h"

enum {
  MAX_TARGETS = 8,
  MAX_INVOCATIONS = 1024,
  MAX_WORKGROUP_DEPTH = 64,
  MIN_WAVE_SIZE = 4,
  MAX_WAVE_SIZE = 128,
  DISTANCES_PER_SEMANTIC = 4,
};

typedef struct {
  const char *member;
  const char *semantic; // If null, `member` is an expression that gives the value.
} SystemValue;

// Lowering computes those that are missing.
static const SystemValue system_values[IR_BUILTIN_COUNT] = {
    [IR_BUILTIN_VERTEX_INDEX] = {"vertex_index", "SV_VertexID"},
    [IR_BUILTIN_INSTANCE_INDEX] = {"instance_index", "SV_InstanceID"},
    [IR_BUILTIN_POSITION] = {"position", "SV_Position"},
    [IR_BUILTIN_CLIP_DISTANCES] = {"clip_distances", "SV_ClipDistance"},
    [IR_BUILTIN_FRONT_FACING] = {"front_facing", "SV_IsFrontFace"},
    [IR_BUILTIN_PRIMITIVE_INDEX] = {"primitive_index", "SV_PrimitiveID"},
    [IR_BUILTIN_SAMPLE_INDEX] = {"sample_index", "SV_SampleIndex"},
    [IR_BUILTIN_SAMPLE_MASK] = {"sample_mask", "SV_Coverage"},
    [IR_BUILTIN_FRAG_DEPTH] = {"frag_depth", "SV_Depth"},
    [IR_BUILTIN_LOCAL_INVOCATION_ID] = {"local_invocation_id", "SV_GroupThreadID"},
    [IR_BUILTIN_LOCAL_INVOCATION_INDEX] = {"local_invocation_index", "SV_GroupIndex"},
    [IR_BUILTIN_GLOBAL_INVOCATION_ID] = {"global_invocation_id", "SV_DispatchThreadID"},
    [IR_BUILTIN_WORKGROUP_ID] = {"workgroup_id", "SV_GroupID"},
    [IR_BUILTIN_SUBGROUP_SIZE] = {"WaveGetLaneCount()"},
    [IR_BUILTIN_SUBGROUP_INVOCATION_ID] = {"WaveGetLaneIndex()"},
};

// --- Finding the variables -----------------------------------------------------------------------

static const IrVariable *variable_at(const TextWriter *w, uint32_t index) {
  return &w->ir->variables.items[index];
}

// With IR_BUILTIN_COUNT, any of that space. Null if there is none.
static const IrVariable *find_value(const TextWriter *w, IrSpace space, IrBuiltin builtin) {
  for (uint32_t i = w->entry_point->first_variable; i < w->entry_point->end_variable; i++) {
    const IrVariable *variable = variable_at(w, i);
    if (variable->space != space) continue;
    if (builtin == IR_BUILTIN_COUNT || variable->interface.builtin == builtin) return variable;
  }
  return NULL;
}

// Direct3D asks this of a shader whose depth may move only one way.
static bool has_centroid_position(const TextWriter *w) {
  const IrVariable *depth = find_value(w, IR_SPACE_OUTPUT, IR_BUILTIN_FRAG_DEPTH);
  return depth && depth->interface.depth_mode && find_value(w, IR_SPACE_INPUT, IR_BUILTIN_POSITION);
}

typedef ARRAY(SortItem) Members; // Each value is the index of a variable.

// Also names the variables that are no members.
static Members sorted_members(TextWriter *w, IrSpace space) {
  Arena *arena = &w->context->scratch;
  Members members = {0};
  for (uint32_t i = w->entry_point->first_variable; i < w->entry_point->end_variable; i++) {
    const IrVariable *variable = variable_at(w, i);
    if (variable->space != space) continue;
    const IrInterface *io = &variable->interface;
    const SystemValue *system = &system_values[io->builtin];
    if (io->builtin && !system->semantic) {
      w->variable_names[i] = umber_str(system->member);
      continue;
    }
    uint64_t key = (uint64_t)io->builtin << 40 | (uint64_t)io->location << 8 | io->blend_src;
    ARRAY_PUSH(arena, &members, (SortItem){key, i});
  }
  sort_items(arena, members.items, members.count);
  return members;
}

// --- Members -------------------------------------------------------------------------------------

static void put_modifiers(TextWriter *w, const IrVariable *variable) {
  const IrInterface *io = &variable->interface;
  if (io->is_invariant && variable->space == IR_SPACE_OUTPUT) put(w, "precise ");
  if (io->interpolation == WORD_flat) put(w, "nointerpolation ");
  if (io->interpolation == WORD_linear) put(w, "noperspective ");
  if (io->sampling == WORD_centroid) put(w, "centroid ");
  if (io->sampling == WORD_sample) put(w, "sample ");
  if (io->builtin == IR_BUILTIN_POSITION && has_centroid_position(w))
    put(w, "noperspective centroid ");
}

static void put_semantic(TextWriter *w, const IrVariable *variable) {
  const IrInterface *io = &variable->interface;
  if (io->builtin) {
    put(w, system_values[io->builtin].semantic);
    if (io->depth_mode) put(w, io->depth_mode == WORD_less ? "LessEqual" : "GreaterEqual");
  } else if (variable->space == IR_SPACE_OUTPUT && w->entry_point->stage == IR_STAGE_FRAGMENT) {
    if (io->location >= MAX_TARGETS)
      report_missing_feature(w, variable->span, "color output past location 7");
    put(w, "SV_Target");
    put_number(w, io->location + io->blend_src);
  } else {
    if (io->is_color) report_missing_feature(w, variable->span, "framebuffer fetch");
    put(w, "TEXCOORD");
    put_number(w, io->location);
  }
}

// How many of the distances, from `first` on, one semantic holds.
static uint32_t distances_from(const IrType *array, uint32_t first) {
  return MIN(array->count - first, DISTANCES_PER_SEMANTIC);
}

// The shader stores them to a local array, which hlsl_return_outputs copies to these members.
static void put_clip_distance_members(TextWriter *w, const IrType *array) {
  for (uint32_t first = 0; first < array->count; first += DISTANCES_PER_SEMANTIC) {
    put_indent(w);
    put_type(w, ir_vector_type(SCALAR_F32, distances_from(array, first)));
    put(w, first ? " clip_distances1 : SV_ClipDistance1;\n"
                 : " clip_distances0 : SV_ClipDistance0;\n");
  }
}

// `owner` is the name of the struct's variable, with its dot.
static void put_member(TextWriter *w, const char *owner, uint32_t index) {
  const IrVariable *variable = variable_at(w, index);
  IrBuiltin builtin = variable->interface.builtin;
  umber_string name =
      builtin ? umber_str(system_values[builtin].member) : new_member_name(w, variable->name);
  if (builtin == IR_BUILTIN_CLIP_DISTANCES) {
    w->variable_names[index] = name;
    put_clip_distance_members(w, ir_type(w->ir, variable->type));
    return;
  }

  Text path = {.arena = &w->context->scratch};
  text_add(&path, owner);
  text_add_string(&path, name);
  w->variable_names[index] = text_string(&path);

  put_indent(w);
  put_modifiers(w, variable);
  put_type_pattern(w, "$t $n : ", variable->type, name);
  put_semantic(w, variable);
  put(w, ";\n");
}

// Returns false, and declares nothing, if it would be empty.
static bool declare_interface(TextWriter *w, IrSpace space) {
  Members members = sorted_members(w, space);
  if (!members.count) return false;
  bool is_input = space == IR_SPACE_INPUT;
  TextMark mark = begin_declaration(w);
  put(w, is_input ? "struct Inputs" : "struct Outputs");
  put_open_block(w);
  begin_member_names(w);
  FOR_EACH(const SortItem, member, &members)
    put_member(w, is_input ? "inputs." : "outputs.", member->value);
  put_close_block(w, ";");
  end_declaration(w, mark);
  return true;
}

// --- The function --------------------------------------------------------------------------------

static void put_compute_attributes(TextWriter *w) {
  const IrEntryPoint *entry = w->entry_point;
  Span span = w->ir->functions.items[entry->function].span;
  const uint32_t *size = entry->workgroup_size;
  uint64_t area = (uint64_t)size[0] * size[1];
  if (size[2] > MAX_WORKGROUP_DEPTH)
    report_missing_feature(w, span, "workgroup that is over 64 deep");
  else if (area > MAX_INVOCATIONS || area * size[2] > MAX_INVOCATIONS)
    report_missing_feature(w, span, "workgroup of over 1,024 invocations");
  put(w, "[numthreads(");
  for (int axis = 0; axis < 3; axis++) {
    put_number(w, size[axis]);
    put(w, axis < 2 ? ", " : ")]\n");
  }

  if (!entry->subgroup_size) return;
  if (entry->subgroup_size < MIN_WAVE_SIZE || entry->subgroup_size > MAX_WAVE_SIZE)
    report_missing_feature(w, span, "subgroup size outside 4 to 128");
  put(w, "[WaveSize(");
  put_number(w, entry->subgroup_size);
  put(w, ")]\n");
}

void hlsl_begin_entry_point(TextWriter *w) {
  bool has_inputs = declare_interface(w, IR_SPACE_INPUT);
  bool has_outputs = declare_interface(w, IR_SPACE_OUTPUT);
  if (w->entry_point->stage == IR_STAGE_COMPUTE) put_compute_attributes(w);
  put(w, has_outputs ? "Outputs " : "void ");
  put_string(w, w->entry_name);
  put(w, has_inputs ? "(Inputs inputs)" : "()");
  put_open_block(w);
  if (has_outputs) put_line(w, "Outputs outputs;");
  hlsl_set_private_variables(w);
  if (has_centroid_position(w)) // WGSL's is the pixel's center.
    put_line(w, "inputs.position.xy = floor(inputs.position.xy) + 0.5f;");

  const IrVariable *distances = find_value(w, IR_SPACE_OUTPUT, IR_BUILTIN_CLIP_DISTANCES);
  if (!distances) return;
  put_indent(w);
  put_type_pattern(w, "$t $n;\n", distances->type, variable_name(w, distances));
}

static void copy_clip_distances(TextWriter *w, const IrType *array) {
  for (uint32_t first = 0; first < array->count; first += DISTANCES_PER_SEMANTIC) {
    uint32_t count = distances_from(array, first);
    put_indent(w);
    put(w, first ? "outputs.clip_distances1 = " : "outputs.clip_distances0 = ");
    put_type(w, ir_vector_type(SCALAR_F32, count));
    for (uint32_t i = 0; i < count; i++) {
      put(w, i ? ", clip_distances[" : "(clip_distances[");
      put_number(w, first + i);
      put_char(w, ']');
    }
    put(w, ");\n");
  }
}

bool hlsl_return_outputs(TextWriter *w) {
  if (!find_value(w, IR_SPACE_OUTPUT, IR_BUILTIN_COUNT)) return false;
  const IrVariable *distances = find_value(w, IR_SPACE_OUTPUT, IR_BUILTIN_CLIP_DISTANCES);
  if (distances) copy_clip_distances(w, ir_type(w->ir, distances->type));
  put_line(w, "return outputs;");
  return true;
}
