// The resolver's state, and what its files offer each other. Private to src/resolver/.
//
// One mistake gives one error. What has failed becomes IS_INVALID or NO_TYPE, and whatever uses
// that fails without a word.

#ifndef UMBER_RESOLVER_RESOLVER_H
#define UMBER_RESOLVER_RESOLVER_H

#include "resolver/module.h"

// The answer to a question that is asked only once.
typedef enum { ANSWER_UNKNOWN, ANSWER_YES, ANSWER_NO } Answer;

// A shader converts the same few literals again and again.
typedef struct {
  ValueId from, to;
} RecentConversion;

typedef struct {
  Context *context;
  Module *module;
  Ast *ast;
  Types *types;
  Values *values;
  ExprInfo *infos; // Module.exprs, one load nearer.
  ResolveOptions options;

  // Where the resolver is.
  DeclId global;          // The module-scope declaration being resolved.
  FunctionInfo *function; // Null outside a function's body.
  uint32_t *use_slots;    // For each Global: where in the current one's `uses` it is.
  bool is_unevaluated;    // The expression being resolved is INFO_UNEVALUATED.
  ExprId last_expr;       // The furthest one in that declaration that has been resolved.
  Map pairs_seen;         // The sampler pairs of this function.

  // What has had its error, so that it gets no second one.
  umber_features reported_features;
  Map unknown_names;

  // What is worked out only once.
  RecentConversion recent_conversions[64]; // By the id of the value.
  Map converted;                           // From a value and a type, to the value as that type.
  Map override_ids;                        // From an @id, to the override that has it.
  Map fits_uniform_layout;                 // From a type, to an Answer.
  Answer has_buffer_types;
} Resolver;

static inline ExprInfo *info_of(const Resolver *r, ExprId id) { return &r->infos[id.index]; }

static inline const Type *type_of(const Resolver *r, ExprId id) {
  return type_get(r->types, info_of(r, id)->type);
}
static inline Span span_of(const Resolver *r, ExprId id) { return ast_expr(r->ast, id)->span; }

// The value of a constant that may be checked here, or none.
static inline ValueId known_value(const Resolver *r, ExprId id) {
  return r->is_unevaluated ? NO_VALUE : info_of(r, id)->value;
}

static inline const char *type_name(const Resolver *r, TypeId type) {
  return show_type(r->context, r->types, type);
}

static inline const char *decl_name(const Resolver *r, DeclId decl) {
  return show_name(r->context, ast_decl(r->ast, decl)->name);
}

// Whether constants are folded here. In an unevaluated operand they are not, and can have no value.
static inline bool is_evaluating(const Resolver *r) { return !r->is_unevaluated; }

// --- Expressions ---------------------------------------------------------------------------------

// Resolves a whole tree, which may be anything.
void resolve_tree(Resolver *r, ExprId root);

// Resolves a whole tree that must be a value, and applies the load rule. It may stay abstract.
bool resolve_value(Resolver *r, ExprId root);

// Resolves a whole tree that must be a type.
TypeId resolve_type(Resolver *r, ExprId root);

// The rest of use_as_value, for what is not a value yet. Call that instead.
bool load_as_value(Resolver *r, ExprId id);

// For an operand that is already resolved: checks that it is a value, and applies the load rule.
static IN_LINE bool use_as_value(Resolver *r, ExprId id) {
  const ExprInfo *info = info_of(r, id);
  return (info->category == IS_VALUE && !same_type(info->type, VOID_TYPE)) || load_as_value(r, id);
}

// The same for a type, and for each kind of enumerant. After an error they give none.
TypeId use_as_type(Resolver *r, ExprId id);
Word use_as_texel_format(Resolver *r, ExprId id);
AddressSpace use_as_space(Resolver *r, ExprId id);
Access use_as_access(Resolver *r, ExprId id);

// Checks that it is memory that can be written. `action` is such as "assign to".
bool use_as_target(Resolver *r, ExprId id, const char *action);

// type_conversion_rank for a value whose type may be an array, whose depth it charges as work.
int expr_conversion_rank(Resolver *r, ExprId id, TypeId to);

bool convert_abstract_expr(Resolver *r, ExprId id, TypeId type);

// Converts a value to a type for which type_conversion_rank allows it. Fails if it doesn't fit.
static inline bool convert_expr(Resolver *r, ExprId id, TypeId type) {
  return same_type(info_of(r, id)->type, type) || convert_abstract_expr(r, id, type);
}

// Reports an error, if there is no automatic conversion, such as "the initializer has type ...".
bool expect_type(Resolver *r, ExprId id, TypeId type, const char *what);

bool make_concrete(Resolver *r, ExprId id);

// Reports an error unless the value is known by `latest`. `what` is such as "a case selector".
bool expect_phase(Resolver *r, ExprId id, Phase latest, const char *what);

// Adds a help that shows the explicit conversion, if there is one.
void suggest_conversion(Resolver *r, ExprId id, TypeId wanted);

// --- Each kind of node. Its operands are resolved, but may be invalid. ---------------------------

void resolve_predeclared(Resolver *r, ExprId ident);
void report_unknown_name(Resolver *r, ExprId ident);
void resolve_template(Resolver *r, ExprId id);
void resolve_index(Resolver *r, ExprId id);
void resolve_member(Resolver *r, ExprId id);
void resolve_call(Resolver *r, ExprId id);

// Checks that an array of this many elements can exist. Returns NO_TYPE if not.
TypeId checked_array_type(Resolver *r, TypeId element, Count count, Span span);

// --- Declarations --------------------------------------------------------------------------------

// Sets Module.order, and each global's uses. Returns false if there is a cycle.
bool order_globals(Resolver *r);

// Where one module-scope declaration first names another.
Span first_mention(const Resolver *r, DeclId user, DeclId used);

void resolve_decl(Resolver *r, DeclId id);
void resolve_body(Resolver *r, DeclId function);

// --- Features and uses ---------------------------------------------------------------------------

// Reports an error, once for each feature, unless it is enabled or on offer. `what` is such as
// "the type 'f16'". Resolving can go on whatever the result.
bool require_feature(Resolver *r, umber_features feature, Span span, const char *what);

// Adds USE_ bits to the root of a reference, pointer or handle.
void record_use(Resolver *r, ExprId id, uint32_t uses);
void record_sampling(Resolver *r, SamplerPair pair);

// Notes that only some stages may run this.
void record_stages(Resolver *r, Stage stages, Word what, Span span);

#endif
