// Visits the nodes of the result in order: those of the module, with each change's code in its
// place, and each placeholder's code in turn. The steps that remain are on a stack, since the input
// decides how deep this goes.

#include "transform/user/builder.h"

typedef enum {
  STEP_ITEM,         // A node, with the changes that replace it or go beside it.
  STEP_COPY,         // A node, with only the changes inside it.
  STEP_COPY_WRAPPED, // The two copies of an entry point that is wrapped.
  STEP_COPY_WRAPPER,
  STEP_CLOSE,
  STEP_BEGIN_CHANGE,
  STEP_END_CHANGE,
  STEP_PIECE,
} StepKind;

typedef struct {
  StepKind kind;
  const Part *part; // The part that it fills in the node that is open.
  const Node *node;
  const Origin *origin;
  const Change *change;
  const Piece *piece;
  Span span; // Where a piece is used.
} Step;

typedef enum { CHANGE_UNUSED, CHANGE_IN_PROGRESS, CHANGE_MADE } Progress;

typedef struct {
  Builder *b;
  ARRAY(Step) steps; // The next is the last, but each step adds its own in forward order.
  uint8_t *progress; // Of each change.
  uint32_t changes_in_progress;

  ARRAY(const Snippet *) snippets;
  Map snippet_indices; // From a piece and a syntax.
  Names *texts;        // Of the snippets, so that equal ones share a file.
  Map text_starts;
} Expander;

static void add_step(Expander *e, Step step) { ARRAY_PUSH(e->b->arena, &e->steps, step); }

// --- Nodes ---------------------------------------------------------------------------------------

static void add_changes(Expander *e, const Step *at, ChangeKind kind, const Part *part) {
  if (!at->origin->has_changes) return;
  const Change *change = e->b->plan->node_changes[node_number(at->node)].first;
  for (; change; change = change->next) {
    bool is_for_part = (kind != CHANGE_PREPEND && kind != CHANGE_APPEND) || change->part == part;
    if (change->kind == kind && is_for_part)
      add_step(e, (Step){STEP_BEGIN_CHANGE, part, .change = change});
  }
}

static void expand_item(Expander *e, Step step) {
  const Change *replacement =
      step.origin->has_changes ? plan_replacement(e->b->plan, step.node) : NULL;
  add_changes(e, &step, CHANGE_BEFORE, step.part);
  if (!replacement) {
    add_step(e, (Step){STEP_COPY, step.part, step.node, step.origin});
  } else if (replacement->kind == CHANGE_REPLACE) {
    add_step(e, (Step){STEP_BEGIN_CHANGE, step.part, .change = replacement});
  } else {
    add_step(e, (Step){STEP_COPY_WRAPPED, step.part, step.node, step.origin});
    add_step(e, (Step){STEP_COPY_WRAPPER, step.part, step.node, step.origin});
  }
  add_changes(e, &step, CHANGE_AFTER, step.part);
}

// An ordinary function keeps its return type and its diagnostic filters, and no other attribute.
static bool add_part_of_wrapped(Expander *e, const Node *node, const Part *part) {
  bool is_function = node->kind == UMBER_NODE_FUNCTION;
  bool is_special = part->syntax == SYNTAX_ATTRIBUTES
                        ? is_function || node->kind == UMBER_NODE_PARAMETER
                        : is_function && part->part == UMBER_PART_TYPE;
  if (!is_special) return false;
  for (const Node *child = node + 1; is_function && child != node_end(node);
       child = node_end(child)) {
    bool is_kept = part->part == UMBER_PART_TYPE || node_name(child).index == WORD_diagnostic;
    if (child->part == part && is_kept)
      add_step(e, (Step){STEP_COPY, part, child, &e->b->unchanged_module});
  }
  return true;
}

static void add_part(Expander *e, const Step *parent, const Part *part) {
  const Node *node = parent->node;
  if (e->b->copying == COPYING_WRAPPED && add_part_of_wrapped(e, node, part)) return;
  if (parent->kind == STEP_COPY_WRAPPER && part->part == UMBER_PART_BODY) {
    add_step(e, (Step){STEP_BEGIN_CHANGE, part, .change = plan_replacement(e->b->plan, node)});
    return;
  }
  add_changes(e, parent, CHANGE_PREPEND, part);
  for (const Node *child = node + 1; child != node_end(node); child = node_end(child))
    if (child->part == part) add_step(e, (Step){STEP_ITEM, part, child, parent->origin});
  add_changes(e, parent, CHANGE_APPEND, part);
}

// The identifier that is a whole placeholder, or null.
static const Node *placeholder_of(const Step *step) {
  if (step->node->kind == UMBER_NODE_IDENTIFIER)
    return origin_hole(step->origin, step->node) ? step->node : NULL;
  if (step->node->kind != UMBER_NODE_CALL_STATEMENT) return NULL;
  const Node *callee = node_child(node_child(step->node, UMBER_PART_VALUE), UMBER_PART_CALLEE);
  const Hole *hole = origin_hole(step->origin, callee);
  return hole && hole->is_statement ? callee : NULL;
}

