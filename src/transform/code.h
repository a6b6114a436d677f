// New code for a transform's edits: WGSL text with named placeholders.
//
//   Code clamped = EXPR(r, "clamp($depth, 0, $limit)", {"depth", expr_code(value)},
//                       {"limit", name_code(limit)});
//
// In the text, a name means what the text itself declares, or else the predeclared thing. All that
// is the user's comes in through placeholders, which refer to nodes and not to spellings. So
// nothing captures or is captured. Never put a user's spelling in the text.
//
// A placeholder is `$` and a name of letters, digits and underscores, and may be used any number of
// times. It stands for whole pieces of syntax, never for a part of a token. One that has no value
// is a fault in the transform, which the next clone reports. Code holds until that clone.

#ifndef UMBER_TRANSFORM_CODE_H
#define UMBER_TRANSFORM_CODE_H

#include "resolver/module.h"

typedef struct Rewrite Rewrite;
typedef struct Piece Piece;

typedef enum {
  CODE_NONE, // Zeroed. It expands to nothing.
  CODE_TEXT,
  CODE_NUMBER,
  CODE_EXPR,
  CODE_NAME,
  CODE_NEW_NAME,
  CODE_WORD,
  CODE_BUILT, // See pieces.h.
} CodeKind;

// A piece of new code: the value of a placeholder, or of an edit.
typedef struct {
  CodeKind kind;
  uint32_t value; // The number, the word, the node's id, or a new name's stand-in (edits.h).
  union {
    const char *text;
    const Piece *piece;
  };
} Code;

#define NO_CODE ((Code){0})

static inline bool has_code(Code code) { return code.kind != CODE_NONE; }

// --- Text with placeholders ----------------------------------------------------------------------

typedef struct {
  const char *name;
  Code value;
} Placeholder;

// EXPR(r, text, {name, value}...) is for an expression, which then never needs parentheses. CODE is
// for all else: types, attributes, parameters, statements and declarations.
#define EXPR(r, ...) EXPAND(expand_expr, r, __VA_ARGS__, {0})
#define CODE(r, ...) EXPAND(expand_code, r, __VA_ARGS__, {0})
#define EXPAND(function, r, text, ...) function(r, text, (const Placeholder[]){__VA_ARGS__})

// The last placeholder has no name.
Code expand_expr(Rewrite *r, const char *text, const Placeholder *placeholders);
Code expand_code(Rewrite *r, const char *text, const Placeholder *placeholders);

// Any number of statements or declarations, or of arguments or members with commas between.
typedef struct {
  const char *separator; // Null for none.
  Text text;
} CodeList;

#define COMMA_LIST ((CodeList){.separator = ", "})

void add_code(Rewrite *r, CodeList *list, Code code);
Code list_code(Rewrite *r, CodeList *list);

// --- The user's nodes ----------------------------------------------------------------------------

// A copy of an expression or a type, with the edits inside it. In the replacement of that very
// expression, it is what stood there before.
static inline Code expr_code(ExprId expr) { return (Code){CODE_EXPR, expr.index}; }

// The name of any declaration, members too. Code that declares this name takes the declaration's
// place: the user's references then mean the new one.
static inline Code name_code(DeclId decl) { return (Code){CODE_NAME, decl.index}; }

// A copy of an integer argument, as a u32 or a vector of them with the same bits.
Code unsigned_code(Rewrite *r, ExprId expr);

// --- Names and values ----------------------------------------------------------------------------

// Much cheaper than arena_format, but it knows only %s and %u.
PRINTF_LIKE(2, 3) const char *simple_format(Rewrite *r, const char *format, ...);

// A name to declare once, or once in each function, and use in any piece of code. The simple_format
// gives the preferred spelling. What is declared at module scope needs one. Locals, parameters and
// members can be spelled out.
PRINTF_LIKE(2, 3) Code new_name(Rewrite *r, const char *format, ...);

// The same, spelled as a word.
Code new_name_like(Rewrite *r, Word word);

// A declaration's spelling, only for making a new_name from.
const char *spelling_of(Rewrite *r, DeclId decl);

// Text of the transform's own that has no placeholder, such as a swizzle or a builtin's name.
static inline Code text_code(const char *text) { return (Code){CODE_TEXT, .text = text}; }

static inline Code word_code(Word word) { return (Code){CODE_WORD, word}; }

// An abstract integer, or a u32 if it is too large for an i32.
static inline Code number_code(uint32_t number) { return (Code){CODE_NUMBER, number}; }

// A literal of a concrete kind, with its suffix.
Code scalar_code(Rewrite *r, Scalar value, ScalarKind kind);

// For scalars, vectors, matrices and declared structs. For others, copy the user's type expression.
Code type_code(Rewrite *r, TypeId type);

// A concrete scalar if the width is 1, or else a vector of numbers.
Code numeric_type_code(ScalarKind scalar, uint32_t width);

// A call of the type's constructor. `value` may be a list.
Code convert_code(Rewrite *r, TypeId type, Code value);

// A count of 0 gives an array with no count.
Code binding_array_code(Rewrite *r, Code element, uint32_t count);

// The @group and @binding attributes.
Code binding_code(Rewrite *r, umber_binding_point point);

#endif
