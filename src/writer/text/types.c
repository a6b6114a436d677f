// Spells types, and declares each struct and typedef when it is first mentioned.

#include "writer/text/types.h"

#include "writer/text/names.h"

static TextType *text_type(const TextWriter *w, IrTypeId id) {
  return &w->types[id.index - IR_FIXED_TYPE_COUNT];
}

static void spell_fixed_type(TextWriter *w, const IrType *type) {
  const TextScalar *scalar = &w->language->scalars[type->scalar];
  switch (type->kind) {
  case IR_TYPE_SCALAR: put(w, scalar->name); return;
  case IR_TYPE_VECTOR: put(w, scalar->vector); break;
  case IR_TYPE_MATRIX:
    put(w, scalar->matrix);
    put_char(w, (char)('0' + type->columns));
    put_char(w, 'x');
    break;
  default: put(w, "void"); return;
  }
  put_char(w, (char)('0' + type->width));
}

OUT_OF_LINE static void put_new_fixed_type(TextWriter *w, IrTypeId id) {
  uint32_t start = w->out.chars.count;
  spell_fixed_type(w, ir_type(w->ir, id));
  ShortText *name = &w->fixed_type_names[id.index];
  uint32_t length = w->out.chars.count - start;
  if (length > sizeof name->chars) return;
  name->length = (uint8_t)length;
  memcpy(name->chars, w->out.chars.items + start, length);
}

// --- Structs -------------------------------------------------------------------------------------

// Names a struct, the structs in it and then its members, which must differ from those.
static void name_struct(TextWriter *w, IrTypeId id) {
  const IrType *type = ir_type(w->ir, id);
  TextType *text = text_type(w, id);
  if (text->member_names) return;

  text->name = new_type_name(w, type->name.length ? type->name : umber_str("Result"));
  for (uint32_t i = 0; i < type->count; i++) {
    IrTypeId part = type->members[i].type;
    while (ir_type(w->ir, part)->kind == IR_TYPE_ARRAY) part = ir_type(w->ir, part)->element;
    if (ir_type(w->ir, part)->kind == IR_TYPE_STRUCT) name_struct(w, part);
  }
  text->member_names = NEW(&w->context->scratch, umber_string, type->count);
  begin_member_names(w);
  for (uint32_t i = 0; i < type->count; i++)
    text->member_names[i] = new_member_name(w, type->members[i].name);
}

umber_string member_name(TextWriter *w, IrTypeId type, uint32_t member) {
  if (!text_type(w, type)->member_names) name_struct(w, type);
  return text_type(w, type)->member_names[member];
}

static void declare_struct(TextWriter *w, IrTypeId id) {
  const IrType *type = ir_type(w->ir, id);
  name_struct(w, id);
  put(w, "struct ");
  put_string(w, text_type(w, id)->name);
  put_open_block(w);
  for (uint32_t i = 0; i < type->count; i++) {
    put_indent(w);
    put_type(w, type->members[i].type);
    put_char(w, ' ');
    put_name(w, member_name(w, id, i));
    put(w, ";\n");
  }
  put_close_block(w, ";");
}

// --- Arrays --------------------------------------------------------------------------------------

bool is_padded_array(const TextWriter *w, const IrType *type) {
  return type->kind == IR_TYPE_ARRAY && w->language->pads_array &&
         w->language->pads_array(w->ir, type);
}

static void put_array_count(TextWriter *w, const IrType *array) {
  put_char(w, '[');
  if (array->count) put_number(w, array->count + is_padded_array(w, array));
  put_char(w, ']');
}

static void declare_typedef(TextWriter *w, IrTypeId id) {
  const IrType *type = ir_type(w->ir, id);
  text_type(w, id)->name = new_type_name(w, umber_str("Array"));
  put(w, "typedef ");
  put_type(w, type->element);
  put_char(w, ' ');
  put_string(w, text_type(w, id)->name);
  put_array_count(w, type);
  put(w, ";\n");
}

// The outermost count comes first.
static void put_suffixed_array(TextWriter *w, const IrType *type) {
  const IrType *innermost = type;
  while (ir_type(w->ir, innermost->element)->kind == IR_TYPE_ARRAY)
    innermost = ir_type(w->ir, innermost->element);
  put_type(w, innermost->element);
  for (; type->kind == IR_TYPE_ARRAY; type = ir_type(w->ir, type->element))
    put_array_count(w, type);
}

static void put_template_array(TextWriter *w, const IrType *type) {
  put(w, "array<");
  put_type(w, type->element);
  put(w, ", ");
  put_number(w, MAX(type->count, 1));
  put_char(w, '>');
}

// --- Any type ------------------------------------------------------------------------------------

static void put_declared_type(TextWriter *w, IrTypeId id, void (*declare)(TextWriter *, IrTypeId)) {
  TextType *text = text_type(w, id);
  if (!text->is_declared) {
    text->is_declared = true;
    TextMark mark = begin_declaration(w);
    declare(w, id);
    end_declaration(w, mark);
  }
  put_string(w, text->name);
}

OUT_OF_LINE static void put_own_type(TextWriter *w, IrTypeId type) {
  const IrType *info = ir_type(w->ir, type);
  if (w->language->type && w->language->type(w, type)) return;

  if (info->kind == IR_TYPE_ATOMIC)
    put_type(w, info->element);
  else if (info->kind == IR_TYPE_STRUCT)
    put_declared_type(w, type, declare_struct);
  else if (info->kind != IR_TYPE_ARRAY)
    report_missing_feature(w, w->span, "such type");
  else if (w->language->array_style == TEXT_ARRAY_TYPEDEF)
    put_declared_type(w, type, declare_typedef);
  else if (w->language->array_style == TEXT_ARRAY_SUFFIX)
    put_suffixed_array(w, info);
  else
    put_template_array(w, info);
}

void put_type(TextWriter *w, IrTypeId type) {
  if (!ir_is_fixed_type(type))
    put_own_type(w, type);
  else if (w->fixed_type_names[type.index].length)
    put_short(w, &w->fixed_type_names[type.index]);
  else
    put_new_fixed_type(w, type);
}

void put_type_placeholder(TextWriter *w, char letter, IrTypeId result) {
  const IrType *type = ir_type(w->ir, result);
  switch (letter) {
  case 's': put_type(w, ir_scalar_type((ScalarKind)type->scalar)); break;
  case 'b': put_type(w, ir_vector_type(SCALAR_BOOL, type->width)); break;
  case 'i': put_type(w, ir_vector_type(SCALAR_I32, type->width)); break;
  case 'u': put_type(w, ir_vector_type(SCALAR_U32, type->width)); break;
  case 'f': put_type(w, ir_vector_type(SCALAR_F32, type->width)); break;
  case 'h': put_type(w, ir_vector_type(SCALAR_F16, type->width)); break;
  default: put_type(w, result); break;
  }
}

void put_type_pattern(TextWriter *w, const char *pattern, IrTypeId type, umber_string name) {
  for (const char *at; (at = strchr(pattern, '$')); pattern = at + 2) {
    put_string(w, (umber_string){pattern, (size_t)(at - pattern)});
    if (at[1] == 'n')
      put_string(w, name);
    else
      put_type_placeholder(w, at[1], type);
  }
  put(w, pattern);
}
