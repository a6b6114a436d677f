// Finds what a shader uses and GLSL lacks, before any text is written.

#include "writer/glsl/writer.h"

typedef enum {
  NO_FEATURE,
  F16,
  SUBGROUPS,
  WIDE_ATOMICS,
  SPARSE_TEXTURES,
  COLOR_INPUTS,
  BINDING_ARRAYS,
  FORMATLESS_IMAGES,
  LOAD_OF_COMPARED_DEPTH,
  FIRST_DESKTOP_FEATURE,
  TEXEL_BUFFERS = FIRST_DESKTOP_FEATURE,
  CUBE_ARRAYS,
  FINE_DERIVATIVES,
  SAMPLE_INDEX,
  SAMPLE_MASK,
  LINEAR_INTERPOLATION,
  SAMPLE_INTERPOLATION,
  FEATURE_COUNT,
} Feature;

static const struct {
  const char *name, *help;
} features[FEATURE_COUNT] = {
    [F16] = {"f16"},
    [SUBGROUPS] = {"subgroups"},
    [WIDE_ATOMICS] = {"64-bit atomics"},
    [SPARSE_TEXTURES] = {"sparse textures"},
    [COLOR_INPUTS] = {"@color inputs"},
    [BINDING_ARRAYS] = {"binding arrays"},
    [FORMATLESS_IMAGES] = {"formatless storage textures"},
    [LOAD_OF_COMPARED_DEPTH] = {"textureLoad of a depth texture that is also compared",
                                "bind the texture a second time, and load from that binding"},
    [TEXEL_BUFFERS] = {"texel buffers", "emulate them: set the pipeline's texelBuffers.mode to "
                                        "'storage-buffer' or 'texture-2d'"},
    [CUBE_ARRAYS] = {"cube array textures"},
    [FINE_DERIVATIVES] = {"fine derivatives"},
    [SAMPLE_INDEX] = {"sample_index"},
    [SAMPLE_MASK] = {"sample_mask"},
    [LINEAR_INTERPOLATION] = {"linear interpolation"},
    [SAMPLE_INTERPOLATION] = {"sample interpolation"},
};

typedef struct {
  Context *context;
  const Ir *ir;
  bool is_desktop;
  uint32_t reported; // A bit for each Feature.
} Checker;

static void report(const Checker *c, Span span, const char *what) {
  diag_error(c->context, span, "%s has no %s", c->is_desktop ? "GLSL 4.50" : "GLSL ES 3.10", what);
}

static void suggest_desktop(const Checker *c) {
  diag_note(c->context, NO_SPAN, "desktop GLSL 4.50 allows this");
}

static void need(Checker *c, Feature feature, Span span) {
  bool is_on_desktop = feature >= FIRST_DESKTOP_FEATURE;
  if (feature == NO_FEATURE || (is_on_desktop && c->is_desktop)) return;
  if (c->reported >> feature & 1) return;
  c->reported |= 1U << feature;
  report(c, span, features[feature].name);
  if (is_on_desktop) suggest_desktop(c);
  if (features[feature].help) diag_help(c->context, "%s", features[feature].help);
}

// --- Variables -----------------------------------------------------------------------------------

static void check_es_image(const Checker *c, const IrHandleType *image, Span span) {
  bool is_r32 = image->format == WORD_r32float || image->format == WORD_r32uint ||
                image->format == WORD_r32sint;
  bool has_format = glsl_image_format(image->format).is_in_es;
  if (has_format && (is_r32 || !image->can_read || !image->can_write)) return;
  report(c, span,
         arena_format(&c->context->scratch, "%sstorage textures of %s",
                      has_format ? "read_write " : "", word_text(image->format).data));
  suggest_desktop(c);
}

static void check_texture(Checker *c, const IrHandleType *texture, Span span) {
  if (texture->is_storage && texture->is_formatless)
    need(c, FORMATLESS_IMAGES, span);
  else if (texture->dimension == IR_DIM_BUFFER)
    need(c, TEXEL_BUFFERS, span);
  else if (texture->dimension == IR_DIM_CUBE && texture->is_arrayed)
    need(c, CUBE_ARRAYS, span);
  else if (texture->is_storage && !c->is_desktop)
    check_es_image(c, texture, span);
}

