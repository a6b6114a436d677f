// Declares samplers and images, and spells the operations on them.
//
// A texture and its sampler are one uniform. A 1D texture is a 2D one with a single row. A depth
// texture is a shadow sampler where it is compared, and elsewhere a texture of floats.

#include "writer/glsl/writer.h"

// --- Declarations --------------------------------------------------------------------------------

GlslImageFormat glsl_image_format(Word format) {
#define FORMAT(word, ...) [WORD_##word - FIRST_TEXEL_FORMAT] = { __VA_ARGS__ }
  static const GlslImageFormat formats[LAST_ENUMERANT - FIRST_TEXEL_FORMAT + 1] = {
      FORMAT(r8unorm, "r8"),
      FORMAT(r8snorm, "r8_snorm"),
      FORMAT(r8uint, "r8ui"),
      FORMAT(r8sint, "r8i"),
      FORMAT(rg8unorm, "rg8"),
      FORMAT(rg8snorm, "rg8_snorm"),
      FORMAT(rg8uint, "rg8ui"),
      FORMAT(rg8sint, "rg8i"),
      FORMAT(rgba8unorm, "rgba8", .is_in_es = true),
      FORMAT(rgba8snorm, "rgba8_snorm", .is_in_es = true),
      FORMAT(rgba8uint, "rgba8ui", .is_in_es = true),
      FORMAT(rgba8sint, "rgba8i", .is_in_es = true),
      FORMAT(bgra8unorm, "rgba8", .is_in_es = true),
      FORMAT(r16unorm, "r16"),
      FORMAT(r16snorm, "r16_snorm"),
      FORMAT(r16uint, "r16ui"),
      FORMAT(r16sint, "r16i"),
      FORMAT(r16float, "r16f"),
      FORMAT(rg16unorm, "rg16"),
      FORMAT(rg16snorm, "rg16_snorm"),
      FORMAT(rg16uint, "rg16ui"),
      FORMAT(rg16sint, "rg16i"),
      FORMAT(rg16float, "rg16f"),
      FORMAT(rgba16unorm, "rgba16"),
      FORMAT(rgba16snorm, "rgba16_snorm"),
      FORMAT(rgba16uint, "rgba16ui", .is_in_es = true),
      FORMAT(rgba16sint, "rgba16i", .is_in_es = true),
      FORMAT(rgba16float, "rgba16f", .is_in_es = true),
      FORMAT(r32uint, "r32ui", .is_in_es = true),
      FORMAT(r32sint, "r32i", .is_in_es = true),
      FORMAT(r32float, "r32f", .is_in_es = true),
      FORMAT(rg32uint, "rg32ui"),
      FORMAT(rg32sint, "rg32i"),
      FORMAT(rg32float, "rg32f"),
      FORMAT(rgba32uint, "rgba32ui", .is_in_es = true),
      FORMAT(rgba32sint, "rgba32i", .is_in_es = true),
      FORMAT(rgba32float, "rgba32f", .is_in_es = true),
      FORMAT(rgb10a2unorm, "rgb10_a2"),
      FORMAT(rgb10a2uint, "rgb10_a2ui"),
      FORMAT(rg11b10ufloat, "r11f_g11f_b10f"),
  };
#undef FORMAT
  return formats[format - FIRST_TEXEL_FORMAT];
}

static void put_texture_type(TextWriter *w, const IrType *type) {
  static const char *const dimensions[] = {[IR_DIM_1D] = "2D",
                                           [IR_DIM_2D] = "2D",
                                           [IR_DIM_3D] = "3D",
                                           [IR_DIM_CUBE] = "Cube",
                                           [IR_DIM_BUFFER] = "Buffer"};
  const IrHandleType *texture = &type->handle;
  if (type->scalar == SCALAR_I32) put_char(w, 'i');
  if (type->scalar == SCALAR_U32) put_char(w, 'u');
  put(w, texture->is_storage ? "image" : "sampler");
  put(w, dimensions[texture->dimension]);
  if (texture->is_multisampled) put(w, "MS");
  if (texture->is_arrayed) put(w, "Array");
  if (texture->compares) put(w, "Shadow");
}

static void put_image_access(TextWriter *w, const IrVariable *variable, const IrHandleType *image) {
  if (variable->is_coherent) put(w, "coherent ");
  if (variable->is_volatile) put(w, "volatile ");
  if (!image->can_write) put(w, "readonly ");
  if (!image->can_read) put(w, "writeonly ");
}

