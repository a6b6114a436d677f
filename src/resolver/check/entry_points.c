// The rules about all that an entry point reaches. Each function is summarised once, callees first,
// so entry points that share code do not each pay for it.

#include "resolver/check/internal.h"
#include "resolver/check/pipeline.h"

enum { SHOWN_CALLS = 4 };

// What matters here of all that a function or a variable reaches.
typedef struct {
  // By stage_number: a callee or variable that the stage cannot use, or the function itself if it
  // has a StageRestriction.
  DeclId forbidden[STAGE_COUNT];
  DeclId immediates[2]; // Up to two different ones.
  // What stands for it in the search for binding collisions: itself, or the one callee or variable
  // that leads to all it reaches of the variables that share a binding. None if it reaches none.
  DeclId to_shared_bindings;
  uint32_t visited_by; // The last entry point whose search came here.
} Summary;

typedef struct {
  Resolver *r;
  Summary *summaries; // For each Global.
  Map owners;         // From a binding point to a variable.
  DeclArray pending;
} Checker;

static Summary *summary_of(const Checker *c, DeclId id) {
  return &c->summaries[ast_decl(c->r->ast, id)->global];
}

static uint32_t *owner_of(Checker *c, DeclId variable) {
  umber_binding_point point = decl_info(c->r->module, variable)->attrs->point;
  return map_at(&c->r->context->scratch, &c->owners, key_pair(point.group, point.binding));
}

// --- Summaries -----------------------------------------------------------------------------------

// "Address Spaces" and "`var` Declarations": a vertex shader writes no resource.
static Stage stages_for_variable(const Module *module, DeclId variable) {
  const DeclInfo *info = decl_info(module, variable);
  if (info->space == SPACE_WORKGROUP) return STAGE_COMPUTE;
  uint32_t access = info->space == SPACE_STORAGE ? info->access : ACCESS_READ;
  if (info->space == SPACE_HANDLE) {
    const Type *type = module_type(module, info->type);
    access = (type->kind == TYPE_BINDING_ARRAY ? module_type(module, type->element) : type)->access;
  }
  return access & ACCESS_WRITE ? STAGE_FRAGMENT | STAGE_COMPUTE : ALL_STAGES;
}

// A variable's summary is that of a function that uses only it.
static void summarize_variable(Checker *c, DeclId variable) {
  const Module *module = c->r->module;
  Summary *summary = summary_of(c, variable);
  Stage stages = stages_for_variable(module, variable);
  for (uint32_t i = 0; i < STAGE_COUNT; i++)
    if (!(stages & stage_numbered(i))) summary->forbidden[i] = variable;
  if (decl_info(module, variable)->space == SPACE_IMMEDIATE) summary->immediates[0] = variable;
  if (!decl_is_resource(module, variable)) return;

  uint32_t *owner = owner_of(c, variable);
  DeclId other = {*owner};
  *owner = variable.index;
  if (!other.index) return;
  summary->to_shared_bindings = variable;
  summary_of(c, other)->to_shared_bindings = other;
}

static void add_immediate(Summary *summary, DeclId variable) {
  if (!variable.index || variable.index == summary->immediates[0].index) return;
  summary->immediates[summary->immediates[0].index ? 1 : 0] = variable;
}

static void summarize_function(Checker *c, DeclId function) {
  const GlobalInfo *global = global_info(c->r->module, function);
  Summary *summary = summary_of(c, function);
  for (uint32_t i = 0; i < STAGE_COUNT; i++)
    if (global->function->restrictions[i].what != WORD_NONE) summary->forbidden[i] = function;

  for (const Use *use = global->uses; use != global->uses + global->use_count; use++) {
    const Summary *used = summary_of(c, use->decl);
    for (uint32_t i = 0; i < STAGE_COUNT; i++)
      if (used->forbidden[i].index && !summary->forbidden[i].index)
        summary->forbidden[i] = use->decl;
    add_immediate(summary, used->immediates[0]);
    add_immediate(summary, used->immediates[1]);
    // With two ways to shared bindings, the search must visit this function itself.
    DeclId known_way = summary->to_shared_bindings;
    DeclId new_way = used->to_shared_bindings;
    if (new_way.index && new_way.index != known_way.index)
      summary->to_shared_bindings = known_way.index ? function : new_way;
  }
}

