// vertex-pulling: turns an entry point's @location inputs into lets that read storage buffers.
//
// The lets come first in its body: the start of this vertex's element in each buffer, each word
// that is needed, and then the inputs, under the names of the parameters that they replace.

#include "transform/host_values.h"
#include "transform/resources.h"
#include "transform/transforms.h"
#include "transform/vertex_formats.h"

typedef struct {
  uint32_t slot;
  const umber_vertex_attribute *attribute;
} SlotAttribute;

// A vertex buffer that the entry point reads.
typedef struct {
  Code load;  // The function that reads a word of it. NO_CODE until it is needed.
  Code start; // Of this vertex's element, in words. NO_CODE for 0.
} SlotReader;

typedef struct {
  Rewrite *r;
  const umber_vertex_pulling *desc;
  DeclId entry;
  TakenBindings taken;

  ARRAY(SlotAttribute) attributes;
  Map attribute_indices; // From a location.

  SlotReader *readers; // For each slot.
  HostTable offsets;   // Its `variable` is NO_CODE if there is none.
  Code vertex_index, instance_index;
  ARRAY(Code) words;
  Map word_indices; // From the key_pair of a slot and a word.

  CodeList loads, inputs;
} Puller;

static const Attributes *attrs_of(const Puller *p, DeclId input) {
  return decl_info(p->r->module, input)->attrs;
}

// --- The layout ----------------------------------------------------------------------------------

static Span span_of_location(const Puller *p, uint32_t location) {
  const Rewrite *r = p->r;
  FOR_IDS(DeclId, parameter, ast_children(r->ast, p->entry)) {
    context_spend(r->context, input_count(r->module, parameter), NO_SPAN);
    for (uint32_t i = 0; i < input_count(r->module, parameter); i++) {
      DeclId input = input_at(r->module, parameter, i);
      if (attrs_of(p, input)->has & HAS_LOCATION && attrs_of(p, input)->location == location)
        return ast_decl(r->ast, input)->span;
    }
  }
  return ast_decl(r->ast, p->entry)->span;
}

static void read_layout(Puller *p, uint32_t slot) {
  Rewrite *r = p->r;
  const umber_vertex_buffer *buffer = &p->desc->buffers[slot];
  if (buffer->array_stride % 4) {
    diag_error(r->context, ast_decl(r->ast, p->entry)->span,
               "the stride of vertex buffer %u is %u, which is not a multiple of 4", slot,
               buffer->array_stride);
    diag_field(r->context, "vertex_pulling.buffers[%u].array_stride", slot);
  }
  for (size_t i = 0; i < buffer->attribute_count; i++) {
    uint32_t location = buffer->attributes[i].shader_location;
    MaybeIndex earlier = map_get_index(&p->attribute_indices, location);
    if (has_index(earlier)) {
      diag_error(r->context, span_of_location(p, location),
                 "location %u has two attributes, in vertex buffers %u and %u", location,
                 p->attributes.items[index_of(earlier)].slot, slot);
      diag_field(r->context, "vertex_pulling.buffers[%u].attributes[%u].shader_location", slot,
                 (uint32_t)i);
    }
    map_set_index(r->arena, &p->attribute_indices, location, p->attributes.count);
    ARRAY_PUSH(r->arena, &p->attributes, (SlotAttribute){slot, &buffer->attributes[i]});
  }
}

// Returns null after an error.
static const SlotAttribute *find_attribute(Puller *p, DeclId input) {
  Rewrite *r = p->r;
  uint32_t location = attrs_of(p, input)->location;
  Span span = ast_decl(r->ast, input)->span;
  MaybeIndex index = map_get_index(&p->attribute_indices, location);
  if (!has_index(index)) {
    diag_error(r->context, span, "no vertex attribute has location %u", location);
    diag_field(r->context, "vertex_pulling.buffers");
    return NULL;
  }
  const SlotAttribute *found = &p->attributes.items[index_of(index)];
  const VertexFormat *format = vertex_format(found->attribute->format);
  ScalarKind given = channel_scalar(format->channel);
  ScalarKind wanted = decl_type(r->module, input)->scalar;
  if (given == wanted || (given == SCALAR_F32 && wanted == SCALAR_F16)) return found;
  diag_error(r->context, span, "location %u has the format '%s', which gives '%s', not '%s'",
             location, format->name, scalar_name(given), scalar_name(wanted));
  uint32_t position = (uint32_t)(found->attribute - p->desc->buffers[found->slot].attributes);
  diag_field(r->context, "vertex_pulling.buffers[%u].attributes[%u].format", found->slot, position);
  return NULL;
}

// --- Loads ---------------------------------------------------------------------------------------

static Code *index_builtin(Puller *p, Word builtin) {
  return builtin == WORD_vertex_index ? &p->vertex_index : &p->instance_index;
}

