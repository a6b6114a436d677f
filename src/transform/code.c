// Expands pieces of code into text. The user's nodes and the new names become stand-ins there,
// which the cloner replaces: see edits.h.

#include "transform/edits.h"

// --- Stand-ins -----------------------------------------------------------------------------------

void text_add_decimal(Text *text, uint32_t number) {
  char buffer[DIGIT_BUFFER_SIZE];
  text_add_string(text, write_digits(buffer, number, 10));
}

static void spell_stand_in(Text *text, uint32_t index) {
  text_add_char(text, '_');
  text_add_decimal(text, index);
}

const StandIn *find_stand_in(const Edits *edits, umber_string name) {
  if (name.data[0] != '_' || name.data[1] < '0' || name.data[1] > '9') return NULL;
  uint32_t index = 0;
  for (size_t i = 1; i < name.length; i++) index = index * 10 + (uint32_t)(name.data[i] - '0');
  return &edits->stand_ins.items[index];
}

static uint32_t add_stand_in(Rewrite *r, StandIn stand_in) {
  ARRAY_PUSH(r->arena, &r->edits->stand_ins, stand_in);
  return r->edits->stand_ins.count - 1;
}

// A declaration has just one, so that new code can declare it and refer to it.
static uint32_t stand_in_for_name(Rewrite *r, DeclId decl) {
  MaybeIndex known = map_get_index(&r->edits->name_stand_ins, decl.index);
  if (has_index(known)) return index_of(known);
  uint32_t index =
      add_stand_in(r, (StandIn){STANDS_FOR_NAME, decl.index, ast_decl(r->ast, decl)->name});
  map_set_index(r->arena, &r->edits->name_stand_ins, decl.index, index);
  return index;
}

void text_add_code(Rewrite *r, Text *text, Code code) {
  switch (code.kind) {
  case CODE_NONE: break;
  case CODE_TEXT: text_add(text, code.text); break;
  case CODE_NUMBER:
    text_add_decimal(text, code.value);
    if (code.value > INT32_MAX) text_add_char(text, 'u');
    break;
  case CODE_EXPR:
    spell_stand_in(text, add_stand_in(r, (StandIn){STANDS_FOR_EXPR, code.value}));
    break;
  case CODE_NAME: spell_stand_in(text, stand_in_for_name(r, (DeclId){code.value})); break;
  case CODE_NEW_NAME: spell_stand_in(text, code.value); break;
  case CODE_WORD: text_add_string(text, word_text(code.value)); break;
  case CODE_BUILT: text_add(text, "$built_code"); break; // The parser will refuse it.
  }
}

// --- Text with placeholders ----------------------------------------------------------------------

