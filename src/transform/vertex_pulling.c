// vertex-pulling: turns an entry point's @location inputs into lets that read storage buffers.
//
// The lets come first in its body: the start of this vertex's element in each buffer, each word
// that inputs may share, and then the inputs, under the names of the parameters that they replace.

#include "transform/host_values.h"
#include "transform/resources.h"
#include "transform/transforms.h"
#include "transform/vertex_formats.h"

typedef ARRAY(Code) CodeArray;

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
  Code loader_index, loader_word; // The locals of every slot's `load`.
  CodeArray words;
  Map word_indices; // From the key_pair of a slot and a word.

  CodeArray loads, inputs; // Lets.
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
  *index = new_name_like(p->r, builtin);
  add_params(p->r, p->entry, build_param(p->r, builtin, *index, word_code(WORD_u32)));
  return *index;
}

static Code add_let(Puller *p, CodeArray *lets, Code name, Code value) {
  Code let = build_let(p->r, name, value);
  ARRAY_PUSH(p->r->arena, lets, let);
  return name;
}

// NO_CODE counts as 0.
static Code sum_code(Rewrite *r, Code left, Code right) {
  if (!has_code(left)) return right;
  return has_code(right) ? build_binary(r, left, OP_ADD, right) : left;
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

  if (stride > 1) start = build_binary(r, start, OP_MULTIPLY, build_u32(r, stride));
  if (has_offsets) {
    Code offset = build_binary(r, table_word(r, &p->offsets, slot), OP_DIVIDE, build_u32(r, 4));
    start = sum_code(r, offset, start);
  }
  return add_let(p, &p->loads, new_name(r, "start%u", slot), start);
}

// Any other index is clamped, because the buffer `is_always_checked`. But WebGPU allows a vertex
// buffer of under four bytes, which has no word to clamp to.
//
//   fn load(i: u32) -> u32 {
//     var word = 0u;
//     if arrayLength(&buffer) != 0u { word = buffer[i]; }
//     return word;
//   }
static Code build_loader(Puller *p, Code load, Code buffer) {
  Rewrite *r = p->r;
  Code i = p->loader_index, word = p->loader_word;
  Code u32 = word_code(WORD_u32), zero = build_u32(r, 0);
  Code length = build_call(r, word_code(WORD_arrayLength), build_unary(r, OP_ADDRESS_OF, buffer));
  Code has_words = build_binary(r, length, OP_NOT_EQUAL, zero);
  Code read = build_assign(r, word, build_index(r, buffer, i));
  Code body[] = {build_var(r, word, zero), build_if(r, has_words, read), build_return(r, word)};
  Code param = build_param(r, WORD_NONE, i, u32);
  return build_function(r, load, param, u32, build_list(r, body, COUNT_OF(body)));
}

static void open_slot(Puller *p, uint32_t slot) {
  Rewrite *r = p->r;
  umber_binding_point point = {p->desc->group, slot};
  if (!claim_binding(r, &p->taken, point, simple_format(r, "vertex buffer %u", slot)))
    diag_field(r->context, "vertex_pulling.group");
  Code buffer = new_name(r, "vertex_buffer%u", slot);
  Code load = new_name(r, "vertex_word%u", slot);
  Code words = build_template(r, WORD_array, word_code(WORD_u32));
  add_globals(r, p->entry, build_buffer(r, point, WORD_storage, buffer, words));
  add_globals(r, p->entry, build_loader(p, load, buffer));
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
  const SlotReader *reader = &p->readers[slot];
  if (!has_code(reader->load)) open_slot(p, slot);
  Code index = reader->start;
  if (word || !has_code(index)) index = sum_code(r, index, build_u32(r, word));
  return build_call(r, reader->load, index);
}

// A let, for a word that may hold parts of several attributes.
static Code shared_word(Puller *p, uint32_t slot, uint32_t word) {
  Rewrite *r = p->r;
  MaybeIndex known = map_get_index(&p->word_indices, key_pair(slot, word));
  if (has_index(known)) return p->words.items[index_of(known)];

  Code value = load_word(p, slot, word);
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
  if (shift == 0 && count == 4) return load_word(p, slot, word);
  Code low = shared_word(p, slot, word);
  if (shift == 0) return low;
  low = build_binary(r, low, OP_SHIFT_RIGHT, build_u32(r, shift));
  if (shift + 8 * count <= 32) return low;

  Code high = shared_word(p, slot, word + 1);
  high = build_binary(r, high, OP_SHIFT_LEFT, build_u32(r, 32 - shift));
  return build_binary(r, low, OP_OR, high);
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
    if (input.index != parameter.index) value = build_member(r, value, name_code(input));
    *index_builtin(p, attrs_of(p, input)->builtin) = value;
  }
}

// The struct itself stays as it is, since other code may use it.
static void pull_parameter(Puller *p, DeclId parameter) {
  Rewrite *r = p->r;
  uint32_t count = input_count(r->module, parameter);
  Code *values = arena_array(r->arena, count, sizeof(Code));
  for (uint32_t i = 0; i < count; i++) {
    DeclId input = input_at(r->module, parameter, i);
    Word builtin = attrs_of(p, input)->builtin;
    values[i] = builtin ? index_code(p, builtin) : pull_input(p, input);
  }
  Code whole = values[0];
  if (decl_type(r->module, parameter)->kind == TYPE_STRUCT)
    whole = build_call_with(r, type_code(r, decl_info(r->module, parameter)->type), values, count);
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
  p.loader_index = new_name(r, "i");
  p.loader_word = new_name(r, "word");
  if (desc->offsets && desc->buffer_count) add_offsets(&p);
  FOR_EACH(const DeclId, parameter, &pulled) pull_parameter(&p, *parameter);
  StmtId body = ast_decl(r->ast, p.entry)->body;
  prepend_stmts(r, body, build_list(r, p.loads.items, p.loads.count));
  prepend_stmts(r, body, build_list(r, p.inputs.items, p.inputs.count));
}
