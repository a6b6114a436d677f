// Lays out and declares the merged struct of an immediate variable.

#include "transform/immediates.h"

#include "base/sort.h"
#include "transform/resources.h"

typedef struct {
  Code name, type;
  ImmediateRange range;
} Field;

typedef ARRAY(Field) Fields;

static const char own_data[] = "the shader's own immediates";

// --- The fields ----------------------------------------------------------------------------------

// The struct that an earlier transform made for it, or NO_DECL.
static DeclId merged_struct(const Rewrite *r, DeclId variable) {
  DeclId decl = decl_type(r->module, variable)->decl;
  return ast_decl(r->ast, decl)->is_generated ? decl : NO_DECL;
}

// What a merged struct holds at that byte, or null for padding. Each transform adds one range at
// most, so the search is short.
static const char *contents_at(const Rewrite *r, DeclId variable, uint32_t offset) {
  if (offset == 0 && !ast_decl(r->ast, variable)->is_generated) return own_data;
  FOR_EACH(const ImmediateRange, range, &r->immediate_ranges)
    if (offset >= range->offset && offset - range->offset < range->size) return range->what;
  return NULL;
}

static Fields existing_fields(Rewrite *r, DeclId variable) {
  Fields fields = {0};
  if (!variable.index) return fields;
  const Type *type = decl_type(r->module, variable);
  if (!merged_struct(r, variable).index) {
    Code own_type = expr_code(ast_decl(r->ast, variable)->type);
    ARRAY_PUSH(r->arena, &fields, (Field){text_code("own"), own_type, {own_data, 0, type->size}});
    return fields;
  }
  for (const Member *member = type->members; member != type->members + type->count; member++) {
    const char *what = contents_at(r, variable, member->offset);
    if (!what) continue;
    Field field = {name_code(member->decl),
                   expr_code(ast_decl(r->ast, member->decl)->type),
                   {what, member->offset, module_type(r->module, member->type)->size}};
    ARRAY_PUSH(r->arena, &fields, field);
  }
  return fields;
}

static void sort_fields(Rewrite *r, Fields *fields) {
  SortItem *order = NEW(r->arena, SortItem, fields->count);
  for (uint32_t i = 0; i < fields->count; i++)
    order[i] = (SortItem){fields->items[i].range.offset, i};
  sort_items(r->arena, order, fields->count);
  const Field *unsorted = arena_copy(r->arena, fields->items, fields->count * sizeof(Field));
  for (uint32_t i = 0; i < fields->count; i++) fields->items[i] = unsorted[order[i].value];
}

// --- Checks --------------------------------------------------------------------------------------

static bool check_offset(Rewrite *r, const char *what, uint32_t offset) {
  enum { LARGEST_OFFSET = 1 << 20 };
  if (offset % 4 == 0 && offset <= LARGEST_OFFSET) return true;
  diag_error(r->context, NO_SPAN, "the immediate offset of %s is %u, which is %s", what, offset,
             offset % 4 ? "not a multiple of 4" : "more than any device offers");
  return false;
}

static bool check_no_overlap(Rewrite *r, DeclId variable, const Fields *sorted) {
  for (uint32_t i = 1; i < sorted->count; i++) {
    ImmediateRange previous = sorted->items[i - 1].range;
    ImmediateRange next = sorted->items[i].range;
    if (next.offset - previous.offset >= previous.size) continue;
    diag_error(r->context, ast_decl(r->ast, variable)->span,
               "%s, at byte %u of the immediate block, would overlap %s", next.what, next.offset,
               previous.what);
    return false;
  }
  return true;
}

uint32_t end_of_immediates(const Rewrite *r) {
  DeclId variable = find_immediate(r, r->shader->entries.items[0]);
  return variable.index ? (uint32_t)round_up(decl_type(r->module, variable)->size, 4) : 0;
}

bool check_immediate_range(Rewrite *r, ImmediateRange range) {
  if (!check_offset(r, range.what, range.offset)) return false;
  DeclId variable = find_immediate(r, r->shader->entries.items[0]);
  Fields fields = existing_fields(r, variable);
  ARRAY_PUSH(r->arena, &fields, (Field){.range = range});
  sort_fields(r, &fields);
  return check_no_overlap(r, variable, &fields);
}

// --- Edits ---------------------------------------------------------------------------------------

static Code members_code(Rewrite *r, const Fields *sorted) {
  CodeList members = COMMA_LIST;
  uint32_t start = sorted->items[0].range.offset;
  if (start)
    add_code(r, &members, CODE(r, "@size($size) unused: u32", {"size", number_code(start)}));
  for (uint32_t i = 0; i < sorted->count; i++) {
    const Field *field = &sorted->items[i];
    bool is_last = i + 1 == sorted->count;
    uint32_t room = is_last ? field->range.size : field[1].range.offset - field->range.offset;
    add_code(r, &members,
             CODE(r, room > field->range.size ? "@size($size) $name: $type" : "$name: $type",
                  {"size", number_code(room)}, {"name", field->name}, {"type", field->type}));
  }
  return list_code(r, &members);
}

static bool declare_block(Rewrite *r, ImmediateWords words, ImmediateBlock *block) {
  DeclId variable = block->variable;
  Fields fields = existing_fields(r, variable);
  for (uint32_t i = 0; i < words.count; i++) {
    Field field = {
        text_code(words.names[i]), type_code(r, words.type), {words.what, words.offset + 4 * i, 4}};
    ARRAY_PUSH(r->arena, &fields, field);
  }
  sort_fields(r, &fields);
  if (!check_no_overlap(r, variable, &fields)) return false;

  DeclId merged = merged_struct(r, variable);
  Code type = merged.index ? name_code(merged) : new_name(r, "Immediates");
  block->name = variable.index ? name_code(variable) : new_name(r, "immediates");
  add_globals(r, variable.index ? variable : block->near,
              CODE(r, "struct $Type { $members } var<immediate> $name: $Type;", {"Type", type},
                   {"members", members_code(r, &fields)}, {"name", block->name}));
  return true;
}

// One pass serves all the variables, since a module may have one for each of many entry points.
static void redirect_uses(Rewrite *r, const Map *wrapped) {
  DeclArray reached = reached_globals(r);
  FOR_EACH(const DeclId, global, &reached) {
    FOR_IDS(ExprId, id, ast_global(r->ast, *global)->exprs) {
      const Expr *expr = ast_expr(r->ast, id);
      if (expr->kind == EXPR_IDENT && map_get(wrapped, expr->ident.decl.index))
        replace_expr(r, id, EXPR(r, "$block.own", {"block", name_code(expr->ident.decl)}));
    }
  }
}

bool add_immediates(Rewrite *r, ImmediateWords words, ImmediateBlock *blocks, uint32_t count) {
  if (!check_offset(r, words.what, words.offset)) return false;
  Map wrapped = {0}; // The variables whose own data now becomes a member.
  for (ImmediateBlock *block = blocks; block != blocks + count; block++) {
    if (!declare_block(r, words, block)) return false;
    if (block->variable.index && !merged_struct(r, block->variable).index)
      map_set(r->arena, &wrapped, block->variable.index, true);
  }
  if (wrapped.count) redirect_uses(r, &wrapped);
  ARRAY_PUSH(r->arena, &r->immediate_ranges,
             (ImmediateRange){words.what, words.offset, 4 * words.count});
  return true;
}
