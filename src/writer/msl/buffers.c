// Gives buffers WGSL's layout, byte for byte.
//
// Metal lays out types as WGSL does, with two exceptions. It has no @size and @align, so a struct
// may need members that pad it. And a vector of three fills the room of four, so nothing can follow
// it closely, and a store may change the gap. There a packed vector takes its place. Most types
// need neither, and then a buffer has the same type as values do.

#include "writer/msl/writer.h"

// A buffer that is only read may load a vector with its gap, wherever the gap is padding.
typedef enum { FORM_READ, FORM_WRITTEN, FORM_COUNT, FORM_NONE = FORM_COUNT } Form;

typedef struct MslLayout {
  uint32_t align;              // Metal's, of the type that values have.
  bool needs_form[FORM_COUNT]; // That type will not do in such a buffer.
} MslLayout;

static bool is_vector_of_three(const IrType *type) {
  return type->kind == IR_TYPE_VECTOR && type->width == 3;
}

static MslLayout layout_of(const TextWriter *w, IrTypeId id) {
  if (!ir_is_fixed_type(id)) return msl_of(w)->layouts[id.index - IR_FIXED_TYPE_COUNT];
  const IrType *type = ir_type(w->ir, id);
  return (MslLayout){type->align, {[FORM_WRITTEN] = type->width == 3}};
}

// Whether the member's room is too small for a vector with its gap.
static bool is_crowded(const TextWriter *w, const IrType *parent, uint32_t index) {
  const IrMember *member = &parent->members[index];
  const IrType *type = ir_type(w->ir, member->type);
  uint32_t end = index + 1 < parent->count ? member[1].offset : parent->size;
  return is_vector_of_three(type) && end - member->offset < type->align;
}

static uint32_t unpacked_size(const IrType *type) {
  return is_vector_of_three(type) ? type->align : type->size;
}

static uint64_t round_up(uint64_t size, uint32_t align) {
  return (size + align - 1) / align * align;
}

static MslLayout lay_out_struct(const TextWriter *w, const IrType *type) {
  MslLayout layout = {.align = 1};
  uint64_t end = 0;
  bool is_natural = true;
  for (uint32_t i = 0; i < type->count; i++) {
    const IrMember *member = &type->members[i];
    MslLayout part = layout_of(w, member->type);
    is_natural &= round_up(end, MAX(part.align, 1)) == member->offset;
    end = (uint64_t)member->offset + unpacked_size(ir_type(w->ir, member->type));
    layout.align = MAX(layout.align, part.align);
    for (Form form = 0; form < FORM_COUNT; form++) layout.needs_form[form] |= part.needs_form[form];
  }
  is_natural &= type->is_runtime_sized || round_up(end, layout.align) == type->size;
  for (Form form = 0; form < FORM_COUNT; form++) layout.needs_form[form] |= !is_natural;
  return layout;
}

// A type's parts come before it.
void msl_lay_out_types(TextWriter *w) {
  MslLayout *layouts = NEW(&w->context->scratch, MslLayout, ir_own_type_count(w->ir));
  msl_of(w)->layouts = layouts;
  for (uint32_t i = 0; i < ir_own_type_count(w->ir); i++) {
    const IrType *type = ir_type(w->ir, (IrTypeId){IR_FIXED_TYPE_COUNT + i});
    if (type->kind == IR_TYPE_STRUCT)
      layouts[i] = lay_out_struct(w, type);
    else if (type->kind == IR_TYPE_ARRAY)
      layouts[i] = layout_of(w, type->element);
    else
      layouts[i].align = type->align;
  }
}

// --- Declaring the forms -------------------------------------------------------------------------

static void put_form(TextWriter *w, IrTypeId id, Form form);

static void put_packed_vector(TextWriter *w, IrTypeId vector) {
  put(w, "packed_");
  put_type(w, vector);
}

static void put_padding(TextWriter *w, uint32_t from, uint32_t to) {
  if (from >= to) return;
  put(w, "  char padding");
  put_number(w, from);
  put_char(w, '[');
  put_number(w, to - from);
  put(w, "];\n");
}

static void declare_struct(TextWriter *w, umber_string name, IrTypeId id, Form form) {
  const IrType *type = ir_type(w->ir, id);
  put_type_pattern(w, "struct $n {\n", id, name);
  uint32_t end = 0;
  for (uint32_t i = 0; i < type->count; i++) {
    const IrMember *member = &type->members[i];
    const IrType *part = ir_type(w->ir, member->type);
    bool is_packed = is_vector_of_three(part) && (form == FORM_WRITTEN || is_crowded(w, type, i));
    put_padding(w, end, member->offset);
    put(w, "  ");
    if (is_packed)
      put_packed_vector(w, member->type);
    else
      put_form(w, member->type, form);
    put_type_pattern(w, " $n;\n", id, member_name(w, id, i));
    end = member->offset + (is_packed ? part->size : unpacked_size(part));
  }
  if (!type->is_runtime_sized) put_padding(w, end, type->size);
  put(w, "};\n");
}