static bool is_name_char(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

static const Placeholder *find_placeholder(const Placeholder *placeholders, umber_string name) {
  for (; placeholders->name; placeholders++)
    if (string_equal(umber_str(placeholders->name), name)) return placeholders;
  return NULL;
}

static void expand(Rewrite *r, Text *out, const char *text, const Placeholder *placeholders) {
  for (const char *dollar; (dollar = strchr(text, '$'));) {
    text_add_string(out, (umber_string){text, (size_t)(dollar - text)});
    text = dollar + 1;
    while (is_name_char(*text)) text++;
    umber_string name = {dollar + 1, (size_t)(text - dollar - 1)};
    const Placeholder *placeholder = find_placeholder(placeholders, name);
    if (placeholder)
      text_add_code(r, out, placeholder->value);
    else // The parser will refuse it.
      text_add_string(out, (umber_string){dollar, name.length + 1});
  }
  text_add(out, text);
}

Code expand_code(Rewrite *r, const char *text, const Placeholder *placeholders) {
  Text out = {.arena = r->arena};
  expand(r, &out, text, placeholders);
  return text_code(text_string(&out).data);
}

Code expand_expr(Rewrite *r, const char *text, const Placeholder *placeholders) {
  Text out = {.arena = r->arena};
  text_add_char(&out, '(');
  expand(r, &out, text, placeholders);
  text_add_char(&out, ')');
  return text_code(text_string(&out).data);
}

void add_code(Rewrite *r, CodeList *list, Code code) {
  if (!has_code(code)) return;
  list->text.arena = r->arena;
  if (list->separator && list->text.chars.count) text_add(&list->text, list->separator);
  text_add_code(r, &list->text, code);
}

Code list_code(Rewrite *r, CodeList *list) {
  list->text.arena = r->arena;
  return text_code(text_string(&list->text).data);
}

// --- Names and values ----------------------------------------------------------------------------

static umber_string simple_vformat(Rewrite *r, const char *format, va_list args) {
  enum { USUAL_LENGTH = 24 };
  Text text = {r->arena, {.items = arena_alloc(r->arena, USUAL_LENGTH), .capacity = USUAL_LENGTH}};
  for (const char *percent; (percent = strchr(format, '%')); format = percent + 2) {
    text_add_string(&text, (umber_string){format, (size_t)(percent - format)});
    if (percent[1] == 'u')
      text_add_decimal(&text, va_arg(args, uint32_t));
    else
      text_add(&text, va_arg(args, const char *));
  }
  if (*format) text_add(&text, format);
  return text_string(&text);
}

const char *simple_format(Rewrite *r, const char *format, ...) {
  va_list args;
  va_start(args, format);
  umber_string text = simple_vformat(r, format, args);
  va_end(args);
  return text.data;
}

static Code add_new_name(Rewrite *r, NameId name) {
  return (Code){CODE_NEW_NAME, add_stand_in(r, (StandIn){STANDS_FOR_NAME, .name = name})};
}

Code new_name_like(Rewrite *r, Word word) { return add_new_name(r, word_name(word)); }

Code new_name(Rewrite *r, const char *format, ...) {
  va_list args;
  va_start(args, format);
  NameId name = names_intern(r->context->names, simple_vformat(r, format, args));
  va_end(args);
  return add_new_name(r, name);
}

// One long name may be the stem of many new ones.
const char *spelling_of(Rewrite *r, DeclId decl) {
  umber_string spelling = name_text(r->context->names, ast_decl(r->ast, decl)->name);
  context_spend(r->context, (uint64_t)spelling.length * WORK_PER_COPIED_CHAR,
                ast_decl(r->ast, decl)->span);
  return arena_string(r->arena, spelling).data;
}

// For a scalar, and then for each width of vector. Vectors of bool have none.
static const uint16_t type_words[SCALAR_KIND_COUNT][4] = {
    [SCALAR_BOOL] = {WORD_bool},
    [SCALAR_I32] = {WORD_i32, WORD_vec2i, WORD_vec3i, WORD_vec4i},
    [SCALAR_U32] = {WORD_u32, WORD_vec2u, WORD_vec3u, WORD_vec4u},
    [SCALAR_F32] = {WORD_f32, WORD_vec2f, WORD_vec3f, WORD_vec4f},
    [SCALAR_F16] = {WORD_f16, WORD_vec2h, WORD_vec3h, WORD_vec4h},
};

Code numeric_type_code(ScalarKind scalar, uint32_t width) {
  return word_code(type_words[scalar][width - 1]);
}

Code type_code(Rewrite *r, TypeId type) {
  const Type *info = module_type(r->module, type);
  if (info->kind == TYPE_STRUCT) return name_code(info->decl);
  if (info->kind == TYPE_SCALAR) return numeric_type_code(info->scalar, 1);
  Text text = {.arena = r->arena};
  text_add(&text, info->kind == TYPE_MATRIX ? "mat" : "vec");
  if (info->kind == TYPE_MATRIX) {
    text_add_decimal(&text, info->columns);
    text_add_char(&text, 'x');
  }
  text_add_decimal(&text, info->width);
  text_add(&text, info->scalar == SCALAR_BOOL ? "<bool>" : scalar_suffix(info->scalar));
  return text_code(text_string(&text).data);
}

Code scalar_code(Rewrite *r, Scalar value, ScalarKind kind) {
  if (kind == SCALAR_BOOL) return text_code(value.i ? "true" : "false");
  if (kind == SCALAR_I32 && value.i == INT32_MIN) return text_code("i32(-2147483648)");
  Text text = {.arena = r->arena};
  text_add_scalar(&text, value, kind);
  text_add(&text, scalar_suffix(kind));
  return text_code(text_string(&text).data);
}

Code binding_array_code(Rewrite *r, Code element, uint32_t count) {
  return CODE(r, count ? "binding_array<$element, $count>" : "binding_array<$element>",
              {"element", element}, {"count", number_code(count)});
}

Code binding_code(Rewrite *r, umber_binding_point point) {
  return CODE(r, "@group($group) @binding($binding)", {"group", number_code(point.group)},
              {"binding", number_code(point.binding)});
}

Code convert_code(Rewrite *r, TypeId type, Code value) {
  return EXPR(r, "$type($value)", {"type", type_code(r, type)}, {"value", value});
}

Code unsigned_code(Rewrite *r, ExprId expr) {
  const ExprInfo *info = expr_info(r->module, expr);
  const Type *type = expr_type(r->module, expr);
  Code value = expr_code(expr);
  if (type->scalar == SCALAR_U32) return value;
  // A negative constant has no u32 form while it is abstract.
  if (info->flags & INFO_CONVERTED || info->phase == PHASE_OVERRIDE)
    value = convert_code(r, info->type, value);
  return convert_code(r, vector_type(SCALAR_U32, type->width), value);
}
