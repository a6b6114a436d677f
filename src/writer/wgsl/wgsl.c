// Prints declarations and statements. The text is made once, and again if that changed a spelling.
// Comments, and the parentheses and number formats of the source, are not in the tree, so they are
// not kept.

#include "writer/wgsl/wgsl.h"

#include "syntax/features.h"
#include "writer/wgsl/printer.h"

static void put_word(Printer *p, Word word) { put_string(p, word_text(word)); }

static void new_line(Printer *p) {
  if (p->is_minified) return;
  put(p, "\n");
  for (uint32_t i = 0; i < p->indent; i++) put(p, "  ");
}

// Prints nothing for an expression that is absent.
static void print_after(Printer *p, const char *before, ExprId expr) {
  if (!expr.index) return;
  put(p, before);
  print_expr(p, expr);
}

// --- Attributes ----------------------------------------------------------------------------------

static void print_filter(Printer *p, const Attr *attr) {
  put(p, "(");
  put_word(p, severity_word(attr->diagnostic.severity));
  put(p, ", ");
  put_string(p, name_text(p->context->names, attr->diagnostic.prefix));
  if (attr->diagnostic.prefix.index) put(p, ".");
  put_string(p, name_text(p->context->names, attr->diagnostic.rule));
  put(p, ")");
}

static void print_words(Printer *p, Word first, Word second) {
  put(p, "(");
  put_word(p, first);
  if (second) put(p, ", ");
  put_word(p, second);
  put(p, ")");
}

static void print_attr(Printer *p, const Attr *attr) {
  put(p, "@");
  put_word(p, attr->kind);
  if (attr->kind == WORD_diagnostic) print_filter(p, attr);
  if (attr->kind == WORD_builtin) print_words(p, attr->builtin.value, attr->builtin.depth_mode);
  if (attr->kind == WORD_interpolate)
    print_words(p, attr->interpolate.type, attr->interpolate.sampling);
  if (!attr_has_expressions(attr) || !attr->args[0].index) return;
  for (size_t i = 0; i < COUNT_OF(attr->args); i++) print_after(p, i ? ", " : "(", attr->args[i]);
  put(p, ")");
}

static void print_attrs(Printer *p, AttrId list, const char *after) {
  for (AttrId id = list; id.index; id = ast_attr(p->ast, id)->next) {
    print_attr(p, ast_attr(p->ast, id));
    put(p, ast_attr(p->ast, id)->next.index ? " " : after);
  }
}

// --- Statements ----------------------------------------------------------------------------------

static void print_stmt(Printer *p, StmtId id);
static void print_block(Printer *p, StmtId block, StmtId continuing);

// Any but a struct or a function, without its semicolon.
static void print_simple_decl(Printer *p, DeclId id) {
  static const char *const keywords[] = {
      [DECL_VAR] = "var",           [DECL_LET] = "let",     [DECL_CONST] = "const",
      [DECL_OVERRIDE] = "override", [DECL_ALIAS] = "alias", [DECL_CONST_ASSERT] = "const_assert"};
  const Decl *decl = ast_decl(p->ast, id);
  print_attrs(p, decl->attrs, " ");
  if (keywords[decl->kind]) {
    put(p, keywords[decl->kind]);
    print_after(p, "<", decl->space);
    print_after(p, ", ", decl->access);
    put(p, decl->space.index ? "> " : " ");
  }
  put_string(p, spell_decl(p, id));
  if (decl->type.index) {
    put(p, decl->kind == DECL_ALIAS ? " = " : ": ");
    print_outermost(p, decl->type);
  }
  print_after(p, decl->name.index ? " = " : "", decl->init);
}

static void print_simple_stmt(Printer *p, const Stmt *stmt) {
  static const char *const keywords[] = {[STMT_BREAK] = "break",
                                         [STMT_BREAK_IF] = "break if",
                                         [STMT_CONTINUE] = "continue",
                                         [STMT_RETURN] = "return",
                                         [STMT_DISCARD] = "discard"};
  if (stmt->kind == STMT_DECL) {
    print_simple_decl(p, stmt->decl);
    bring_into_scope(p, stmt->decl);
  } else if (stmt->kind == STMT_CALL) {
    print_outermost(p, stmt->expr);
  } else if (stmt->kind == STMT_INCREMENT) {
    print_outermost(p, stmt->assign.target);
    put(p, stmt->op == OP_ADD ? "++" : "--");
  } else if (stmt->kind == STMT_ASSIGN) {
    if (stmt->assign.target.index) print_outermost(p, stmt->assign.target);
    put(p, stmt->assign.target.index ? " " : "_ ");
    put(p, operator_text(stmt->op));
    print_after(p, "= ", stmt->assign.value);
  } else {
    put(p, keywords[stmt->kind]);
    print_after(p, " ", stmt->expr);
  }
}