// --- What each stage may run ---------------------------------------------------------------------

// The callee that leads to what the stage cannot use, or none if that is in the function's own
// body.
static DeclId forbidden_callee(const Checker *c, DeclId function, Stage stage) {
  DeclId forbidden = summary_of(c, function)->forbidden[stage_number(stage)];
  bool is_callee =
      forbidden.index != function.index && ast_decl(c->r->ast, forbidden)->kind == DECL_FUNCTION;
  return is_callee ? forbidden : NO_DECL;
}

// The function that samples at a given level in place of this one, or WORD_NONE.
static Word form_with_level(Word name) {
  if (name == WORD_textureSampleCompare) return WORD_textureSampleCompareLevel;
  return name == WORD_textureSample || name == WORD_textureSampleBias ? WORD_textureSampleLevel
                                                                      : WORD_NONE;
}

static void report_forbidden(Checker *c, DeclId function, Stage stage) {
  Resolver *r = c->r;
  DeclId forbidden = summary_of(c, function)->forbidden[stage_number(stage)];
  if (forbidden.index == function.index) {
    StageRestriction restriction =
        global_info(r->module, function)->function->restrictions[stage_number(stage)];
    diag_error(r->context, restriction.span, "'%s' cannot be used in the %s stage",
               show_word(restriction.what), show_stage(stage));
    Word instead = form_with_level(restriction.what);
    if (instead)
      diag_help(r->context, "'%s' needs no derivatives, and works in any stage",
                show_word(instead));
    return;
  }
  bool is_workgroup = decl_info(r->module, forbidden)->space == SPACE_WORKGROUP;
  diag_error(r->context, first_mention(r, function, forbidden),
             "the %s '%s' cannot be used in the %s stage",
             is_workgroup ? "'workgroup' variable" : "writable resource", decl_name(r, forbidden),
             show_stage(stage));
  diag_note(r->context, ast_decl(r->ast, forbidden)->span, "'%s' is declared here",
            decl_name(r, forbidden));
}

static void report_stage(Checker *c, DeclId entry, Stage stage) {
  Resolver *r = c->r;
  DeclArray *path = &c->pending;
  for (DeclId function = entry; function.index; function = forbidden_callee(c, function, stage))
    ARRAY_PUSH(&r->context->scratch, path, function);
  context_spend(r->context, path->count, ast_decl(r->ast, entry)->span);
  report_forbidden(c, ARRAY_LAST(path), stage);

  // From the inside out. A long path shows its first calls and its last.
  for (uint32_t shown = 0; path->count > 1; shown++) {
    DeclId callee = ARRAY_POP(path), caller = ARRAY_LAST(path);
    if (shown < SHOWN_CALLS || path->count == 1)
      diag_note(r->context, first_mention(r, caller, callee), "'%s' is called by '%s' here",
                decl_name(r, callee), decl_name(r, caller));
  }
  path->count = 0;
  diag_note(r->context, ast_decl(r->ast, entry)->span, "'%s' is a %s entry point",
            decl_name(r, entry), show_stage(stage));
}

// --- Variables that exclude each other -----------------------------------------------------------

static void note_declarations(Resolver *r, DeclId first, DeclId second) {
  diag_note(r->context, ast_decl(r->ast, first)->span, "'%s' is declared here",
            decl_name(r, first));
  diag_note(r->context, ast_decl(r->ast, second)->span, "'%s' is declared here",
            decl_name(r, second));
}

