// Chooses the module-scope variables, the functions and the entry point.

#include "generator/generator.h"

// In units of Function.cost. A driver's compile time grows faster than the code, so small programs
// give the most checks in a second.
enum { FUNCTION_BUDGET = 70, ENTRY_POINT_BUDGET = 450 };

// How many the entry point starts with, beside its budget.
enum { RANGE_PROBES = 24 };

// --- Variables -----------------------------------------------------------------------------------

static Symbol *add_global(Generator *g, Space space, const char *prefix, const Type *type) {
  Program *program = g->program;
  Symbol *global = new_symbol(g, SYMBOL_VARIABLE, prefix, type);
  global->space = space;
  global->is_writable = space != SPACE_UNIFORM && space != SPACE_READ_ONLY_STORAGE;
  global->global_bit = 1u << program->global_count;
  global->binding = 2 * program->global_count + 1; // Gaps give compaction something to do.
  program->globals[program->global_count++] = global;
  return global;
}

static void fill_with_values(Generator *g, const Memory *memory, uint32_t offset,
                             const Type *type) {
  if (!is_composite(type)) {
    store_words(memory, offset, type, &(uint32_t){choose_word(g, type->scalar)});
    return;
  }
  for (uint32_t i = 0; i < type->count; i++)
    fill_with_values(g, memory, offset + part_offset(type, i), part_type(type, i));
}

// Padding gets random bytes, which must survive.
static Symbol *add_buffer(Generator *g, Space space, const char *prefix, const Type *type,
                          uint32_t size) {
  Symbol *buffer = add_global(g, space, prefix, type);
  buffer->buffer_size = round_up(space == SPACE_UNIFORM ? 16 : 4, size);
  buffer->contents = pool_array(&g->program->pool, buffer->buffer_size, 1);
  for (uint32_t i = 0; i < buffer->buffer_size; i++)
    buffer->contents[i] = (uint8_t)between(g->random, 1, 255);
  fill_with_values(g, &(Memory){buffer->contents}, 0, type);
  return buffer;
}

static void add_buffers(Generator *g) {
  static const struct {
    Space space;
    const char *prefix;
  } kinds[] = {{SPACE_STORAGE, "data"}, {SPACE_READ_ONLY_STORAGE, "fixed"}, {SPACE_UNIFORM, "uni"}};
  for (size_t i = 0; i < COUNT_OF(kinds); i++) {
    if (i && one_in(g->random, 3)) continue;
    const Type *type = choose_variable_type(g, kinds[i].space);
    make_visible(g, add_buffer(g, kinds[i].space, kinds[i].prefix, type, type->size));
  }
  uint32_t size;
  const Type *type = choose_runtime_sized_type(g, &size);
  make_visible(g, add_buffer(g, SPACE_STORAGE, "list", type, size));
}

static void add_private_variable(Generator *g) {
  Symbol *variable = add_global(g, SPACE_PRIVATE, "own", choose_variable_type(g, SPACE_PRIVATE));
  if (!one_in(g->random, 3)) variable->initializer = choose_literal(g, variable->type);
  make_visible(g, variable);
}

static const Type *choose_override_sized_array(Generator *g) {
  Symbol *length = new_symbol(g, SYMBOL_OVERRIDE, "length", scalar_type(g->types, U32));
  uint32_t count = between(g->random, 2, 6);
  length->initializer = number(g, length->type, count);
  length->is_set_by_host = true;
  g->program->globals[g->program->global_count++] = length;
  return override_array_type(g->types, scalar_type(g->types, I32), count, length->name);
}

static const Symbol *add_workgroup_variable(Generator *g) {
  bool is_override_sized = !(g->avoided & NEEDS_WORKGROUP_ZEROED) && one_in(g->random, 8);
  const Type *type =
      is_override_sized ? choose_override_sized_array(g) : choose_variable_type(g, SPACE_WORKGROUP);
  Symbol *variable = add_global(g, SPACE_WORKGROUP, "team", type);
  make_visible(g, variable);
  return variable;
}

// Returns the buffer that holds the noise of each turn.
static const Symbol *add_noise(Generator *g) {
  const Type *vector = vector_type(g->types, U32, 4);
  const Type *type = array_type(g->types, vector, TURNS);
  Symbol *inputs = add_buffer(g, SPACE_READ_ONLY_STORAGE, "inputs", type, type->size);
  for (uint32_t turn = 0; turn < TURNS; turn++) {
    for (uint32_t i = 0; i < 4; i++) {
      const uint8_t *word = inputs->contents + part_offset(type, turn) + part_offset(vector, i);
      memcpy(&g->noise_values[i].in_turn[turn], word, sizeof(uint32_t));
    }
  }
  g->noise = add_global(g, SPACE_PRIVATE, "noise", vector);
  return inputs;
}

// --- Functions -----------------------------------------------------------------------------------

static Symbol *choose_parameter(Generator *g) {
  if (one_in(g->random, 3)) return new_symbol(g, SYMBOL_VALUE, "a", choose_type(g));
  Wanted wanted = {one_in(g->random, 8) ? WANT_RUNTIME_ARRAY : WANT_VALUE, .is_addressable = true};
  if (one_in(g->random, 12)) wanted.kind = WANT_ATOMIC;
  const Expr *example = one_in(g->random, 3) ? NULL : choose_place(g, wanted, 0);
  Symbol *pointer = new_symbol(g, SYMBOL_POINTER, "p", example ? example->type : choose_type(g));
  pointer->space = example ? example->symbol->space : SPACE_FUNCTION;
  pointer->is_writable = !example || example->symbol->is_writable;
  if (example && pointer->is_writable) g->hidden_globals |= example->symbol->global_bit;
  return pointer;
}

