// A header for C and C++: the host's side of each struct, the bindings, and the SPIR-V.

#include <ctype.h>
#include <jansson.h>
#include <stdlib.h>

#include "cli/memory.h"
#include "cli/reflection_output.h"

typedef struct {
  FILE *out;
  Pool pool;
  const char *prefix;
  json_t *taken;        // The names at file scope, as keys.
  json_t *struct_names; // From a WGSL name to a C one.
  OutputLimits limits;
  uint64_t text_held; // The bytes of text in the pool.
  char *complaint;    // Once a limit is passed.
} Header;

static char *hold(Header *h, char *text) {
  enum { BLOCK_OVERHEAD = 32 };
  h->text_held += strlen(text) + BLOCK_OVERHEAD;
  return pool_adopt(&h->pool, text);
}

#define TEXT(h, ...) hold(h, new_text(__VA_ARGS__))

// Names are repeated, so a header can far outgrow its shader. Every loop that prints asks this.
static bool has_room(Header *h) {
  uint64_t size = (uint64_t)ftell(h->out);
  // A stream that grows holds its text twice, and the tables of names hold copies.
  if (!h->complaint) h->complaint = limit_complaint(h->limits, size, 2 * (size + h->text_held));
  return !h->complaint;
}

// --- Names ---------------------------------------------------------------------------------------

// Keywords of C and C++, and lower-case macros of the standard headers and of compilers.
static const char reserved[] = " alignas alignof and and_eq asm assert auto bitand bitor bool "
                               "break case catch char class co_await"
                               " co_return co_yield compl complex concept const const_cast "
                               "consteval constexpr constinit continue"
                               " decltype default delete do double dynamic_cast else enum errno "
                               "explicit export extern false far float"
                               " for friend goto i386 if imaginary inline int linux long mutable "
                               "namespace near new noexcept noreturn not"
                               " not_eq nullptr offsetof operator or or_eq private protected "
                               "public register reinterpret_cast requires"
                               " restrict return short signed sizeof static static_assert "
                               "static_cast stderr stdin stdout struct switch"
                               " template this thread_local throw true try typedef typeid typename "
                               "typeof typeof_unqual union unix"
                               " unsigned using virtual void volatile while xor xor_eq ";

// Letters, digits and underscores stay. Other ASCII becomes '_', and other bytes their hexadecimal.
static char *to_ascii(Header *h, const char *name) {
  TextStream text;
  stream_open(&text);
  if (!isalpha((unsigned char)*name)) fputc('x', text.file);
  for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
    if (*at >= 0x80)
      fprintf(text.file, "%02X", *at);
    else
      fputc(isalnum(*at) ? *at : '_', text.file);
  }
  return hold(h, stream_close(&text));
}

static char *to_upper(char *name) {
  for (char *at = name; *at; at++) *at = (char)toupper((unsigned char)*at);
  return name;
}

static bool may_be_reserved(Header *h, const char *name) {
  size_t length = strlen(name);
  bool looks_like_macro = length > 1 && !strpbrk(name, "abcdefghijklmnopqrstuvwxyz");
  bool looks_like_type = length > 2 && strcmp(name + length - 2, "_t") == 0;
  return looks_like_macro || looks_like_type || strstr(reserved, TEXT(h, " %s ", name));
}

static const char *c_name(Header *h, const char *name) {
  const char *spelling = to_ascii(h, name);
  return may_be_reserved(h, spelling) ? TEXT(h, "%s_", spelling) : spelling;
}

// Counts on from the last time, so that many equal names don't each try all the numbers before
// them. The count is in the scope itself, under a key that is no C name.
static long long next_number(Header *h, json_t *scope, const char *wanted) {
  const char *key = TEXT(h, "#%s", wanted);
  json_t *last = json_object_get(scope, key);
  json_int_t number = last ? json_integer_value(last) + 1 : 2;
  json_object_set_new(scope, key, json_integer(number));
  return number;
}

// Takes the name in a scope, with a number after it if it is not free there or at file scope.
static const char *claim(Header *h, json_t *scope, const char *wanted) {
  const char *name = wanted;
  while (json_object_get(scope, name) || json_object_get(h->taken, name))
    name = TEXT(h, "%s_%lld", wanted, next_number(h, scope, wanted));
  json_object_set_new(scope, name, json_true());
  return name;
}

static void define(Header *h, const char *owner, const char *what, uint32_t value) {
  char *name = to_upper(to_ascii(h, TEXT(h, "%s_%s_%s", h->prefix, owner, what)));
  fprintf(h->out, "#define %s %uu\n", claim(h, h->taken, name), value);
}

// --- Structs -------------------------------------------------------------------------------------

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
    fprintf(h->out, "  uint8_t %s[%u];\n", claim(h, scope, TEXT(h, "padding_%u", from)), to - from);
}

