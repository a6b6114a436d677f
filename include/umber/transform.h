// Write a transform of your own: look at a module, record edits, and apply them to get a new one.
//
//   umber_transform *t;
//   umber_transform_create(module, &(umber_transform_desc){
//       .size = sizeof(umber_transform_desc), .name = umber_str("halve")}, &t);
//
//   const umber_node *function = umber_node_find(umber_transform_root(t), umber_str("shade"));
//   for (const umber_node *node = function; node; node = umber_node_walk(node, function)) {
//     if (umber_node_kind_of(node) != UMBER_NODE_RETURN) continue;
//     const umber_node *color = umber_node_child(node, UMBER_PART_VALUE);
//     umber_edit_replace(t, color, UMBER_CODE(t, "$c / 2", {"c", umber_code_node(t, color)}));
//   }
//
//   umber_module *halved;
//   umber_transform_apply(t, &halved);
//
// docs/transforms.md is the guide. umber.h's rules for descriptions and results hold, and later
// releases add values to each enum.
//
// Handles. Nodes, types and code belong to one transform, and live until it is destroyed. Two nodes
// or types are the same if their addresses are. Each function that looks at a node accepts null,
// and gives null, zero or an empty string where there is no answer.
//
// Mistakes. A transform remembers its first mistake and ignores later edits, and
// umber_transform_apply reports it. So that is the only status which a caller has to check.
//
// Threads. One thread at a time may use a transform and its handles. The module is only read, so
// other threads may make pipelines and other transforms from it meanwhile.

#ifndef UMBER_TRANSFORM_H
#define UMBER_TRANSFORM_H

#include "reflection.h"