// Its scope is the one that is open.
static void print_braces(Printer *p, StmtId id, StmtId continuing) {
  const Stmt *block = ast_stmt(p->ast, id);
  print_attrs(p, block->attrs, " ");
  put(p, "{");
  if (++p->indent > MAX_STATEMENT_DEPTH)
    refuse_nesting(p, "statement", MAX_STATEMENT_DEPTH, block->span);
  for (StmtId inner = block->first; inner.index; inner = ast_stmt(p->ast, inner)->next) {
    new_line(p);
    print_stmt(p, inner);
  }
  if (continuing.index) {
    new_line(p);
    put(p, "continuing ");
    print_block(p, continuing, NO_STMT);
  }
  p->indent--;
  if (block->first.index || continuing.index) new_line(p);
  put(p, "}");
}

static void print_block(Printer *p, StmtId block, StmtId continuing) {
  PrintScope outer = enter_scope(p);
  print_braces(p, block, continuing);
  leave_scope(p, outer);
}

static void print_headed(Printer *p, const char *keyword, ExprId subject, StmtId body) {
  print_after(p, keyword, subject);
  put(p, " ");
  print_block(p, body, NO_STMT);
}

static void print_if(Printer *p, const Stmt *arm) {
  for (;;) {
    print_headed(p, "if ", arm->branch.condition, arm->branch.then);
    StmtId next = arm->branch.otherwise;
    if (!next.index) return;
    put(p, " else ");
    arm = ast_stmt(p->ast, next);
    if (arm->kind == STMT_IF) continue;
    print_block(p, next, NO_STMT);
    return;
  }
}

static void print_case(Printer *p, const Stmt *stmt) {
  ExprList selectors = ast_list(p->ast, stmt->clause.selectors);
  if (selectors.count > 1 || selectors.items[0].index) put(p, "case ");
  for (uint32_t i = 0; i < selectors.count; i++) {
    if (i) put(p, ", ");
    if (!selectors.items[i].index) put(p, "default");
    print_after(p, "", selectors.items[i]);
  }
  put(p, p->is_minified ? "" : ": ");
  print_block(p, stmt->clause.body, NO_STMT);
}

static void print_for(Printer *p, const Stmt *stmt) {
  PrintScope outer = enter_scope(p);
  put(p, "for (");
  if (stmt->loop.init.index) print_simple_stmt(p, ast_stmt(p->ast, stmt->loop.init));
  put(p, ";");
  print_after(p, " ", stmt->loop.condition);
  put(p, stmt->loop.continuing.index ? "; " : ";");
  if (stmt->loop.continuing.index) print_simple_stmt(p, ast_stmt(p->ast, stmt->loop.continuing));
  put(p, ") ");
  print_block(p, stmt->loop.body, NO_STMT);
  leave_scope(p, outer);
}

static void print_stmt(Printer *p, StmtId id) {
  const Stmt *stmt = ast_stmt(p->ast, id);
  if (stmt->kind != STMT_BLOCK) print_attrs(p, stmt->attrs, " ");
  switch (stmt->kind) {
  case STMT_BLOCK: print_block(p, id, NO_STMT); break;
  case STMT_IF: print_if(p, stmt); break;
  case STMT_SWITCH: print_headed(p, "switch ", stmt->select.selector, stmt->select.body); break;
  case STMT_CASE: print_case(p, stmt); break;
  case STMT_FOR: print_for(p, stmt); break;
  case STMT_WHILE: print_headed(p, "while ", stmt->loop.condition, stmt->loop.body); break;
  case STMT_LOOP:
    put(p, "loop ");
    print_block(p, stmt->loop.body, stmt->loop.continuing);
    break;
  default:
    print_simple_stmt(p, stmt);
    put(p, ";");
    break;
  }
}

// --- Module-scope declarations -------------------------------------------------------------------

