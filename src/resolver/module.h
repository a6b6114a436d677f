// A module: a tree, and all that the resolver learnt about it, in arrays indexed by the tree's ids.
// Once resolved it never changes. In a valid module nothing has TYPE_INVALID.

#ifndef UMBER_RESOLVER_MODULE_H
#define UMBER_RESOLVER_MODULE_H

#include "resolver/values.h"

// --- Expressions ---------------------------------------------------------------------------------

typedef enum {
  IS_INVALID, // Its error has been reported.
  IS_VALUE,   // Pointers and handles too, and a call that returns nothing (VOID_TYPE).
  // A variable that is not a handle, `*p`, or a member, element or single component of a
  // reference, a pointer or a swizzle view. `type` is the store type.
  IS_REFERENCE,
  // Several components of a reference, a pointer or another view. `type` is the shorter vector.
  IS_SWIZZLE_VIEW,
  IS_TYPE, // `type` is the type that it names.
  IS_ENUMERANT,
  IS_GENERATOR, // `vec3` or `array` with no template list.
  IS_FUNCTION,  // A callee. For `bitcast<T>` and the like, `type` is T.
} Category;

// "Memory Views", other than pointers, which are values.
static inline bool category_is_memory_view(Category category) {
  return category == IS_REFERENCE || category == IS_SWIZZLE_VIEW;
}

static inline bool category_is_callable(Category category) {
  return category == IS_TYPE || category == IS_GENERATOR || category == IS_FUNCTION;
}

// "Early Evaluation Expressions": the earliest time at which a value is known.
typedef enum { PHASE_CONST, PHASE_OVERRIDE, PHASE_RUNTIME } Phase;
_Static_assert(PHASE_CONST == 0 && PHASE_CONST < PHASE_OVERRIDE && PHASE_OVERRIDE < PHASE_RUNTIME,
               "the greater of two phases is the later");

enum {
  // The load rule applies: read the reference or view as soon as it is evaluated, and use that.
  INFO_LOADED = 1 << 0,
  // It was abstract, and `type` and `value` are what its user converted it to. Its operands keep
  // their own types.
  INFO_CONVERTED = 1 << 1,
  // It is in the right operand of an && or || that a constant left operand decides. It has a type,
  // but may have no value, and never runs.
  INFO_UNEVALUATED = 1 << 2,
};

// A const-expression has a `value`, and a writer need not look inside it. Nothing else is abstract.
// One that a statement uses is concrete, unless it is a `const`'s initializer or is in `_ = e`.
// Whatever is not a value, a reference or a view has PHASE_CONST.
typedef struct {
  TypeId type;
  ValueId value;
  // "Root Identifier": the variable or parameter behind a reference, view, pointer or handle,
  // looking through lets.
  DeclId root;
  // Of a member: its index. Of a swizzle: see swizzle_component. Of a call to a builtin function:
  // the overload (builtin/overloads.h).
  uint16_t detail;
  uint8_t category;      // Category
  uint8_t phase;         // Phase
  uint8_t space, access; // Of a reference, view or pointer.
  uint8_t flags;
} ExprInfo;

// Which component of its base the swizzle's ith letter selects. The type gives the letter count.
static inline uint32_t swizzle_component(const ExprInfo *info, uint32_t i) {
  return (uint32_t)(info->detail >> (2 * i)) & 3;
}

// Whether it denotes memory, rather than the value that is there.
static inline bool info_is_memory(const ExprInfo *info) {
  return category_is_memory_view(info->category) && !(info->flags & INFO_LOADED);
}

// --- Declarations --------------------------------------------------------------------------------

// Each is a bit, so that they make sets.
typedef enum {
  STAGE_NONE = 0,
  STAGE_VERTEX = 1 << 0,
  STAGE_FRAGMENT = 1 << 1,
  STAGE_COMPUTE = 1 << 2,
  ALL_STAGES = STAGE_VERTEX | STAGE_FRAGMENT | STAGE_COMPUTE,
} Stage;

