// Reads a function's expressions for the features that they need and the buffer views that they
// make. An expression counts even where no control flow reaches it.

#include "reflect/summary.h"

#include "resolver/builtin/subgroups.h"

Summaries summaries_create(Context *context, const Module *module) {
  Summary *items = NEW(&context->scratch, Summary, module->ast.globals.count);
  return (Summaries){context, module, items};
}

static Summary *summary_of(const Summaries *summaries, DeclId function) {
  return &summaries->items[ast_decl(&summaries->module->ast, function)->global];
}

// --- Buffer views --------------------------------------------------------------------------------

static uint32_t view_size(const Summaries *summaries, DeclId function, DeclId buffer) {
  return map_get(&summaries->view_sizes, key_pair(function.index, buffer.index));
}

static void note_view(Summaries *summaries, DeclId function, ExprId pointer, uint32_t size) {
  DeclId buffer = expr_info(summaries->module, pointer)->root;
  uint32_t *largest = map_at(&summaries->context->scratch, &summaries->view_sizes,
                             key_pair(function.index, buffer.index));
  *largest = MAX(*largest, size);
  summary_of(summaries, function)->views_buffers = true;
}

// A view of a parameter is a view of whatever the caller passes.
static void inherit_views(Summaries *summaries, DeclId caller, ExprId call) {
  const Ast *ast = &summaries->module->ast;
  DeclId callee = ast_callee(ast, call)->ident.decl;
  if (!summary_of(summaries, callee)->views_buffers) return;
  ExprList args = ast_args(ast, call);
  for (uint32_t i = 0; i < args.count; i++) {
    DeclId parameter = {ast_children(ast, callee).first + i};
    uint32_t size = view_size(summaries, callee, parameter);
    if (size) note_view(summaries, caller, args.items[i], size);
  }
}

// --- Builtin functions ---------------------------------------------------------------------------

static umber_vulkan_features subgroup_operation(Word name) {
  switch (name) {
  case WORD_subgroupElect: return UMBER_VK_SUBGROUP_BASIC;
  case WORD_subgroupAll:
  case WORD_subgroupAny: return UMBER_VK_SUBGROUP_VOTE;
  case WORD_subgroupBallot:
  case WORD_subgroupBroadcast:
  case WORD_subgroupBroadcastFirst: return UMBER_VK_SUBGROUP_BALLOT;
  case WORD_subgroupShuffle:
  case WORD_subgroupShuffleDown:
  case WORD_subgroupShuffleUp:
  case WORD_subgroupShuffleXor: return UMBER_VK_SUBGROUP_SHUFFLE;
  case WORD_quadBroadcast:
  case WORD_quadSwapDiagonal:
  case WORD_quadSwapX:
  case WORD_quadSwapY: return UMBER_VK_SUBGROUP_QUAD;
  default: return UMBER_VK_SUBGROUP_ARITHMETIC;
  }
}

static void add_subgroup_call(const Module *module, ExprId call, Summary *summary) {
  summary->uses |= UMBER_USES_SUBGROUPS;
  Word name = may_leave_subgroup(module, call) ? WORD_subgroupShuffle : call_name(module, call);
  summary->needed |= UMBER_VK_SUBGROUP_BASIC | subgroup_operation(name);
  if (expr_type(module, call)->flags & TYPE_HAS_F16)
    summary->needed |= UMBER_VK_SHADER_SUBGROUP_EXTENDED_TYPES;
}

static void add_texture_call(const Module *module, ExprId call, Summary *summary) {
  Word name = plain_form(call_name(module, call));
  const Type *texture = expr_type(module, call_argument(module, call, ROLE_TEXTURE));
  bool is_texel_access = name == WORD_textureLoad || name == WORD_textureStore;
  if (is_texel_access && !is_texel_buffer(texture))
    summary->helpful |= UMBER_VK_ROBUST_IMAGE_ACCESS;
  if (!type_is_depth_texture(texture)) return;

  bool has_sampler = call_argument(module, call, ROLE_SAMPLER).index;
  bool compares = call_argument(module, call, ROLE_DEPTH_REF).index;
  if (name == WORD_textureLoad) summary->uses |= UMBER_USES_DEPTH_TEXTURE_LOAD;
  if (has_sampler && !compares) summary->uses |= UMBER_USES_DEPTH_TEXTURE_WITHOUT_COMPARISON;
}

static void add_builtin_call(Summaries *summaries, DeclId function, ExprId call) {
  const Module *module = summaries->module;
  Summary *summary = summary_of(summaries, function);
  uint32_t flags = call_flags(module, call);
  if (flags & BUILTIN_SUBGROUP) add_subgroup_call(module, call, summary);
  if (flags & BUILTIN_TEXTURE) add_texture_call(module, call, summary);
  if (flags & BUILTIN_SPARSE) summary->needed |= UMBER_VK_SHADER_RESOURCE_RESIDENCY;

  switch (call_name(module, call)) {
  case WORD_sparseTexelsResident: summary->needed |= UMBER_VK_SHADER_RESOURCE_RESIDENCY; break;
  case WORD_dot4I8Packed:
  case WORD_dot4U8Packed: summary->helpful |= UMBER_VK_SHADER_INTEGER_DOT_PRODUCT; break;
  case WORD_dpdxFine:
  case WORD_dpdyFine:
  case WORD_fwidthFine: summary->uses |= UMBER_USES_FINE_DERIVATIVES; break;
  case WORD_bufferView:
  case WORD_bufferArrayView:
    note_view(summaries, function, ast_args(&module->ast, call).items[0],
              view_layout(module, call).least_size);
    break;
  default: break;
  }
}

