// Copies the used declarations and the directives to the result. A declaration's nodes are
// contiguous, so all the ids of one kind in it move by the same amount.

#include "link/linker.h"

// What to add to each kind of id. It wraps, since ids mostly move down.
typedef struct {
  uint32_t exprs, stmts, decls, attrs, lists;
} IdShift;

static void shift_id(uint32_t *index, uint32_t by) {
  if (*index) *index += by;
}

static Range shifted_range(Range range, uint32_t by) {
  return (Range){range.first + by, range.end + by};
}

// --- Nodes ---------------------------------------------------------------------------------------

static void shift_identifier(const Linker *l, Expr *expr, const IdShift *by) {
  const Decl *decl = ast_decl(&l->tree.ast, expr->ident.decl);
  if (!decl->is_global) {
    shift_id(&expr->ident.decl.index, by->decls);
    return;
  }
  expr->ident.name = decl->name;
  expr->ident.decl = l->globals.items[decl->global].merged;
}

static Expr shifted_expr(const Linker *l, Expr expr, const IdShift *by) {
  shift_id(&expr.first.index, by->exprs);
  switch ((ExprKind)expr.kind) {
  case EXPR_LITERAL: break;
  case EXPR_IDENT: shift_identifier(l, &expr, by); break;
  case EXPR_TEMPLATE:
  case EXPR_CALL:
    shift_id(&expr.apply.callee.index, by->exprs);
    shift_id(&expr.apply.args.index, by->lists);
    break;
  case EXPR_INDEX:
    shift_id(&expr.subscript.base.index, by->exprs);
    shift_id(&expr.subscript.index.index, by->exprs);
    break;
  case EXPR_MEMBER: shift_id(&expr.member.base.index, by->exprs); break;
  case EXPR_UNARY: shift_id(&expr.operand.index, by->exprs); break;
  case EXPR_BINARY:
    shift_id(&expr.binary.left.index, by->exprs);
    shift_id(&expr.binary.right.index, by->exprs);
    break;
  }
  return expr;
}

static Stmt shifted_stmt(Stmt stmt, const IdShift *by) {
  shift_id(&stmt.next.index, by->stmts);
  shift_id(&stmt.attrs.index, by->attrs);
  switch ((StmtKind)stmt.kind) {
  case STMT_BLOCK: shift_id(&stmt.first.index, by->stmts); break;
  case STMT_DECL: shift_id(&stmt.decl.index, by->decls); break;
  case STMT_ASSIGN:
  case STMT_INCREMENT:
    shift_id(&stmt.assign.target.index, by->exprs);
    shift_id(&stmt.assign.value.index, by->exprs);
    break;
  case STMT_CALL:
  case STMT_BREAK_IF:
  case STMT_RETURN: shift_id(&stmt.expr.index, by->exprs); break;
  case STMT_IF:
    shift_id(&stmt.branch.condition.index, by->exprs);
    shift_id(&stmt.branch.then.index, by->stmts);
    shift_id(&stmt.branch.otherwise.index, by->stmts);
    break;
  case STMT_SWITCH:
    shift_id(&stmt.select.selector.index, by->exprs);
    shift_id(&stmt.select.body.index, by->stmts);
    break;
  case STMT_CASE:
    shift_id(&stmt.clause.selectors.index, by->lists);
    shift_id(&stmt.clause.body.index, by->stmts);
    break;
  case STMT_LOOP:
  case STMT_FOR:
  case STMT_WHILE:
    shift_id(&stmt.loop.init.index, by->stmts);
    shift_id(&stmt.loop.condition.index, by->exprs);
    shift_id(&stmt.loop.continuing.index, by->stmts);
    shift_id(&stmt.loop.body.index, by->stmts);
    break;
  case STMT_BREAK:
  case STMT_CONTINUE:
  case STMT_DISCARD: break;
  }
  return stmt;
}

static Decl shifted_decl(Decl decl, uint32_t global, const IdShift *by) {
  decl.global = global;
  shift_id(&decl.attrs.index, by->attrs);
  shift_id(&decl.type.index, by->exprs);
  if (decl.kind == DECL_STRUCT || decl.kind == DECL_FUNCTION) {
    shift_id(&decl.return_attrs.index, by->attrs);
    shift_id(&decl.body.index, by->stmts);
  } else {
    shift_id(&decl.init.index, by->exprs);
    shift_id(&decl.space.index, by->exprs);
    shift_id(&decl.access.index, by->exprs);
  }
  return decl;
}

static Attr shifted_attr(Attr attr, const IdShift *by) {
  shift_id(&attr.next.index, by->attrs);
  for (size_t i = 0; attr_has_expressions(&attr) && i < COUNT_OF(attr.args); i++)
    shift_id(&attr.args[i].index, by->exprs);
  return attr;
}

static void merge_lists(const Ast *from, Range lists, const IdShift *by, Ast *to) {
  for (ListId id = {lists.first}; id.index < lists.end;) {
    ExprList list = ast_list(from, id);
    ListId copy = ast_add_list(to, list.items, list.count);
    for (uint32_t i = 1; i <= list.count; i++)
      shift_id(&to->lists.items[copy.index + i].index, by->exprs);
    id.index += 1 + list.count;
  }
}