// For arrays that have an item for each stage.
enum { STAGE_COUNT = 3 };
_Static_assert(STAGE_VERTEX == 1 && STAGE_FRAGMENT == 2 && STAGE_COMPUTE == 4, "see stage_number");
static inline uint32_t stage_number(Stage stage) { return (uint32_t)stage >> 1; }
static inline Stage stage_numbered(uint32_t number) { return (Stage)(1U << number); }

enum {
  HAS_GROUP = 1 << 0,
  HAS_BINDING = 1 << 1,
  HAS_ID = 1 << 2,
  HAS_LOCATION = 1 << 3,
  HAS_BLEND_SRC = 1 << 4,
  HAS_SIZE = 1 << 5,
  HAS_ALIGN = 1 << 6,
  HAS_BUILTIN = 1 << 7,
  HAS_INTERPOLATE = 1 << 8,
  HAS_INVARIANT = 1 << 9,
  HAS_MUST_USE = 1 << 10,
  HAS_WORKGROUP_SIZE = 1 << 11,
  HAS_SUBGROUP_SIZE = 1 << 12,
  HAS_ERROR = 1 << 13, // One of them was wrong, and that has been reported.
  HAS_COLOR = 1 << 14,
};

// An attribute list, evaluated. What is absent is 0.
typedef struct {
  uint32_t has;
  umber_binding_point point;
  uint32_t id, location, blend_src, color, size, align;
  Word builtin, depth_mode, interpolation, sampling;
  Stage stage;
  uint32_t workgroup_size[3], subgroup_size; // 0 where it depends on an override.
} Attributes;

// What is done to a variable, or through a pointer or handle parameter.
enum {
  USE_READ = ACCESS_READ,
  USE_WRITE = ACCESS_WRITE,
  USE_NAMED = 1 << 2,           // Statically accessed, if only as `_ = &x`.
  USE_WITHOUT_SAMPLER = 1 << 3, // A texture is loaded from or queried.
  USE_WRITTEN_TWICE = 1 << 4,   // A local is written in more than one place.
  USE_INDEXED = 1 << 5,         // A let or parameter is a value with a run-time index into it.
};

typedef struct {
  // Of a var: the store type. Of a function: the return type, or VOID_TYPE. Of a struct or alias:
  // the type that it names.
  TypeId type;
  ValueId value;           // Of a const.
  DeclId root;             // Of a let or parameter that holds a pointer or handle.
  uint8_t space, access;   // Of a var, or of the pointer that it holds.
  uint8_t uses;            // Of a parameter or a local var, in the function and its callees.
  const Attributes *attrs; // Never null.
} DeclInfo;

typedef struct {
  DeclId decl;
  uint32_t uses;
} Use;

// Each is a module-scope variable or, in a FunctionInfo, maybe a parameter.
typedef struct {
  DeclId texture, sampler;
} SamplerPair;

// Something that only some stages may run, such as `discard` or a barrier.
typedef struct {
  Span span;
  Word what; // WORD_NONE if there is nothing.
} StageRestriction;

typedef struct {
  const Attributes *return_attrs; // Never null.
  ARRAY(ExprId) calls;            // To user functions, in the order of their ids.
  ARRAY(ExprId) builtin_calls;    // To those that are not @const.
  // Its own pairs, and those that its calls make of its arguments.
  ARRAY(SamplerPair) pairs;
  // By stage_number: the first thing in its own body that the stage can't run.
  StageRestriction restrictions[STAGE_COUNT];
  bool discards; // In its own body.
  bool indexes_binding_array;
} FunctionInfo;

typedef struct {
  // Each module-scope declaration that it names, once. An access by a callee through a pointer or
  // handle argument counts here, where the argument is passed.
  Use *uses;
  uint32_t use_count;
  uint32_t position;      // In Module.order.
  FunctionInfo *function; // Null unless it is one.
} GlobalInfo;