#ifdef __cplusplus
extern "C" {
#endif

// --- Transforms ----------------------------------------------------------------------------------

typedef struct umber_transform umber_transform;
typedef struct umber_node umber_node;
typedef struct umber_code umber_code;

typedef struct umber_transform_desc {
  size_t size;
  umber_string name;                // For diagnostics. Default: "transform".
  const umber_allocator *allocator; // Default: the module's.
  const umber_limit *limits;        // Default: the module's. The new module inherits them.
  size_t limit_count;
} umber_transform_desc;

// The module must be valid, and must outlive the transform. Destroy `*transform` whatever the
// status. If it is not null after a failure, applying it gives the diagnostics.
UMBER_API umber_status umber_transform_create(const umber_module *module,
                                              const umber_transform_desc *desc,
                                              umber_transform **transform);
UMBER_API void umber_transform_destroy(umber_transform *transform);

// Makes a new module with the edits in place, and checks it as umber_module_create would, under the
// first module's features. `*module` follows the same rule too. It may outlive the transform and
// the first module, neither of which changes.
UMBER_API umber_status umber_transform_apply(const umber_transform *transform,
                                             umber_module **module);

// --- Look ----------------------------------------------------------------------------------------

// Each comment lists the node's parts, in order. `*` marks a list, and `?` what may be absent.
typedef enum umber_node_kind {
  UMBER_NODE_NONE = 0,
  UMBER_NODE_MODULE = 1,    // DECLARATION*
  UMBER_NODE_ATTRIBUTE = 2, // ARGUMENT*
  UMBER_NODE_WORD = 3,      // An argument of @builtin, @interpolate or @diagnostic, or `default`.

  // Declarations.
  UMBER_NODE_VAR = 16,          // ATTRIBUTE* ADDRESS_SPACE? ACCESS_MODE? TYPE? VALUE?
  UMBER_NODE_LET = 17,          // TYPE? VALUE
  UMBER_NODE_CONST = 18,        // TYPE? VALUE
  UMBER_NODE_OVERRIDE = 19,     // ATTRIBUTE* TYPE? VALUE?
  UMBER_NODE_PARAMETER = 20,    // ATTRIBUTE* TYPE
  UMBER_NODE_MEMBER = 21,       // ATTRIBUTE* TYPE
  UMBER_NODE_ALIAS = 22,        // TYPE
  UMBER_NODE_STRUCT = 23,       // MEMBER*
  UMBER_NODE_FUNCTION = 24,     // ATTRIBUTE* PARAMETER* RETURN_ATTRIBUTE* TYPE? BODY
  UMBER_NODE_CONST_ASSERT = 25, // CONDITION

  // Statements.
  UMBER_NODE_BLOCK = 48,                 // ATTRIBUTE* STATEMENT*, or in a switch ATTRIBUTE* CASE*
  UMBER_NODE_DECLARATION_STATEMENT = 49, // DECLARATION
  UMBER_NODE_ASSIGNMENT = 50,            // TARGET VALUE. `_ = x` has no target.
  UMBER_NODE_INCREMENT = 51,             // TARGET. Decrements too.
  UMBER_NODE_CALL_STATEMENT = 52,        // VALUE
  UMBER_NODE_IF = 53,                    // ATTRIBUTE* CONDITION BODY ELSE?
  UMBER_NODE_SWITCH = 54,                // ATTRIBUTE* VALUE BODY
  UMBER_NODE_CASE = 55,                  // SELECTOR* BODY
  UMBER_NODE_LOOP = 56,                  // ATTRIBUTE* BODY CONTINUING?
  UMBER_NODE_FOR = 57,                   // ATTRIBUTE* INITIALIZER? CONDITION? UPDATE? BODY
  UMBER_NODE_WHILE = 58,                 // ATTRIBUTE* CONDITION BODY
  UMBER_NODE_BREAK = 59,
  UMBER_NODE_BREAK_IF = 60, // CONDITION
  UMBER_NODE_CONTINUE = 61,
  UMBER_NODE_RETURN = 62, // VALUE?
  UMBER_NODE_DISCARD = 63,

  // Expressions. As in WGSL's grammar, a written type is one too. Parentheses leave no node.
  UMBER_NODE_LITERAL = 96,
  UMBER_NODE_IDENTIFIER = 97,
  UMBER_NODE_TEMPLATE = 98,       // CALLEE ARGUMENT*, as in `array<f32, 4>`
  UMBER_NODE_CALL = 99,           // CALLEE ARGUMENT*
  UMBER_NODE_INDEX = 100,         // BASE INDEX
  UMBER_NODE_MEMBER_ACCESS = 101, // BASE. Swizzles too.
  UMBER_NODE_UNARY = 102,         // VALUE
  UMBER_NODE_BINARY = 103,        // LEFT RIGHT
  UMBER_NODE_FORCE_U32 = 0x7FFFFFFF
} umber_node_kind;

// What a node is to its parent.
typedef enum umber_part {
  UMBER_PART_ANY = 0, // For searches. It is also the part of the module's node.
  UMBER_PART_DECLARATION = 1,
  UMBER_PART_ATTRIBUTE = 2,
  UMBER_PART_RETURN_ATTRIBUTE = 3,
  UMBER_PART_PARAMETER = 4,
  UMBER_PART_MEMBER = 5,
  UMBER_PART_ADDRESS_SPACE = 6,
  UMBER_PART_ACCESS_MODE = 7,
  UMBER_PART_TYPE = 8,
  UMBER_PART_VALUE = 9,
  UMBER_PART_BODY = 10, // A block.
  UMBER_PART_STATEMENT = 11,
  UMBER_PART_TARGET = 12,
  UMBER_PART_CONDITION = 13,
  UMBER_PART_ELSE = 14, // A block, or an `if`.
  UMBER_PART_CASE = 15,
  UMBER_PART_SELECTOR = 16,
  UMBER_PART_CONTINUING = 17,  // A block.
  UMBER_PART_INITIALIZER = 18, // A statement.
  UMBER_PART_UPDATE = 19,      // A statement.
  UMBER_PART_CALLEE = 20,
  UMBER_PART_ARGUMENT = 21,
  UMBER_PART_BASE = 22,
  UMBER_PART_INDEX = 23,
  UMBER_PART_LEFT = 24,
  UMBER_PART_RIGHT = 25,
  UMBER_PART_FORCE_U32 = 0x7FFFFFFF
} umber_part;

// The node of the whole module. The tree is the module as it is: edits never show in it.
UMBER_API const umber_node *umber_transform_root(const umber_transform *transform);

UMBER_API umber_node_kind umber_node_kind_of(const umber_node *node);
UMBER_API umber_part umber_node_part(const umber_node *node);
UMBER_API const umber_node *umber_node_parent(const umber_node *node);

// The first child that is this part, and the next such sibling.
UMBER_API const umber_node *umber_node_child(const umber_node *node, umber_part part);
UMBER_API const umber_node *umber_node_next(const umber_node *node, umber_part part);

// The next node inside `top`: parents come before their children, and those in source order.
UMBER_API const umber_node *umber_node_walk(const umber_node *node, const umber_node *top);

// By name: a declaration of the module, a parameter of a function, or a member of a struct.
UMBER_API const umber_node *umber_node_find(const umber_node *parent, umber_string name);

// By name, such as "location". For a function, those of its return type count too.
UMBER_API const umber_node *umber_node_attribute(const umber_node *node, umber_string name);

// Of a declaration, identifier, member access, attribute or word. Of a call or a template: its
// callee's.
UMBER_API umber_string umber_node_name(const umber_node *node);

// Of a unary or binary expression, or of a compound assignment or an increment: "+" for `a + b`,
// `a += b` and `a++` alike.
UMBER_API umber_string umber_node_operator(const umber_node *node);

// What an identifier, a member access, or the callee of a call names. Null if that is predeclared.
UMBER_API const umber_node *umber_node_declaration(const umber_node *node);

// The identifiers and member accesses that name a declaration, in source order.
UMBER_API const umber_node *umber_node_first_use(const umber_node *declaration);
UMBER_API const umber_node *umber_node_next_use(const umber_node *use);

// The umber_stage bits of the entry points that reach the module-scope declaration which the node
// is, or is in.
UMBER_API uint32_t umber_node_stages(const umber_node *node);

// Where a diagnostic about the node would point: at a declaration's name, at the keyword of a
// statement that holds blocks, and otherwise at all of it. What an earlier transform added is in
// the file of its snippet.
UMBER_API umber_range umber_node_range(const umber_node *node);
UMBER_API const umber_source_file *umber_node_file(const umber_node *node);

// One scalar of a const-expression or a `const`, counting through all components, columns, elements
// and members. They return false if there is none. The first takes only integers and bools.
UMBER_API bool umber_node_integer(const umber_node *node, size_t index, int64_t *value);
UMBER_API bool umber_node_number(const umber_node *node, size_t index, double *value);

typedef enum umber_wgsl_type_kind {
  UMBER_WGSL_SCALAR = 0,
  UMBER_WGSL_VECTOR = 1,
  UMBER_WGSL_MATRIX = 2,
  UMBER_WGSL_ATOMIC = 3,
  UMBER_WGSL_ARRAY = 4,
  UMBER_WGSL_STRUCT = 5,
  UMBER_WGSL_BUFFER = 6,
  UMBER_WGSL_POINTER = 7,
  UMBER_WGSL_SAMPLER = 8,
  UMBER_WGSL_TEXTURE = 9, // Texel buffers too.
  UMBER_WGSL_BINDING_ARRAY = 10,
  UMBER_WGSL_FORCE_U32 = 0x7FFFFFFF
} umber_wgsl_type_kind;

// Any type of the language, where reflection's umber_type is only for data. Aliases are resolved.
typedef struct umber_wgsl_type {
  umber_wgsl_type_kind kind;
  umber_string name;   // As messages spell it, such as "vec4<f32>".
  umber_scalar scalar; // Of a scalar, vector, matrix or atomic. If abstract: I32 or F32.
  bool is_abstract;
  // A vector's component, a matrix's column, an element, or what an atomic or a pointer holds.
  const struct umber_wgsl_type *element;
  uint32_t count; // Of components, columns, elements or members. 0 if it is not a constant.
  uint32_t size, alignment;      // Of data, as in umber_type.
  const umber_node *declaration; // Of a struct, unless a builtin function returns it.
} umber_wgsl_type;

// The type that an expression has or names, or that a declaration has or declares. For a variable
// or a reference it is the stored type, and for a function the return type. An abstract expression
// has the type that it is converted to.
UMBER_API const umber_wgsl_type *umber_node_type(const umber_node *node);

// --- New code ------------------------------------------------------------------------------------
//
// Code may be used any number of times. These functions copy what they are given, and return null
// once the transform has failed.

typedef struct umber_placeholder {
  const char *name; // Without the `$`.
  const umber_code *code;
} umber_placeholder;

// A snippet: WGSL in which each `$name` stands for other code. It is read as what its place calls
// for: expressions, statements, cases, declarations, parameters, members or attributes. A
// placeholder may be an expression, a type, a name or, as `$name;`, statements.
//
// Any other name in it means what the snippet itself declares, or else the predeclared thing.
UMBER_API const umber_code *umber_code_snippet(umber_transform *transform, umber_string wgsl,
                                               const umber_placeholder *placeholders,
                                               size_t placeholder_count);

// The same for C: UMBER_CODE(t, "min($a, $b)", {"a", a}, {"b", b}). It evaluates no argument twice.
#define UMBER_CODE(transform, ...) UMBER_CODE_LISTED(transform, __VA_ARGS__, {NULL, NULL})
#define UMBER_CODE_LISTED(transform, wgsl, ...)                                                    \
  umber_code_snippet(transform, umber_str(wgsl), (const umber_placeholder[]){__VA_ARGS__},         \
                     sizeof((umber_placeholder[]){__VA_ARGS__}) / sizeof(umber_placeholder) - 1)

// An expression, a statement or an attribute stands for a copy of itself, with the edits inside it.
// A declaration stands for its name. Code that declares that name takes over the uses.
UMBER_API const umber_code *umber_code_node(umber_transform *transform, const umber_node *node);

// A name to declare in one snippet and use in any. It is spelled `spelling`, with a suffix if that
// is taken. For an entry point or an override, which hosts know by name, a clash is an error.
UMBER_API const umber_code *umber_code_name(umber_transform *transform, umber_string spelling);

UMBER_API const umber_code *umber_code_type(umber_transform *transform,
                                            const umber_wgsl_type *type);

// Abstract numbers, which take the type that their place needs. A float must be finite.
UMBER_API const umber_code *umber_code_integer(umber_transform *transform, int64_t value);
UMBER_API const umber_code *umber_code_float(umber_transform *transform, double value);

// Any number of arguments, statements or other items of a list.
UMBER_API const umber_code *umber_code_list(umber_transform *transform,
                                            const umber_code *const *items, size_t count);

// For umber_edit_wrap_entry_point: a call of the wrapped function, with the wrapper's parameters.
UMBER_API const umber_code *umber_code_wrapped_call(umber_transform *transform);

// --- Edit ----------------------------------------------------------------------------------------
//
// Each returns the transform's status so far. Snippets are read only when it is applied. Insertions
// at one place stay in the order of the calls.

// A node can be replaced or removed once. To wrap it, use the node itself in the code.
UMBER_API umber_status umber_edit_replace(umber_transform *transform, const umber_node *node,
                                          const umber_code *code);
UMBER_API umber_status umber_edit_remove(umber_transform *transform, const umber_node *node);

// Beside an item of a list, such as a statement in a block.
UMBER_API umber_status umber_edit_insert_before(umber_transform *transform, const umber_node *node,
                                                const umber_code *code);
UMBER_API umber_status umber_edit_insert_after(umber_transform *transform, const umber_node *node,
                                               const umber_code *code);

// At the start or the end of a list: a module's declarations, a function's parameters, a struct's
// members and so on. They also give a node a part that it lacks, such as an `else`. Declarations
// may start with directives, such as `enable f16;`.
UMBER_API umber_status umber_edit_prepend(umber_transform *transform, const umber_node *parent,
                                          umber_part part, const umber_code *code);
UMBER_API umber_status umber_edit_append(umber_transform *transform, const umber_node *parent,
                                         umber_part part, const umber_code *code);

// Makes an entry point an ordinary function, and adds one with its name and signature whose
// statements are `body`. The entry point's node then names the ordinary function. Edits of the
// parameters apply to both, and those of the attributes and the return type to the new one.
UMBER_API umber_status umber_edit_wrap_entry_point(umber_transform *transform,
                                                   const umber_node *entry_point,
                                                   const umber_code *body);

#ifdef __cplusplus
}
#endif

#endif
