// From SPIR-V 1.4, an entry point lists every module-scope variable that its functions name. Entry
// points share functions, so each function's are recorded once, and gathered along the calls.

#include "writer/spirv/writer.h"

// Whether this is the first time, since References.mark last changed.
static bool mark(References *references, const IrInstruction *reference) {
  uint32_t *marks =
      reference->op == IR_CALL ? references->function_marks : references->variable_marks;
  bool is_new = marks[reference->literal] != references->mark;
  marks[reference->literal] = references->mark;
  return is_new;
}

void begin_references(Writer *w, uint32_t function) {
  References *references = &w->references;
  if (function == 0) {
    references->starts = NEW(w->arena, uint32_t, w->ir->functions.count + 1);
    references->function_marks = NEW(w->arena, uint32_t, w->ir->functions.count);
    references->variable_marks = NEW(w->arena, uint32_t, w->ir->variables.count);
  }
  references->starts[function] = references->all.count;
  references->mark++;
}

void add_reference(Writer *w, IrValue global_or_call) {
  if (mark(&w->references, ir_at(w->ir, global_or_call)))
    ARRAY_PUSH(w->arena, &w->references.all, global_or_call);
}

void list_referenced_variables(Writer *w, const IrEntryPoint *entry, Words *interface) {
  References *references = &w->references;
  references->starts[w->ir->functions.count] = references->all.count;
  references->mark++;
  Words pending = {0};
  ARRAY_PUSH(w->arena, &pending, entry->function);
  while (pending.count) {
    uint32_t function = ARRAY_POP(&pending);
    uint32_t first = references->starts[function], end = references->starts[function + 1];
    context_spend(w->context, 1 + end - first, w->span);
    for (uint32_t i = first; i < end; i++) {
      IrValue value = references->all.items[i];
      const IrInstruction *reference = ir_at(w->ir, value);
      if (!mark(references, reference)) continue;
      if (reference->op == IR_CALL) {
        ARRAY_PUSH(w->arena, &pending, reference->literal);
        continue;
      }
      IrSpace space = w->ir->variables.items[reference->literal].space;
      bool is_listed = space == IR_SPACE_INPUT || space == IR_SPACE_OUTPUT;
      if (!is_listed) ARRAY_PUSH(w->arena, interface, w->ids[value.index]);
    }
  }
  ARRAY_RELEASE(w->arena, &pending);
}
