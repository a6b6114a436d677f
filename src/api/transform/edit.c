// Records edits, once it is known that each suits its node. Whether its code does is found out when
// the transform is applied.

#include "api/transform/handles.h"

typedef struct {
  const char *caller;
  ChangeKind kind;
  const Node *node;
  const Piece *code;
  umber_part part; // To prepend or append to.
  bool removes;
} EditRequest;

static _Noreturn void refuse(umber_transform *t, const Node *node, const char *message) {
  diag_error(&t->context, node_span(node), "%s", message);
  context_unwind(&t->context, UMBER_REJECTED);
}

static void check_editable(umber_transform *t, const Node *node) {
  if (node->id.array != IN_NO_ARRAY && node->part->syntax != SYNTAX_FIXED) return;
  refuse(t, node,
         node->part ? "this node cannot be edited by itself; edit its parent"
                    : "the module's node can only be prepended or appended to");
}

// The grammar has no attributes for a local variable or an `else if`.
static bool can_take(const Node *node, const Part *part) {
  if (part->syntax != SYNTAX_ATTRIBUTES)
    return part_is_list(part) || part->holder == HOLDS_ONE_OR_NONE;
  if (node->kind == UMBER_NODE_VAR) return node_decl(node)->is_global;
  return node->kind != UMBER_NODE_IF || node->part->part != UMBER_PART_ELSE;
}

static const Part *part_to_add_to(umber_transform *t, const Node *node, umber_part wanted) {
  for (const Part *part = node_parts(node); part->part; part++)
    if (part->part == wanted && can_take(node, part)) return part;
  refuse(t, node,
         arena_format(&t->context.scratch, "no %s can be added to this node", part_name(wanted)));
}

static void check_entry_point(umber_transform *t, const Node *node) {
  if (node->kind != UMBER_NODE_FUNCTION || !t->plan.module->decls[node->id.index].attrs->stage)
    refuse(t, node, "only an entry point can be wrapped");
}

static const Part *check_edit(umber_transform *t, const EditRequest *edit) {
  const Node *node = edit->node;
  if (edit->kind == CHANGE_PREPEND || edit->kind == CHANGE_APPEND)
    return part_to_add_to(t, node, edit->part);
  check_editable(t, node);
  if (edit->kind == CHANGE_WRAP_ENTRY_POINT) check_entry_point(t, node);
  if (edit->kind == CHANGE_BEFORE || edit->kind == CHANGE_AFTER) {
    if (!part_is_list(node->part))
      refuse(t, node,
             arena_format(&t->context.scratch,
                          "this %s is not in a list, so nothing can go beside it",
                          part_name(node->part->part)));
  } else if (plan_replacement(&t->plan, node)) {
    refuse(t, node, "two edits replace, wrap or remove this node");
  }
  return node->part;
}

static void record_edit(umber_transform *t, void *data) {
  const EditRequest *edit = data;
  require_own_node(t, edit->node, edit->caller);
  if (!edit->removes) require_own_code(t, edit->code, edit->caller);
  const Part *part = check_edit(t, edit);

  Plan *plan = &t->plan;
  Change *change = NEW(&t->context.kept, Change, 1);
  *change = (Change){edit->kind, plan->changes.count, edit->node, part, edit->code};
  ARRAY_PUSH(&t->context.kept, &plan->changes, change);
  NodeChanges *list = &plan->node_changes[node_number(edit->node)];
  *(list->last ? &list->last->next : &list->first) = change;
  list->last = change;
}

static umber_status record(umber_transform *t, EditRequest edit) {
  return run_in_transform(t, record_edit, &edit);
}

umber_status umber_edit_replace(umber_transform *transform, const umber_node *node,
                                const umber_code *code) {
  return record(transform, (EditRequest){__func__, CHANGE_REPLACE, node, code});
}

umber_status umber_edit_remove(umber_transform *transform, const umber_node *node) {
  return record(transform, (EditRequest){__func__, CHANGE_REPLACE, node, .removes = true});
}

umber_status umber_edit_insert_before(umber_transform *transform, const umber_node *node,
                                      const umber_code *code) {
  return record(transform, (EditRequest){__func__, CHANGE_BEFORE, node, code});
}

umber_status umber_edit_insert_after(umber_transform *transform, const umber_node *node,
                                     const umber_code *code) {
  return record(transform, (EditRequest){__func__, CHANGE_AFTER, node, code});
}

umber_status umber_edit_prepend(umber_transform *transform, const umber_node *parent,
                                umber_part part, const umber_code *code) {
  return record(transform, (EditRequest){__func__, CHANGE_PREPEND, parent, code, part});
}

umber_status umber_edit_append(umber_transform *transform, const umber_node *parent,
                               umber_part part, const umber_code *code) {
  return record(transform, (EditRequest){__func__, CHANGE_APPEND, parent, code, part});
}

umber_status umber_edit_wrap_entry_point(umber_transform *transform, const umber_node *entry_point,
                                         const umber_code *body) {
  return record(transform, (EditRequest){__func__, CHANGE_WRAP_ENTRY_POINT, entry_point, body});
}