static void expand_copy(Expander *e, Step step) {
  const Node *placeholder = placeholder_of(&step);
  if (placeholder) {
    add_step(e, (Step){STEP_PIECE, step.part, .change = step.origin->change,
                       .piece = origin_hole(step.origin, placeholder)->piece,
                       .span = origin_span(step.origin, node_span(placeholder))});
  } else if (step.node->kind == UMBER_NODE_IDENTIFIER) {
    copy_identifier(e->b, step.node, step.origin, step.part);
  } else {
    if (step.kind == STEP_COPY_WRAPPED) e->b->copying = COPYING_WRAPPED;
    if (step.kind == STEP_COPY_WRAPPER) e->b->copying = COPYING_WRAPPER;
    open_node(e->b, step.node, step.origin, step.part);
    for (const Part *part = node_parts(step.node); part->part; part++) add_part(e, &step, part);
    add_step(e, (Step){STEP_CLOSE});
  }
}

// --- Changes -------------------------------------------------------------------------------------

static void begin_change(Expander *e, Step step) {
  Builder *b = e->b;
  const Change *change = step.change;
  Span span = node_span(change->node);
  if (e->progress[change->number] == CHANGE_IN_PROGRESS) {
    diag_error(b->context, span, "the code of this edit holds a copy of the edit itself");
    stop_building(b);
  }
  e->progress[change->number] = CHANGE_IN_PROGRESS;
  e->changes_in_progress++;
  bool needs_block = change->piece && step.part->syntax == SYNTAX_BLOCK;
  if (needs_block) {
    open_new_block(b, step.part, span);
    step.part = parts_of_kind(UMBER_NODE_BLOCK, NULL);
    while (step.part->part != UMBER_PART_STATEMENT) step.part++;
  }
  if (change->piece)
    add_step(e,
             (Step){STEP_PIECE, step.part, .change = change, .piece = change->piece, .span = span});
  if (needs_block) add_step(e, (Step){STEP_CLOSE});
  add_step(e, (Step){STEP_END_CHANGE, .change = change});
}

static void check_all_are_made(Expander *e) {
  const Plan *plan = e->b->plan;
  for (uint32_t i = 0; i < plan->changes.count; i++) {
    if (e->progress[i] == CHANGE_MADE) continue;
    const Node *node = plan->changes.items[i]->node;
    diag_error(e->b->context, node_span(node), "the edit of this node would be lost");
    while (node && !(plan_replacement(plan, node) &&
                     e->progress[plan_replacement(plan, node)->number] == CHANGE_MADE))
      node = node_parent(node);
    if (node) diag_note(e->b->context, node_span(node), "another edit replaces or removes this");
    stop_building(e->b);
  }
}

// --- Pieces --------------------------------------------------------------------------------------

// Where the text is among the module's sources.
static uint32_t add_file(Expander *e, umber_string text) {
  Builder *b = e->b;
  uint32_t *start = map_at(b->arena, &e->text_starts, names_intern(e->texts, text).index);
  if (!*start) {
    const char *name =
        arena_format(b->arena, "<%s, snippet %u>", b->plan->name, e->text_starts.count);
    *start = sources_add(b->context, umber_str(name), text, NO_SPAN).start;
  }
  return *start;
}

static const Snippet *parsed(Expander *e, const Piece *piece, Syntax syntax) {
  Builder *b = e->b;
  uint64_t key = key_pair(piece->number, syntax);
  MaybeIndex known = map_get_index(&e->snippet_indices, key);
  if (has_index(known)) return e->snippets.items[index_of(known)];

  Snippet *snippet = NEW(b->arena, Snippet, 1);
  snippet->piece = piece;
  if (!piece->is_unseen) snippet->start = add_file(e, piece->text);
  b->application->reading = snippet;
  snippet_parse(b->context, snippet, syntax);
  b->application->reading = NULL;
  map_set_index(b->arena, &e->snippet_indices, key, e->snippets.count);
  ARRAY_PUSH(b->arena, &e->snippets, snippet);
  return snippet;
}

static _Noreturn void reject_misfit(Builder *b, const Step *step, const char *what) {
  static const char *const needs[] = {
      [SYNTAX_EXPRESSIONS] = "an expression",
      [SYNTAX_STATEMENTS] = "a statement",
      [SYNTAX_CASES] = "a case",
      [SYNTAX_DECLARATIONS] = "a new declaration",
      [SYNTAX_PARAMETERS] = "a new parameter",
      [SYNTAX_MEMBERS] = "a new member",
      [SYNTAX_ATTRIBUTES] = "an attribute",
  };
  diag_error(b->context, step->span, "%s is needed here, but the code is %s",
             needs[step->part->syntax], what);
  stop_building(b);
}

