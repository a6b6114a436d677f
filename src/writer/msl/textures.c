// Textures. Each of Metal's methods takes its arguments in one order, and leaves out what does not
// apply: sampler, coordinates, layer, depth, level or its like, offset, component.

#include "writer/msl/writer.h"

void msl_put_texture_type(TextWriter *w, const IrType *type) {
  static const char dimensions[][sizeof "_buffer"] = {[IR_DIM_1D] = "1d",
                                                      [IR_DIM_2D] = "2d",
                                                      [IR_DIM_3D] = "3d",
                                                      [IR_DIM_CUBE] = "cube",
                                                      [IR_DIM_BUFFER] = "_buffer"};
  const IrHandleType *texture = &type->handle;
  put(w, texture->is_depth ? "depth" : "texture");
  put(w, dimensions[texture->dimension]);
  if (texture->is_multisampled) put(w, "_ms");
  if (texture->is_arrayed) put(w, "_array");
  put_char(w, '<');
  put_type(w, ir_scalar_type((ScalarKind)type->scalar));
  if (texture->is_storage || texture->dimension == IR_DIM_BUFFER) {
    const char *writing = texture->can_read ? ", access::read_write" : ", access::write";
    put(w, texture->can_write ? writing : ", access::read");
  }
  put_char(w, '>');
}

typedef struct {
  TextWriter *w;
  const IrValue *operands;
  const IrHandleType *texture;
  bool has_argument;
} Call;

static Call call_of(TextWriter *w, IrValue value) {
  const IrValue *operands = ir_operands(w->ir, ir_at(w->ir, value));
  return (Call){w, operands, &ir_type_of(w->ir, operands[IR_TEXTURE])->handle};
}

static bool has_operand(const Call *call, IrTextureOperand operand) {
  return call->operands[operand].index != 0;
}

// A 1D texture has one level, which Metal wants left out, or the constant 0.
static bool takes_level(const Call *call) {
  return has_operand(call, IR_LEVEL) && call->texture->dimension != IR_DIM_1D;
}

// An invocation sees its own accesses in order only with a fence between them.
static bool needs_fence(const Call *call) {
  return call->texture->can_read && call->texture->can_write;
}

uint32_t msl_texture_traits(TextWriter *w, IrValue value) {
  Call call = call_of(w, value);
  if (ir_op(w->ir, value) == IR_TEXEL_STORE)
    return TEXT_IS_STATEMENT | (needs_fence(&call) ? TEXT_REPEATS_OPERANDS : 0);
  return has_operand(&call, IR_LEVEL) && !takes_level(&call) ? TEXT_REPEATS_OPERANDS : 0;
}

// --- Arguments -----------------------------------------------------------------------------------

static void begin_method(Call *call, const char *prefix, const char *method) {
  put_value(call->w, call->operands[IR_TEXTURE], TEXT_PRIMARY);
  put_char(call->w, '.');
  put(call->w, prefix);
  put(call->w, method);
  put_char(call->w, '(');
  call->has_argument = false;
}

static void add_text(Call *call, const char *text) {
  if (call->has_argument) put(call->w, ", ");
  put(call->w, text);
  call->has_argument = true;
}

// Each of these two does nothing if the operand is absent.
static void add_operand(Call *call, IrTextureOperand operand) {
  if (!has_operand(call, operand)) return;
  add_text(call, "");
  put_argument(call->w, call->operands[operand]);
}

static void add_wrapped(Call *call, const char *opening, IrTextureOperand operand) {
  if (!has_operand(call, operand)) return;
  add_text(call, opening);
  put_argument(call->w, call->operands[operand]);
  put_char(call->w, ')');
}

static void add_gradients(Call *call) {
  IrDimension dimension = (IrDimension)call->texture->dimension;
  const char *of_three = dimension == IR_DIM_CUBE ? "gradientcube(" : "gradient3d(";
  add_text(call, dimension == IR_DIM_2D ? "gradient2d(" : of_three);
  put_argument(call->w, call->operands[IR_GRADIENT_X]);
  add_wrapped(call, "", IR_GRADIENT_Y);
}

// --- Reading -------------------------------------------------------------------------------------

static void begin_sampling(Call *call, const char *prefix, const char *plain,
                           const char *compared) {
  begin_method(call, prefix, has_operand(call, IR_DEPTH) ? compared : plain);
  add_operand(call, IR_SAMPLER);
  add_operand(call, IR_COORDS);
  add_operand(call, IR_LAYER);
  add_operand(call, IR_DEPTH);
}

static void put_sample(Call *call, const char *prefix, IrOp op) {
  begin_sampling(call, prefix, "sample", "sample_compare");
  add_wrapped(call, "bias(", IR_BIAS);
  if (takes_level(call))
    add_wrapped(call, "level(", IR_LEVEL);
  else if (op == IR_SAMPLE_LEVEL && has_operand(call, IR_DEPTH))
    add_text(call, "level(0.0f)");
  if (op == IR_SAMPLE_GRAD) add_gradients(call);
  add_operand(call, IR_OFFSET);
}

