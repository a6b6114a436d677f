// single-entry-point: picks the entry points that the pipeline wants, and drops all else.

#include "base/suggest.h"
#include "transform/target.h"
#include "transform/transforms.h"

static void choose(Rewrite *r, DeclId entry) {
  ARRAY_PUSH(r->arena, &r->shader->source_entries, entry);
  ARRAY_PUSH(r->arena, &r->shader->entries, find_usage(r->context, r->module, entry));
}

static void note_entry_points(Rewrite *r, const DeclArray *entries) {
  enum { MOST_LISTED = 8 };
  Text list = {.arena = r->arena};
  for (uint32_t i = 0; i < entries->count && i < MOST_LISTED; i++) {
    NameId name = ast_decl(r->ast, entries->items[i])->name;
    text_format(&list, "%s'%s'", i ? ", " : "", show_name(r->context, name));
  }
  if (entries->count > MOST_LISTED)
    text_format(&list, " and %u more", entries->count - MOST_LISTED);
  diag_note(r->context, NO_SPAN, "the shader has %s",
            entries->count ? text_string(&list).data : "no entry points");
}

static void report_unknown(Rewrite *r, NameId name) {
  umber_string wanted = r->desc->entry_point;
  FOR_EACH(const Global, global, &r->ast->globals) {
    const Decl *decl = ast_decl(r->ast, global_decl(global));
    if (decl->kind != DECL_FUNCTION || decl->name.index != name.index) continue;
    diag_error(r->context, decl->span, "'%s' is not an entry point", show_name(r->context, name));
    diag_help(r->context, "give it a '@vertex', '@fragment' or '@compute' attribute");
    diag_field(r->context, "entry_point");
    return;
  }
  diag_error(r->context, NO_SPAN, "no entry point is named '%s'", show_string(r->context, wanted));
  diag_field(r->context, "entry_point");
  Suggestion suggestion = suggest_for(wanted);
  FOR_EACH(const DeclId, entry, &r->module->entry_points)
    suggest_offer(&suggestion, name_text(r->context->names, ast_decl(r->ast, *entry)->name));
  if (!suggest_report(r->context, &suggestion)) note_entry_points(r, &r->module->entry_points);
}

static void choose_named(Rewrite *r) {
  NameId name = names_find(r->context->names, r->desc->entry_point);
  DeclId entry = {map_get(&r->module->entry_point_names, name.index)};
  if (entry.index)
    choose(r, entry);
  else
    report_unknown(r, name);
}

// For what works on one entry point alone.
static void choose_only(Rewrite *r, Stage stages, const char *what) {
  DeclArray fitting = {0};
  FOR_EACH(const DeclId, entry, &r->module->entry_points)
    if (decl_info(r->module, *entry)->attrs->stage & stages) ARRAY_PUSH(r->arena, &fitting, *entry);
  if (fitting.count == 1) {
    choose(r, fitting.items[0]);
  } else if (fitting.count == 0) {
    diag_error(r->context, NO_SPAN, "%s needs %s entry point, and the shader has none", what,
               stages == STAGE_VERTEX ? "a vertex" : "an");
  } else {
    diag_error(r->context, NO_SPAN, "%s needs the entry point named", what);
    note_entry_points(r, &fitting);
  }
}

void single_entry_point(Rewrite *r) {
  const umber_pipeline_desc *desc = r->desc;
  if (desc->entry_point.length) {
    choose_named(r);
  } else if (desc->vertex_pulling) {
    choose_only(r, STAGE_VERTEX, "vertex pulling");
  } else if (desc->bindings && desc->bindings->preset != UMBER_PRESET_NONE) {
    choose_only(r, ALL_STAGES, "a binding preset");
  } else if (target_of(desc) != UMBER_TARGET_SPIRV) {
    choose_only(r, ALL_STAGES, target_name(target_of(desc)));
  } else if (r->module->entry_points.count == 0 && desc->output == UMBER_OUTPUT_SPIRV) {
    diag_error(r->context, NO_SPAN, "SPIR-V needs an entry point, and the shader has none");
    diag_help(r->context, "give a function a '@vertex', '@fragment' or '@compute' attribute");
  } else {
    FOR_EACH(const DeclId, entry, &r->module->entry_points) choose(r, *entry);
  }

  // Reflection and lowering visit only what is reached, so they need no clone.
  bool is_printed =
      desc->keep_steps || desc->output == UMBER_OUTPUT_WGSL || desc->output == UMBER_OUTPUT_AST;
  if (is_printed && reached_globals(r).count < r->ast->globals.count) drop_unreached(r);
}
