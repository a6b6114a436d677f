// The types of textures and texel buffers, and their methods. Coordinates end in the layer.

#include "base/texel_formats.h"
#include "writer/hlsl/internal.h"

// --- Types ---------------------------------------------------------------------------------------

// What cannot be written is a shader resource view, in a `t` register, even if WGSL calls it
// storage.
static bool is_unordered_access(const IrHandleType *texture) { return texture->can_write; }

// Null if the view does not depend on the format.
static const TexelFormat *declared_format(const IrHandleType *texture) {
  if (!is_unordered_access(texture) || texture->is_formatless) return NULL;
  return texel_format((Word)texture->format);
}

// Every device can load one 32-bit channel through an unordered access view. A wider type would
// make the shader ask for the optional formats.
static bool is_one_word(const IrHandleType *texture) {
  const TexelFormat *format = declared_format(texture);
  return format && format->bits[0] == 32 && !format->bits[1];
}

void hlsl_put_texture_type(TextWriter *w, const IrType *texture) {
  static const char *const names[] = {[IR_DIM_1D] = "Texture1D",
                                      [IR_DIM_2D] = "Texture2D",
                                      [IR_DIM_3D] = "Texture3D",
                                      [IR_DIM_CUBE] = "TextureCube",
                                      [IR_DIM_BUFFER] = "Buffer"};
  const IrHandleType *handle = &texture->handle;
  if (is_unordered_access(handle)) put(w, "RW");
  put(w, names[handle->dimension]);
  if (handle->is_multisampled) put(w, "MS");
  if (handle->is_arrayed) put(w, "Array");

  put_char(w, '<');
  const TexelFormat *format = declared_format(handle);
  if (format && format->channel == CHANNEL_UNORM) put(w, "unorm ");
  if (format && format->channel == CHANNEL_SNORM) put(w, "snorm ");
  put_type(w, ir_vector_type(texture->scalar, handle->is_depth || is_one_word(handle) ? 1 : 4));
  put_char(w, '>');
}

// --- Reads and writes ----------------------------------------------------------------------------

typedef struct {
  const IrInstruction *instruction;
  const IrValue *operands; // By IrTextureOperand.
  const IrType *type;      // The texture's.
  umber_string status;     // The variable that a sparse read reports to. Else empty.
} Access;

static Access access_of(const TextWriter *w, IrValue value) {
  const IrInstruction *instruction = ir_at(w->ir, value);
  const IrValue *operands = ir_operands(w->ir, instruction);
  return (Access){instruction, operands, ir_type_of(w->ir, operands[IR_TEXTURE])};
}

static bool has_operand(const Access *access, IrTextureOperand operand) {
  return access->operands[operand].index != 0;
}

// After a comma, if it is present.
static void put_next(TextWriter *w, const Access *access, IrTextureOperand operand) {
  if (!has_operand(access, operand)) return;
  put(w, ", ");
  put_argument(w, access->operands[operand]);
}

// The status comes last, so a sparse read has to give the optional arguments before it.
static void end_read(TextWriter *w, const Access *access, bool takes_offset, bool takes_clamp) {
  put_next(w, access, IR_OFFSET);
  if (access->status.length) {
    if (takes_offset && !has_operand(access, IR_OFFSET))
      put(w, access->type->handle.dimension == IR_DIM_3D ? ", (int3)0" : ", (int2)0");
    put(w, takes_clamp ? ", 0.0f, " : ", ");
    put_string(w, access->status);
  }
  put_char(w, ')');
}

static const char *sampling_method(const Access *access) {
  static const char *const gathers[] = {".GatherRed(", ".GatherGreen(", ".GatherBlue(",
                                        ".GatherAlpha("};
  bool compares = has_operand(access, IR_DEPTH);
  switch (access->instruction->op) {
  case IR_GATHER: return compares ? ".GatherCmp(" : gathers[access->instruction->literal];
  case IR_SAMPLE_LEVEL: return compares ? ".SampleCmpLevelZero(" : ".SampleLevel(";
  case IR_SAMPLE_GRAD: return ".SampleGrad(";
  default:
    if (compares) return ".SampleCmp(";
    return has_operand(access, IR_BIAS) ? ".SampleBias(" : ".Sample(";
  }
}

static void put_sample(TextWriter *w, const Access *access) {
  put_value(w, access->operands[IR_TEXTURE], TEXT_PRIMARY);
  put(w, sampling_method(access));
  put_argument(w, access->operands[IR_SAMPLER]);
  put_next(w, access, IR_COORDS);
  put_next(w, access, has_operand(access, IR_DEPTH) ? IR_DEPTH : IR_LEVEL);
  put_next(w, access, IR_BIAS);
  put_next(w, access, IR_GRADIENT_X);
  put_next(w, access, IR_GRADIENT_Y);
  IrOp op = (IrOp)access->instruction->op;
  end_read(w, access, access->type->handle.dimension != IR_DIM_CUBE,
           op == IR_SAMPLE || op == IR_SAMPLE_GRAD);
}

// A shader resource view takes the level as one more coordinate.
static void put_load_coordinates(TextWriter *w, const Access *access) {
  const IrHandleType *texture = &access->type->handle;
  bool takes_level = !is_unordered_access(texture) && !texture->is_multisampled &&
                     texture->dimension != IR_DIM_BUFFER;
  IrValue coordinates = access->operands[IR_COORDS];
  put_type(w, ir_vector_type(SCALAR_I32, ir_type_of(w->ir, coordinates)->width + takes_level));
  put_char(w, '(');
  put_argument(w, coordinates);
  put_next(w, access, IR_LEVEL);
  put(w, takes_level && !has_operand(access, IR_LEVEL) ? ", 0)" : ")");
}

