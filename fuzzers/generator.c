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

char *generate_shader(Dice *dice, Stages stages) {
  TextStream shader;
  stream_open(&shader);
  expand(shader.file, dice, declarations_form, MAX_DEPTH);
  if (stages & STAGE_VERTEX) expand(shader.file, dice, vertex_form, MAX_DEPTH);
  if (stages & STAGE_FRAGMENT) expand(shader.file, dice, fragment_form, MAX_DEPTH);
  if (stages & STAGE_COMPUTE) expand(shader.file, dice, compute_form, MAX_DEPTH);
  if (stages & ~STAGE_VERTEX) expand(shader.file, dice, functions_form, MAX_DEPTH);
  return stream_close(&shader);
}
