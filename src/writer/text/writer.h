// The text layer: all that the writers of MSL, HLSL and GLSL have in common. It names things, nests
// expressions, and writes statements, functions, struct types and constants. A writer is
//
//   TextWriter w;
//   text_writer_init(&w, context, ir, &language, &own_state);
//   name_entry_point(&w, desc->emitted_name);
//   ... declare the module-scope variables, between begin_declaration and end_declaration ...
//   put_functions(&w);
//   ... put the first lines of the file, now that it is known what they must enable ...
//   return text_writer_finish(&w, version);
//
// Each `put` function adds to the end of one buffer. Whatever the text needs at module scope, such
// as a struct, is declared when it is first mentioned, even in the middle of an expression.

#ifndef UMBER_WRITER_TEXT_WRITER_H
#define UMBER_WRITER_TEXT_WRITER_H

#include <string.h>

#include "writer/text/language.h"
#include "writer/text/output.h"

typedef struct {
  umber_string name;
  uint8_t effects;     // Of a call to it: see plan.h.
  bool uses_variables; // It, or a function that it calls, uses one that is not `is_constant`.
} TextFunction;

// Text that is copied with one move, whatever its length.
typedef struct {
  char chars[15];
  uint8_t length;
} ShortText;

struct TextWriter {
  Context *context;
  const Ir *ir;
  const TextLanguage *language;
  void *state; // The language's own.

  const IrEntryPoint *entry_point;
  umber_string entry_name;
  bool in_entry_point; // Its own function is being written.

  // One for each of Ir.variables. A language may set one before it is first used.
  umber_string *variable_names;
  TextFunction *functions; // One for each of Ir.functions, known once it has been written.

  Text out;
  uint32_t indent;
  Span span; // Of the statement that is being written.

  // The rest is the layer's own.
  Text declarations, code;
  struct TextLines *lines; // Null unless there are `#line` directives.
  struct TextNames *names;
  struct ValuePlan *plans; // One for each instruction.
  ARRAY(umber_string) value_names;
  uint32_t last_value_number; // In the function that is being written.
  struct TextType *types;
  ShortText fixed_type_names[IR_FIXED_TYPE_COUNT]; // Empty until each is first written.
  ARRAY(const struct TextHelper *) helpers;
  ARRAY(umber_string) helper_names;
  Map helper_indices;
};

// --- The whole text (writer.c) -------------------------------------------------------------------

void text_writer_init(TextWriter *w, Context *context, const Ir *ir, const TextLanguage *language,
                      void *state);

typedef enum { TEXT_FILES_BY_NAME, TEXT_FILES_BY_NUMBER } TextFileStyle;

// Puts `#line` before functions and statements (lines.c).
void enable_line_directives(TextWriter *w, TextFileStyle style);

// Writes every function, callees first and the entry point last. It leaves the buffer empty.
void put_functions(TextWriter *w);

// The text is what the buffer holds now, then the declarations, then the functions.
TextOutput text_writer_finish(TextWriter *w, uint32_t least_version);

// Reports "<language> has no <feature>". Writing goes on, and the text is not used.
void report_missing_feature(TextWriter *w, Span span, const char *feature);

// --- Characters and lines (writer.c) -------------------------------------------------------------

static IN_LINE void put_string(TextWriter *w, umber_string string) {
  ARRAY_RESERVE(w->out.arena, &w->out.chars, string.length);
  memcpy(w->out.chars.items + w->out.chars.count, string.data, string.length);
  w->out.chars.count += (uint32_t)string.length;
}

static IN_LINE void put(TextWriter *w, const char *chars) {
  put_string(w, (umber_string){chars, strlen(chars)});
}

static inline void put_char(TextWriter *w, char c) { text_add_char(&w->out, c); }

static inline void put_short(TextWriter *w, const ShortText *text) {
  ARRAY_RESERVE(w->out.arena, &w->out.chars, sizeof *text);
  char *end = w->out.chars.items + w->out.chars.count;
  w->out.chars.count += text->length;
  memcpy(end, text, sizeof *text);
}

// Stops at the end, or at a `$` or an `@`, and gives that place. For a few characters whose number
// the compiler does not know, this is quicker than `put`.
const char *put_until_placeholder(TextWriter *w, const char *chars);

void put_number(TextWriter *w, uint32_t number); // In decimal, with no suffix.

