// The host's side of each struct, with explicit padding and a check of its layout.

#include <inttypes.h>

#include "cli/c_header/header.h"

// --- Members -------------------------------------------------------------------------------------

// A vec3 that is an element or a column gets its fourth, unused component. An f16 is its bits.
static void print_member(Header *h, const umber_type *type, const char *name) {
  static const char *const scalars[] = {[UMBER_SCALAR_I32] = "int32_t",
                                        [UMBER_SCALAR_U32] = "uint32_t",
                                        [UMBER_SCALAR_F32] = "float",
                                        [UMBER_SCALAR_F16] = "uint16_t"};
  const umber_type *base = type;
  while (base->element) base = base->element;
  const char *base_name = base->kind == UMBER_TYPE_STRUCT
                              ? json_string_value(json_object_get(h->struct_names, base->name.data))
                              : scalars[base->scalar];
  fprintf(h->out, "  %s %s", base_name, name);
  for (uint32_t room = type->size; type->element; room = type->stride, type = type->element)
    fprintf(h->out, "[%u]", room / type->stride);
  // An atomic<vec2u> is the one type that has no element but is wider than its scalar.
  bool is_two_words = base->kind == UMBER_TYPE_ATOMIC && base->size == 8;
  fputs(is_two_words ? "[2];\n" : ";\n", h->out);
}

static void print_padding(Header *h, json_t *scope, uint32_t from, uint32_t to) {
  if (to > from)
    fprintf(h->out, "  uint8_t %s[%u];\n",
            claim_in_scope(h, scope, header_text(h, "padding_%u", from)), to - from);
}

// --- Telling structs apart -----------------------------------------------------------------------

// FNV-1a, of the text and its NUL.
static uint64_t mix(uint64_t hash, const char *text) {
  do {
    hash = (hash ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
  } while (*text++);
  return hash;
}

// Of all that the C struct depends on. The structs that it holds have been hashed.
static const char *hash_of(Header *h, const umber_type *type) {
  uint64_t hash = mix(UINT64_C(0xcbf29ce484222325), type->name.data);
  for (size_t i = 0; i < type->member_count; i++) {
    const umber_member *member = type->members[i];
    const umber_type *base = member->type;
    while (base->element) base = base->element;
    const char *inner = json_string_value(json_object_get(h->struct_hashes, base->name.data));
    char place[64];
    snprintf(place, sizeof place, "%u %u %s", member->offset, type->size, inner ? inner : "");
    hash = mix(mix(mix(hash, member->name.data), member->type->name.data), place);
  }
  return header_text(h, "%016" PRIx64, hash);
}

// --- Structs -------------------------------------------------------------------------------------

// The array that ends a runtime-sized struct, or null.
static const umber_member *tail_of(const umber_type *type) {
  return type->is_runtime_sized ? type->members[type->member_count - 1] : NULL;
}

// C99 has no static_assert, but an array of negative size is an error everywhere.
static void print_definition(Header *h, const umber_type *type, const char *name) {
  const umber_member *tail = tail_of(type);
  size_t count = type->member_count - (tail != NULL);
  uint32_t size = tail ? tail->offset : type->size, end = 0;
  const char **members = pool_array(&h->pool, count, sizeof *members);
  json_t *scope = or_exit(json_object());
  fprintf(h->out, "typedef struct %s {\n", name);
  for (size_t i = 0; i < count && header_has_room(h); i++) {
    const umber_member *member = type->members[i];
    members[i] = claim_in_scope(h, scope, c_name(h, member->name.data));
    print_padding(h, scope, end, member->offset);
    print_member(h, member->type, members[i]);
    end = member->offset + member->type->size;
  }
  print_padding(h, scope, end, size);
  json_decref(scope);

  fprintf(h->out, "} %s;\ntypedef char umber_layout_of_%s[\n", name, name);
  for (size_t i = 0; i < count && header_has_room(h); i++) {
    fprintf(h->out, "    offsetof(%s, %s) == %u &&\n", name, members[i], type->members[i]->offset);
  }
  fprintf(h->out, "    sizeof(%s) == %u ? 1 : -1];\n", name, size);
}

// A shared struct's own name comes from its layout alone, so any header may be the one to define
// it.
static const char *print_shared(Header *h, const umber_type *type, const char *hash,
                                const char *alias) {
  const char *name = to_ascii(h, header_text(h, "umber_%s_%s", type->name.data, hash));
  fprintf(h->out, "#ifndef UMBER_HAS_%s\n#define UMBER_HAS_%s\n", hash, hash);
  print_definition(h, type, name);
  fprintf(h->out, "#endif\ntypedef %s %s;\n", name, alias);
  return name;
}

// The struct stops where a runtime-sized array starts, and two constants describe that. Returns its
// name in C, which is empty if the array is all that it has.
static const char *print_struct(Header *h, const umber_type *type, const char *hash) {
  const umber_member *tail = tail_of(type);
  fputc('\n', h->out);
  if (tail) {
    const char *owner = header_text(h, "%s_%s", type->name.data, tail->name.data);
    define_number(h, owner, "offset", tail->offset);
    define_number(h, owner, "stride", tail->type->stride);
    if (type->member_count == 1) return "";
  }
  const char *name =
      claim_in_scope(h, h->taken, c_name(h, header_text(h, "%s_%s", h->prefix, type->name.data)));
  if (h->shares_structs) return print_shared(h, type, hash, name);
  print_definition(h, type, name);
  return name;
}

void print_structs(Header *h, const umber_reflection *reflection) {
  for (size_t i = 0; i < reflection->type_count && header_has_room(h); i++) {
    const umber_type *type = reflection->types[i];
    if (type->kind != UMBER_TYPE_STRUCT || !type->is_host_shareable) continue;
    const char *hash = hash_of(h, type);
    if (!json_object_get(h->printed_structs, hash)) {
      json_object_set_new(h->printed_structs, hash, json_string(print_struct(h, type, hash)));
    }
    json_object_set(h->struct_names, type->name.data, json_object_get(h->printed_structs, hash));
    json_object_set_new(h->struct_hashes, type->name.data, json_string(hash));
  }
}
