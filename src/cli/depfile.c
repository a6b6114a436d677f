// Quotes each path, so that Make reads it as a name and nothing else.

#include "cli/depfile.h"

#include <ctype.h>

// Make and Ninja have no common way to quote these, and Make would start a recipe, another rule or
// a variable. An '=' further down a path is left to stand, as compilers do: Ninja and CMake read it
// well, and no variable that Make heeds has a '/' in its name.
static bool can_be_quoted(const char *path) {
  for (const char *at = path; *at; at++) {
    if ((unsigned char)*at < ' ' || *at == ';') return false;
  }
  bool may_set_variable = path[strcspn(path, "/=")] == '=' || strstr(path, "!=");
  return !may_set_variable && path[strlen(path) - 1] != '\\';
}

static bool is_colon_of_drive(const char *path, const char *at) {
#ifdef _WIN32
  return *at == ':' && at == path + 1 && isalpha((unsigned char)*path);
#else
  (void)path, (void)at;
  return false;
#endif
}

static void print_path(FILE *out, const char *path, bool is_target) {
  for (const char *at = path; *at; at++) {
    bool is_special = strchr(is_target ? " #:%" : " #:|", *at) && !is_colon_of_drive(path, at);
    if (is_special) {
      // The backslashes before a quoted character are doubled.
      for (const char *before = at; before > path && before[-1] == '\\'; before--) fputc('\\', out);
      fputc('\\', out);
    }
    if (*at == '$') fputc('$', out);
    fputc(*at, out);
  }
}

static const char *first_unquotable(Paths paths) {
  for (size_t i = 0; i < paths.count; i++) {
    if (!can_be_quoted(paths.items[i])) return paths.items[i];
  }
  return NULL;
}

const char *print_make_rule(FILE *out, Paths targets, Paths prerequisites) {
  const char *unquotable = first_unquotable(targets);
  if (!unquotable) unquotable = first_unquotable(prerequisites);
  if (unquotable) return unquotable;

  for (size_t i = 0; i < targets.count; i++) {
    if (i > 0) fputc(' ', out);
    print_path(out, targets.items[i], true);
  }
  fputc(':', out);
  for (size_t i = 0; i < prerequisites.count; i++) {
    fputc(' ', out);
    print_path(out, prerequisites.items[i], false);
  }
  fputc('\n', out);
  return NULL;
}