static void add_function(Generator *g) {
  Program *program = g->program;
  Function function = {.parameter_count = below(g->random, MAX_PARAMETERS + 1)};
  function.name = pool_adopt(&program->pool, new_text("f%u", program->function_count));
  if (!one_in(g->random, 5))
    function.result = one_in(g->random, 2) ? choose_type(g) : scalar_type(g->types, U32);
  for (uint32_t i = 0; i < function.parameter_count; i++)
    function.parameters[i] = choose_parameter(g);

  Function *entry_point = g->function;
  g->function = &function;
  g->budget = between(g->random, FUNCTION_BUDGET / 4, FUNCTION_BUDGET);
  Scope outer = open_block(g);
  g->scope.can_return = true;
  for (uint32_t i = 0; i < function.parameter_count; i++) {
    // Twice, since a function is there to use them.
    make_visible(g, function.parameters[i]);
    make_visible(g, function.parameters[i]);
  }
  note(g, number(g, scalar_type(g->types, U32), program->function_count));
  while (has_budget(g)) add_statements(g, 1);
  note_variables(g, outer.visible_count);
  if (function.result) append(g, (Stmt){STMT_RETURN, .value = choose_value(g, function.result, 1)});
  function.body = close_block(g, outer);

  program->functions[program->function_count++] = function;
  g->function = entry_point;
  g->hidden_globals = 0;
}

// --- The entry point -----------------------------------------------------------------------------

// One of the names that the frame of the entry point declares. In turn t it is t % `period`.
static const Symbol *add_frame_value(Generator *g, const char *spelling, const Type *type,
                                     uint32_t period) {
  Symbol *symbol = new_symbol(g, SYMBOL_VALUE, "", type);
  symbol->name = spelling;
  symbol->is_bounded = true;
  for (uint32_t turn = 0; turn < TURNS; turn++) symbol->guess.in_turn[turn] = turn % period;
  make_visible(g, symbol);
  return symbol;
}

static void add_entry_point(Generator *g, const Symbol *inputs, const Symbol *team) {
  Program *program = g->program;
  const Type *u32 = scalar_type(g->types, U32);
  bool is_alone = one_in(g->random, 2);
  program->width = is_alone ? 1 : between(g->random, 2, 5);
  program->height = is_alone ? 1 : between(g->random, 1, 2);
  program->turn = add_frame_value(g, "turn", u32, TURNS);
  program->lane = add_frame_value(g, "lane", u32, program->width * program->height);
  program->lane_id = add_frame_value(g, "lane_id", vector_type(g->types, U32, 3), program->width);

  const Expr *turn = name(g, program->turn);
  const Expr *input = element(g, name(g, inputs), turn);
  append(g, (Stmt){STMT_ASSIGN, .target = name(g, g->noise), .value = input});
  if (g->avoided & NEEDS_WORKGROUP_ZEROED) {
    Stmt fill = {STMT_ASSIGN, .target = name(g, team)};
    fill.value = choose_literal(g, team->type);
    const Expr *is_first = compare(g, OP_EQUAL, turn, number(g, u32, 0));
    append(g, (Stmt){STMT_IF, .value = is_first, .body = new_stmt(g, fill)});
  }

  for (int i = 0; i < RANGE_PROBES; i++) add_range_probe(g);
  add_indexed_stores(g);

  // Each function is called at least once, with other statements before and after.
  g->function->cost = 0;
  for (uint32_t i = 0; i <= program->function_count; i++) {
    g->budget = ENTRY_POINT_BUDGET * (i + 1) / (program->function_count + 1);
    while (has_budget(g)) add_statements(g, 1);
    if (i < program->function_count) add_call(g, &program->functions[i]);
  }
  note_variables(g, 0);
  program->body = g->scope.block.first;
}

static Needs choose_avoided(Random *random) {
  static const Needs guarantees[] = {NEEDS_INDEX_CLAMP | NEEDS_RUNTIME_ARRAY_CLAMP,
                                     NEEDS_RUNTIME_ARRAY_CLAMP, NEEDS_INTEGER_GUARDS,
                                     NEEDS_CONVERSION_GUARDS, NEEDS_WORKGROUP_ZEROED};
  Needs avoided = 0;
  for (size_t i = 0; i < COUNT_OF(guarantees); i++) {
    if (one_in(random, 8)) avoided |= guarantees[i];
  }
  return avoided;
}

void generate_program(Program *program, Random *random, Dialect dialect) {
  Function entry_point = {0};
  Generator generator = {program, &program->types, random, .function = &entry_point};
  Generator *g = &generator;
  program->types.pool = &program->pool;
  program->has_f16 = one_in(random, 3) && !dialect.without_f16;
  g->avoided = choose_avoided(random);
  choose_palette(g);

  const Type *words = array_type(g->types, scalar_type(g->types, U32), TURNS);
  Symbol *digests = add_buffer(g, SPACE_STORAGE, "", words, words->size);
  digests->name = "digests";
  program->digests = digests;
  const Symbol *inputs = add_noise(g);
  add_buffers(g);
  add_private_variable(g);
  const Symbol *team = add_workgroup_variable(g);

  for (uint32_t count = below(random, MAX_FUNCTIONS); count; count--) add_function(g);
  add_entry_point(g, inputs, team);
}