// --- Statements ----------------------------------------------------------------------------------

// "Statements Behavior Analysis": the ways in which control can leave a statement.
enum {
  BEHAVIOR_NEXT = 1 << 0,
  BEHAVIOR_RETURN = 1 << 1,
  BEHAVIOR_BREAK = 1 << 2,
  BEHAVIOR_CONTINUE = 1 << 3,
};

// --- The module ----------------------------------------------------------------------------------

typedef struct {
  Ast ast;
  const Names *names;
  Types types;
  Values values;

  ExprInfo *exprs;
  DeclInfo *decls;
  uint8_t *behaviors;  // Of each statement.
  GlobalInfo *globals; // Parallel to ast.globals.

  DeclArray order;        // Module-scope declarations, each after all that it names.
  DeclArray entry_points; // In source order.
  Map entry_point_names;  // To their declarations.
  DeclArray overrides;    // In source order.

  // Whether anything needs uniform control flow, or indexes a binding array.
  bool needs_uniformity;

  umber_features available; // The language features on offer, and the extensions that it enables.
} Module;

typedef struct {
  umber_features offered;
  // The tree is a transform's output. That skips alias and uniformity analysis, and warnings.
  bool is_clone;
  // It skips nothing but warnings: for taking the chain step by step, and for new access modes.
  bool is_thorough;
} ResolveOptions;

// Takes over the tree, and puts the module in the tree's arena. Returns null after any error.
const Module *resolve_module(Context *context, const Ast *ast, ResolveOptions options);

static inline const ExprInfo *expr_info(const Module *module, ExprId id) {
  return &module->exprs[id.index];
}

static inline const DeclInfo *decl_info(const Module *module, DeclId id) {
  return &module->decls[id.index];
}

// Of a module-scope declaration, or of the one that `id` is inside.
static inline const GlobalInfo *global_info(const Module *module, DeclId id) {
  return &module->globals[ast_decl(&module->ast, id)->global];
}

static inline const Type *module_type(const Module *module, TypeId id) {
  return type_get(&module->types, id);
}

static inline const Type *expr_type(const Module *module, ExprId id) {
  return module_type(module, expr_info(module, id)->type);
}

static inline const Type *decl_type(const Module *module, DeclId id) {
  return module_type(module, decl_info(module, id)->type);
}

// Of a constant scalar expression.
static inline Scalar expr_scalar(const Module *module, ExprId id) {
  return value_scalar(&module->values, expr_info(module, id)->value);
}

// A variable that has a @group and a @binding.
static inline bool decl_is_resource(const Module *module, DeclId id) {
  return decl_info(module, id)->attrs->has & HAS_BINDING;
}

// An entry point, or an override that has no @id and is not hidden.
static inline bool decl_is_named_by_host(const Module *module, DeclId id) {
  const Attributes *attrs = decl_info(module, id)->attrs;
  const Decl *decl = ast_decl(&module->ast, id);
  return attrs->stage ||
         (decl->kind == DECL_OVERRIDE && !(attrs->has & HAS_ID) && !decl->is_hidden);
}

// A chain of swizzle views as one: the vector in memory, and the components of it.
typedef struct {
  ExprId vector;
  uint32_t count;
  uint8_t components[4];
} Swizzle;

Swizzle compose_swizzles(const Module *module, ExprId view);

typedef enum { CALL_USER, CALL_BUILTIN, CALL_CONSTRUCTOR } CallKind;

// ast_callee then gives the function's declaration, or the builtin's word as its name.
static inline CallKind call_kind(const Module *module, ExprId call) {
  const Ast *ast = &module->ast;
  if (expr_info(module, ast_expr(ast, call)->apply.callee)->category != IS_FUNCTION)
    return CALL_CONSTRUCTOR;
  return ast_callee(ast, call)->ident.decl.index ? CALL_USER : CALL_BUILTIN;
}

#endif