// --- Indices -------------------------------------------------------------------------------------

typedef struct {
  umber_vulkan_features dynamic, non_uniform;
} IndexingFeatures;

#define INDEXING(kind)                                                                             \
  ((IndexingFeatures){UMBER_VK_SHADER_##kind##_ARRAY_DYNAMIC_INDEXING,                             \
                      UMBER_VK_SHADER_##kind##_ARRAY_NON_UNIFORM_INDEXING})

// Vulkan counts samplers with sampled images.
static IndexingFeatures indexing_features(const Type *element) {
  if (type_is_texture(element, TEXTURE_STORAGE)) return INDEXING(STORAGE_IMAGE);
  if (!is_texel_buffer(element)) return INDEXING(SAMPLED_IMAGE);
  return element->access == ACCESS_READ ? INDEXING(UNIFORM_TEXEL_BUFFER)
                                        : INDEXING(STORAGE_TEXEL_BUFFER);
}

static void add_index(const Module *module, ExprId id, Summary *summary) {
  const Expr *expr = ast_expr(&module->ast, id);
  const Type *base = expr_type(module, expr->subscript.base);
  if (base->kind == TYPE_POINTER) base = module_type(module, base->element);
  ExprId index = expr->subscript.index;
  bool is_constant = expr_info(module, index)->value.index;

  if (base->kind == TYPE_BINDING_ARRAY && !is_constant) {
    IndexingFeatures features = indexing_features(expr_type(module, id));
    summary->needed |= features.dynamic;
    if (!(expr->flags & EXPR_UNIFORM_INDEX)) summary->needed |= features.non_uniform;
  }
  // A runtime-sized array has one element at least, so the first needs no check.
  bool is_first = is_constant && expr_scalar(module, index).i == 0;
  if (base->kind == TYPE_ARRAY && base->flags & TYPE_HAS_RUNTIME_SIZE && !is_first)
    summary->helpful |= UMBER_VK_ROBUST_BUFFER_ACCESS_2;
}

// A function takes an element of a binding array as an index, which is not a constant inside it.
static void add_passed_elements(const Module *module, ExprId call, Summary *summary) {
  ExprList args = ast_args(&module->ast, call);
  for (uint32_t i = 0; i < args.count; i++) {
    const Type *type = expr_type(module, args.items[i]);
    if (!type_is_handle(type) || type->kind == TYPE_BINDING_ARRAY) continue;
    if (decl_type(module, expr_info(module, args.items[i])->root)->kind == TYPE_BINDING_ARRAY)
      summary->needed |= indexing_features(type).dynamic;
  }
}

// --- Functions -----------------------------------------------------------------------------------

static void add_expression(Summaries *summaries, DeclId function, ExprId id) {
  const Module *module = summaries->module;
  Summary *summary = summary_of(summaries, function);
  ExprKind kind = ast_expr(&module->ast, id)->kind;
  if (kind == EXPR_INDEX) add_index(module, id, summary);
  if (kind != EXPR_CALL) return;
  if (call_kind(module, id) == CALL_BUILTIN) add_builtin_call(summaries, function, id);
  if (call_kind(module, id) != CALL_USER) return;
  inherit_views(summaries, function, id);
  add_passed_elements(module, id, summary);
}

// The functions that it calls have been summarised.
static const Summary *summarize_function(Summaries *summaries, DeclId function) {
  const Module *module = summaries->module;
  Summary *summary = summary_of(summaries, function);
  if (summary->is_done) return summary;
  summary->is_done = true;

  // Backwards, so that a constant is met before its operands, which leave no trace in the output.
  Range exprs = ast_global(&module->ast, function)->exprs;
  for (uint32_t end = exprs.end; end > exprs.first;) {
    ExprId id = {--end};
    if (expr_type(module, id)->flags & TYPE_HAS_F16) summary->needed |= UMBER_VK_SHADER_FLOAT_16;
    if (expr_info(module, id)->value.index)
      end = ast_subtree(&module->ast, id).first;
    else
      add_expression(summaries, function, id);
  }
  return summary;
}

static bool is_function(const Summaries *summaries, DeclId decl) {
  return ast_decl(&summaries->module->ast, decl)->kind == DECL_FUNCTION;
}

// `reached` has each function after those that it calls.
Summary summarize_entry_point(Summaries *summaries, const Usage *usage) {
  Summary total = {.uses = usage->discards ? UMBER_USES_DISCARD : 0};
  FOR_EACH(const DeclId, decl, &usage->reached) {
    if (!is_function(summaries, *decl)) continue;
    const Summary *summary = summarize_function(summaries, *decl);
    total.uses |= summary->uses;
    total.needed |= summary->needed;
    total.helpful |= summary->helpful;
  }
  return total;
}

// It takes the steps that find_usage took and charged.
Map find_view_sizes(Summaries *summaries, const Usage *usage) {
  Map sizes = {0};
  FOR_EACH(const DeclId, decl, &usage->reached) {
    if (!is_function(summaries, *decl)) continue;
    if (!summarize_function(summaries, *decl)->views_buffers) continue;
    const GlobalInfo *function = global_info(summaries->module, *decl);
    for (uint32_t i = 0; i < function->use_count; i++) {
      DeclId used = function->uses[i].decl;
      uint32_t *largest = map_at(&summaries->context->scratch, &sizes, used.index);
      *largest = MAX(*largest, view_size(summaries, *decl, used));
    }
  }
  return sizes;
}
