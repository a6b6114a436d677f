// Declares uniform and storage blocks, with WGSL's "Memory Layout".
//
// A uniform block is an array of uvec4, which lowering takes apart. A storage block has its own
// type in std430, whose rules are WGSL's but for @size and @align. A struct that those move gets a
// second declaration, with padding members. Only scalars, vectors and matrices are loaded from a
// block or stored to it, so no value has that type and nothing writes the padding.

#include "writer/glsl/writer.h"

// What std430 makes of a struct as it is, with no padding members but those of its parts.
typedef struct {
  uint32_t align;
  bool needs_padding; // In it, or in a part.
} Std430;

static uint32_t align_to(uint32_t offset, uint32_t align) {
  return (offset + align - 1) / align * align;
}

static IrTypeId innermost_element(const Ir *ir, IrTypeId type) {
  while (ir_type(ir, type)->kind == IR_TYPE_ARRAY) type = ir_type(ir, type)->element;
  return type;
}

static uint32_t member_end(const Ir *ir, const IrMember *member) {
  return member->offset + ir_type(ir, member->type)->size;
}

static Std430 std430_of(TextWriter *w, IrTypeId id);

static Std430 measure_struct(TextWriter *w, const IrType *type) {
  Std430 result = {.align = 4};
  uint32_t end = 0;
  for (const IrMember *member = type->members; member < type->members + type->count; member++) {
    Std430 part = std430_of(w, member->type);
    result.align = MAX(result.align, part.align);
    result.needs_padding |= part.needs_padding || member->offset != align_to(end, part.align);
    end = member_end(w->ir, member);
  }
  result.needs_padding |= type->size != align_to(end, result.align);
  return result;
}

static Std430 std430_of(TextWriter *w, IrTypeId id) {
  id = innermost_element(w->ir, id);
  const IrType *type = ir_type(w->ir, id);
  if (type->kind != IR_TYPE_STRUCT) return (Std430){type->align};

  // An alignment is even, which leaves its lowest bit for the flag.
  Map *known = &glsl_of(w)->std430_structs;
  uint32_t packed = map_get(known, id.index);
  if (packed) return (Std430){packed & ~1U, packed & 1};
  Std430 result = measure_struct(w, type);
  map_set(&w->context->scratch, known, id.index, result.align | result.needs_padding);
  return result;
}

// --- Members -------------------------------------------------------------------------------------

static void declare_padded_struct(TextWriter *w, umber_string name, IrTypeId id);
static const TextHelper padded_struct = {.declare = declare_padded_struct};

static void put_member(TextWriter *w, IrTypeId type, umber_string name) {
  IrTypeId element = innermost_element(w->ir, type);
  put_indent(w);
  if (std430_of(w, element).needs_padding)
    put_string(w, helper_name(w, &padded_struct, element));
  else
    put_type(w, element);
  put_char(w, ' ');
  put_string(w, name);
  for (const IrType *array = ir_type(w->ir, type); array->kind == IR_TYPE_ARRAY;
       array = ir_type(w->ir, array->element)) {
    put_char(w, '[');
    if (array->count) put_number(w, array->count);
    put_char(w, ']');
  }
  put(w, ";\n");
}

// Fills the bytes from `start` to `end`, unless the alignment of what follows skips just those.
static void put_padding(TextWriter *w, uint32_t start, uint32_t end, uint32_t align) {
  if (align_to(start, align) == end) return;
  put_indent(w);
  put(w, "uint padding_at_");
  put_number(w, start);
  put_char(w, '[');
  put_number(w, (end - start) / 4);
  put(w, "];\n");
}

// Returns where the last one ends.
static uint32_t put_members(TextWriter *w, IrTypeId id) {
  const IrType *type = ir_type(w->ir, id);
  uint32_t end = 0;
  for (uint32_t i = 0; i < type->count; i++) {
    const IrMember *member = &type->members[i];
    put_padding(w, end, member->offset, std430_of(w, member->type).align);
    put_member(w, member->type, member_name(w, id, i));
    end = member_end(w->ir, member);
  }
  return end;
}

static void declare_padded_struct(TextWriter *w, umber_string name, IrTypeId id) {
  put(w, "struct ");
  put_string(w, name);
  put_open_block(w);
  uint32_t end = put_members(w, id);
  put_padding(w, end, ir_type(w->ir, id)->size, std430_of(w, id).align);
  put_close_block(w, ";");
}

// --- Blocks --------------------------------------------------------------------------------------

static void put_block_head(TextWriter *w, const IrVariable *variable) {
  bool is_storage = variable->space == IR_SPACE_STORAGE;
  put(w, is_storage ? "layout(std430, binding = " : "layout(std140, binding = ");
  put_number(w, variable->slot.index);
  put(w, ") ");
  if (variable->is_coherent) put(w, "coherent ");
  if (variable->is_volatile) put(w, "volatile ");
  if (is_storage && !variable->is_writable) put(w, "readonly ");
  put(w, is_storage ? "buffer " : "uniform ");
  put(w, glsl_stage_prefix(w));
  put(w, is_storage ? "storage" : "uniform");
  put_number(w, variable->slot.index);
}

static umber_string concatenate(TextWriter *w, umber_string first, const char *second) {
  Text text = {.arena = &w->context->scratch};
  text_add_string(&text, first);
  text_add(&text, second);
  return text_string(&text);
}

// A struct's members are the block's own, since only there can an array be of run-time size. Any
// other type is the block's one member, `data`.
void glsl_declare_buffer(TextWriter *w, uint32_t variable_index) {
  const IrVariable *variable = &w->ir->variables.items[variable_index];
  umber_string name = variable_name(w, variable);
  TextMark mark = begin_declaration(w);
  put_block_head(w, variable);
  put_open_block(w);
  if (ir_type(w->ir, variable->type)->kind == IR_TYPE_STRUCT) {
    put_members(w, variable->type);
  } else {
    put_member(w, variable->type, (umber_string)STRING("data"));
    w->variable_names[variable_index] = concatenate(w, name, ".data");
  }
  w->indent--;
  put(w, "} ");
  put_string(w, name);
  put(w, ";\n");
  end_declaration(w, mark);
}