static void expand_snippet(Expander *e, Step step) {
  Builder *b = e->b;
  const Piece *piece = step.piece;
  Syntax syntax = step.part->syntax;
  bool is_call = piece->filling_count && piece->fillings[0].piece->kind == PIECE_WRAPPED_FUNCTION;
  bool fits =
      !piece->is_unseen || syntax == SYNTAX_EXPRESSIONS || (is_call && syntax == SYNTAX_STATEMENTS);
  if (!fits) reject_misfit(b, &step, describe_piece(piece));

  const Snippet *snippet = parsed(e, piece, syntax);
  Origin origin = {snippet, .symbols = NEW(b->arena, Symbol, snippet->ast.decls.count),
                   .change = step.change, .used_at = step.span};
  const Origin *kept = arena_copy(b->arena, &origin, sizeof origin);
  copy_directives(b, &snippet->tree, kept);
  for (const Node *item = snippet->first; item != snippet->end; item = node_end(item))
    add_step(e, (Step){STEP_COPY, step.part, item, kept});
}

static void expand_name(Builder *b, const Step *step) {
  const Piece *piece = step->piece;
  bool is_member = piece->kind == PIECE_NODE && piece->node->kind == UMBER_NODE_MEMBER;
  if (step->part->syntax != SYNTAX_EXPRESSIONS || is_member)
    reject_misfit(b, step, describe_piece(piece));
  refer_to_piece(b, piece, step->part, step->span);
}

// A node's own changes apply if it is carried along in code that replaces something around it.
static void expand_node(Expander *e, Step step) {
  const Node *node = step.piece->node;
  Syntax syntax = node->part->syntax == SYNTAX_BLOCK ? SYNTAX_STATEMENTS : node->part->syntax;
  if (syntax != step.part->syntax) reject_misfit(e->b, &step, describe_piece(step.piece));
  bool is_carried = step.change->kind == CHANGE_REPLACE && node_is_inside(node, step.change->node);
  add_step(e, (Step){is_carried ? STEP_ITEM : STEP_COPY, step.part, node, &e->b->module});
}

static void expand_wrapped_call(Builder *b, const Step *step) {
  if (b->copying != COPYING_WRAPPER || b->block_depth == 0) {
    diag_error(b->context, step->span, "the wrapped call can only be in the body of a wrapper");
    stop_building(b);
  }
  const OpenNode *wrapper = &b->open.items[0];
  if (step->piece->kind == PIECE_WRAPPED_FUNCTION) {
    refer_to_piece(b, &(Piece){PIECE_NODE, .node = wrapper->source}, step->part, step->span);
    return;
  }
  for (DeclId id = {wrapper->id.index + 1}; id.index < b->out.decls.count; id.index++) {
    const Decl *decl = ast_decl(&b->out, id);
    if (decl->kind != DECL_PARAM) break;
    add_identifier(b, step->part, decl->name, id, step->span);
  }
}

static void expand_piece(Expander *e, Step step) {
  const Piece *piece = step.piece;
  switch (piece->kind) {
  case PIECE_SNIPPET: expand_snippet(e, step); break;
  case PIECE_NEW_NAME: expand_name(e->b, &step); break;
  case PIECE_NODE:
    if (piece->node->id.array == IN_DECLS)
      expand_name(e->b, &step);
    else
      expand_node(e, step);
    break;
  case PIECE_LIST:
    for (uint32_t i = 0; i < piece->filling_count; i++) {
      step.piece = piece->fillings[i].piece;
      add_step(e, step);
    }
    break;
  case PIECE_WRAPPED_FUNCTION:
  case PIECE_WRAPPER_PARAMETERS: expand_wrapped_call(e->b, &step); break;
  }
}

// --- The loop ------------------------------------------------------------------------------------

static void take_step(Expander *e, Step step) {
  switch (step.kind) {
  case STEP_ITEM: expand_item(e, step); break;
  case STEP_COPY:
  case STEP_COPY_WRAPPED:
  case STEP_COPY_WRAPPER: expand_copy(e, step); break;
  case STEP_CLOSE: close_node(e->b); break;
  case STEP_PIECE: expand_piece(e, step); break;
  case STEP_BEGIN_CHANGE: begin_change(e, step); break;
  case STEP_END_CHANGE:
    e->progress[step.change->number] = CHANGE_MADE;
    e->changes_in_progress--;
    break;
  }
}

static void reverse_steps(Expander *e, uint32_t first) {
  for (uint32_t end = e->steps.count; first + 1 < end; first++, end--) {
    Step earlier = e->steps.items[first];
    e->steps.items[first] = e->steps.items[end - 1];
    e->steps.items[end - 1] = earlier;
  }
}

void expand_module(Builder *b) {
  const Tree *tree = &b->plan->tree;
  Expander e = {b, .progress = NEW(b->arena, uint8_t, b->plan->changes.count),
                .texts = names_create(b->arena, NULL, 0)};
  ARRAY_RESERVE(b->arena, &b->built, 1);
  copy_directives(b, tree, &b->module);
  const Node *root = tree->nodes.items;
  add_part(&e, &(Step){STEP_COPY, .node = root, .origin = &b->module}, node_parts(root));
  reverse_steps(&e, 0);
  while (e.steps.count) {
    // Code may be used many times, so its size does not bound the work.
    if (e.changes_in_progress) context_spend(b->context, STEPS_PER_RECORD, NO_SPAN);
    Step step = ARRAY_POP(&e.steps);
    uint32_t first = e.steps.count;
    take_step(&e, step);
    reverse_steps(&e, first);
  }
  check_all_are_made(&e);
}
