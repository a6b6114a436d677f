#include "case.h"

#include "language/print.h"

static umber_constant constant_of(const Symbol *override) {
  uint32_t word = override->initializer->value.words[0];
  double value = word;
  if (override->type->scalar == I32) value = (int32_t)word;
  if (is_float(override->type->scalar)) value = word_to_float(word);
  return (umber_constant){umber_str(override->name), value};
}

bool case_from_program(Case *c, const Program *program) {
  Outcome outcome = interpret(program, &c->pool);
  c->needs = outcome.needs;
  c->wgsl = pool_adopt(&c->pool, print_program(program));
  for (uint32_t i = 0; i < program->global_count; i++) {
    const Symbol *global = program->globals[i];
    if (global->is_set_by_host && !global->is_removed)
      c->constants[c->constant_count++] = constant_of(global);
    if (!global->contents) continue;
    c->buffers[c->buffer_count++] = (CaseBuffer){.name = global->name,
                                                 .point = {0, global->binding},
                                                 .space = global->space,
                                                 .size = global->buffer_size,
                                                 .before = global->contents,
                                                 .after = outcome.buffers[i].bytes,
                                                 .free_bits = outcome.buffers[i].free_bits};
  }
  return !(c->needs & (NEEDS_ROUNDING | NEEDS_MORE_ITERATIONS));
}

void generate_case(Case *c, Program *program, Random *random, Dialect dialect) {
  for (;;) {
    generate_program(program, random, dialect);
    if (case_from_program(c, program)) return;
    pool_free(&c->pool);
    pool_free(&program->pool);
    *c = (Case){0};
    *program = (Program){0};
  }
}