static void put_load(TextWriter *w, const Access *access) {
  const IrHandleType *texture = &access->type->handle;
  if (is_one_word(texture)) {
    put_type(w, ir_vector_type(access->type->scalar, 4));
    put_char(w, '(');
  }
  put_value(w, access->operands[IR_TEXTURE], TEXT_PRIMARY);
  put(w, ".Load(");
  put_load_coordinates(w, access);
  put_next(w, access, IR_SAMPLE_INDEX);
  end_read(w, access, !is_unordered_access(texture), false);
  if (is_one_word(texture)) put(w, ", 0, 0, 1)");
}

static void put_read(TextWriter *w, const Access *access) {
  if (access->instruction->op == IR_TEXEL_LOAD)
    put_load(w, access);
  else
    put_sample(w, access);
}

static void put_store(TextWriter *w, const Access *access) {
  put_value(w, access->operands[IR_TEXTURE], TEXT_PRIMARY);
  put_char(w, '[');
  put_argument(w, access->operands[IR_COORDS]);
  put(w, "] = ");
  if (is_one_word(&access->type->handle)) {
    put_value(w, access->operands[IR_TEXEL], TEXT_PRIMARY);
    put(w, ".x");
  } else {
    put_argument(w, access->operands[IR_TEXEL]);
  }
}

static void put_member_assignment(TextWriter *w, IrValue value, uint32_t member) {
  put_indent(w);
  put_value(w, value, TEXT_PRIMARY);
  put_char(w, '.');
  put_string(w, member_name(w, ir_at(w->ir, value)->type, member));
  put(w, " = ");
}

// Only CheckAccessFullyMapped may be given the status, so the residency code is its answer.
void hlsl_write_sparse_read(TextWriter *w, IrValue read) {
  enum { CODE, TEXEL };
  Access access = access_of(w, read);
  access.status = new_local_name(w, umber_str("status"));
  put_declaration(w, read);
  put_indent(w);
  put_type_pattern(w, "$t $n;\n", IR_U32, access.status);
  put_member_assignment(w, read, TEXEL);
  put_read(w, &access);
  put(w, ";\n");
  put_member_assignment(w, read, CODE);
  put_type_pattern(w, "$t(CheckAccessFullyMapped($n));\n", IR_I32, access.status);
}

// --- Queries -------------------------------------------------------------------------------------

// GetDimensions answers every query at once, through `out` arguments. So each is a function.
static void declare_query(TextWriter *w, umber_string name, IrTypeId type, bool is_size) {
  static const char *const sizes[] = {NULL, "size", "size.x, size.y", "size.x, size.y, size.z"};
  const IrHandleType *texture = &ir_type(w->ir, type)->handle;
  uint32_t width = ir_extent_width(texture) + texture->is_arrayed;
  IrTypeId size = ir_vector_type(SCALAR_U32, width);
  bool has_count = ir_has_levels(texture) || texture->is_multisampled;

  put_type_pattern(w, "$t $n(", is_size ? size : IR_U32, name);
  put_type(w, type);
  put(w, is_size && ir_has_levels(texture) ? " image, uint level) {\n" : " image) {\n");
  put_type_pattern(w, "  $t size;\n", size, name);
  if (has_count) put(w, "  uint count;\n");
  put(w, "  image.GetDimensions(");
  if (ir_has_levels(texture)) put(w, is_size ? "level, " : "0u, ");
  put(w, sizes[width]);
  put(w, has_count ? ", count);\n" : ");\n");
  put(w, is_size ? "  return size;\n}\n" : "  return count;\n}\n");
}

static void declare_size(TextWriter *w, umber_string name, IrTypeId type) {
  declare_query(w, name, type, true);
}

static void declare_count(TextWriter *w, umber_string name, IrTypeId type) {
  declare_query(w, name, type, false);
}

static TextPrecedence put_query(TextWriter *w, const Access *access, const TextHelper *helper) {
  IrValue texture = access->operands[IR_TEXTURE];
  put_string(w, helper_name(w, helper, ir_at(w->ir, texture)->type));
  put_char(w, '(');
  put_argument(w, texture);
  if (access->instruction->op == IR_TEXTURE_SIZE) put_next(w, access, IR_LEVEL);
  put_char(w, ')');
  return TEXT_PRIMARY;
}

TextPrecedence hlsl_put_texture_operation(TextWriter *w, IrValue value) {
  static const TextHelper size = {"texture_size", .declare = declare_size};
  static const TextHelper levels = {"texture_levels", .declare = declare_count};
  static const TextHelper samples = {"texture_samples", .declare = declare_count};
  Access access = access_of(w, value);
  switch (access.instruction->op) {
  case IR_TEXTURE_SIZE: return put_query(w, &access, &size);
  case IR_TEXTURE_LEVELS: return put_query(w, &access, &levels);
  case IR_TEXTURE_SAMPLES: return put_query(w, &access, &samples);
  case IR_TEXEL_STORE: put_store(w, &access); return TEXT_ASSIGNMENT;
  default: put_read(w, &access); return TEXT_PRIMARY;
  }
}