static void declare_read_struct(TextWriter *w, umber_string name, IrTypeId id) {
  declare_struct(w, name, id, FORM_READ);
}

static void declare_written_struct(TextWriter *w, umber_string name, IrTypeId id) {
  declare_struct(w, name, id, FORM_WRITTEN);
}

static const TextHelper struct_forms[FORM_COUNT] = {
    [FORM_READ] = {.declare = declare_read_struct},
    [FORM_WRITTEN] = {.declare = declare_written_struct},
};

// An element of an array, or a column of a matrix.
static const TextHelper padded_vector = {"Padded", "struct $n {\n"
                                                   "  packed_$t packed;\n"
                                                   "  $s padding;\n"
                                                   "};\n"};

static void put_element_form(TextWriter *w, IrTypeId element, Form form) {
  if (form == FORM_WRITTEN && is_vector_of_three(ir_type(w->ir, element)))
    put_string(w, helper_name(w, &padded_vector, element));
  else
    put_form(w, element, form);
}

static void put_form(TextWriter *w, IrTypeId id, Form form) {
  const IrType *type = ir_type(w->ir, id);
  if (!layout_of(w, id).needs_form[form]) {
    put_type(w, id);
  } else if (type->kind == IR_TYPE_STRUCT) {
    put_string(w, helper_name(w, &struct_forms[form], id));
  } else {
    put(w, "array<");
    put_element_form(w, type->element, form);
    put(w, ", ");
    put_number(w, MAX(type->count, 1));
    put_char(w, '>');
  }
}

static Form form_of(const IrVariable *variable) {
  if (!variable || !ir_space_has_layout((IrSpace)variable->space)) return FORM_NONE;
  return variable->is_written ? FORM_WRITTEN : FORM_READ;
}

void msl_put_buffer_reference(TextWriter *w, const IrVariable *buffer) {
  const IrType *type = ir_type(w->ir, buffer->type);
  bool is_pointer = type->kind == IR_TYPE_ARRAY && type->is_runtime_sized;
  if (buffer->space == IR_SPACE_STORAGE && !buffer->is_writable) put(w, "const ");
  put(w, msl_space_name((IrSpace)buffer->space));
  put_char(w, ' ');
  if (is_pointer)
    put_element_form(w, type->element, form_of(buffer));
  else if (is_vector_of_three(type))
    put_packed_vector(w, buffer->type); // The binding may end before the gap.
  else
    put_form(w, buffer->type, form_of(buffer));
  put_char(w, is_pointer ? '*' : '&');
}

// --- Using them ----------------------------------------------------------------------------------

static Form form_at(const TextWriter *w, IrValue place) {
  return form_of(ir_variable_of(w->ir, place));
}

static bool is_packed_vector(const TextWriter *w, IrValue place) {
  const IrInstruction *instruction = ir_at(w->ir, place);
  if (!is_vector_of_three(ir_type(w->ir, instruction->type))) return false;
  Form form = form_at(w, place);
  if (form != FORM_READ) return form == FORM_WRITTEN;
  if (instruction->op != IR_MEMBER) return instruction->op == IR_GLOBAL;
  return is_crowded(w, ir_type_of(w->ir, ir_operand(w->ir, place, 0)), instruction->literal);
}

TextPrecedence msl_put_packed_element(TextWriter *w, IrValue element) {
  if (!is_packed_vector(w, element)) return TEXT_DECLINED;
  put_default_expression(w, element);
  return put_pattern(w, ".packed", element);
}

static void declare_matrix_load(TextWriter *w, umber_string name, IrTypeId matrix) {
  put_type_pattern(w, "$t $n(const device ", matrix, name);
  put_form(w, matrix, FORM_WRITTEN);
  put_type_pattern(w, "& columns) {\n  return $t(", matrix, name);
  for (uint32_t i = 0; i < ir_type(w->ir, matrix)->columns; i++) {
    put_type_pattern(w, i ? ", $s3(columns[" : "$s3(columns[", matrix, name);
    put_number(w, i);
    put(w, "].packed)");
  }
  put(w, ");\n}\n");
}

static const TextHelper matrix_load = {"load_matrix", .declare = declare_matrix_load};

TextPrecedence msl_put_packed_load(TextWriter *w, IrValue load) {
  const IrType *type = ir_type_of(w->ir, load);
  IrValue place = ir_operand(w->ir, load, 0);
  if (type->width != 3) return TEXT_DECLINED;
  if (type->kind == IR_TYPE_MATRIX && form_at(w, place) == FORM_WRITTEN)
    return put_helper_call(w, &matrix_load, ir_at(w->ir, load)->type, load);
  return is_packed_vector(w, place) ? put_pattern(w, "$t($0)", load) : TEXT_DECLINED;
}

TextPrecedence msl_put_packed_store(TextWriter *w, IrValue store) {
  if (!is_packed_vector(w, ir_operand(w->ir, store, 0))) return TEXT_DECLINED;
  put_pattern(w, "$0 = packed_$T($1)", store);
  return TEXT_ASSIGNMENT;
}
