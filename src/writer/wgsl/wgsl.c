// Prints declarations and statements. The text is made once, and again if that changed a spelling.

#include "writer/wgsl/wgsl.h"

#include "syntax/features.h"
#include "writer/wgsl/printer.h"

static void put_word(Printer *p, Word word) { put_string(p, word_text(word)); }

// Prints tokens, after which the line may break.
static void put_break(Printer *p, const char *text, Break kind) {
  put(p, text);
  layout_break(&p->layout, kind);
}

// The source may have a comma before it.
static void put_closer(Printer *p, const char *text) {
  skip_token(p, ",");
  put(p, text);
}

static void put_name(Printer *p, DeclId id) {
  put_token(p, spell_decl(p, id), first_token(&p->source, ast_decl(p->ast, id)->span));
}

// Prints nothing for an expression that is absent.
static void print_after(Printer *p, const char *before, ExprId expr) {
  if (!expr.index) return;
  put(p, before);
  print_expr(p, expr, AS_OPERAND);
}

// Starts the line of a statement or a member. `previous` is the segment of the one before it.
static void start_item(Printer *p, Span span, uint32_t *previous) {
  uint32_t segment = segment_of(&p->source, span);
  bool is_parted = *previous && segment != *previous;
  layout_line(&p->layout, p->indent,
              is_parted && p->source.segments.items[segment].follows_blank_line);
  *previous = segment;
}

// --- Attributes ----------------------------------------------------------------------------------

static void print_filter(Printer *p, const Attr *attr) {
  put(p, "(");
  put_word(p, severity_word(attr->diagnostic.severity));
  put(p, ", ");
  if (attr->diagnostic.prefix.index) {
    put_string(p, name_text(p->context->names, attr->diagnostic.prefix));
    put(p, ".");
  }
  put_string(p, name_text(p->context->names, attr->diagnostic.rule));
  put_closer(p, ")");
}

static void print_words(Printer *p, Word first, Word second) {
  put(p, "(");
  put_word(p, first);
  if (second) {
    put(p, ", ");
    put_word(p, second);
  }
  put_closer(p, ")");
}

static void print_attr(Printer *p, const Attr *attr) {
  p->place.token = first_token(&p->source, attr->span);
  put(p, "@");
  put_word(p, attr->kind);
  if (attr->kind == WORD_diagnostic) print_filter(p, attr);
  if (attr->kind == WORD_builtin) print_words(p, attr->builtin.value, attr->builtin.depth_mode);
  if (attr->kind == WORD_interpolate)
    print_words(p, attr->interpolate.type, attr->interpolate.sampling);
  if (!attr_has_expressions(attr) || !attr->args[0].index) return;
  layout_open(&p->layout, GROUP_CONTINUED);
  print_after(p, "(", attr->args[0]);
  for (size_t i = 1; i < COUNT_OF(attr->args) && attr->args[i].index; i++) {
    put_break(p, ", ", BREAK_RARELY);
    print_expr(p, attr->args[i], AS_OPERAND);
  }
  put_closer(p, ")");
  layout_close(&p->layout);
}

static void print_attrs(Printer *p, AttrId list) {
  for (AttrId id = list; id.index; id = ast_attr(p->ast, id)->next) {
    print_attr(p, ast_attr(p->ast, id));
    put_break(p, " ", BREAK_RARELY);
  }
}

// --- Statements ----------------------------------------------------------------------------------

static void print_stmt(Printer *p, StmtId id);
static void print_block(Printer *p, StmtId block, StmtId continuing);

static void print_value(Printer *p, const char *assignment, ExprId value) {
  put(p, " ");
  put(p, assignment);
  put_break(p, " ", BREAK_VALUE);
  print_expr(p, value, AS_VALUE);
}

// The attributes of a declaration that a transform wrote again don't lead to its keyword.
static void find_keyword(Printer *p, const Decl *decl) {
  uint32_t name = first_token(&p->source, decl->span);
  if (decl->is_generated || name >= p->place.tokens.end) return;
  for (uint32_t token = p->place.tokens.first; token < name; token++)
    if (token_kind(&p->source, token) == TOKEN_KEYWORD) p->place.token = token;
}