// For a line whose length the IR's size does not bound. Gives the size so far.
size_t check_output_size(TextWriter *w);

void put_indent(TextWriter *w); // Starts a line, and checks the limit on the output's size.
void put_line(TextWriter *w, const char *line);         // Indents it and ends it.
void put_open_block(TextWriter *w);                     // Ends the line with " {", and indents.
void put_close_block(TextWriter *w, const char *after); // A line of "}" and `after`.

// --- Declarations at module scope (writer.c) -----------------------------------------------------

typedef struct {
  uint32_t start, indent;
} TextMark;

// The whole lines that are put between these two move to module scope, after any declaration that
// they mention. A blank line sets apart each one that has several lines.
TextMark begin_declaration(TextWriter *w);
void end_declaration(TextWriter *w, TextMark mark);

// A function or a type that is declared once for each type that it is used with. Its address is its
// identity, so it must be static.
typedef struct TextHelper {
  const char *name; // A hint. If null, the struct's own name and "_layout".
  // Its lines, in which `$n` is its name and `$t` the type. See put_type_pattern.
  const char *pattern;
  void (*declare)(TextWriter *w, umber_string name, IrTypeId type); // In place of a pattern.
} TextHelper;

// Declares it if it is new. With a `declare` and a `name`, type.index may be any number.
umber_string helper_name(TextWriter *w, const TextHelper *helper, IrTypeId type);

// The helper's name, and the value's operands as its arguments.
TextPrecedence put_helper_call(TextWriter *w, const TextHelper *helper, IrTypeId type,
                               IrValue value);

// --- Names (names.c) -----------------------------------------------------------------------------

// Every name that these make ends in `_`, and no keyword, macro or library name does. So a language
// may use any fixed name that doesn't, such as `out` or `location0`, without asking.
umber_string new_global_name(TextWriter *w, umber_string hint);
umber_string new_local_name(TextWriter *w, umber_string hint); // In the function being written.

// Sets entry_name: to `wanted` if that is not empty, and else to the entry point's own name if the
// language allows it. It comes before any other name. A wanted name that cannot be had is an error.
void name_entry_point(TextWriter *w, umber_string wanted);

umber_string variable_name(TextWriter *w, const IrVariable *variable);

// --- Types (types.c) -----------------------------------------------------------------------------

void put_type(TextWriter *w, IrTypeId type);

// It does not declare the struct, so it also serves a language's own form of one.
umber_string member_name(TextWriter *w, IrTypeId type, uint32_t member);

// A pattern (see TextOp) with no operands, whose result is `type`. `$n` is `name`.
void put_type_pattern(TextWriter *w, const char *pattern, IrTypeId type, umber_string name);

// --- Expressions (expressions.c, constants.c) ----------------------------------------------------

// A value or a place: its name, or its expression, in parentheses if that is looser than `least`.
// Each operand must be put exactly once, unless its user has TEXT_REPEATS_OPERANDS.
void put_value(TextWriter *w, IrValue value, TextPrecedence least);

static inline void put_argument(TextWriter *w, IrValue value) {
  put_value(w, value, TEXT_CONDITIONAL);
}

void put_index(TextWriter *w, IrValue index); // In brackets. A constant has no suffix.

// Returns TEXT_PRIMARY, which suits a call. Here a name alone is just text.
TextPrecedence put_pattern(TextWriter *w, const char *pattern, IrValue value);

// What the layer would write if the `expression` hook declined, for a hook that wraps that.
TextPrecedence put_default_expression(TextWriter *w, IrValue value);

// Whether its expression is spelt where it is used. If not, it is a name, a constant or a place.
bool value_is_nested(const TextWriter *w, IrValue value);

TextPrecedence put_literal(TextWriter *w, Scalar value, ScalarKind kind);

// With constructors in the style of TEXT_AGGREGATE_CALL. That of an array or a struct gets a name.
void put_zero(TextWriter *w, IrTypeId type);

// A constant, spelt out even if it is large, for after the `=` of a declaration.
void put_initializer(TextWriter *w, IrValue constant);

// --- For the `statement` hook (statements.c) -----------------------------------------------------

// Starts the line `T name = `, or `name = ` if the value had to be declared earlier.
void put_definition(TextWriter *w, IrValue value);

// The line `T name;`, unless the value had to be declared earlier. put_value then gives the name.
void put_declaration(TextWriter *w, IrValue value);

#endif
