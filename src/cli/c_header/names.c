// Turns the shader's names, and the file's, into C names that are safe and distinct.

#include <ctype.h>

#include "cli/c_header/header.h"

static char *hold(Header *h, char *text) {
  enum { BLOCK_OVERHEAD = 32 };
  h->text_held += strlen(text) + BLOCK_OVERHEAD;
  return pool_adopt(&h->pool, text);
}

char *header_text(Header *h, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = hold(h, new_text_v(format, arguments));
  va_end(arguments);
  return text;
}

bool header_has_room(Header *h) {
  uint64_t size = (uint64_t)ftell(h->out);
  // A stream that grows holds its text twice, and the tables of names hold copies.
  if (!*h->complaint.text)
    h->complaint = limit_complaint(h->limits, size, 2 * (size + h->text_held));
  return !*h->complaint.text;
}

bool is_first_time(Header *h, const char *key) {
  if (json_object_get(h->defined, key)) return false;
  json_object_set_new(h->defined, key, json_true());
  return true;
}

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
char *to_ascii(Header *h, const char *name) {
  char *text = new_array(strlen(name) + 1, 2), *end = text;
  if (!isalpha((unsigned char)*name)) *end++ = 'x';
  for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
    if (*at >= 0x80) {
      end += snprintf(end, sizeof "FF", "%02X", *at);
    } else {
      *end++ = (char)(isalnum(*at) ? *at : '_');
    }
  }
  return hold(h, text);
}

static char *to_upper(char *name) {
  for (char *at = name; *at; at++) *at = (char)toupper((unsigned char)*at);
  return name;
}

static bool may_be_reserved(Header *h, const char *name) {
  size_t length = strlen(name);
  bool looks_like_macro = length > 1 && !strpbrk(name, "abcdefghijklmnopqrstuvwxyz");
  bool looks_like_type = length > 2 && strcmp(name + length - 2, "_t") == 0;
  return looks_like_macro || looks_like_type || strstr(reserved, header_text(h, " %s ", name));
}

const char *c_name(Header *h, const char *name) {
  const char *spelling = to_ascii(h, name);
  return may_be_reserved(h, spelling) ? header_text(h, "%s_", spelling) : spelling;
}

// Counts on from the last time, so that many equal names don't each try all the numbers before
// them. The count is in the scope itself, under a key that is no C name.
static long long next_number(Header *h, json_t *scope, const char *wanted) {
  const char *key = header_text(h, "#%s", wanted);
  json_t *last = json_object_get(scope, key);
  json_int_t number = last ? json_integer_value(last) + 1 : 2;
  json_object_set_new(scope, key, json_integer(number));
  return number;
}

const char *claim_in_scope(Header *h, json_t *scope, const char *wanted) {
  const char *name = wanted;
  while (json_object_get(scope, name) || json_object_get(h->taken, name))
    name = header_text(h, "%s_%lld", wanted, next_number(h, scope, wanted));
  json_object_set_new(scope, name, json_true());
  return name;
}

// A prefix and a constant's name can spell a macro of stdint.h, as a file size.wgsl's MAX does.
static bool is_standard_macro(Header *h, const char *name) {
  static const char types[] = " INT8 INT16 INT32 INT64 INTMAX INTPTR PTRDIFF SIZE WCHAR WINT INT ";
  const char *type = name + (name[0] == 'U'), *end = strrchr(name, '_');
  return strstr(" _MAX _MIN _C _WIDTH ", header_text(h, " %s ", end)) &&
         strstr(types, header_text(h, " %.*s ", (int)(end - type), type));
}

const char *claim_macro(Header *h, const char *words) {
  const char *name = to_upper(to_ascii(h, header_text(h, "%s_%s", h->prefix, words)));
  return claim_in_scope(h, h->taken,
                        is_standard_macro(h, name) ? header_text(h, "%s_", name) : name);
}

const char *claim_variable(Header *h, const char *words) {
  return claim_in_scope(h, h->taken, to_ascii(h, header_text(h, "%s_%s", h->prefix, words)));
}

void define_number(Header *h, const char *owner, const char *what, uint32_t value) {
  fprintf(h->out, "#define %s %uu\n", claim_macro(h, header_text(h, "%s_%s", owner, what)), value);
}