void glsl_declare_texture(TextWriter *w, uint32_t variable_index) {
  const IrVariable *variable = &w->ir->variables.items[variable_index];
  const IrType *type = ir_type(w->ir, variable->type);
  Text hint = {.arena = &w->context->scratch};
  text_add(&hint, glsl_stage_prefix(w));
  text_add_string(&hint, variable->name);
  umber_string name = new_global_name(w, text_string(&hint));
  w->variable_names[variable_index] = name;

  TextMark mark = begin_declaration(w);
  put(w, "layout(");
  if (type->handle.is_storage) {
    put(w, glsl_image_format(type->handle.format).name);
    put(w, ", ");
  }
  put(w, "binding = ");
  put_number(w, variable->slot.index);
  put(w, ") ");
  if (type->handle.is_storage) put_image_access(w, variable, &type->handle);
  put(w, glsl_of(w)->is_desktop ? "uniform " : "uniform highp ");
  put_texture_type(w, type);
  put_char(w, ' ');
  put_string(w, name);
  put(w, ";\n");
  end_declaration(w, mark);
}

// --- Arguments -----------------------------------------------------------------------------------

typedef struct {
  TextWriter *w;
  const IrInstruction *instruction;
  const IrValue *operands;
  const IrHandleType *texture;
} Call;

static Call call_of(TextWriter *w, IrValue value) {
  const IrInstruction *instruction = ir_at(w->ir, value);
  const IrValue *operands = ir_operands(w->ir, instruction);
  return (Call){w, instruction, operands, &ir_type_of(w->ir, operands[IR_TEXTURE])->handle};
}

static bool has(const Call *call, IrTextureOperand operand) {
  return call->operands[operand].index != 0;
}

static uint32_t width_of(const Call *call, IrTextureOperand operand) {
  return ir_type_of(call->w->ir, call->operands[operand])->width;
}

static bool is_cube_array(const Call *call) {
  return call->texture->dimension == IR_DIM_CUBE && call->texture->is_arrayed;
}

// Writes up to the end of the first argument.
static void begin_call(const Call *call, const char *function) {
  put(call->w, function);
  put(call->w, has(call, IR_OFFSET) ? "Offset(" : "(");
  put_argument(call->w, call->operands[IR_TEXTURE]);
}

// These write a further argument, if the call has it.
static void put_operand(const Call *call, IrTextureOperand operand) {
  if (!has(call, operand)) return;
  put(call->w, ", ");
  put_argument(call->w, call->operands[operand]);
}

static void put_signed_operand(const Call *call, IrTextureOperand operand) {
  if (!has(call, operand)) return;
  TextWriter *w = call->w;
  const IrInstruction *number = ir_at(w->ir, call->operands[operand]);
  put(w, ", ");
  if (number->op == IR_CONSTANT && number->literal <= INT32_MAX) {
    put_number(w, number->literal);
    return;
  }
  put(w, "int(");
  put_argument(w, call->operands[operand]);
  put_char(w, ')');
}

static void put_texel_coordinates(const Call *call) {
  TextWriter *w = call->w;
  bool is_row = call->texture->dimension == IR_DIM_1D;
  put(w, ", ");
  put_type(w, ir_vector_type(SCALAR_I32, width_of(call, IR_COORDS) + is_row));
  put_char(w, '(');
  put_argument(w, call->operands[IR_COORDS]);
  put(w, is_row ? ", 0)" : ")");
}

// The depth to compare with is the last coordinate, if there is room for it.
static void put_sample_coordinates(const Call *call) {
  TextWriter *w = call->w;
  bool is_row = call->texture->dimension == IR_DIM_1D;
  if (!is_row && (!has(call, IR_DEPTH) || is_cube_array(call))) {
    put_operand(call, IR_COORDS);
    put_operand(call, IR_DEPTH);
    return;
  }
  put(w, ", ");
  put_type(w, ir_vector_type(SCALAR_F32, width_of(call, IR_COORDS) + 1));
  put_char(w, '(');
  put_argument(w, call->operands[IR_COORDS]);
  put_operand(call, IR_DEPTH);
  put(w, is_row ? ", 0.5)" : ")");
}

// --- Operations. Each writes all but the last parenthesis. ---------------------------------------

// ES has no textureOffset for an array of shadows, so the gradients are worked out for it.
static bool needs_own_gradients(const Call *call) {
  return call->texture->compares && call->texture->is_arrayed && has(call, IR_OFFSET);
}

