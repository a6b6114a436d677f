// Creates, applies and destroys a user's transform.

#include "api/transform/handles.h"
#include "transform/user/apply.h"

// --- Calls ---------------------------------------------------------------------------------------

typedef struct {
  umber_transform *t;
  void (*work)(umber_transform *, void *);
  void *data;
} TransformCall;

static void run_call(Context *context, void *data) {
  (void)context;
  TransformCall *call = data;
  call->work(call->t, call->data);
}

umber_status run_in_transform(umber_transform *t, void (*work)(umber_transform *, void *),
                              void *data) {
  if (!t) return UMBER_INVALID_ARGUMENT;
  if (t->status == UMBER_OK)
    t->status = context_run(&t->context, run_call, &(TransformCall){t, work, data});
  return t->status;
}

void require_argument(umber_transform *t, bool holds, const char *caller, const char *fault) {
  if (holds) return;
  diag_error(&t->context, NO_SPAN, "%s was given %s", caller, fault);
  context_unwind(&t->context, UMBER_INVALID_ARGUMENT);
}

void require_own_node(umber_transform *t, const Node *node, const char *caller) {
  const Tree *tree = &t->plan.tree;
  require_argument(t, node, caller, "a null node");
  require_argument(t, is_item_of(node, tree->nodes.items, tree->nodes.count, sizeof *node), caller,
                   "a node of another module or transform");
}

void require_own_code(umber_transform *t, const Piece *code, const char *caller) {
  require_argument(t, code, caller, "null code");
  require_argument(t, map_get(&t->pieces, (uintptr_t)code), caller, "code of another transform");
}

// --- Creating ------------------------------------------------------------------------------------

static void start_transform(umber_transform *t, void *data) {
  const umber_transform_desc *desc = data;
  Context *context = &t->context;
  const Module *module = t->plan.module;
  require_field(context, desc->name.data || desc->name.length == 0, "name",
                "is null, but has a length");
  apply_limits(context, desc->limits, desc->limit_count);
  if (desc->name.length)
    t->plan.name = arena_format(&context->kept, "%s", show_string(context, desc->name));
  context->names = names_create(&context->kept, module->names, 0);
  tree_init(&t->plan.tree, &context->kept, &module->ast, module->names);
  t->plan.node_changes = NEW(&context->kept, NodeChanges, t->plan.tree.nodes.count);
  index_nodes(t);
  index_types(t);
  t->locator = locator_create(context);
}

umber_status umber_transform_create(const umber_module *module, const umber_transform_desc *desc,
                                    umber_transform **transform) {
  if (transform) *transform = NULL;
  if (!transform || !module || !module->module || !has_valid_size(desc, sizeof *desc) ||
      !is_valid_allocator(desc->allocator))
    return UMBER_INVALID_ARGUMENT;
  const umber_allocator *allocator = desc->allocator ? desc->allocator : &module->owner.allocator;
  umber_transform *t = allocator->allocate(allocator->user, sizeof *t);
  if (!t) return UMBER_OUT_OF_MEMORY;
  *t = (umber_transform){.module = module, .plan = {"transform", module->module}};
  context_init(&t->context, allocator);
  memcpy(t->context.limits, module->limits, sizeof module->limits);
  sources_borrow(&t->context, &module->sources);
  *transform = t;
  umber_transform_desc copy = *desc;
  return run_in_transform(t, start_transform, &copy);
}

void umber_transform_destroy(umber_transform *transform) {
  if (!transform) return;
  umber_allocator allocator = transform->context.allocator;
  arena_destroy(&transform->context.kept, &allocator);
  arena_destroy(&transform->context.scratch, &allocator);
  allocator.release(allocator.user, transform, sizeof *transform);
}

// --- Applying ------------------------------------------------------------------------------------

typedef struct {
  const umber_transform *t;
  Application application;
} ApplyJob;

static _Noreturn void repeat_mistake(Context *context, const umber_transform *t) {
  sources_borrow(context, &t->module->sources);
  FOR_EACH(const Message, message, &t->context.diagnostics.messages)
    diag_report(context, message->kind, message->span, "%s", message->text.data);
  context_unwind(context, t->status);
}

static void apply_transform(Context *context, void *data) {
  ApplyJob *job = data;
  const umber_transform *t = job->t;
  if (t->status != UMBER_OK) repeat_mistake(context, t);
  memcpy(context->limits, t->context.limits, sizeof context->limits);
  sources_copy(context, &t->module->sources);
  apply_plan(context, &job->application);
}

static void explain(Context *context, void *data) {
  context->limits[UMBER_LIMIT_MEMORY] = UINT64_MAX;
  explain_application(context, data);
}

umber_status umber_transform_apply(const umber_transform *transform, umber_module **module) {
  if (module) *module = NULL;
  if (!module || !transform) return UMBER_INVALID_ARGUMENT;
  Context context;
  context_init(&context, &transform->context.allocator);
  ApplyJob job = {transform, {&transform->plan, transform->module->features}};
  umber_status status = context_run(&context, apply_transform, &job);
  if (status != UMBER_OUT_OF_MEMORY &&
      context_run(&context, explain, &job.application) == UMBER_OUT_OF_MEMORY)
    status = UMBER_OUT_OF_MEMORY;

  umber_module result = {.features = transform->module->features, .module = job.application.result};
  if (result.module) result.sources = context.sources;
  memcpy(result.limits, transform->context.limits, sizeof result.limits);
  *module = finish_call(&context, &status, &result, sizeof result);
  return status;
}
