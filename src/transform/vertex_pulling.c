// vertex-pulling: turns an entry point's @location inputs into lets that read storage buffers.

#include "transform/immediates.h"
#include "transform/transforms.h"
#include "transform/vertex_formats.h"

typedef struct {
  uint32_t slot;
  const umber_vertex_attribute *attribute;
} Source;

typedef struct {
  const char *buffer; // Null until it is read.
  const char *start;  // Of this vertex's element, in words. Null for 0.
} Slot;

typedef struct {
  Rewrite *r;
  const umber_vertex_pulling *desc;
  DeclId entry;
  TakenBindings taken;
  ARRAY(Source) sources;
  Map source_indices; // From a location, to an index + 1.
  Slot *slots;
  const char **offsets;
  const char *indices[2]; // By step mode.
  Map word_indices;       // From a slot and a word, to an index + 1 of `words`.
  ARRAY(const char *) words;
  Text loads, inputs;
} Puller;

static DeclId member_or_self(const Rewrite *r, DeclId parameter, uint32_t i) {
  const Type *type = decl_type(r->module, parameter);
  if (type->kind != TYPE_STRUCT) return i == 0 ? parameter : NO_DECL;
  return i < type->count ? type->members[i].decl : NO_DECL;
}

// The values of a parameter: its members, or else itself.
#define FOR_VALUES(r, value, parameter)                                                            \
  for (DeclId value, value##_at = {0};                                                             \
       (value = member_or_self(r, parameter, value##_at.index++)).index;)

static const Attributes *attrs_of(const Puller *p, DeclId value) {
  return decl_info(p->r->module, value)->attrs;
}

// --- Checks --------------------------------------------------------------------------------------

static Span span_of_location(const Puller *p, uint32_t location) {
  FOR_IDS(DeclId, parameter, ast_children(p->r->ast, p->entry)) {
    FOR_VALUES(p->r, value, parameter) {
      if (attrs_of(p, value)->has & HAS_LOCATION && attrs_of(p, value)->location == location)
        return ast_decl(p->r->ast, value)->span;
    }
  }
  return ast_decl(p->r->ast, p->entry)->span;
}

static void read_layout(Puller *p, uint32_t slot) {
  Rewrite *r = p->r;
  const umber_vertex_buffer *buffer = &p->desc->buffers[slot];
  if (buffer->array_stride % 4)
    diag_error(r->context, ast_decl(r->ast, p->entry)->span,
               "the stride of vertex buffer %u is %u, which is not a multiple of 4", slot,
               buffer->array_stride);
  for (size_t i = 0; i < buffer->attribute_count; i++) {
    uint32_t location = buffer->attributes[i].shader_location;
    uint32_t earlier = map_get(&p->source_indices, location);
    if (earlier)
      diag_error(r->context, span_of_location(p, location),
                 "location %u has two attributes, in vertex buffers %u and %u", location,
                 p->sources.items[earlier - 1].slot, slot);
    ARRAY_PUSH(r->arena, &p->sources, (Source){slot, &buffer->attributes[i]});
    map_set(r->arena, &p->source_indices, location, p->sources.count);
  }
}

// Returns null after an error.
static const Source *find_source(Puller *p, DeclId value) {
  Rewrite *r = p->r;
  uint32_t location = attrs_of(p, value)->location, found = map_get(&p->source_indices, location);
  Span span = ast_decl(r->ast, value)->span;
  if (!found) {
    diag_error(r->context, span, "no vertex attribute has location %u", location);
    return NULL;
  }
  const Source *source = &p->sources.items[found - 1];
  const VertexFormat *format = vertex_format(source->attribute->format);
  ScalarKind given = channel_scalar(format->channel), wanted = decl_type(r->module, value)->scalar;
  if (given == wanted || (given == SCALAR_F32 && wanted == SCALAR_F16)) return source;
  diag_error(r->context, span, "location %u has the format '%s', which gives '%s', not '%s'",
             location, format->name, scalar_name(given), scalar_name(wanted));
  return NULL;
}

// --- Loads ---------------------------------------------------------------------------------------

static const char *index_code(Puller *p, umber_step_mode mode) {
  if (p->indices[mode]) return p->indices[mode];
  const char *builtin = mode == UMBER_STEP_MODE_VERTEX ? "vertex_index" : "instance_index";
  p->indices[mode] = new_name(p->r, "%s", builtin);
  add_params(p->r, p->entry, "@builtin(%s) %s: u32", builtin, p->indices[mode]);
  return p->indices[mode];
}

static const char *start_code(Puller *p, uint32_t slot) {
  Rewrite *r = p->r;
  const umber_vertex_buffer *buffer = &p->desc->buffers[slot];
  const char *start = buffer->array_stride ? index_code(p, buffer->step_mode) : NULL;
  if (buffer->array_stride > 4) start = code(r, "%s * %u", start, buffer->array_stride / 4);
  if (p->offsets)
    start = code(r, "%s / 4%s%s", p->offsets[slot], start ? " + " : "", start ? start : "");
  if (!p->offsets && buffer->array_stride <= 4) return start;
  const char *name = new_name(r, "start%u", slot);
  text_format(&p->loads, "let %s = %s;", name, start);
  return name;
}

static void open_slot(Puller *p, uint32_t slot) {
  Rewrite *r = p->r;
  umber_binding_point point = {p->desc->group, slot};
  claim_binding(r, &p->taken, point, code(r, "vertex buffer %u", slot));
  const char *name = new_name(r, "vertex_buffer%u", slot);
  add_globals(r, p->entry, "%s var<storage> %s: array<u32>;", binding_code(r, point), name);
  note_resource(r, name,
                (ResourceNote){.role = UMBER_ROLE_VERTEX_BUFFER,
                               .is_always_checked = true,
                               .original = point,
                               .has_slot = true,
                               .slot = slot});
  p->slots[slot] = (Slot){name, start_code(p, slot)};
}

static const char *load_word(Puller *p, uint32_t slot, uint32_t word) {
  Rewrite *r = p->r;
  uint32_t known = map_get(&p->word_indices, key_pair(slot, word));
  if (known) return p->words.items[known - 1];
  if (!p->slots[slot].buffer) open_slot(p, slot);
  const char *start = p->slots[slot].start, *name = new_name(r, "word%u_%u", slot, word);
  const char *index = start && word ? code(r, "%s + %u", start, word)
                      : start       ? start
                                    : code(r, "%u", word);
  text_format(&p->loads, "let %s = %s[%s];", name, p->slots[slot].buffer, index);
  ARRAY_PUSH(r->arena, &p->words, name);
  map_set(r->arena, &p->word_indices, key_pair(slot, word), p->words.count);
  return name;
}

// Up to four bytes from any offset, in the low end of a word.
static const char *load_bytes(Puller *p, uint32_t slot, uint64_t offset, uint32_t count) {
  uint32_t word = (uint32_t)(offset / 4), shift = (uint32_t)(offset % 4 * 8);
  const char *low = load_word(p, slot, word);
  if (shift == 0) return low;
  if (shift + 8 * count <= 32) return code(p->r, "(%s >> %u)", low, shift);
  const char *high = load_word(p, slot, word + 1),
             *name = new_name(p->r, "bytes%u_%u", slot, (uint32_t)offset);
  text_format(&p->loads, "let %s = (%s >> %u) | (%s << %u);", name, low, shift, high, 32 - shift);
  return name;
}

static const char *pull_value(Puller *p, DeclId value) {
  const Source *source = find_source(p, value);
  if (!source) return "";
  const VertexFormat *format = vertex_format(source->attribute->format);
  uint32_t size = vertex_bytes_used(format, decl_type(p->r->module, value)->width);
  const char *words[4];
  for (uint32_t at = 0; at < size; at += 4)
    words[at / 4] =
        load_bytes(p, source->slot, (uint64_t)source->attribute->offset + at, MIN(size - at, 4));
  return decode_vertex(p->r, format, words, decl_info(p->r->module, value)->type);
}

// --- Parameters ----------------------------------------------------------------------------------

static bool has_locations(const Puller *p, DeclId parameter) {
  FOR_VALUES(p->r, value, parameter) {
    if (attrs_of(p, value)->has & HAS_LOCATION) return true;
  }
  return false;
}

static umber_step_mode mode_of(const Puller *p, DeclId builtin) {
  return attrs_of(p, builtin)->builtin == WORD_vertex_index ? UMBER_STEP_MODE_VERTEX
                                                            : UMBER_STEP_MODE_INSTANCE;
}

// A builtin may appear only once, so those in a parameter that stays are the ones to use.
static void reuse_builtins(Puller *p, DeclId parameter) {
  FOR_VALUES(p->r, value, parameter) {
    const char *name = name_code(p->r, parameter);
    p->indices[mode_of(p, value)] =
        value.index == parameter.index ? name : code(p->r, "%s.%s", name, name_code(p->r, value));
  }
}

// The struct itself stays as it is, since other code may use it.
static void pull_parameter(Puller *p, DeclId parameter) {
  Rewrite *r = p->r;
  Text values = {.arena = r->arena};
  FOR_VALUES(r, value, parameter) {
    if (values.chars.count) text_add(&values, ", ");
    text_add(&values,
             attrs_of(p, value)->builtin ? index_code(p, mode_of(p, value)) : pull_value(p, value));
  }
  const char *whole = text_string(&values).data;
  if (decl_type(r->module, parameter)->kind == TYPE_STRUCT)
    whole = code(r, "%s(%s)", type_code(r, decl_info(r->module, parameter)->type), whole);
  text_format(&p->inputs, "let %s = %s;", name_code(r, parameter), whole);
  remove_param(r, parameter);
}

static bool is_vertex_stage(Rewrite *r, const Usage *usage) {
  if (usage->stage == STAGE_VERTEX) return true;
  // One description serves all the stages that are compacted together.
  if (r->desc->bindings && r->desc->bindings->compact_with_count) return false;
  const Decl *decl = ast_decl(r->ast, usage->entry);
  diag_error(r->context, decl->span,
             "vertex pulling needs a vertex entry point, and '%s' is not one",
             show_name(r->context, decl->name));
  return false;
}

void pull_vertices(Rewrite *r) {
  const umber_vertex_pulling *desc = r->desc->vertex_pulling;
  if (!desc || !is_vertex_stage(r, r->shader->entries.items[0]) || !rewrite_settle(r)) return;
  Puller p = {r,
              desc,
              r->shader->entries.items[0]->entry,
              taken_bindings(r, r->shader->entries),
              .slots = NEW(r->arena, Slot, desc->buffer_count),
              .loads.arena = r->arena,
              .inputs.arena = r->arena};
  for (uint32_t slot = 0; slot < desc->buffer_count; slot++) read_layout(&p, slot);

  Range parameters = ast_children(r->ast, p.entry);
  bool has_work = false;
  FOR_IDS(DeclId, parameter, parameters) {
    if (has_locations(&p, parameter))
      has_work = true;
    else
      reuse_builtins(&p, parameter);
  }
  if (!has_work) return;
  if (desc->offsets && desc->buffer_count)
    p.offsets =
        add_table(r, &p.taken, desc->offsets,
                  (TableDesc){"the vertex offsets", "vertex_offsets", UMBER_ROLE_VERTEX_OFFSETS,
                              (uint32_t)desc->buffer_count, p.entry});
  FOR_IDS(DeclId, parameter, parameters)
    if (has_locations(&p, parameter)) pull_parameter(&p, parameter);
  prepend_stmts(r, ast_decl(r->ast, p.entry)->body, "%s%s", text_string(&p.loads).data,
                text_string(&p.inputs).data);
}