// Adds a parameter for the builtin if the entry point is left with none.
static Code index_code(Puller *p, Word builtin) {
  Code *index = index_builtin(p, builtin);
  if (has_code(*index)) return *index;
  *index = new_name(p->r, "%s", word_text(builtin).data);
  add_params(p->r, p->entry,
             CODE(p->r, "@builtin($builtin) $name: u32", {"builtin", word_code(builtin)},
                  {"name", *index}));
  return *index;
}

static Code add_let(Puller *p, CodeList *lets, Code name, Code value) {
  add_code(p->r, lets, CODE(p->r, "let $name = $value;", {"name", name}, {"value", value}));
  return name;
}

// NO_CODE counts as 0.
static Code sum_code(Rewrite *r, Code left, Code right) {
  if (!has_code(left)) return right;
  return has_code(right) ? EXPR(r, "$left + $right", {"left", left}, {"right", right}) : left;
}

static Code start_code(Puller *p, uint32_t slot) {
  Rewrite *r = p->r;
  const umber_vertex_buffer *buffer = &p->desc->buffers[slot];
  uint32_t stride = buffer->array_stride / 4;
  bool has_offsets = has_code(p->offsets.variable);
  bool is_per_vertex = buffer->step_mode == UMBER_STEP_MODE_VERTEX;
  Code start = NO_CODE;
  if (stride) start = index_code(p, is_per_vertex ? WORD_vertex_index : WORD_instance_index);
  if (stride <= 1 && !has_offsets) return start;

  if (stride > 1)
    start = EXPR(r, "$index * $stride", {"index", start}, {"stride", number_code(stride)});
  if (has_offsets) {
    Code offset = EXPR(r, "$bytes / 4", {"bytes", table_word(r, &p->offsets, slot)});
    start = sum_code(r, offset, start);
  }
  return add_let(p, &p->loads, new_name(r, "start%u", slot), start);
}

// Any other index is clamped, because the buffer `is_always_checked`. But WebGPU allows a vertex
// buffer of under four bytes, which has no word to clamp to.
static void open_slot(Puller *p, uint32_t slot) {
  Rewrite *r = p->r;
  umber_binding_point point = {p->desc->group, slot};
  if (!claim_binding(r, &p->taken, point, arena_format(r->arena, "vertex buffer %u", slot)))
    diag_field(r->context, "vertex_pulling.group");
  Code buffer = new_name(r, "vertex_buffer%u", slot);
  Code load = new_name(r, "vertex_word%u", slot);
  add_globals(r, p->entry,
              CODE(r,
                   "$binding var<storage> $buffer: array<u32>;"
                   "fn $load(i: u32) -> u32 {"
                   "  if arrayLength(&$buffer) == 0 { return 0; }"
                   "  return $buffer[i];"
                   "}",
                   {"binding", binding_code(r, point)}, {"buffer", buffer}, {"load", load}));
  note_resource(r, buffer,
                (ResourceNote){.role = UMBER_ROLE_VERTEX_BUFFER,
                               .original = point,
                               .is_always_checked = true,
                               .has_slot = true,
                               .slot = slot});
  if (has_code(p->offsets.variable)) list_host_value(r, &p->offsets, buffer, slot, 1);
  p->readers[slot] = (SlotReader){load, start_code(p, slot)};
}

// `word` counts from the start of the element.
static Code load_word(Puller *p, uint32_t slot, uint32_t word) {
  Rewrite *r = p->r;
  MaybeIndex known = map_get_index(&p->word_indices, key_pair(slot, word));
  if (has_index(known)) return p->words.items[index_of(known)];

  const SlotReader *reader = &p->readers[slot];
  if (!has_code(reader->load)) open_slot(p, slot);
  Code index = reader->start;
  if (word || !has_code(index)) index = sum_code(r, index, number_code(word));
  Code value = EXPR(r, "$load($index)", {"load", reader->load}, {"index", index});
  Code name = add_let(p, &p->loads, new_name(r, "word%u_%u", slot, word), value);
  map_set_index(r->arena, &p->word_indices, key_pair(slot, word), p->words.count);
  ARRAY_PUSH(r->arena, &p->words, name);
  return name;
}

// Up to four bytes from any offset, in the low end of a word.
static Code load_bytes(Puller *p, uint32_t slot, uint64_t offset, uint32_t count) {
  Rewrite *r = p->r;
  uint32_t word = (uint32_t)(offset / 4);
  uint32_t shift = (uint32_t)(offset % 4 * 8);
  Code low = load_word(p, slot, word);
  if (shift == 0) return low;
  low = EXPR(r, "$word >> $shift", {"word", low}, {"shift", number_code(shift)});
  if (shift + 8 * count <= 32) return low;

  Code high = load_word(p, slot, word + 1);
  Code bytes = EXPR(r, "$low | ($high << $shift)", {"low", low}, {"high", high},
                    {"shift", number_code(32 - shift)});
  return add_let(p, &p->loads, new_name(r, "bytes%u_%u", slot, (uint32_t)offset), bytes);
}

