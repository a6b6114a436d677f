// What the text layer needs to know of a language: its spellings as data, and a few hooks for what
// a table cannot say. writer.h has the functions that the hooks write with.

#ifndef UMBER_WRITER_TEXT_LANGUAGE_H
#define UMBER_WRITER_TEXT_LANGUAGE_H

#include "ir/ir.h"

typedef struct TextWriter TextWriter;

// How tightly an expression's text holds together, from loosest to tightest.
typedef enum {
  TEXT_DECLINED, // A hook wrote nothing, and leaves the expression to the layer.
  TEXT_ASSIGNMENT,
  TEXT_CONDITIONAL,
  TEXT_LOGICAL_OR,
  TEXT_LOGICAL_AND,
  TEXT_BIT_OR,
  TEXT_BIT_XOR,
  TEXT_BIT_AND,
  TEXT_COMPARISON,
  TEXT_SHIFT,
  TEXT_SUM,
  TEXT_PRODUCT,
  TEXT_UNARY,   // Also a cast in C's style, and a negative literal.
  TEXT_PRIMARY, // A name, a call, a member or an element.
} TextPrecedence;
_Static_assert(TEXT_DECLINED == 0 && TEXT_CONDITIONAL < TEXT_LOGICAL_OR &&
                   TEXT_SUM < TEXT_PRODUCT && TEXT_PRIMARY == TEXT_UNARY + 1,
               "they are compared, and one more is the next tighter");

// What the spelling of an instruction asks of the nesting of expressions.
enum {
  // It may spell an operand twice, or not at all. Its operands are names or constants, and so are
  // the indices of its places.
  TEXT_REPEATS_OPERANDS = 1 << 0,
  // The `statement` hook writes it, so it is never nested, nor put in the head of a `for`.
  TEXT_IS_STATEMENT = 1 << 1,
  // Only in TextOp.traits: the `traits` hook decides for each instruction.
  TEXT_TRAITS_VARY = 1 << 2,
  // It reads the context parameter, so its function counts as one that uses variables.
  TEXT_NEEDS_CONTEXT = 1 << 3,
};

// A pattern is text with placeholders:
//   $0 to $9        an operand, where an argument may stand
//   @0 to @9        an operand, in parentheses unless it is TEXT_PRIMARY
//   $*              all operands that are present, with commas
//   $t  $T          the type of the result, and of the first operand
//   $s              the result's scalar type
//   $b $i $u $f $h  the scalar or vector of bool, i32, u32, f32 or f16 that is as wide as the
//   result
//
// A pattern with no placeholder and no bracket is a function's name: "sin" means "sin($*)".
typedef struct {
  const char *pattern;
  uint8_t precedence; // TextPrecedence. Default: TEXT_PRIMARY.
  uint8_t traits;     // None for an operation that `only_computes`: see plan.c.
} TextOp;

typedef struct {
  const char *name;   // "float"
  const char *vector; // What comes before the width: "float" or "vec".
  const char *matrix; // What comes before the columns, an `x` and the rows: "float" or "mat".
  const char *literal_prefix, *literal_suffix; // Either may be null.
} TextScalar;

// Each lets a declaration be a type and then a name.
typedef enum {
  TEXT_ARRAY_TEMPLATE, // array<float, 3>
  TEXT_ARRAY_SUFFIX,   // float[3], and float[] if it is of run-time size
  TEXT_ARRAY_TYPEDEF,  // A name, after `typedef float name[3];`.
} TextArrayStyle;

// How an array or a struct is made from its parts.
typedef enum {
  TEXT_AGGREGATE_CALL,        // T(a, b)
  TEXT_AGGREGATE_BRACES,      // T{a, b}
  TEXT_AGGREGATE_INITIALIZER, // Only as `T name = {a, b};`, so that each is given a name.
} TextAggregateStyle;

typedef struct {
  const char *name; // For messages: "MSL".
  TextScalar scalars[SCALAR_KIND_COUNT];
  TextArrayStyle array_style;
  TextAggregateStyle aggregate_style;
  // What comes before the type of a constant at module scope, such as "static const".
  const char *(*constant_qualifier)(const IrType *type);
  // Optional. Whether an array is declared with one more element than it has, which stays zero.
  bool (*pads_array)(const Ir *ir, const IrType *array);
  bool evaluates_both_sides; // Of `&&`, `||` and `?:`.

  // Words with spaces between, which the entry point cannot be called: keywords, types, macros, and
  // the functions and fixed names that the hooks write. A name that starts a pattern of `ops` needs
  // no entry, nor do names in capitals, and "float" stands for "float2" and "float2x3" too. No
  // other name needs a list: see names.c.
  const char *reserved_words;
  const char *inner_words; // Optional. The names that come only later in a pattern of `ops`.

  // An expression is written by the first of these that has a spelling for it:
  // 1. The `expression` hook.
  // 2. Its pattern here. That of SPLAT also serves a vector CONSTANT. That of SELECT serves only a
  //    vector condition, and that of ZERO only matrices, arrays and structs.
  // 3. The layer, which knows C's way to write constants, places but AT_BYTE, LOAD, STORE, CALL,
  //    CONSTRUCT, SPLAT, EXTRACT, COMPONENT, SWIZZLE, CONVERT, SELECT and all the operators. AND
  //    and OR of bools are `&&` and `||`, and SCALE and MATRIX_PRODUCT are `*`. A STORE becomes `x
  //    += y` or `x++` for an operator on numbers that has no pattern, without asking the hook about
  //    that operator or its LOAD, but never for the REMAINDER of floats.
  // An instruction with no result, such as STORE, BARRIER or KILL, is an expression too.
  TextOp ops[IR_OP_COUNT];

  // Is asked about each value, place and constant that is spelt rather than named, but for an
  // operation that `needs_no_hook` in expressions.c, and a LOAD or STORE of a whole local variable.
  TextPrecedence (*expression)(TextWriter *w, IrValue value);

  // Optional. Is asked about each instruction that is not nested, other than markers, and writes
  // whole lines for it, or returns false. A result is defined by put_definition or put_declaration.
  bool (*statement)(TextWriter *w, IrValue value);

  // For the operations that have TEXT_TRAITS_VARY.
  uint32_t (*traits)(TextWriter *w, IrValue value);

  // Optional. Is asked about each type other than a scalar, vector or matrix, and writes it or
  // returns false. The layer knows arrays and structs, and spells an atomic as what it holds.
  bool (*type)(TextWriter *w, IrTypeId type);

  // Writes what comes before the name of a POINTER parameter, such as "inout float".
  void (*pointer_type)(TextWriter *w, IrValue pointer);

  // Optional. A first parameter and argument for each function whose TextFunction.uses_variables.
  void (*put_context_parameter)(TextWriter *w);
  const char *context_argument;

  // Writes the entry point's signature, put_open_block, and any first statements. The layer writes
  // the rest. The `statement` hook sees each RETURN, and TextWriter.in_entry_point tells whose it
  // is.
  void (*begin_entry_point)(TextWriter *w);
} TextLanguage;

#endif