static void merge_global(const Linker *l, uint32_t index, Ast *to) {
  const Ast *from = &l->tree.ast;
  Global global = from->globals.items[index];
  WeslGlobal extra = l->tree.globals.items[index];
  IdShift by = {.exprs = to->exprs.count - global.exprs.first,
                .stmts = to->stmts.count - global.stmts.first,
                .decls = to->decls.count - global.decls.first,
                .attrs = to->attrs.count - extra.attrs.first,
                .lists = to->lists.count - extra.lists.first};
  FOR_IDS(ExprId, id, global.exprs)
    ARRAY_PUSH(to->arena, &to->exprs, shifted_expr(l, *ast_expr(from, id), &by));
  FOR_IDS(StmtId, id, global.stmts)
    ARRAY_PUSH(to->arena, &to->stmts, shifted_stmt(*ast_stmt(from, id), &by));
  FOR_IDS(DeclId, id, global.decls)
    ARRAY_PUSH(to->arena, &to->decls, shifted_decl(*ast_decl(from, id), to->globals.count, &by));
  FOR_IDS(AttrId, id, extra.attrs)
    ARRAY_PUSH(to->arena, &to->attrs, shifted_attr(*ast_attr(from, id), &by));
  merge_lists(from, extra.lists, &by, to);

  Global merged = {.decls = shifted_range(global.decls, by.decls),
                   .exprs = shifted_range(global.exprs, by.exprs),
                   .stmts = shifted_range(global.stmts, by.stmts)};
  ARRAY_PUSH(to->arena, &to->globals, merged);
}

// --- Directives ----------------------------------------------------------------------------------

static AttrId copy_filter(Ast *to, Attr filter, AttrId next) {
  filter.next = next;
  ARRAY_PUSH(to->arena, &to->attrs, filter);
  return (AttrId){to->attrs.count - 1};
}

// Those of the main file stay as they are. Another file adds the extensions that are still missing.
static void merge_directives(const Linker *l, const WeslModule *module, umber_features *features,
                             Ast *to) {
  for (uint32_t i = module->file.directives.first; i < module->file.directives.end; i++) {
    Directive directive = l->tree.ast.directives.items[i];
    if (module != l->root && !(directive.feature & ~*features)) continue;
    if (directive.diagnostic.index)
      directive.diagnostic =
          copy_filter(to, *ast_attr(&l->tree.ast, directive.diagnostic), NO_ATTR);
    *features |= directive.feature;
    ARRAY_PUSH(to->arena, &to->directives, directive);
  }
}

static bool is_filter_for(const Attr *attr, Word rule) {
  return attr->kind == WORD_diagnostic && !attr->diagnostic.prefix.index &&
         attr->diagnostic.rule.index == rule;
}

// A module's `diagnostic` directive for a rule, or null.
static const Attr *module_filter(const Linker *l, const WeslModule *module, Word rule) {
  const Attr *first = NULL;
  for (uint32_t i = module->file.directives.first; i < module->file.directives.end; i++) {
    const Attr *filter = ast_attr(&l->tree.ast, l->tree.ast.directives.items[i].diagnostic);
    if (!is_filter_for(filter, rule)) continue;
    if (!first) first = filter;
    if (filter->diagnostic.severity == first->diagnostic.severity) continue;
    diag_error(l->context, filter->span, "the rule '%s' is given two different severities",
               word_text(rule).data);
    diag_note(l->context, first->span, "the first filter is here");
  }
  return first;
}

static bool has_own_filter(const Ast *ast, const Decl *function, Word rule) {
  for (AttrId id = function->attrs; id.index; id = ast_attr(ast, id)->next)
    if (is_filter_for(ast_attr(ast, id), rule)) return true;
  return false;
}

// An imported file must not silence the others, so its directive goes onto its own functions.
static void filter_functions(const Linker *l, const WeslModule *module, Word rule, Ast *to) {
  const Attr *filter = module_filter(l, module, rule);
  for (uint32_t i = module->file.globals.first; filter && i < module->file.globals.end; i++) {
    Decl *decl = &to->decls.items[l->globals.items[i].merged.index];
    if (decl->kind == DECL_FUNCTION && !has_own_filter(to, decl, rule))
      decl->attrs = copy_filter(to, *filter, decl->attrs);
  }
}

// --- The result ----------------------------------------------------------------------------------

// An identifier may come before its declaration, so all their ids are settled first. Returns how
// many expressions there will be.
static uint32_t number_used_globals(Linker *l) {
  uint32_t next_decl = 1, expr_count = 0;
  for (uint32_t i = 0; i < l->globals.count; i++) {
    if (!l->globals.items[i].is_used) continue;
    l->globals.items[i].merged.index = next_decl;
    next_decl += range_count(l->tree.ast.globals.items[i].decls);
    expr_count += range_count(l->tree.ast.globals.items[i].exprs);
  }
  return expr_count;
}

void merge_used_globals(Linker *l, Ast *ast) {
  ast_init(ast, &l->context->kept, number_used_globals(l));
  for (uint32_t i = 0; i < l->globals.count; i++)
    if (l->globals.items[i].is_used) merge_global(l, i, ast);

  umber_features features = 0;
  for (uint32_t i = 0; i < l->loaded.count; i++) {
    const WeslModule *module = l->loaded.items[i];
    if (module->is_used) merge_directives(l, module, &features, ast);
    if (!module->is_used || module == l->root) continue;
    filter_functions(l, module, WORD_derivative_uniformity, ast);
    filter_functions(l, module, WORD_subgroup_uniformity, ast);
  }
}