// Any but a struct or a function, without its semicolon.
static void print_simple_decl(Printer *p, DeclId id) {
  static const char *const keywords[] = {
      [DECL_VAR] = "var",           [DECL_LET] = "let",     [DECL_CONST] = "const",
      [DECL_OVERRIDE] = "override", [DECL_ALIAS] = "alias", [DECL_CONST_ASSERT] = "const_assert"};
  const Decl *decl = ast_decl(p->ast, id);
  p->place.name = decl->span;
  print_attrs(p, decl->attrs);
  layout_open(&p->layout, GROUP_CONTINUED);
  if (keywords[decl->kind]) {
    find_keyword(p, decl);
    put(p, keywords[decl->kind]);
    print_after(p, "<", decl->space);
    print_after(p, ", ", decl->access);
    if (decl->space.index) put_closer(p, ">");
    put(p, " ");
  }
  if (decl->name.index) put_name(p, id);
  if (decl->kind == DECL_ALIAS) put_break(p, " = ", BREAK_VALUE);
  if (decl->kind != DECL_ALIAS && decl->type.index) put_break(p, ": ", BREAK_RARELY);
  if (decl->type.index) print_expr(p, decl->type, AS_TYPE_OR_CALL);
  if (decl->kind == DECL_CONST_ASSERT)
    print_expr(p, decl->init, AS_VALUE);
  else if (decl->init.index)
    print_value(p, "=", decl->init);
  layout_close(&p->layout);
}

const char *jump_keyword(StmtKind kind) {
  static const char *const keywords[] = {[STMT_BREAK] = "break",
                                         [STMT_BREAK_IF] = "break",
                                         [STMT_CONTINUE] = "continue",
                                         [STMT_RETURN] = "return",
                                         [STMT_DISCARD] = "discard"};
  return keywords[kind];
}

static void print_assignment(Printer *p, const Stmt *stmt) {
  static const char *const operators[OP_COUNT] = {
      [OP_NONE] = "=",    [OP_ADD] = "+=",         [OP_SUBTRACT] = "-=",    [OP_MULTIPLY] = "*=",
      [OP_DIVIDE] = "/=", [OP_REMAINDER] = "%=",   [OP_AND] = "&=",         [OP_OR] = "|=",
      [OP_XOR] = "^=",    [OP_SHIFT_LEFT] = "<<=", [OP_SHIFT_RIGHT] = ">>="};
  if (stmt->assign.target.index)
    print_expr(p, stmt->assign.target, AS_TARGET);
  else
    put(p, "_");
  if (stmt->kind == STMT_INCREMENT)
    put(p, stmt->op == OP_ADD ? "++" : "--");
  else
    print_value(p, operators[stmt->op], stmt->assign.value);
}

static void print_simple_stmt(Printer *p, const Stmt *stmt) {
  if (stmt->kind == STMT_DECL) {
    print_simple_decl(p, stmt->decl);
    bring_into_scope(p, stmt->decl);
    return;
  }
  layout_open(&p->layout, GROUP_CONTINUED);
  if (stmt->kind == STMT_CALL) {
    print_expr(p, stmt->expr, AS_TYPE_OR_CALL);
  } else if (stmt->kind == STMT_ASSIGN || stmt->kind == STMT_INCREMENT) {
    print_assignment(p, stmt);
  } else {
    put(p, jump_keyword(stmt->kind));
    print_after(p, stmt->kind == STMT_BREAK_IF ? " if " : " ", stmt->expr);
  }
  layout_close(&p->layout);
}

static void begin_stmt(Printer *p, StmtId id) {
  const Stmt *stmt = ast_stmt(p->ast, id);
  begin_segment(p, stmt, stmt->span);
}

// Its scope is the one that is open.
static void print_braces(Printer *p, StmtId id, StmtId continuing) {
  const Stmt *block = ast_stmt(p->ast, id);
  print_attrs(p, block->attrs);
  put(p, "{");
  uint32_t closer = end_segment(p), previous = 0;
  if (++p->indent > MAX_STATEMENT_DEPTH)
    refuse_nesting(p, "statement", MAX_STATEMENT_DEPTH, block->span);
  for (StmtId inner = block->first; inner.index; inner = ast_stmt(p->ast, inner)->next) {
    start_item(p, ast_stmt(p->ast, inner)->span, &previous);
    print_stmt(p, inner);
  }
  if (continuing.index) {
    start_item(p, ast_stmt(p->ast, continuing)->span, &previous);
    begin_stmt(p, continuing);
    put(p, "continuing ");
    print_block(p, continuing, NO_STMT);
  }
  p->indent--;
  put_closing_brace(p, closer, !block->first.index && !continuing.index);
}

static void print_block(Printer *p, StmtId block, StmtId continuing) {
  PrintScope outer = enter_scope(p);
  print_braces(p, block, continuing);
  leave_scope(p, outer);
}

static void print_headed(Printer *p, const char *keyword, ExprId subject, StmtId body) {
  layout_open(&p->layout, GROUP_CONTINUED);
  print_after(p, keyword, subject);
  layout_close(&p->layout);
  put(p, " ");
  print_block(p, body, NO_STMT);
}

