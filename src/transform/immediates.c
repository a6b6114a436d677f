// Adds words to the immediate block.

#include "transform/immediates.h"

#include "base/sort.h"

const char *binding_code(Rewrite *r, umber_binding_point point) {
  return code(r, "@group(%u%s) @binding(%u%s)", point.group, point.group > INT32_MAX ? "u" : "",
              point.binding, point.binding > INT32_MAX ? "u" : "");
}

const char *unsigned_code(Rewrite *r, ExprId expr) {
  const ExprInfo *info = expr_info(r->module, expr);
  const Type *type = expr_type(r->module, expr);
  const char *value = expr_code(r, expr);
  if (type->scalar == SCALAR_U32) return value;
  // A negative constant has no u32 form while it is abstract.
  if (info->flags & INFO_CONVERTED || info->phase == PHASE_OVERRIDE)
    value = code(r, "%s(%s)", type_code(r, info->type), value);
  return code(r, "%s(%s)", type_code(r, vector_type(SCALAR_U32, type->width)), value);
}

// --- The immediate block -------------------------------------------------------------------------
//
// An entry point can have one immediate variable. So that becomes a struct of the user's data and
// the added words, each sized to reach the next.

typedef struct {
  const char *name, *type, *what;
  uint32_t offset, size;
} Field;

typedef ARRAY(Field) Fields;

uint32_t end_of_immediates(const Rewrite *r) {
  DeclId variable = find_immediate(r, r->shader->entries.items[0]);
  return variable.index ? (uint32_t)round_up(decl_type(r->module, variable)->size, 4) : 0;
}

// The struct that an earlier transform made for it, or NO_DECL.
static DeclId merged_struct(const Rewrite *r, DeclId variable) {
  DeclId decl = decl_type(r->module, variable)->decl;
  return ast_decl(r->ast, decl)->is_generated ? decl : NO_DECL;
}

static Fields existing_fields(Rewrite *r, DeclId variable) {
  Fields fields = {0};
  const Type *type = decl_type(r->module, variable);
  if (!variable.index) return fields;
  if (!merged_struct(r, variable).index) {
    Field own = {"own", expr_code(r, ast_decl(r->ast, variable)->type),
                 "the shader's own immediates", 0, type->size};
    ARRAY_PUSH(r->arena, &fields, own);
    return fields;
  }
  for (const Member *member = type->members; member != type->members + type->count; member++) {
    if (member->name.index == names_find(r->context->names, umber_str("unused")).index) continue;
    Field field = {name_code(r, member->decl), expr_code(r, ast_decl(r->ast, member->decl)->type),
                   code(r, "'%s'", spelling_of(r, member->decl)), member->offset,
                   module_type(r->module, member->type)->size};
    ARRAY_PUSH(r->arena, &fields, field);
  }
  return fields;
}

// Returns null after an error.
static const char *members_code(Rewrite *r, const Fields *fields, Span span) {
  SortItem *order = NEW(r->arena, SortItem, fields->count);
  for (uint32_t i = 0; i < fields->count; i++) order[i] = (SortItem){fields->items[i].offset, i};
  sort_items(r->arena, order, fields->count);
  Text text = {.arena = r->arena};
  if (order[0].key) text_format(&text, "@size(%u) unused: u32, ", (uint32_t)order[0].key);
  for (uint32_t i = 0; i < fields->count; i++) {
    const Field *field = &fields->items[order[i].value];
    const Field *next = i + 1 < fields->count ? &fields->items[order[i + 1].value] : NULL;
    uint32_t room = next ? next->offset - field->offset : field->size;
    if (room < field->size) {
      diag_error(r->context, span, "%s, at byte %u of the immediate block, would overlap %s",
                 next->what, next->offset, field->what);
      return NULL;
    }
    if (room > field->size) text_format(&text, "@size(%u) ", room);
    text_format(&text, "%s: %s, ", field->name, field->type);
  }
  return text_string(&text).data;
}

