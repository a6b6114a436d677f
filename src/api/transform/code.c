// Records pieces of new code. Numbers and types become snippets that umber writes itself.

#include <math.h>

#include "api/transform/handles.h"
#include "transform/user/snippet.h"

static const Piece *add_piece(umber_transform *t, Piece piece) {
  piece.number = t->plan.piece_count++;
  const Piece *kept = arena_copy(&t->context.kept, &piece, sizeof piece);
  map_add_key(&t->context.kept, &t->pieces, (uintptr_t)kept);
  return kept;
}

// `$a` and `$b` in the text stand for the two pieces. The later ones may be null.
static const Piece *add_unseen(umber_transform *t, const char *text, const Piece *a,
                               const Piece *b) {
  Filling fillings[] = {{umber_str("a"), a}, {umber_str("b"), b}};
  uint32_t count = (a ? 1 : 0) + (b ? 1 : 0);
  return add_piece(
      t, (Piece){PIECE_SNIPPET, .is_unseen = true, .text = umber_str(text),
                 .fillings = arena_copy(&t->context.kept, fillings, count * sizeof *fillings),
                 .filling_count = count});
}

static const Piece *add_node(umber_transform *t, const Node *node) {
  return add_piece(t, (Piece){PIECE_NODE, .node = node});
}

// The arguments of any of the public functions, and its result.
typedef struct {
  umber_string text;
  const umber_placeholder *placeholders;
  const Piece *const *items;
  size_t count;
  const Node *node;
  const umber_wgsl_type *type;
  Scalar number;
  const Piece *result;
} Request;

static const Piece *make_code(umber_transform *t, void (*make)(umber_transform *, void *),
                              Request request) {
  return run_in_transform(t, make, &request) == UMBER_OK ? request.result : NULL;
}

static umber_string keep_text(umber_transform *t, umber_string text, const char *caller) {
  require_argument(t, text.data || text.length == 0, caller, "a null text that has a length");
  if (text.length > t->context.limits[UMBER_LIMIT_SOURCE_SIZE])
    context_exceed(&t->context, UMBER_LIMIT_SOURCE_SIZE, NO_SPAN);
  return arena_string(&t->context.kept, text);
}

// --- Snippets and lists --------------------------------------------------------------------------

static void make_snippet(umber_transform *t, void *data) {
  static const char caller[] = "umber_code_snippet";
  Request *request = data;
  Context *context = &t->context;
  require_argument(t, request->placeholders || request->count == 0, caller, "null placeholders");
  Filling *fillings = NEW(&context->kept, Filling, request->count);
  Map seen = {0};
  for (size_t i = 0; i < request->count; i++) {
    const umber_placeholder *given = &request->placeholders[i];
    require_argument(t, given->name && *given->name, caller, "a placeholder with no name");
    require_own_code(t, given->code, caller);
    fillings[i] = (Filling){keep_text(t, umber_str(given->name), caller), given->code};
    NameId name = names_intern(context->names, fillings[i].name);
    if (!map_add_key(&context->scratch, &seen, name.index))
      require_argument(
          t, false, caller,
          arena_format(&context->scratch, "two placeholders named '%s'", show_name(context, name)));
  }
  map_release(&context->scratch, &seen);
  request->result =
      add_piece(t, (Piece){PIECE_SNIPPET, .text = keep_text(t, request->text, caller),
                           .fillings = fillings, .filling_count = (uint32_t)request->count});
}

const umber_code *umber_code_snippet(umber_transform *transform, umber_string wgsl,
                                     const umber_placeholder *placeholders,
                                     size_t placeholder_count) {
  return make_code(transform, make_snippet,
                   (Request){wgsl, placeholders, .count = placeholder_count});
}

static void make_list(umber_transform *t, void *data) {
  static const char caller[] = "umber_code_list";
  Request *request = data;
  require_argument(t, request->items || request->count == 0, caller, "null items");
  Filling *fillings = NEW(&t->context.kept, Filling, request->count);
  for (size_t i = 0; i < request->count; i++) {
    require_own_code(t, request->items[i], caller);
    fillings[i].piece = request->items[i];
  }
  request->result = add_piece(
      t, (Piece){PIECE_LIST, .fillings = fillings, .filling_count = (uint32_t)request->count});
}

const umber_code *umber_code_list(umber_transform *transform, const umber_code *const *items,
                                  size_t count) {
  return make_code(transform, make_list, (Request){.items = items, .count = count});
}

static void make_wrapped_call(umber_transform *t, void *data) {
  const Piece *function = add_piece(t, (Piece){PIECE_WRAPPED_FUNCTION});
  const Piece *parameters = add_piece(t, (Piece){PIECE_WRAPPER_PARAMETERS});
  ((Request *)data)->result = add_unseen(t, "$a($b)", function, parameters);
}

const umber_code *umber_code_wrapped_call(umber_transform *transform) {
  return make_code(transform, make_wrapped_call, (Request){0});
}

// --- Types ---------------------------------------------------------------------------------------