static Code pull_input(Puller *p, DeclId input) {
  const SlotAttribute *found = find_attribute(p, input);
  if (!found) return NO_CODE;
  const VertexFormat *format = vertex_format(found->attribute->format);
  uint64_t offset = found->attribute->offset;
  uint32_t size = vertex_bytes_used(format, decl_type(p->r->module, input)->width);
  Code words[4];
  for (uint32_t at = 0; at < size; at += 4)
    words[at / 4] = load_bytes(p, found->slot, offset + at, MIN(size - at, 4));
  return decode_vertex(p->r, format, words, decl_info(p->r->module, input)->type);
}

// --- Parameters ----------------------------------------------------------------------------------

static bool has_locations(const Puller *p, DeclId parameter) {
  for (uint32_t i = 0; i < input_count(p->r->module, parameter); i++)
    if (attrs_of(p, input_at(p->r->module, parameter, i))->has & HAS_LOCATION) return true;
  return false;
}

// A builtin may appear only once, so those in a parameter that stays are the ones to use.
static void reuse_builtins(Puller *p, DeclId parameter) {
  Rewrite *r = p->r;
  for (uint32_t i = 0; i < input_count(r->module, parameter); i++) {
    DeclId input = input_at(r->module, parameter, i);
    Code value = name_code(parameter);
    if (input.index != parameter.index)
      value = EXPR(r, "$parameter.$member", {"parameter", value}, {"member", name_code(input)});
    *index_builtin(p, attrs_of(p, input)->builtin) = value;
  }
}

// The struct itself stays as it is, since other code may use it.
static void pull_parameter(Puller *p, DeclId parameter) {
  Rewrite *r = p->r;
  CodeList values = COMMA_LIST;
  for (uint32_t i = 0; i < input_count(r->module, parameter); i++) {
    DeclId input = input_at(r->module, parameter, i);
    Word builtin = attrs_of(p, input)->builtin;
    add_code(r, &values, builtin ? index_code(p, builtin) : pull_input(p, input));
  }
  Code whole = list_code(r, &values);
  if (decl_type(r->module, parameter)->kind == TYPE_STRUCT)
    whole = convert_code(r, decl_info(r->module, parameter)->type, whole);
  add_let(p, &p->inputs, name_code(parameter), whole);
  remove_param(r, parameter);
}

// --- The transform -------------------------------------------------------------------------------

static bool is_vertex_stage(Rewrite *r, const Usage *usage) {
  if (usage->stage == STAGE_VERTEX) return true;
  // One description serves all the stages that are compacted together.
  if (r->desc->bindings && r->desc->bindings->compact_with_count) return false;
  diag_error(r->context, ast_decl(r->ast, usage->entry)->span,
             "vertex pulling needs a vertex entry point, and %s is not one",
             quoted_name(r, usage->entry));
  diag_field(r->context, "entry_point");
  return false;
}

static void add_offsets(Puller *p) {
  p->offsets = (HostTable){.what = "the vertex offsets",
                           .name = "vertex_offsets",
                           .field = "vertex_pulling.offsets",
                           .kind = UMBER_HOST_VERTEX_BUFFER_OFFSET,
                           .role = UMBER_ROLE_VERTEX_OFFSETS,
                           .word_count = (uint32_t)p->desc->buffer_count,
                           .near = p->entry};
  place_table(p->r, &p->offsets, p->desc->offsets);
  declare_table(p->r, &p->offsets, &p->taken);
}

void pull_vertices(Rewrite *r) {
  const umber_vertex_pulling *desc = r->desc->vertex_pulling;
  if (!desc || !is_vertex_stage(r, r->shader->entries.items[0]) || !apply_earlier_edits(r)) return;
  Puller p = {.r = r,
              .desc = desc,
              .entry = r->shader->entries.items[0]->entry,
              .taken = taken_bindings(r, r->shader->entries),
              .readers = NEW(r->arena, SlotReader, desc->buffer_count)};
  for (uint32_t slot = 0; slot < desc->buffer_count; slot++) read_layout(&p, slot);

  DeclArray pulled = {0};
  FOR_IDS(DeclId, parameter, ast_children(r->ast, p.entry)) {
    if (has_locations(&p, parameter))
      ARRAY_PUSH(r->arena, &pulled, parameter);
    else
      reuse_builtins(&p, parameter);
  }
  if (pulled.count == 0) return;
  if (desc->offsets && desc->buffer_count) add_offsets(&p);
  FOR_EACH(const DeclId, parameter, &pulled) pull_parameter(&p, *parameter);
  add_code(r, &p.loads, list_code(r, &p.inputs));
  prepend_stmts(r, ast_decl(r->ast, p.entry)->body, list_code(r, &p.loads));
}