// Members or parameters. They come into scope later, so that their types can't mean them.
static void print_children(Printer *p, DeclId parent, bool one_to_a_line) {
  Range children = ast_children(p->ast, parent);
  p->indent++;
  FOR_IDS(DeclId, id, children) {
    if (one_to_a_line) new_line(p);
    print_simple_decl(p, id);
    if (id.index + 1 < children.end) put(p, one_to_a_line ? "," : ", ");
  }
  p->indent--;
  if (one_to_a_line && !p->is_minified) put(p, ",\n");
}

static bool has_long_signature(const Printer *p, DeclId function) {
  uint32_t with_attrs = 0;
  FOR_IDS(DeclId, id, ast_children(p->ast, function))
    with_attrs += ast_decl(p->ast, id)->attrs.index != 0;
  return with_attrs > 1 || ast_decl(p->ast, function)->child_count > 4;
}

static void print_struct_or_function(Printer *p, DeclId id, const Decl *decl) {
  bool is_struct = decl->kind == DECL_STRUCT;
  print_attrs(p, decl->attrs, "\n");
  put(p, is_struct ? "struct " : "fn ");
  put_string(p, spell_decl(p, id));
  put(p, is_struct ? " {" : "(");
  print_children(p, id, is_struct || has_long_signature(p, id));
  put(p, is_struct ? "}" : ") ");
  if (decl->type.index) {
    put(p, "-> ");
    print_attrs(p, decl->return_attrs, " ");
    print_outermost(p, decl->type);
    put(p, " ");
  }
  PrintScope outer = enter_scope(p);
  FOR_IDS(DeclId, child, ast_children(p->ast, id)) bring_into_scope(p, child);
  if (!is_struct) print_braces(p, decl->body, NO_STMT);
  leave_scope(p, outer);
}

static void print_directive(Printer *p, const Directive *directive) {
  put_word(p, directive->kind);
  if (directive->kind == WORD_diagnostic) {
    print_filter(p, ast_attr(p->ast, directive->diagnostic));
  } else {
    put(p, " ");
    put_word(p, directive->spelling ? directive->spelling : feature_word(directive->feature));
  }
  put(p, ";\n");
}

static void print_module(Printer *p) {
  p->out.chars.count = 0;
  p->has_respelled = false;
  FOR_EACH(const Directive, directive, &p->ast->directives) print_directive(p, directive);
  const Decl *previous = NULL;
  FOR_EACH(const Global, global, &p->ast->globals) {
    const Decl *decl = ast_decl(p->ast, global_decl(global));
    bool has_braces = decl->kind == DECL_STRUCT || decl->kind == DECL_FUNCTION;
    if (p->out.chars.count && (has_braces || !previous || previous->kind != decl->kind))
      put(p, "\n");
    if (has_braces)
      print_struct_or_function(p, global_decl(global), decl);
    else
      print_simple_decl(p, global_decl(global));
    put(p, has_braces ? "\n" : ";\n");
    previous = decl;
  }
}

static umber_renames list_renames(Printer *p) {
  Arena *kept = &p->context->kept;
  ARRAY(const umber_rename *) renames = {0};
  FOR_EACH(const Global, global, &p->ast->globals) {
    DeclId id = global_decl(global);
    NameId name = ast_decl(p->ast, id)->name;
    if (!decl_is_named_by_host(p->module, id) || p->spellings[id.index].name.index == name.index)
      continue;
    umber_rename *rename = NEW(kept, umber_rename, 1);
    rename->from = arena_string(kept, name_text(p->context->names, name));
    rename->to = arena_string(kept, spell_decl(p, id));
    ARRAY_PUSH(kept, &renames, rename);
  }
  return (umber_renames){renames.items, renames.count};
}

WgslOutput write_wgsl(Context *context, const Module *module, WgslStyle style) {
  Arena *arena = &context->scratch;
  Printer p = {context,
               arena,
               module,
               &module->ast,
               style == WGSL_MINIFIED,
               .out.arena = arena,
               .literal.arena = arena,
               .names = names_create(arena, context->names, 0),
               .spellings = NEW(arena, Spelling, module->ast.decls.count)};
  for (uint32_t i = 0; i < p.ast->decls.count; i++)
    p.spellings[i].name = p.ast->decls.items[i].name;
  declare_globals(&p);
  print_module(&p);
  if (p.has_respelled) print_module(&p);
  WgslOutput output = {arena_string(&context->kept, text_string(&p.out))};
  ARRAY_RELEASE(arena, &p.out.chars);
  output.renames = list_renames(&p);
  return output;
}
