// Gives each segment of the source, with its comments, to at most one node of the tree. Several may
// point at it: new code borrows the span of the node that it edits, and a copy keeps the spans of
// its original. The node that is most like the text wins, and of equals the first.

#include "writer/wgsl/printer.h"

typedef enum {
  STRANGER,
  REPLACEMENT,
  ORIGINAL,
} Likeness;

static void claim(Printer *p, Span span, const void *node, uint32_t rank) {
  SegmentOwner *owner = &p->owners[segment_of(&p->source, span)];
  if (rank > owner->rank) *owner = (SegmentOwner){node, rank};
}

static bool has_span_of(const Printer *p, ExprId expr, const Stmt *stmt) {
  return expr.index && same_span(ast_expr(p->ast, expr)->span, stmt->span);
}

// The parts of a new statement have its own span.
static bool has_new_part(const Printer *p, const Stmt *stmt) {
  switch ((StmtKind)stmt->kind) {
  case STMT_DECL: return same_span(ast_decl(p->ast, stmt->decl)->span, stmt->span);
  case STMT_ASSIGN:
  case STMT_INCREMENT:
    return has_span_of(p, stmt->assign.target, stmt) || has_span_of(p, stmt->assign.value, stmt);
  case STMT_CALL: return same_span(ast_callee(p->ast, stmt->expr)->span, stmt->span);
  case STMT_BREAK_IF:
  case STMT_RETURN: return has_span_of(p, stmt->expr, stmt);
  case STMT_IF: return same_span(ast_stmt(p->ast, stmt->branch.then)->span, stmt->span);
  case STMT_SWITCH: return same_span(ast_stmt(p->ast, stmt->select.body)->span, stmt->span);
  case STMT_CASE: return same_span(ast_stmt(p->ast, stmt->clause.body)->span, stmt->span);
  case STMT_LOOP:
  case STMT_FOR:
  case STMT_WHILE: return same_span(ast_stmt(p->ast, stmt->loop.body)->span, stmt->span);
  default: return false;
  }
}

static Likeness stmt_likeness(const Printer *p, const Stmt *stmt) {
  const SourceIndex *source = &p->source;
  uint32_t first = first_token(source, stmt->span);
  bool starts_with_brace = token_kind(source, first) == TOKEN_OPEN_BRACE;
  bool is_block = token_kind(source, last_token(source, stmt->span)) == TOKEN_CLOSE_BRACE;
  if (starts_with_brace && !is_block) return STRANGER; // It was put at the start of a block.
  bool is_alike = is_block == (stmt->kind == STMT_BLOCK) && !has_new_part(p, stmt);
  const char *keyword = jump_keyword(stmt->kind);
  if (keyword && !string_equal(source_token_text(source, first), umber_str(keyword)))
    is_alike = false;
  if (is_alike) return ORIGINAL;
  const Segment *segment = &source->segments.items[segment_of(source, stmt->span)];
  return first == segment->tokens.first ? REPLACEMENT : STRANGER;
}

// A function that has the author's body comes before one that has only the name.
static uint32_t decl_rank(const Printer *p, const Decl *decl) {
  if (decl->is_generated) return STRANGER;
  umber_string written = source_token_text(&p->source, first_token(&p->source, decl->span));
  bool has_name = string_equal(written, name_text(p->context->names, decl->name));
  bool has_body =
      decl->kind == DECL_FUNCTION && !same_span(ast_stmt(p->ast, decl->body)->span, decl->span);
  return ORIGINAL + has_name + 2 * has_body;
}

void find_owners(Printer *p) {
  p->owners = NEW(p->arena, SegmentOwner, p->source.segments.count);
  FOR_EACH(const Directive, directive, &p->ast->directives)
    claim(p, directive->span, directive, ORIGINAL);
  FOR_EACH(const Global, global, &p->ast->globals) {
    FOR_IDS(DeclId, id, global->decls) {
      const Decl *decl = ast_decl(p->ast, id);
      if (decl->is_global || decl->kind == DECL_MEMBER)
        claim(p, decl->span, decl, decl_rank(p, decl));
    }
    if (ast_decl(p->ast, global_decl(global))->is_generated) continue;
    FOR_IDS(StmtId, id, global->stmts) {
      const Stmt *stmt = ast_stmt(p->ast, id);
      claim(p, stmt->span, stmt, stmt_likeness(p, stmt));
    }
  }
}
