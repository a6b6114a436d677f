// What HLSL asks of lowering, and the steps of writing it.

#include "writer/hlsl/hlsl.h"

#include "writer/hlsl/internal.h"

Target hlsl_target(const umber_pipeline_desc *desc) {
  Target target = target_from_description(desc);
  target.workarounds = 0;
  target.keeps_names = true;

  // A StructuredBuffer and a cbuffer each lay out types in a way of their own.
  target.memory.storage = TARGET_BYTES;
  target.memory.uniform = TARGET_ROWS;
  target.memory.immediate = TARGET_ROWS;
  // `inout` copies, which is right only for memory that no other invocation sees.
  target.memory.pointer_spaces = 1 << IR_SPACE_FUNCTION | 1 << IR_SPACE_PRIVATE;

  target.textures.joins_layer = true;

  target.stages.has_reciprocal_w = true;
  target.stages.lacks_subgroup_ids = true;
  target.stages.writes_point_size = false; // A point is always one pixel.

  // `fmod` rounds in another way than `%`, and the packed dot products need shader model 6.4.
  target.lacks = TARGET_LACKS_INVERSE_HYPERBOLICS | TARGET_LACKS_SCALAR_LENGTH |
                 TARGET_LACKS_FLOAT_REMAINDER | TARGET_LACKS_BIT_FIELDS | TARGET_LACKS_PACKED_DOT |
                 TARGET_LACKS_NORMALIZED_PACKING | TARGET_LACKS_INCLUSIVE_SCAN;
  return target;
}

enum { SHADER_MODEL_6_0 = 600, SHADER_MODEL_6_2 = 602, SHADER_MODEL_6_6 = 606 };

typedef struct {
  uint32_t shader_model;
  bool has_16_bit_types;
} Requirements;

static Requirements instruction_requirements(const Ir *ir) {
  Requirements needs = {SHADER_MODEL_6_0, false};
  if (!(ir->features & (UMBER_FEATURE_F16 | UMBER_FEATURE_ATOMIC_VEC2U_MIN_MAX))) return needs;
  FOR_EACH(const IrInstruction, instruction, &ir->instructions) {
    if (ir_type(ir, instruction->type)->has_f16)
      needs.has_16_bit_types |= instruction->use_count || ir_is_needed(instruction);
    if (instruction->op == IR_ATOMIC_STORE_MIN || instruction->op == IR_ATOMIC_STORE_MAX)
      needs.shader_model = SHADER_MODEL_6_6;
  }
  if (needs.has_16_bit_types) needs.shader_model = MAX(needs.shader_model, SHADER_MODEL_6_2);
  return needs;
}

// The text opens with the command that compiles it.
static void put_command(TextWriter *w, Requirements needs) {
  static const char *const profiles[] = {
      [IR_STAGE_VERTEX] = "vs_6_", [IR_STAGE_FRAGMENT] = "ps_6_", [IR_STAGE_COMPUTE] = "cs_6_"};
  put(w, "// dxc -HV 2018 -T ");
  put(w, profiles[w->entry_point->stage]);
  put_number(w, needs.shader_model - SHADER_MODEL_6_0);
  put(w, " -E ");
  put_string(w, w->entry_name);
  put(w, needs.has_16_bit_types ? " -enable-16bit-types\n" : "\n");
}

TextOutput write_hlsl(Context *context, const Ir *ir, const umber_pipeline_desc *desc) {
  TextWriter w;
  text_writer_init(&w, context, ir, &hlsl_language, NULL);
  if (desc->debug_info) enable_line_directives(&w, TEXT_FILES_BY_NAME);
  name_entry_point(&w, desc->emitted_name);
  hlsl_declare_variables(&w);
  put_functions(&w);

  Requirements needs = instruction_requirements(ir);
  if (w.entry_point->subgroup_size) needs.shader_model = SHADER_MODEL_6_6;
  put_command(&w, needs);
  return text_writer_finish(&w, needs.shader_model);
}