uint32_t glsl_sample_traits(TextWriter *w, IrValue sample) {
  Call call = call_of(w, sample);
  return needs_own_gradients(&call) ? TEXT_REPEATS_OPERANDS : 0;
}

static void put_derivative(const Call *call, const char *function) {
  put(call->w, ", ");
  put(call->w, function);
  put_char(call->w, '(');
  put_value(call->w, call->operands[IR_COORDS], TEXT_PRIMARY);
  put(call->w, ".xy)");
}

static void put_sample(const Call *call) {
  bool has_gradients = needs_own_gradients(call);
  begin_call(call, has_gradients ? "textureGrad" : "texture");
  put_sample_coordinates(call);
  if (has_gradients) {
    put_derivative(call, "dFdx");
    put_derivative(call, "dFdy");
  }
  put_operand(call, IR_OFFSET);
  put_operand(call, IR_BIAS);
}

// Of the shadow samplers, only the 2D one has textureLod. Gradients of zero choose level 0 too, but
// a cube array takes neither without an extension.
static void put_comparison_at_level_zero(const Call *call) {
  bool is_cube = call->texture->dimension == IR_DIM_CUBE;
  bool has_gradients = is_cube != call->texture->is_arrayed;
  if (is_cube_array(call)) glsl_use_extension(call->w, GLSL_TEXTURE_SHADOW_LOD);
  begin_call(call, has_gradients ? "textureGrad" : "textureLod");
  put_sample_coordinates(call);
  if (has_gradients)
    put(call->w, is_cube ? ", vec3(0.0), vec3(0.0)" : ", vec2(0.0), vec2(0.0)");
  else
    put(call->w, ", 0.0");
  put_operand(call, IR_OFFSET);
}

static void put_sample_level(const Call *call) {
  if (has(call, IR_DEPTH)) {
    put_comparison_at_level_zero(call);
    return;
  }
  begin_call(call, "textureLod");
  put_sample_coordinates(call);
  put_operand(call, IR_LEVEL);
  put_operand(call, IR_OFFSET);
}

static void put_sample_grad(const Call *call) {
  begin_call(call, "textureGrad");
  put_sample_coordinates(call);
  put_operand(call, IR_GRADIENT_X);
  put_operand(call, IR_GRADIENT_Y);
  put_operand(call, IR_OFFSET);
}

static void put_gather(const Call *call) {
  begin_call(call, "textureGather");
  put_operand(call, IR_COORDS);
  put_operand(call, IR_DEPTH);
  put_operand(call, IR_OFFSET);
  if (call->texture->is_depth) return;
  put(call->w, ", ");
  put_number(call->w, call->instruction->literal);
}

static void put_load(const Call *call) {
  begin_call(call, call->texture->is_storage ? "imageLoad" : "texelFetch");
  put_texel_coordinates(call);
  put_signed_operand(call, IR_LEVEL);
  put_signed_operand(call, IR_SAMPLE_INDEX);
}

static void put_store(const Call *call) {
  begin_call(call, "imageStore");
  put_texel_coordinates(call);
  put_operand(call, IR_TEXEL);
}

// The conversion also drops the height of a 1D texture.
static void put_size(const Call *call) {
  put_type(call->w, call->instruction->type);
  put_char(call->w, '(');
  begin_call(call, call->texture->is_storage ? "imageSize" : "textureSize");
  put_signed_operand(call, IR_LEVEL);
  put_char(call->w, ')');
}

// Whether GLSL gives four channels where WGSL gives a depth.
static bool gives_depth_as_vector(const Call *call) {
  IrOp op = call->instruction->op;
  return call->texture->is_depth && !call->texture->compares && op != IR_GATHER &&
         op != IR_TEXTURE_SIZE;
}

// The counts of levels and samples are host values, so the IR never asks for them.
TextPrecedence glsl_put_texture_operation(TextWriter *w, IrValue value) {
  Call call = call_of(w, value);
  switch (call.instruction->op) {
  case IR_SAMPLE: put_sample(&call); break;
  case IR_SAMPLE_LEVEL: put_sample_level(&call); break;
  case IR_SAMPLE_GRAD: put_sample_grad(&call); break;
  case IR_GATHER: put_gather(&call); break;
  case IR_TEXEL_LOAD: put_load(&call); break;
  case IR_TEXEL_STORE: put_store(&call); break;
  case IR_TEXTURE_SIZE: put_size(&call); break;
  default: return TEXT_DECLINED;
  }
  put(w, gives_depth_as_vector(&call) ? ").x" : ")");
  return TEXT_PRIMARY;
}