static void print_if(Printer *p, const Stmt *arm) {
  for (;;) {
    print_headed(p, "if ", arm->branch.condition, arm->branch.then);
    StmtId next = arm->branch.otherwise;
    if (!next.index) return;
    begin_stmt(p, next);
    put(p, " else ");
    arm = ast_stmt(p->ast, next);
    if (arm->kind == STMT_IF) continue;
    print_block(p, next, NO_STMT);
    return;
  }
}

static void print_case(Printer *p, const Stmt *stmt) {
  ExprList selectors = ast_list(p->ast, stmt->clause.selectors);
  layout_open(&p->layout, GROUP_CONTINUED);
  if (selectors.count > 1 || selectors.items[0].index || is_next_token(p, umber_str("case")))
    put(p, "case ");
  for (uint32_t i = 0; i < selectors.count; i++) {
    if (i) put_break(p, ", ", BREAK_FILL);
    if (!selectors.items[i].index) put(p, "default");
    print_after(p, "", selectors.items[i]);
  }
  layout_close(&p->layout);
  if (!p->is_minified) put_closer(p, ": ");
  print_block(p, stmt->clause.body, NO_STMT);
}

static void print_for(Printer *p, const Stmt *stmt) {
  PrintScope outer = enter_scope(p);
  layout_open(&p->layout, GROUP_CONTINUED);
  put(p, "for (");
  if (stmt->loop.init.index) print_simple_stmt(p, ast_stmt(p->ast, stmt->loop.init));
  put(p, ";");
  if (stmt->loop.condition.index) put_break(p, " ", BREAK_FILL);
  print_after(p, "", stmt->loop.condition);
  put(p, ";");
  if (stmt->loop.continuing.index) {
    put_break(p, " ", BREAK_FILL);
    print_simple_stmt(p, ast_stmt(p->ast, stmt->loop.continuing));
  }
  put(p, ") ");
  layout_close(&p->layout);
  print_block(p, stmt->loop.body, NO_STMT);
  leave_scope(p, outer);
}

static void print_stmt(Printer *p, StmtId id) {
  const Stmt *stmt = ast_stmt(p->ast, id);
  begin_stmt(p, id);
  if (stmt->kind != STMT_BLOCK) print_attrs(p, stmt->attrs);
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
    end_segment(p);
    break;
  }
}

// --- Module-scope declarations -------------------------------------------------------------------

static void print_struct(Printer *p, DeclId id) {
  put(p, "struct ");
  put_name(p, id);
  put(p, " {");
  uint32_t closer = end_segment(p), previous = 0;
  Range members = ast_children(p->ast, id);
  p->indent++;
  FOR_IDS(DeclId, member, members) {
    const Decl *decl = ast_decl(p->ast, member);
    start_item(p, decl->span, &previous);
    begin_segment(p, decl, decl->span);
    print_simple_decl(p, member);
    if (member.index + 1 < members.end || !p->is_minified) put(p, ",");
    end_segment(p);
  }
  p->indent--;
  put_closing_brace(p, closer, false);
}

static void print_parameters(Printer *p, DeclId function) {
  Range parameters = ast_children(p->ast, function);
  layout_open(&p->layout, GROUP_LIST);
  bool is_written = !ast_decl(p->ast, function)->is_generated && is_next_token(p, umber_str("("));
  put(p, "(");
  uint32_t next = is_written ? p->place.token : 0;
  FOR_IDS(DeclId, id, parameters) {
    if (id.index > parameters.first) put(p, ", ");
    layout_break(&p->layout, id.index > parameters.first ? BREAK_ITEM : BREAK_OPENER);
    next = pass_parameters(p, next, first_token(&p->source, ast_decl(p->ast, id)->span));
    print_simple_decl(p, id);
  }
  p->place.token = pass_parameters(p, next, p->place.tokens.end - 1);
  if (range_count(parameters)) layout_break(&p->layout, BREAK_CLOSER);
  layout_closer(&p->layout);
  put(p, ")");
  layout_close(&p->layout);
}

static void print_signature(Printer *p, DeclId id, const Decl *decl) {
  print_attrs(p, decl->attrs);
  if (decl->is_generated) layout_keep_break(&p->layout);
  find_keyword(p, decl);
  put(p, "fn ");
  put_name(p, id);
  print_parameters(p, id);
  if (decl->type.index) {
    put_break(p, " ", BREAK_RARELY);
    put(p, "-> ");
    print_attrs(p, decl->return_attrs);
    print_expr(p, decl->type, AS_TYPE_OR_CALL);
  }
  put(p, " ");
}

