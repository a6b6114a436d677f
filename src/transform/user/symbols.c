// Decides what each name means in the result, and how it is spelled. An identifier holds its
// declaration, so only module-scope declarations and members need spellings that differ.

#include "transform/user/builder.h"

NameId carry_name(Builder *b, const Tree *tree, NameId name) {
  if (name.index < WORD_COUNT) return name;
  umber_string text = name_text(tree->names, name);
  context_spend(b->context, text.length / (8 * SCANNED_PER_STEP), NO_SPAN);
  NameId known = names_find(b->context->names, text);
  return known.index ? known
                     : names_intern(b->context->names, arena_string(&b->context->kept, text));
}

void init_symbols(Builder *b) {
  const Tree *tree = &b->plan->tree;
  b->unchanged_module = (Origin){.symbols = NEW(b->arena, Symbol, tree->ast->decls.count)};
  b->module = (Origin){.has_changes = true, .symbols = b->unchanged_module.symbols};
  b->new_names = NEW(b->arena, Symbol, b->plan->piece_count);
  FOR_EACH(const Decl, decl, &tree->ast->decls)
    if (decl->kind == DECL_MEMBER)
      map_add_key(b->arena, &b->member_names, carry_name(b, tree, decl->name).index);
}

static NameId with_suffix(Builder *b, NameId name, const char *suffix) {
  Text text = {.arena = &b->context->kept};
  text_add_string(&text, name_text(b->context->names, name));
  text_add(&text, suffix);
  return names_intern(b->context->names, text_string(&text));
}

// Takes the name, or else the name with a number. `taken` holds the next number to try.
static NameId take_free_name(Builder *b, Map *taken, NameId name) {
  NameId free_name = name;
  while (map_get(taken, free_name.index)) {
    uint32_t number = (*map_at(b->arena, taken, name.index))++;
    free_name = with_suffix(b, name, arena_format(b->arena, "_%u", number));
  }
  map_add_key(b->arena, taken, free_name.index);
  return free_name;
}

// --- Pieces that are names -----------------------------------------------------------------------

const char *describe_piece(const Piece *piece) {
  if (piece->kind == PIECE_NEW_NAME) return "a new name";
  if (piece->kind == PIECE_LIST) return "a list";
  if (piece->kind != PIECE_NODE) return piece->is_unseen ? "an expression" : "a snippet";
  switch (piece->node->id.array) {
  case IN_EXPRS: return "an expression";
  case IN_ATTRS: return "an attribute";
  case IN_STMTS: return piece->node->kind == UMBER_NODE_CASE ? "a case" : "a statement";
  default: return piece->node->kind == UMBER_NODE_MEMBER ? "a member" : "a declaration";
  }
}

static Symbol *symbol_of_piece(Builder *b, const Piece *piece, Span span) {
  if (piece->kind == PIECE_NEW_NAME) return &b->new_names[piece->number];
  if (piece->kind == PIECE_NODE && piece->node->id.array == IN_DECLS)
    return &b->module.symbols[piece->node->id.index];
  diag_error(b->context, span, "a name is needed here, but the code is %s", describe_piece(piece));
  diag_help(b->context, "give it a declaration's node, or a new name");
  stop_building(b);
}

static NameId spelling_of_piece(Builder *b, const Piece *piece) {
  if (piece->kind == PIECE_NODE) return carry_name(b, &b->plan->tree, node_name(piece->node));
  NameId known = names_find(b->context->names, piece->text);
  if (known.index) return known;
  return names_intern(b->context->names, arena_string(&b->context->kept, piece->text));
}

NameId member_spelling(Builder *b, const Node *source, const Origin *origin) {
  const Hole *hole = origin_hole(origin, source);
  if (!hole) return carry_name(b, source->tree, node_name(source));
  Symbol *symbol = symbol_of_piece(b, hole->piece, origin_span(origin, node_span(source)));
  NameId spelling = spelling_of_piece(b, hole->piece);
  if (hole->piece->kind == PIECE_NODE) return spelling;
  if (!symbol->member.index) symbol->member = take_free_name(b, &b->member_names, spelling);
  return symbol->member;
}

// --- References ----------------------------------------------------------------------------------

static void refer_to_symbol(Builder *b, const Symbol *symbol, NameId name, const Part *part,
                            Span span) {
  ExprId identifier = add_identifier(b, part, name, symbol->local, span);
  if (!symbol->local.index) ARRAY_PUSH(b->arena, &b->references, (Reference){identifier, symbol});
}

void refer_to_piece(Builder *b, const Piece *piece, const Part *part, Span span) {
  const Symbol *symbol = symbol_of_piece(b, piece, span);
  refer_to_symbol(b, symbol, spelling_of_piece(b, piece), part, span);
}

void copy_identifier(Builder *b, const Node *source, const Origin *origin, const Part *part) {
  const Expr *expr = node_expr(source);
  Span span = origin_span(origin, expr->span);
  NameId name = carry_name(b, source->tree, expr->ident.name);
  if (expr->ident.decl.index) {
    refer_to_symbol(b, &origin->symbols[expr->ident.decl.index], name, part, span);
  } else if (name_between(name, FIRST_PREDECLARED, LAST_PREDECLARED)) {
    add_identifier(b, part, name, NO_DECL, span);
  } else {
    diag_error(b->context, span, "unknown name '%s'", show_name(b->context, name));
    diag_help(b->context, "a snippet sees only its own names; pass any other as a placeholder");
    stop_building(b);
  }
}