// The struct stops where a runtime-sized array starts, and two constants describe that.
static void print_struct(Header *h, const umber_type *type) {
  const umber_member *tail = type->is_runtime_sized ? type->members[type->member_count - 1] : NULL;
  size_t count = type->member_count - (tail != NULL);
  uint32_t size = tail ? tail->offset : type->size, end = 0;
  fputc('\n', h->out);
  if (tail) {
    define(h, TEXT(h, "%s_%s", type->name.data, tail->name.data), "offset", tail->offset);
    define(h, TEXT(h, "%s_%s", type->name.data, tail->name.data), "stride", tail->type->stride);
  }
  if (count == 0) return;

  const char *name = claim(h, h->taken, c_name(h, TEXT(h, "%s_%s", h->prefix, type->name.data)));
  const char **members = pool_array(&h->pool, count, sizeof *members);
  json_t *scope = json_object();
  json_object_set_new(h->struct_names, type->name.data, json_string(name));
  fprintf(h->out, "typedef struct %s {\n", name);
  for (size_t i = 0; i < count && has_room(h); i++) {
    const umber_member *member = type->members[i];
    members[i] = claim(h, scope, c_name(h, member->name.data));
    print_padding(h, scope, end, member->offset);
    print_member(h, member->type, members[i]);
    end = member->offset + member->type->size;
  }
  print_padding(h, scope, end, size);
  fprintf(h->out, "} %s;\nstatic_assert(sizeof(%s) == %u, \"size\");\n", name, name, size);
  for (size_t i = 0; i < count && has_room(h); i++)
    fprintf(h->out, "static_assert(offsetof(%s, %s) == %u, \"offset\");\n", name, members[i],
            type->members[i]->offset);
  json_decref(scope);
}

// --- The rest ------------------------------------------------------------------------------------

// A resource that several entry points use in one place is defined once. A pipeline's reflection
// holds each name once, so its address stands for it, however long it is.
static bool is_first_mention(json_t *defined, const umber_binding *binding) {
  char key[80];
  snprintf(key, sizeof key, "%p %p %u %u", (const void *)binding->name.data,
           (const void *)binding->sampler_name.data, binding->point.group, binding->point.binding);
  if (json_object_get(defined, key)) return false;
  json_object_set_new(defined, key, json_true());
  return true;
}

static void print_entry_point(Header *h, const umber_entry_point *entry, json_t *defined) {
  static const char *const axes[] = {"workgroup_size_x", "workgroup_size_y", "workgroup_size_z"};
  fputc('\n', h->out);
  for (size_t i = 0; entry->stage == UMBER_STAGE_COMPUTE && i < COUNT_OF(axes); i++)
    define(h, entry->name.data, axes[i], entry->workgroup_size[i]);
  for (size_t i = 0; i < entry->binding_count && has_room(h); i++) {
    const umber_binding *binding = entry->bindings[i];
    if (!is_first_mention(defined, binding)) continue;
    const char *name = binding->name.data;
    if (binding->sampler_name.length) name = TEXT(h, "%s_%s", name, binding->sampler_name.data);
    define(h, name, "group", binding->point.group);
    define(h, name, "binding", binding->point.binding);
  }
}

static void print_words(Header *h, const char *name, umber_spirv spirv) {
  enum { WORDS_PER_LINE = 8 };
  fprintf(h->out, "\nstatic const uint32_t %s[%zu] = {", name, spirv.word_count);
  for (size_t i = 0; i < spirv.word_count && has_room(h); i++)
    fprintf(h->out, "%s0x%08x,", i % WORDS_PER_LINE ? " " : "\n    ", spirv.words[i]);
  fputs("\n};\n", h->out);
}

char *c_header(const umber_pipeline *pipeline, const char *prefix, OutputLimits limits,
               char **complaint) {
  const umber_reflection *reflection = umber_pipeline_reflection(pipeline);
  TextStream stream;
  stream_open(&stream);
  Header h = {.out = stream.file,
              .prefix = prefix,
              .taken = json_object(),
              .struct_names = json_object(),
              .limits = limits};
  const char *guard = claim(&h, h.taken, to_upper(to_ascii(&h, TEXT(&h, "%s_umber_h", prefix))));
  const char *words = claim(&h, h.taken, to_ascii(&h, TEXT(&h, "%s_spirv", prefix)));
  fprintf(h.out, "// Generated by umber.\n\n#ifndef %s\n#define %s\n\n", guard, guard);
  fputs("#include <assert.h>\n#include <stddef.h>\n#include <stdint.h>\n", h.out);

  json_t *defined = json_object();
  for (size_t i = 0; i < reflection->entry_point_count && has_room(&h); i++)
    print_entry_point(&h, reflection->entry_points[i], defined);
  for (size_t i = 0; i < reflection->type_count && has_room(&h); i++)
    if (reflection->types[i]->kind == UMBER_TYPE_STRUCT && reflection->types[i]->is_host_shareable)
      print_struct(&h, reflection->types[i]);
  print_words(&h, words, umber_pipeline_spirv(pipeline));
  fputs("\n#endif\n", h.out);

  json_decref(defined);
  json_decref(h.taken);
  json_decref(h.struct_names);
  pool_free(&h.pool);
  bool fits = has_room(&h);
  char *text = stream_close(&stream);
  *complaint = h.complaint;
  if (fits) return text;
  free(text);
  return NULL;
}
