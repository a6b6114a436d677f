// Lowers each entry point, and then all that it calls. An entry point's own function is a wrapper:
// it zeroes workgroup memory, loads the inputs, calls the user's function and stores the outputs.

#include "lower/builtins.h"
#include "lower/functions.h"
#include "lower/memory.h"
#include "lower/stages.h"
#include "lower/textures.h"

static IrStage lower_stage(Stage stage) {
  if (stage == STAGE_VERTEX) return IR_STAGE_VERTEX;
  return stage == STAGE_FRAGMENT ? IR_STAGE_FRAGMENT : IR_STAGE_COMPUTE;
}

static void lower_wrapper(Lowering *l, uint32_t function) {
  Span span = l->emitter.span;
  begin_function(l, function);
  if (l->entry.usage->stage == STAGE_COMPUTE) zero_workgroup_memory(l);
  prepare_subgroup_lanes(l);
  uint32_t base = stack_height(l);
  push_inputs(l);
  l->emitter.span = span;
  IrValue result = call_entry_function(l, l->entry.usage->entry, base);
  kill_if_discarded(l);
  store_outputs(l, result);
  emit_statement(l, IR_RETURN, NO_IR_VALUE);
  end_function(l, function);
}

static void lower_entry_point(Lowering *l, const Usage *usage) {
  const Attributes *attrs = decl_info(l->module, usage->entry)->attrs;
  l->entry = (CurrentEntry){usage, attrs};
  IrEntryPoint entry = {.name = decl_name(l, usage->entry),
                        .stage = lower_stage(usage->stage),
                        .subgroup_size = attrs->subgroup_size,
                        .writes_resources = declare_reached_variables(l, usage)};
  memcpy(entry.workgroup_size, attrs->workgroup_size, sizeof entry.workgroup_size);
  l->emitter.span = ast_decl(l->ast, usage->entry)->span;
  entry.function = add_function(l, entry.name, IR_VOID, UINT32_MAX);
  entry.first_variable = l->ir.variables.count;
  ARRAY_PUSH(l->arena, &l->ir.entry_points, entry);

  lower_wrapper(l, entry.function);
  ARRAY_LAST(&l->ir.entry_points).end_variable = l->ir.variables.count;
  lower_called_functions(l, entry.function);
}

static uint32_t usual_instruction_count(uint32_t expr_count, uint32_t stmt_count) {
  return expr_count / 4 * 3 + stmt_count;
}

// About what the entry points will take, so that the arrays seldom move. They may share functions.
static void reserve_instructions(Lowering *l) {
  enum { FOR_A_WRAPPER = 48 };
  uint32_t count = 0, most = usual_instruction_count(l->ast->exprs.count, l->ast->stmts.count);
  for (uint32_t i = 0; i < l->shader->entries.count && count < most; i++) {
    FOR_EACH(const DeclId, decl, &l->shader->entries.items[i]->reached) {
      if (ast_decl(l->ast, *decl)->kind != DECL_FUNCTION) continue;
      const Global *global = ast_global(l->ast, *decl);
      count += usual_instruction_count(range_count(global->exprs), range_count(global->stmts));
    }
  }
  count = MIN(count, most) + FOR_A_WRAPPER + (l->shader->entries.count - 1) * (FOR_A_WRAPPER / 4);
  ARRAY_RESERVE(l->arena, &l->ir.instructions, count);
  ARRAY_RESERVE(l->arena, &l->ir.operands, (size_t)count * 2);
  ARRAY_PUSH(l->arena, &l->ir.instructions, (IrInstruction){IR_NONE, .type = IR_VOID});
}

const Ir *lower_shader(Context *context, const Shader *shader, const Target *target) {
  Lowering l = {.context = context,
                .arena = &context->scratch,
                .shader = shader,
                .module = shader->module,
                .ast = &shader->module->ast,
                .target = target};
  ir_init(&l.ir, l.arena);
  l.ir.features = l.module->available;
  reserve_instructions(&l);
  index_host_values(&l);
  declare_sampler_pairs(&l);
  for (uint32_t i = 0; i < shader->entries.count; i++)
    lower_entry_point(&l, shader->entries.items[i]);
  finish_resources(&l);
  ARRAY_RELEASE(l.arena, &l.expression.operands);
  ARRAY_RELEASE(l.arena, &l.function.locals);
  map_release(l.arena, &l.constants.by_bits);
  map_release(l.arena, &l.constants.by_value);
  map_release(l.arena, &l.known.indices);
  return arena_copy(l.arena, &l.ir, sizeof l.ir);
}