static bool has_braces(const Decl *decl) {
  return decl->kind == DECL_STRUCT || decl->kind == DECL_FUNCTION;
}

static void print_global(Printer *p, DeclId id, const Decl *decl) {
  begin_segment(p, decl, decl->span);
  p->place.name = decl->span;
  if (!has_braces(decl)) {
    print_simple_decl(p, id);
    put(p, ";");
    end_segment(p);
    return;
  }
  if (decl->kind == DECL_STRUCT)
    print_struct(p, id);
  else
    print_signature(p, id, decl);
  // Members and parameters come into scope only now, so that their types can't mean them.
  PrintScope outer = enter_scope(p);
  FOR_IDS(DeclId, child, ast_children(p->ast, id)) bring_into_scope(p, child);
  if (decl->kind == DECL_FUNCTION) print_braces(p, decl->body, NO_STMT);
  leave_scope(p, outer);
}

// --- The module ----------------------------------------------------------------------------------

// Starts the line of a directive or a module-scope declaration. The author's blank lines count, or
// else, where the two were on one line or one is new, whether they are of different kinds.
static void start_global(Printer *p, Span span, uint32_t *previous, bool is_parted, bool differs) {
  const SourceIndex *source = &p->source;
  uint32_t index = segment_of(source, span);
  const Segment *segment = &source->segments.items[index];
  bool has_own_line = index != *previous && source->tokens.items[segment->tokens.first].starts_line;
  is_parted |= segment->paragraph != source->segments.items[*previous].paragraph;
  layout_line(&p->layout, 0, is_parted || (differs && !has_own_line));
  put_free_comments(p, index);
  *previous = index;
}

// Returns the first directive that it has not printed: one `enable` can make several.
static uint32_t print_directive(Printer *p, uint32_t index, uint32_t segment) {
  const Directive *directives = p->ast->directives.items, *first = &directives[index];
  begin_segment(p, first, first->span);
  layout_open(&p->layout, GROUP_CONTINUED);
  put_word(p, first->kind);
  do {
    const Directive *directive = &directives[index++];
    if (directive->kind == WORD_diagnostic) {
      print_filter(p, ast_attr(p->ast, directive->diagnostic));
      break;
    }
    put_break(p, directive == first ? " " : ", ", directive == first ? BREAK_NEVER : BREAK_FILL);
    put_word(p, directive->spelling ? directive->spelling : feature_word(directive->feature));
  } while (index < p->ast->directives.count && segment && directives[index].kind == first->kind &&
           segment_of(&p->source, directives[index].span) == segment);
  put_closer(p, ";");
  layout_close(&p->layout);
  end_segment(p);
  return index;
}

static void print_module(Printer *p) {
  p->layout = layout_create(p->context, p->is_minified);
  p->has_respelled = p->is_too_deep = false;
  start_files(p);
  uint32_t segment = 0;
  for (uint32_t i = 0; i < p->ast->directives.count; i = print_directive(p, i, segment))
    start_global(p, p->ast->directives.items[i].span, &segment, false, false);

  const Decl *previous = NULL;
  FOR_EACH(const Global, global, &p->ast->globals) {
    const Decl *decl = ast_decl(p->ast, global_decl(global));
    bool is_parted = !previous || has_braces(previous) || has_braces(decl);
    start_global(p, decl->span, &segment, is_parted, previous && previous->kind != decl->kind);
    print_global(p, global_decl(global), decl);
    previous = decl;
  }
  put_last_comments(p, segment);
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
               .is_minified = style == WGSL_MINIFIED,
               .keeps_comments = style == WGSL_LIKE_SOURCE,
               .literal.arena = arena};
  p.source = index_source(context, !p.is_minified);
  p.names = names_create(arena, context->names, 0);
  p.spellings = NEW(arena, Spelling, module->ast.decls.count);
  for (uint32_t i = 0; i < p.ast->decls.count; i++)
    p.spellings[i].name = p.ast->decls.items[i].name;
  find_owners(&p);
  if (!p.is_minified) find_parentheses(&p);
  declare_globals(&p);
  print_module(&p);
  if (p.has_respelled || p.is_too_deep) {
    if (p.is_too_deep) p.parentheses = NULL;
    layout_release(&p.layout);
    print_module(&p);
  }
  WgslOutput output = {layout_finish(&p.layout)};
  layout_release(&p.layout);
  arena_release(arena, p.owners, p.source.segments.count * sizeof *p.owners);
  release_source(arena, &p.source);
  output.renames = list_renames(&p);
  return output;
}