static void redirect_uses(Rewrite *r, DeclId variable) {
  DeclArray reached = reached_globals(r);
  FOR_EACH(const DeclId, global, &reached) {
    FOR_IDS(ExprId, id, ast_global(r->ast, *global)->exprs) {
      const Expr *expr = ast_expr(r->ast, id);
      if (expr->kind == EXPR_IDENT && expr->ident.decl.index == variable.index)
        replace_expr(r, id, "%s.own", name_code(r, variable));
    }
  }
}

const char **add_immediates(Rewrite *r, DeclId variable, DeclId entry, ImmediateWords words) {
  enum { LARGEST_OFFSET = 1 << 20 };
  if (words.offset % 4 || words.offset > LARGEST_OFFSET) {
    diag_error(r->context, NO_SPAN, "the immediate offset of %s is %u, which is %s", words.what,
               words.offset,
               words.offset % 4 ? "not a multiple of 4" : "more than any device offers");
    return NULL;
  }
  const char *name = variable.index ? name_code(r, variable) : new_name(r, "immediates");
  const char **reads = NEW(r->arena, const char *, words.count);
  Fields fields = existing_fields(r, variable);
  for (uint32_t i = 0; i < words.count; i++) {
    Field field = {words.names[i], type_code(r, words.type), words.what, words.offset + 4 * i, 4};
    ARRAY_PUSH(r->arena, &fields, field);
    reads[i] = code(r, "%s.%s", name, words.names[i]);
  }
  const char *members = members_code(r, &fields, ast_decl(r->ast, variable)->span);
  if (!members) return NULL;

  DeclId merged = merged_struct(r, variable);
  const char *type = merged.index ? name_code(r, merged) : new_name(r, "Immediates");
  add_globals(r, variable.index ? variable : entry, "struct %s { %s } var<immediate> %s: %s;", type,
              members, name, type);
  if (variable.index && !merged.index) redirect_uses(r, variable);
  return reads;
}

// --- Tables --------------------------------------------------------------------------------------

// The code that reads the table is shared by the entry points, so it can name only one variable.
static const char **add_immediate_table(Rewrite *r, Entries users, uint32_t offset,
                                        TableDesc table) {
  DeclId variable = NO_DECL;
  for (uint32_t i = 0; i < users.count; i++) {
    DeclId own = find_immediate(r, users.items[i]);
    if (!variable.index) variable = own;
    if (!own.index || own.index == variable.index) continue;
    diag_error(r->context, ast_decl(r->ast, own)->span, "%s cannot join both '%s' and '%s'",
               table.what, show_name(r->context, ast_decl(r->ast, variable)->name),
               show_name(r->context, ast_decl(r->ast, own)->name));
    diag_help(r->context,
              "compile one entry point at a time, or put the table in a uniform buffer");
    return NULL;
  }
  const char **names = NEW(r->arena, const char *, table.word_count);
  for (uint32_t i = 0; i < table.word_count; i++) names[i] = code(r, "%s_%u", table.name, i);
  return add_immediates(r, variable, table.near,
                        (ImmediateWords){table.what, offset, U32_TYPE, names, table.word_count});
}

const char **add_table(Rewrite *r, TakenBindings *taken, const umber_table_place *place,
                       TableDesc table) {
  if (place->is_immediate)
    return add_immediate_table(r, taken->entries, place->immediate_offset, table);
  if (!claim_binding(r, taken, place->uniform, table.what)) return NULL;
  const char *name = new_name(r, "%s", table.name);
  add_globals(r, table.near, "%s var<uniform> %s: array<vec4u, %u>;",
              binding_code(r, place->uniform), name, (table.word_count + 3) / 4);
  note_resource(r, name, (ResourceNote){.role = table.role, .original = place->uniform});
  const char **reads = NEW(r->arena, const char *, table.word_count);
  for (uint32_t i = 0; i < table.word_count; i++)
    reads[i] = code(r, "%s[%u].%c", name, i / 4, "xyzw"[i % 4]);
  return reads;
}