static const Piece *add_type(umber_transform *t, TypeId id) {
  const Module *module = t->plan.module;
  const Type *type = module_type(module, id);
  Arena *arena = &t->context.kept;
  if (type->kind == TYPE_STRUCT) return add_node(t, node_of_decl(&t->plan.tree, type->decl));
  bool has_count =
      type->kind == TYPE_ARRAY || type->kind == TYPE_BINDING_ARRAY || type->kind == TYPE_BUFFER;
  if (!has_count && type->kind != TYPE_POINTER)
    return add_unseen(t, t->types[id.index].shown.name.data, NULL, NULL);

  const Piece *element = type->element.index ? add_type(t, type->element) : NULL;
  if (type->kind == TYPE_POINTER) {
    bool has_access = type->space == SPACE_STORAGE;
    const char *text = arena_format(arena, "ptr<%s, $a, %s>", show_space(type->space),
                                    has_access ? word_text(access_word(type->access)).data : "");
    return add_unseen(t, text, element, NULL);
  }
  const Piece *count = NULL;
  if (type->count) count = add_unseen(t, arena_format(arena, "%u", type->count), NULL, NULL);
  if (type->count_expr.index) count = add_node(t, node_of_expr(&t->plan.tree, type->count_expr));
  if (type->kind == TYPE_BUFFER) return add_unseen(t, count ? "buffer<$a>" : "buffer", count, NULL);
  const char *generator = type->kind == TYPE_ARRAY ? "array" : "binding_array";
  return add_unseen(t, arena_format(arena, "%s<$a%s>", generator, count ? ", $b" : ""), element,
                    count);
}

// Not an abstract type, nor one that holds a struct that a builtin function returns.
static bool can_be_written(const Module *module, const Type *type) {
  if (type->flags & TYPE_IS_ABSTRACT) return false;
  while (type->kind == TYPE_ARRAY || type->kind == TYPE_POINTER)
    type = module_type(module, type->element);
  return type->result == RESULT_NONE;
}

static void make_type(umber_transform *t, void *data) {
  static const char caller[] = "umber_code_type";
  Request *request = data;
  const Module *module = t->plan.module;
  require_argument(t, request->type, caller, "a null type");
  require_argument(t,
                   is_item_of(request->type, t->types, types_end(&module->types), sizeof *t->types),
                   caller, "a type of another module or transform");
  TypeId id = {(uint32_t)((const ShownType *)request->type - t->types)};
  if (can_be_written(module, module_type(module, id)))
    request->result = add_type(t, id);
  else
    diag_error(&t->context, NO_SPAN, "WGSL has no way to write the type '%s'",
               request->type->name.data);
}

const umber_code *umber_code_type(umber_transform *transform, const umber_wgsl_type *type) {
  return make_code(transform, make_type, (Request){.type = type});
}

// --- Nodes and names -----------------------------------------------------------------------------

// An abstract expression takes its type from its place. Its copy keeps that type anywhere.
static const Piece *with_its_type(umber_transform *t, const Piece *piece) {
  if (piece->node->id.array != IN_EXPRS) return piece;
  const ExprInfo *info = expr_info(t->plan.module, (ExprId){piece->node->id.index});
  const Type *type = module_type(t->plan.module, info->type);
  bool converts = info->flags & INFO_CONVERTED && !(type->flags & TYPE_IS_ABSTRACT);
  if (!converts || !type_is_made_of_scalars(type)) return piece;
  return add_unseen(t, "$a($b)", add_type(t, info->type), piece);
}

static void make_node(umber_transform *t, void *data) {
  Request *request = data;
  const Node *node = request->node;
  require_own_node(t, node, "umber_code_node");
  bool has_name = node->id.array == IN_DECLS && node->kind != UMBER_NODE_CONST_ASSERT;
  bool can_be_copied = node->id.array != IN_DECLS && node->id.array != IN_NO_ARRAY &&
                       node->part->syntax != SYNTAX_FIXED;
  if (has_name || can_be_copied)
    request->result = with_its_type(t, add_node(t, node));
  else
    diag_error(&t->context, node_span(node), "this node cannot be used as code");
}

const umber_code *umber_code_node(umber_transform *transform, const umber_node *node) {
  return make_code(transform, make_node, (Request){.node = node});
}

static void make_name(umber_transform *t, void *data) {
  Request *request = data;
  umber_string spelling = keep_text(t, request->text, "umber_code_name");
  if (is_valid_name(&t->context, spelling))
    request->result = add_piece(t, (Piece){PIECE_NEW_NAME, .text = spelling});
  else
    diag_error(&t->context, NO_SPAN, "'%s' cannot be a name in WGSL",
               show_string(&t->context, spelling));
}

const umber_code *umber_code_name(umber_transform *transform, umber_string spelling) {
  return make_code(transform, make_name, (Request){spelling});
}

// --- Numbers -------------------------------------------------------------------------------------

static const Piece *add_number(umber_transform *t, Scalar value, ScalarKind kind) {
  return add_unseen(t, show_scalar(&t->context, value, kind), NULL, NULL);
}

static void make_integer(umber_transform *t, void *data) {
  Request *request = data;
  // The least integer is not the negation of a literal.
  request->result = request->number.i == INT64_MIN
                        ? add_unseen(t, "-9223372036854775807 - 1", NULL, NULL)
                        : add_number(t, request->number, SCALAR_ABSTRACT_INT);
}

const umber_code *umber_code_integer(umber_transform *transform, int64_t value) {
  return make_code(transform, make_integer, (Request){.number.i = value});
}

static void make_float(umber_transform *t, void *data) {
  Request *request = data;
  require_argument(t, isfinite(request->number.f), "umber_code_float",
                   "a number that is not finite");
  request->result = add_number(t, request->number, SCALAR_ABSTRACT_FLOAT);
}

const umber_code *umber_code_float(umber_transform *transform, double value) {
  return make_code(transform, make_float, (Request){.number.f = value});
}
