// Expands the forms of grammar.c. The dice choose which form stands for each `$name`.

#include "generator.h"

#include <string.h>

#include "cli/memory.h"
#include "grammar.h"

// How many forms may lie within each other.
enum { MAX_DEPTH = 7 };

static void expand(FILE *out, Dice *dice, const char *form, int depth) {
  for (const char *dollar; (dollar = strchr(form, '$'));) {
    (void)fwrite(form, 1, (size_t)(dollar - form), out);
    const char *name = dollar + 1;
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_");
    const Rule *rule = find_rule(name, length);
    uint32_t choice = depth > 0 ? roll(dice, (uint32_t)rule->form_count) : 0;
    expand(out, dice, rule->forms[choice], depth - 1);
    form = name + length;
  }
  (void)fputs(form, out);
}

// With a depth of 0, every choice is the first, and takes none of the dice.
static int depth_of(const char *stage, const char *entry_point) {
  return !*entry_point || strcmp(stage, entry_point) == 0 ? MAX_DEPTH : 0;
}

char *generate_shader(Dice *dice, const char *entry_point) {
  int fragment_depth = depth_of("fs", entry_point), compute_depth = depth_of("cs", entry_point);
  TextStream shader;
  stream_open(&shader);
  expand(shader.file, dice, declarations_form, MAX_DEPTH);
  expand(shader.file, dice, vertex_form, depth_of("vs", entry_point));
  expand(shader.file, dice, fragment_form, fragment_depth);
  expand(shader.file, dice, compute_form, compute_depth);
  expand(shader.file, dice, functions_form, fragment_depth || compute_depth ? MAX_DEPTH : 0);
  return stream_close(&shader);
}
