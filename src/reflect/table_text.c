// Writes a reflection as text, and reads it back.
//
// One schema drives both the writer and the reader. Stored tables must stay readable, so a field is
// only ever added, at the end of its record and after a SINCE of the version that brings it.

#include "reflect/table_text.h"

#include <inttypes.h>

#include "base/unicode.h"
#include "reflect/reflector.h"

typedef enum {
  FIELD_END,
  FIELD_SINCE, // Not a field: those after it came with the version in `offset`.
  FIELD_BOOL,
  FIELD_U32, // Enums too.
  FIELD_U64, // Doubles too, by their bits.
  FIELD_STRING,
  FIELD_TYPE,     // Its position from 1 among the types so far, or 0 for none.
  FIELD_LIST,     // A pointer to pointers, followed by their count.
  FIELD_OPTIONAL, // A pointer, as a list of at most one.
} FieldKind;

typedef struct Field {
  FieldKind kind;
  uint32_t offset;
  const struct Field *item;
  uint32_t item_size;
} Field;

#define FIELD(kind, member)                                                                        \
  { FIELD_##kind, offsetof(RECORD, member) }
#define SINCE(version)                                                                             \
  { FIELD_SINCE, version }
#define SLOT(member) POINT(member.point), FIELD(U32, member.index)
#define POINT(member) FIELD(U32, member.group), FIELD(U32, member.binding)
#define NESTED(kind, member, Item)                                                                 \
  { FIELD_##kind, offsetof(RECORD, member), Item##_fields, sizeof(Item) }

// clang-format off
#define RECORD umber_member
static const Field umber_member_fields[] = {
    FIELD(STRING, name), FIELD(TYPE, type), FIELD(U32, offset), FIELD(U32, size), FIELD(U32, alignment), {0}};
#undef RECORD
#define RECORD umber_type
static const Field umber_type_fields[] = {
    FIELD(U32, kind), FIELD(STRING, name), FIELD(U32, scalar), FIELD(U32, size), FIELD(U32, alignment),
    FIELD(BOOL, is_runtime_sized), FIELD(BOOL, is_host_shareable), FIELD(TYPE, element),
    FIELD(U32, count), FIELD(U32, stride), NESTED(LIST, members, umber_member), {0}};
#undef RECORD
#define RECORD umber_binding
static const Field umber_binding_fields[] = {
    FIELD(STRING, name), POINT(point), POINT(original), FIELD(U32, descriptor_type), FIELD(U32, count),
    FIELD(BOOL, is_array), FIELD(BOOL, reads), FIELD(BOOL, writes), FIELD(U32, kind),
    FIELD(U32, buffer_type), FIELD(U32, min_binding_size), FIELD(TYPE, type), FIELD(U32, sampler_type),
    FIELD(U32, sample_type), FIELD(U32, view_dimension), FIELD(BOOL, is_multisampled),
    FIELD(U32, access), FIELD(STRING, format), FIELD(STRING, sampler_name), POINT(sampler_original),
    FIELD(U32, role), FIELD(BOOL, has_slot), FIELD(U32, slot), POINT(external_texture),
    SINCE(2), FIELD(STRING, view_format), FIELD(BOOL, is_used_without_sampler), FIELD(BOOL, has_index),
    FIELD(U32, index), FIELD(U32, register_class), {0}};
#undef RECORD
#define RECORD umber_sampler_pair
static const Field umber_sampler_pair_fields[] = {
    FIELD(STRING, texture_name), FIELD(STRING, sampler_name), POINT(texture), POINT(sampler),
    SINCE(2), FIELD(BOOL, has_index), FIELD(U32, index), {0}};
#undef RECORD
#define RECORD umber_host_value
static const Field umber_host_value_fields[] = {
    FIELD(U32, kind), FIELD(U32, offset), FIELD(U32, size), FIELD(BOOL, is_immediate), SLOT(uniform),
    FIELD(STRING, resource_name), POINT(resource_original), FIELD(BOOL, has_slot), FIELD(U32, slot), {0}};
#undef RECORD
#define RECORD umber_sdl3_counts
static const Field umber_sdl3_counts_fields[] = {
    FIELD(U32, samplers), FIELD(U32, uniform_buffers), FIELD(U32, storage_textures), FIELD(U32, storage_buffers),
    FIELD(U32, readwrite_storage_textures), FIELD(U32, readwrite_storage_buffers), {0}};
#undef RECORD
#define RECORD umber_stage_value
static const Field umber_stage_value_fields[] = {
    FIELD(STRING, name), FIELD(TYPE, type), FIELD(STRING, builtin), FIELD(U32, location),
    FIELD(BOOL, has_blend_src), FIELD(U32, blend_src), FIELD(STRING, interpolation),
    FIELD(STRING, sampling), FIELD(BOOL, is_invariant),
    SINCE(2), FIELD(BOOL, has_color), FIELD(U32, color), FIELD(STRING, depth_mode), {0}};
#undef RECORD
#define RECORD umber_override
static const Field umber_override_fields[] = {
    FIELD(STRING, name), FIELD(BOOL, has_id), FIELD(U32, id), FIELD(U32, type), FIELD(BOOL, is_required),
    FIELD(BOOL, has_default_value), FIELD(U64, default_value), {0}};
#undef RECORD
#define RECORD umber_entry_point
static const Field umber_entry_point_fields[] = {
    FIELD(STRING, name), FIELD(U32, stage), FIELD(U32, workgroup_size[0]), FIELD(U32, workgroup_size[1]),
    FIELD(U32, workgroup_size[2]), FIELD(BOOL, has_subgroup_size), FIELD(U32, subgroup_size),
    FIELD(BOOL, has_workgroup_storage_size), FIELD(U64, workgroup_storage_size),
    NESTED(LIST, bindings, umber_binding), NESTED(LIST, sampler_pairs, umber_sampler_pair),
    NESTED(LIST, inputs, umber_stage_value), NESTED(LIST, outputs, umber_stage_value),
    NESTED(LIST, overrides, umber_override), FIELD(TYPE, immediate_type), FIELD(U32, immediate_size),
    FIELD(BOOL, has_vulkan_features), FIELD(U64, vulkan_features), NESTED(OPTIONAL, sdl3, umber_sdl3_counts),
    SINCE(2), FIELD(U32, uses), FIELD(U64, immediate_words), FIELD(U32, vulkan_stage_flags),
    NESTED(LIST, host_values, umber_host_value), FIELD(BOOL, has_immediate_slot), SLOT(immediate_slot),
    FIELD(STRING, emitted_name), FIELD(U32, least_version), {0}};
#undef RECORD
#define RECORD umber_reflection
static const Field umber_reflection_fields[] = {
    NESTED(LIST, types, umber_type), NESTED(LIST, overrides, umber_override),
    NESTED(LIST, entry_points, umber_entry_point),
    SINCE(2), FIELD(U32, target), FIELD(U64, declared_features), {0}};
// clang-format on

typedef struct {
  const void *const *items;
  size_t count;
} List;

// A member of any type, at an address that has been worked out.
#define LOAD(Type, at) (*(Type *)memcpy(&(Type){0}, at, sizeof(Type)))
#define STORE(Type, at, ...) memcpy(at, &(Type){__VA_ARGS__}, sizeof(Type))

// --- Writing -------------------------------------------------------------------------------------

typedef struct {
  Context *context;
  Text text;
  Map type_positions; // From a type's address.
} Encoder;

static void put_number(Encoder *e, uint64_t number) {
  text_format(&e->text, "%" PRIu64 " ", number);
}

// Each entry point repeats the names that it uses, so the text can far outgrow the reflection.
static void put_string(Encoder *e, umber_string string) {
  uint64_t size = (uint64_t)e->text.chars.count + string.length;
  if (size > e->context->limits[UMBER_LIMIT_OUTPUT_SIZE])
    context_exceed(e->context, UMBER_LIMIT_OUTPUT_SIZE, NO_SPAN);
  put_number(e, string.length);
  text_add_string(&e->text, string);
  text_add_char(&e->text, ' ');
}

static void put_record(Encoder *e, const Field *fields, const char *record);

static void put_list(Encoder *e, const Field *field, List list) {
  put_number(e, list.count);
  for (size_t i = 0; i < list.count; i++) {
    put_record(e, field->item, list.items[i]);
    if (field->item == umber_type_fields)
      map_set(e->text.arena, &e->type_positions, (uintptr_t)list.items[i], (uint32_t)i + 1);
  }
}

static void put_record(Encoder *e, const Field *fields, const char *record) {
  for (const Field *field = fields; field->kind; field++) {
    const char *at = record + field->offset;
    switch (field->kind) {
    case FIELD_BOOL: put_number(e, LOAD(bool, at)); break;
    case FIELD_U32: put_number(e, LOAD(uint32_t, at)); break;
    case FIELD_U64: put_number(e, LOAD(uint64_t, at)); break;
    case FIELD_TYPE: put_number(e, map_get(&e->type_positions, (uintptr_t)LOAD(void *, at))); break;
    case FIELD_LIST: put_list(e, field, LOAD(List, at)); break;
    case FIELD_OPTIONAL:
      put_list(e, field, (List){&LOAD(const void *, at), LOAD(void *, at) != NULL});
      break;
    case FIELD_STRING: put_string(e, LOAD(umber_string, at)); break;
    case FIELD_SINCE:
    case FIELD_END: break;
    }
  }
}

umber_string table_to_text(Context *context, const umber_reflection *reflection) {
  Encoder e = {context, .text.arena = &context->scratch};
  put_number(&e, UMBER_BINDING_TABLE_VERSION);
  put_record(&e, umber_reflection_fields, (const char *)reflection);
  return text_string(&e.text);
}

// --- Reading -------------------------------------------------------------------------------------

typedef struct {
  Context *context;
  const char *at, *end;
  uint32_t version;
  List types;
} Decoder;

void reject_table(Context *context, const char *message) {
  diag_error(context, NO_SPAN, "%s", message);
  context_unwind(context, UMBER_REJECTED);
}

static void require(const Decoder *d, bool holds) {
  if (!holds) reject_table(d->context, "the binding table is damaged");
}

static uint64_t take_number(Decoder *d, uint64_t most) {
  uint64_t number = 0;
  do {
    require(d, d->at < d->end && *d->at >= '0' && *d->at <= '9');
    uint32_t digit = (uint32_t)(*d->at++ - '0');
    require(d, digit <= most && number <= (most - digit) / 10);
    number = number * 10 + digit;
  } while (d->at == d->end || *d->at != ' ');
  d->at++;
  return number;
}

static umber_string take_string(Decoder *d) {
  size_t length = (size_t)take_number(d, UINT32_MAX);
  require(d, length < (size_t)(d->end - d->at) && d->at[length] == ' ');
  umber_string text = {d->at, length};
  for (size_t i = 0, size; i < length; i += size) {
    uint32_t c;
    size = utf8_decode(text.data + i, text.data + length, &c);
    require(d, size > 0);
  }
  d->at += length + 1;
  return arena_string(&d->context->kept, text);
}

static void *take_record(Decoder *d, const Field *fields, size_t size);

// Hosts follow `element` for each member, so a table may nest no deeper than a shader can.
static void require_shallow(const Decoder *d, const umber_type *type) {
  enum { DEEPEST = MAX_TYPE_DEPTH + 2 }; // A matrix adds its column and its scalar.
  for (uint32_t depth = 0; type->element; type = type->element) require(d, ++depth <= DEEPEST);
}

static List take_list(Decoder *d, const Field *field) {
  size_t most_that_fit = (size_t)(d->end - d->at) / 2;
  size_t count = (size_t)take_number(d, field->kind == FIELD_OPTIONAL ? 1 : most_that_fit);
  const void **items = NEW(&d->context->kept, const void *, count + 1);
  for (size_t i = 0; i < count; i++) {
    items[i] = take_record(d, field->item, field->item_size);
    if (field->item != umber_type_fields) continue;
    require_shallow(d, items[i]);
    d->types = (List){items, i + 1};
  }
  return (List){items, count};
}

static const void *take_type(Decoder *d) {
  uint64_t number = take_number(d, d->types.count);
  return number ? d->types.items[number - 1] : NULL;
}

// For the fields that an older table lacks. They stay zero, but a string is never null.
static void give_defaults(const Field *fields, char *record) {
  for (const Field *field = fields; field->kind; field++)
    if (field->kind == FIELD_STRING) STORE(umber_string, record + field->offset, "", 0);
}

static void *take_record(Decoder *d, const Field *fields, size_t size) {
  char *record = NEW(&d->context->kept, char, size);
  for (const Field *field = fields; field->kind; field++) {
    if (field->kind == FIELD_SINCE && field->offset > d->version) {
      give_defaults(field, record);
      break;
    }
    char *at = record + field->offset;
    switch (field->kind) {
    case FIELD_BOOL: STORE(bool, at, take_number(d, 1)); break;
    case FIELD_U32: STORE(uint32_t, at, (uint32_t)take_number(d, UINT32_MAX)); break;
    case FIELD_U64: STORE(uint64_t, at, take_number(d, UINT64_MAX)); break;
    case FIELD_TYPE: STORE(const void *, at, take_type(d)); break;
    case FIELD_OPTIONAL: STORE(const void *, at, take_list(d, field).items[0]); break;
    case FIELD_LIST: memcpy(at, (List[]){take_list(d, field)}, sizeof(List)); break;
    case FIELD_STRING: memcpy(at, (umber_string[]){take_string(d)}, sizeof(umber_string)); break;
    case FIELD_SINCE:
    case FIELD_END: break;
    }
  }
  if (fields == umber_binding_fields) {
    umber_binding *binding = (umber_binding *)record;
    binding->size_multiple = size_multiple_of(binding->role);
  }
  return record;
}

const umber_reflection *table_from_text(Context *context, umber_string text) {
  Decoder d = {context, text.data, text.data + text.length};
  uint32_t version = d.version = (uint32_t)take_number(&d, UINT32_MAX);
  require(&d, version > 0);
  if (version > UMBER_BINDING_TABLE_VERSION)
    reject_table(
        context,
        arena_format(&context->scratch,
                     "the binding table has version %u, and this umber reads only up to version %d",
                     version, UMBER_BINDING_TABLE_VERSION));
  const umber_reflection *reflection = take_record(&d, umber_reflection_fields, sizeof *reflection);
  require(&d, d.at == d.end);
  return reflection;
}