// The component follows the offset, which a cube does not have.
static void put_gather(Call *call, const char *prefix, uint32_t component) {
  begin_sampling(call, prefix, "gather", "gather_compare");
  add_operand(call, IR_OFFSET);
  if (call->texture->is_depth) return;
  if (!has_operand(call, IR_OFFSET) && call->texture->dimension != IR_DIM_CUBE)
    add_text(call, "int2(0)");
  add_text(call, "component::");
  put_char(call->w, "xyzw"[component]);
}

static void put_read(Call *call, const char *prefix) {
  begin_method(call, prefix, "read");
  add_operand(call, IR_COORDS);
  add_operand(call, IR_LAYER);
  add_operand(call, IR_SAMPLE_INDEX);
  if (takes_level(call)) add_operand(call, IR_LEVEL);
}

static void declare_residency(TextWriter *w, umber_string name, IrTypeId result) {
  put_type_pattern(w, "$t $n(", result, name);
  put_type_pattern(w, "sparse_color<$t> color) {\n", ir_part_type(ir_type(w->ir, result), 1), name);
  put_type_pattern(w, "  return $t{int(color.resident()), color.value()};\n}\n", result, name);
}

static const TextHelper residency = {"with_residency", .declare = declare_residency};

static void put_reading(Call *call, const IrInstruction *instruction) {
  TextWriter *w = call->w;
  bool is_sparse = ir_type(w->ir, instruction->type)->kind == IR_TYPE_STRUCT;
  const char *prefix = is_sparse ? "sparse_" : "";
  if (is_sparse) {
    put_string(w, helper_name(w, &residency, instruction->type));
    put_char(w, '(');
  }
  if (instruction->op == IR_TEXEL_LOAD)
    put_read(call, prefix);
  else if (instruction->op == IR_GATHER)
    put_gather(call, prefix, instruction->literal);
  else
    put_sample(call, prefix, (IrOp)instruction->op);
  put(w, is_sparse ? "))" : ")");
}

// --- Queries -------------------------------------------------------------------------------------

static void put_query(Call *call, const char *what, bool of_level) {
  begin_method(call, "get_", what);
  if (of_level && takes_level(call)) add_operand(call, IR_LEVEL);
  put_char(call->w, ')');
}

static void put_size_component(Call *call, uint32_t i) {
  static const char extents[][sizeof "height"] = {"width", "height", "depth"};
  bool is_extent = i < ir_extent_width(call->texture);
  put_query(call, is_extent ? extents[i] : "array_size", is_extent);
}

static void put_size(Call *call, IrValue value) {
  uint32_t count = ir_type_of(call->w->ir, value)->width;
  if (count > 1) put_pattern(call->w, "$t(", value);
  for (uint32_t i = 0; i < count; i++) {
    if (i) put(call->w, ", ");
    put_size_component(call, i);
  }
  if (count > 1) put_char(call->w, ')');
}

TextPrecedence msl_put_part_of_size(TextWriter *w, IrValue extract) {
  IrValue size = ir_operand(w->ir, extract, 0);
  if (ir_op(w->ir, size) != IR_TEXTURE_SIZE || !value_is_nested(w, size)) return TEXT_DECLINED;
  Call call = call_of(w, size);
  put_size_component(&call, ir_at(w->ir, extract)->literal);
  return TEXT_PRIMARY;
}

// Metal counts the levels of a 1D texture as 0.
static void put_level_count(Call *call) {
  if (call->texture->dimension == IR_DIM_1D)
    put(call->w, "1u");
  else
    put_query(call, "num_mip_levels", false);
}

TextPrecedence msl_put_texture_operation(TextWriter *w, IrValue value) {
  Call call = call_of(w, value);
  switch (ir_op(w->ir, value)) {
  case IR_TEXTURE_SIZE: put_size(&call, value); break;
  case IR_TEXTURE_LEVELS: put_level_count(&call); break;
  case IR_TEXTURE_SAMPLES: put_query(&call, "num_samples", false); break;
  default: put_reading(&call, ir_at(w->ir, value)); break;
  }
  return TEXT_PRIMARY;
}

// --- Writing -------------------------------------------------------------------------------------

static void put_fence(Call *call) {
  if (!needs_fence(call)) return;
  put_indent(call->w);
  begin_method(call, "", "fence");
  put(call->w, ");\n");
}

void msl_put_texel_store(TextWriter *w, IrValue store) {
  Call call = call_of(w, store);
  put_fence(&call);
  put_indent(w);
  begin_method(&call, "", "write");
  add_operand(&call, IR_TEXEL);
  add_operand(&call, IR_COORDS);
  add_operand(&call, IR_LAYER);
  put(w, ");\n");
  put_fence(&call);
}