static void check_interface(Checker *c, const IrInterface *interface, Span span) {
  static const uint8_t builtin_features[IR_BUILTIN_COUNT] = {
      [IR_BUILTIN_SAMPLE_INDEX] = SAMPLE_INDEX, [IR_BUILTIN_SAMPLE_MASK] = SAMPLE_MASK,
      [IR_BUILTIN_SUBGROUP_SIZE] = SUBGROUPS,   [IR_BUILTIN_SUBGROUP_INVOCATION_ID] = SUBGROUPS,
      [IR_BUILTIN_SUBGROUP_ID] = SUBGROUPS,     [IR_BUILTIN_NUM_SUBGROUPS] = SUBGROUPS,
  };
  need(c, builtin_features[interface->builtin], span);
  if (interface->is_color) need(c, COLOR_INPUTS, span);
  if (interface->interpolation == WORD_linear) need(c, LINEAR_INTERPOLATION, span);
  if (interface->sampling == WORD_sample) need(c, SAMPLE_INTERPOLATION, span);
}

static void check_variable(Checker *c, const IrVariable *variable) {
  const IrType *type = ir_type(c->ir, variable->type);
  if (type->has_f16) need(c, F16, variable->span);
  if (type->kind == IR_TYPE_BINDING_ARRAY) need(c, BINDING_ARRAYS, variable->span);
  if (type->kind == IR_TYPE_TEXTURE) check_texture(c, &type->handle, variable->span);
  check_interface(c, &variable->interface, variable->span);
}

// --- Instructions --------------------------------------------------------------------------------

static Feature texture_feature(const Ir *ir, const IrInstruction *instruction) {
  if (ir_type(ir, instruction->type)->kind == IR_TYPE_STRUCT) return SPARSE_TEXTURES;
  // It is a shadow sampler, which can only compare.
  bool compares = ir_type_of(ir, ir_operands(ir, instruction)[IR_TEXTURE])->handle.compares;
  return instruction->op == IR_TEXEL_LOAD && compares ? LOAD_OF_COMPARED_DEPTH : NO_FEATURE;
}

static Feature operation_feature(const Ir *ir, const IrInstruction *instruction) {
  if (ir_ops[instruction->op].rule == IR_RULE_TEXTURE) return texture_feature(ir, instruction);
  switch (instruction->op) {
  case IR_DPDX:
  case IR_DPDY:
  case IR_FWIDTH: return instruction->literal == IR_PRECISION_FINE ? FINE_DERIVATIVES : NO_FEATURE;
  case IR_ATOMIC_STORE_MIN:
  case IR_ATOMIC_STORE_MAX: return WIDE_ATOMICS;
  case IR_IS_RESIDENT: return SPARSE_TEXTURES;
  // All else that depends on other invocations is of a subgroup or a quad.
  default: return ir_ops[instruction->op].flags & IR_CONVERGES ? SUBGROUPS : NO_FEATURE;
  }
}

static void check_instruction(Checker *c, const IrInstruction *instruction) {
  if (!instruction->use_count && !ir_is_needed(instruction)) return;
  if (ir_type(c->ir, instruction->type)->has_f16) need(c, F16, instruction->span);
  need(c, operation_feature(c->ir, instruction), instruction->span);
}

// Without these extensions, only a fine derivative or a load of a texel can be missing.
#define LACKED_EXTENSIONS                                                                          \
  (UMBER_FEATURE_F16 | UMBER_FEATURE_SUBGROUPS | UMBER_FEATURE_ATOMIC_VEC2U_MIN_MAX |              \
   UMBER_FEATURE_SPARSE_RESIDENCY)

static void check_instructions(Checker *c) {
  static const bool may_be_missing[IR_OP_COUNT] = {
      [IR_DPDX] = true, [IR_DPDY] = true, [IR_FWIDTH] = true, [IR_TEXEL_LOAD] = true};
  bool checks_all = c->ir->features & LACKED_EXTENSIONS;
  FOR_EACH(const IrInstruction, instruction, &c->ir->instructions)
    if (instruction->op && (checks_all || may_be_missing[instruction->op]))
      check_instruction(c, instruction);
}

void glsl_check_features(Context *context, const Ir *ir, bool is_desktop) {
  Checker c = {context, ir, is_desktop};
  FOR_EACH(const IrVariable, variable, &ir->variables) check_variable(&c, variable);
  check_instructions(&c);

  const IrEntryPoint *entry_point = &ir->entry_points.items[0];
  if (entry_point->subgroup_size)
    need(&c, SUBGROUPS, ir->functions.items[entry_point->function].span);
}