// "`var` Declarations": an entry point uses at most one.
static void report_immediates(Resolver *r, DeclId entry, const DeclId *variables) {
  diag_error(r->context, ast_decl(r->ast, entry)->span,
             "the entry point '%s' uses two 'immediate' variables, '%s' and '%s'",
             decl_name(r, entry), decl_name(r, variables[0]), decl_name(r, variables[1]));
  note_declarations(r, variables[0], variables[1]);
  diag_help(r->context, "make them members of one struct");
}

// "Resource Interface": no two resources of one entry point share a binding.
static void claim_binding(Checker *c, DeclId entry, DeclId variable) {
  Resolver *r = c->r;
  uint32_t *owner = owner_of(c, variable);
  DeclId other = {*owner};
  *owner = variable.index;
  if (summary_of(c, other)->visited_by != entry.index) return; // Another search left it there.

  DeclId first = {MIN(other.index, variable.index)}, second = {MAX(other.index, variable.index)};
  umber_binding_point point = decl_info(r->module, variable)->attrs->point;
  diag_error(r->context, ast_decl(r->ast, second)->span,
             "'%s' and '%s' are both at '@group(%u) @binding(%u)'", decl_name(r, first),
             decl_name(r, second), point.group, point.binding);
  diag_note(r->context, ast_decl(r->ast, first)->span, "'%s' is declared here",
            decl_name(r, first));
  diag_note(r->context, ast_decl(r->ast, entry)->span, "the entry point '%s' uses both",
            decl_name(r, entry));
}

static void visit_shared_bindings(Checker *c, DeclId entry, DeclId decl) {
  DeclId next = summary_of(c, decl)->to_shared_bindings;
  if (!next.index || summary_of(c, next)->visited_by == entry.index) return;
  if (ast_decl(c->r->ast, next)->kind == DECL_VAR)
    claim_binding(c, entry, next);
  else
    ARRAY_PUSH(&c->r->context->scratch, &c->pending, next);
  summary_of(c, next)->visited_by = entry.index;
}

static void check_bindings(Checker *c, DeclId entry) {
  visit_shared_bindings(c, entry, entry);
  while (c->pending.count) {
    DeclId function = ARRAY_POP(&c->pending);
    const GlobalInfo *global = global_info(c->r->module, function);
    context_spend(c->r->context, global->use_count, ast_decl(c->r->ast, entry)->span);
    for (uint32_t i = 0; i < global->use_count; i++)
      visit_shared_bindings(c, entry, global->uses[i].decl);
  }
}

void check_entry_points(Resolver *r) {
  const Module *module = r->module;
  if (module->entry_points.count == 0) return;
  Checker c = {.r = r, .summaries = NEW(&r->context->scratch, Summary, r->ast->globals.count)};
  FOR_EACH(const Global, global, &r->ast->globals)
    if (ast_decl(r->ast, global_decl(global))->kind == DECL_VAR)
      summarize_variable(&c, global_decl(global));
  FOR_EACH(const DeclId, id, &module->order)
    if (ast_decl(r->ast, *id)->kind == DECL_FUNCTION) summarize_function(&c, *id);

  FOR_EACH(const DeclId, entry, &module->entry_points) {
    const Summary *summary = summary_of(&c, *entry);
    Stage stage = decl_info(module, *entry)->attrs->stage;
    if (summary->forbidden[stage_number(stage)].index) report_stage(&c, *entry, stage);
    if (summary->immediates[1].index) report_immediates(r, *entry, summary->immediates);
    check_bindings(&c, *entry);
  }
}

// "`subgroup_size`".
bool check_pipeline_entry_point(Context *context, const Module *module, DeclId entry) {
  const Attributes *attrs = decl_info(module, entry)->attrs;
  if (!attrs->subgroup_size || attrs->workgroup_size[0] % attrs->subgroup_size == 0) return true;
  AttrId list = ast_decl(&module->ast, entry)->attrs;
  diag_error(context, ast_find_attr(&module->ast, list, WORD_workgroup_size)->span,
             "the workgroup's width, %u, is not a multiple of the subgroup size, %u",
             attrs->workgroup_size[0], attrs->subgroup_size);
  return false;
}