// --- Declarations --------------------------------------------------------------------------------

static void declare_global(Builder *b, Symbol *symbol, DeclId id) {
  if (symbol->global.index) {
    const Decl *decl = ast_decl(&b->out, id);
    diag_error(b->context, decl->span, "'%s' is declared twice", show_name(b->context, decl->name));
    diag_note(b->context, ast_decl(&b->out, symbol->global)->span, "the first declaration is here");
    stop_building(b);
  }
  symbol->global = id;
}

void declare_symbol(Builder *b, const OpenNode *node) {
  DeclId id = {node->id.index};
  Decl *decl = &b->out.decls.items[id.index];
  if (decl->kind == DECL_CONST_ASSERT) return;
  if (decl->kind == DECL_MEMBER) {
    decl->name = member_spelling(b, node->source, node->origin);
    return;
  }
  const Hole *hole = origin_hole(node->origin, node->source);
  Symbol *symbol = hole ? symbol_of_piece(b, hole->piece, decl->span)
                        : &node->origin->symbols[node->source->id.index];
  decl->name =
      hole ? spelling_of_piece(b, hole->piece) : carry_name(b, node->source->tree, decl->name);
  bool is_new = node->origin->snippet && !(hole && hole->piece->kind == PIECE_NODE);
  if (!decl->is_global) {
    decl->is_generated |= is_new;
    ARRAY_PUSH(b->arena, &b->locals, (Local){symbol, symbol->local});
    symbol->local = id;
    return;
  }
  if (b->copying == COPYING_WRAPPER) return; // Nothing can name an entry point.
  if (b->copying == COPYING_WRAPPED) decl->name = with_suffix(b, decl->name, "_inner");
  bool was_local = hole && !is_new && !node_decl(hole->piece->node)->is_global;
  if (is_new || was_local || b->copying == COPYING_WRAPPED)
    ARRAY_PUSH(b->arena, &b->new_globals, id);
  declare_global(b, symbol, id);
}

void end_scope(Builder *b, uint32_t first_local) {
  while (b->locals.count > first_local) {
    Local local = ARRAY_POP(&b->locals);
    local.symbol->local = local.hidden;
  }
}

// --- Module scope --------------------------------------------------------------------------------

static bool is_named_by_host(const Ast *ast, const Decl *decl) {
  if (decl->kind == DECL_OVERRIDE) return !ast_find_attr(ast, decl->attrs, WORD_id);
  return ast_find_attr(ast, decl->attrs, WORD_vertex) ||
         ast_find_attr(ast, decl->attrs, WORD_fragment) ||
         ast_find_attr(ast, decl->attrs, WORD_compute);
}

// The order in which declarations choose their spellings. The module's own keep theirs, which need
// not differ.
typedef enum { OLD_AND_KNOWN_TO_HOST, OLD, NEW_AND_KNOWN_TO_HOST, NEW_AND_FREE } Rank;

static Rank rank_of(const Ast *ast, const Decl *decl, bool is_new) {
  if (is_named_by_host(ast, decl)) return is_new ? NEW_AND_KNOWN_TO_HOST : OLD_AND_KNOWN_TO_HOST;
  return is_new ? NEW_AND_FREE : OLD;
}

static void choose_spelling(Builder *b, Map *taken, Decl *decl, Rank rank) {
  if (rank == NEW_AND_FREE) {
    decl->name = take_free_name(b, taken, decl->name);
  } else if (!map_add_key(b->arena, taken, decl->name.index) && rank != OLD) {
    diag_error(b->context, decl->span, "the name '%s' is taken", show_name(b->context, decl->name));
    diag_note(b->context, NO_SPAN,
              "hosts know entry points and overrides by name, so it cannot change");
    stop_building(b);
  }
}

static void spell_globals(Builder *b) {
  Map taken = {0};
  bool *is_new = NEW(b->arena, bool, b->out.globals.count);
  FOR_EACH(const DeclId, id, &b->new_globals) is_new[ast_decl(&b->out, *id)->global] = true;
  for (Rank rank = OLD_AND_KNOWN_TO_HOST; rank <= NEW_AND_FREE; rank++) {
    FOR_EACH(const Global, global, &b->out.globals) {
      Decl *decl = &b->out.decls.items[global->decls.first];
      if (rank_of(&b->out, decl, is_new[decl->global]) == rank)
        choose_spelling(b, &taken, decl, rank);
    }
  }
}

void bind_symbols(Builder *b) {
  spell_globals(b);
  FOR_EACH(const Reference, reference, &b->references) {
    Expr *expr = &b->out.exprs.items[reference->identifier.index];
    DeclId decl = reference->symbol->global;
    if (!decl.index) {
      diag_error(b->context, expr->span, "after the edits, no declaration of '%s' is in scope here",
                 show_name(b->context, expr->ident.name));
      stop_building(b);
    }
    expr->ident.decl = decl;
    expr->ident.name = ast_decl(&b->out, decl)->name;
  }
}
