// Chooses values, with many at the edges of their types.

#include "generator/generator.h"

static uint32_t choose_integer_word(Random *random) {
  static const uint32_t edges[] = {0,          0,          1,          31,         32,
                                   33,         0xFFFF,     0x7FFFFFFF, 0x80000000, 0x80000000,
                                   0x80000001, 0xFFFFFFFE, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF};
  switch (below(random, 8)) {
  case 0:
  case 1:
  case 2: return PICK(random, edges);
  case 3:
  case 4: return below(random, 10);
  case 5: return 0 - below(random, 10);
  default: return random_word(random);
  }
}

static float choose_float_value(Random *random, Scalar scalar) {
  // Around the ends of i32 and u32.
  static const float edges[] = {2147483520.0f,  2147483648.0f,  4294967040.0f, 4294967296.0f,
                                -2147483648.0f, -2147483904.0f, 1e20f,         -1e20f};
  static const float f16_edges[] = {65504, -65504, 2048, 0};
  if (one_in(random, 4)) return scalar == F16 ? PICK(random, f16_edges) : PICK(random, edges);
  return ((float)below(random, 129) - 64) / 4;
}

uint32_t choose_word(Generator *g, Scalar scalar) {
  if (scalar == BOOL) return below(g->random, 2);
  if (is_float(scalar)) return float_to_word(choose_float_value(g->random, scalar));
  return choose_integer_word(g->random);
}

// Returns the end of what it filled.
static uint32_t *choose_words(Generator *g, const Type *type, uint32_t *words) {
  if (type->kind == TYPE_SCALAR) *words++ = choose_word(g, type->scalar);
  for (uint32_t i = 0; i < type->count; i++) words = choose_words(g, part_type(type, i), words);
  return words;
}

const Expr *choose_literal(Generator *g, const Type *type) {
  Value value = {0};
  choose_words(g, type, value.words);
  return literal(g, type, value);
}

const Expr *disguise(Generator *g, const Expr *value) {
  Program *program = g->program;
  if (!one_in(g->random, 8) || program->global_count == MAX_GLOBALS) return value;
  bool is_override = value->type->kind == TYPE_SCALAR && !one_in(g->random, 3);
  Symbol *symbol = is_override ? new_symbol(g, SYMBOL_OVERRIDE, "o", value->type)
                               : new_symbol(g, SYMBOL_CONSTANT, "c", value->type);
  symbol->initializer = value;
  symbol->guess = value->guess;
  symbol->is_set_by_host = is_override && one_in(g->random, 2);
  program->globals[program->global_count++] = symbol;
  return name(g, symbol);
}
