// Sets up memory, and gives the invocations their turns.

#include "reference/machine.h"

static const Memory *global_memory(Pool *pool, const Symbol *variable) {
  uint32_t size = variable->contents ? variable->buffer_size : variable->type->size;
  Memory *memory = new_memory(pool, size);
  if (variable->contents) memcpy(memory->bytes, variable->contents, size);
  if (variable->initializer)
    store_words(memory, 0, variable->type, variable->initializer->value.words);
  if (variable->space == SPACE_WORKGROUP) {
    memory->is_unwritten = pool_array(pool, size, sizeof(bool));
    memset(memory->is_unwritten, true, size);
  }
  return memory;
}

// `first` is the workgroup's first invocation, or null if this is it.
static void start_invocation(Machine *machine, const Program *program, const Machine *first,
                             uint32_t lane) {
  Slot *slots = machine->slots = pool_array(machine->pool, program->symbol_count, sizeof(Slot));
  for (uint32_t i = 0; i < program->global_count; i++) {
    const Symbol *global = program->globals[i];
    if (global->kind != SYMBOL_VARIABLE) {
      slots[global->id].value = global->initializer->value;
    } else if (first && global->space != SPACE_PRIVATE) {
      slots[global->id] = first->slots[global->id];
    } else {
      slots[global->id].address.memory = global_memory(machine->pool, global);
    }
  }
  slots[program->lane->id].value = (Value){{lane}};
  slots[program->lane_id->id].value = (Value){{lane % program->width, lane / program->width}};
}

Outcome interpret(const Program *program, Pool *pool) {
  uint32_t lanes = program->width * program->height;
  Machine *machines = pool_array(pool, lanes, sizeof *machines);
  for (uint32_t lane = 0; lane < lanes; lane++) {
    machines[lane].pool = pool;
    start_invocation(&machines[lane], program, lane ? machines : NULL, lane);
  }

  Outcome outcome = {0};
  uint32_t iterations = 0;
  for (uint32_t turn = 0; turn < TURNS; turn++) {
    Machine *machine = &machines[turn % lanes];
    machine->slots[program->turn->id].value = (Value){{turn}};
    machine->iterations = iterations;
    execute(machine, program->body);
    const Symbol *digests = program->digests;
    store_words(machine->slots[digests->id].address.memory, part_offset(digests->type, turn),
                digests->type->element, &machine->digest);
    iterations = machine->iterations;
    outcome.needs |= machine->needs;
  }

  for (uint32_t i = 0; i < program->global_count; i++) {
    const Symbol *global = program->globals[i];
    if (global->contents) outcome.buffers[i] = *machines->slots[global->id].address.memory;
  }
  return outcome;
}
