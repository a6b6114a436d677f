// Builds the new tree, and resolves it like one that was parsed.

#include "transform/user/builder.h"

void apply_plan(Context *context, Application *application) {
  const Plan *plan = application->plan;
  Builder b = {
      .context = context, .arena = &context->scratch, .plan = plan, .application = application};
  context->names = names_create(&context->kept, NULL, plan->module->names->texts.count);
  ast_init(&b.out, &context->kept, plan->module->ast.exprs.count);
  init_symbols(&b);
  find_effects(&b);
  expand_module(&b);
  bind_symbols(&b);
  application->result =
      resolve_module(context, &b.out, (ResolveOptions){.offered = application->offered});
}

// The module was valid before, so the transform is the cause of each error, wherever that points.
static void name_the_transform(Context *context, const char *name) {
  Diagnostics *diagnostics = &context->diagnostics;
  const Message *messages = diagnostics->messages.items;
  uint32_t count = diagnostics->messages.count;
  memset(&diagnostics->messages, 0, sizeof diagnostics->messages);
  Message note = {MESSAGE_NOTE, NO_SPAN,
                  umber_str(arena_format(&context->kept, "in applying the transform '%s'", name))};
  bool is_error = false;
  for (uint32_t i = 0; i < count; i++) {
    ARRAY_PUSH(&context->scratch, &diagnostics->messages, messages[i]);
    if (!message_is_attached(messages[i].kind)) is_error = messages[i].kind == MESSAGE_ERROR;
    bool is_last = i + 1 == count || !message_is_attached(messages[i + 1].kind);
    if (is_error && is_last) ARRAY_PUSH(&context->scratch, &diagnostics->messages, note);
  }
}

void explain_application(Context *context, const Application *application) {
  if (application->reading) snippet_restore_messages(context, application->reading);
  if (context_has_errors(context)) name_the_transform(context, application->plan->name);
}
