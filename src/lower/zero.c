// The guarantee that workgroup memory starts as zero: see "`var` Declarations". The invocations
// share each array's elements, since one store of a large zero is slow both to compile and to run.

#include "lower/builtins.h"
#include "lower/memory.h"
#include "lower/stages.h"

// The way from a variable down to one of its parts, through all the elements of any arrays.
typedef struct PathStep {
  const struct PathStep *outer; // Null for the variable itself.
  uint32_t member;              // Of a struct.
  uint32_t array_count;         // Or 0, for a member.
  uint32_t part_count;          // How many such parts the variable has.
} PathStep;

typedef struct {
  Lowering *l;
  Place variable;
  // Parts that there are equally many of share one loop or test. This is the one that is open.
  uint32_t part_count;
  IrValue counter; // If it is a loop.
} Zeroing;

// --- Sharing the parts among the invocations -----------------------------------------------------

static void end_sharing(Zeroing *z) {
  uint32_t invocations = invocation_count(z->l->entry.attrs);
  if (z->part_count > invocations)
    end_counted_loop(z->l, z->counter, invocations);
  else if (z->part_count && z->part_count < invocations)
    emit_statement(z->l, IR_END_IF, NO_IR_VALUE);
  z->part_count = 0;
}

// Gives the number of the part that this invocation is to zero.
static IrValue share_parts(Zeroing *z, uint32_t part_count) {
  Lowering *l = z->l;
  uint32_t invocations = invocation_count(l->entry.attrs);
  IrValue own = load_builtin(l, IR_BUILTIN_LOCAL_INVOCATION_INDEX);
  if (part_count != z->part_count) {
    end_sharing(z);
    z->part_count = part_count;
    if (part_count > invocations) z->counter = begin_counted_loop(l, own, part_count);
    if (part_count < invocations)
      emit_statement(l, IR_IF, emit_compare(l, IR_LESS, own, constant_u32(l, part_count)));
  }
  return part_count > invocations ? emit_load(l, z->counter) : own;
}

// --- Parts ---------------------------------------------------------------------------------------

static Place find_part(Zeroing *z, const PathStep *step, IrValue number) {
  Lowering *l = z->l;
  context_spend(l->context, STEPS_PER_LOOKUP, l->emitter.span);
  if (!step->outer) return z->variable;
  if (!step->array_count) {
    Place parent = find_part(z, step->outer, number);
    return place_part(l, &parent, step->member);
  }
  IrValue index = number, rest = constant_u32(l, 0);
  if (step->outer->part_count > 1) {
    index = emit_with_int(l, IR_REMAINDER, number, step->array_count);
    rest = emit_with_int(l, IR_DIVIDE, number, step->array_count);
  }
  Place parent = find_part(z, step->outer, rest);
  return place_element(l, &parent, index);
}

static void zero_part(Zeroing *z, const PathStep *step) {
  Lowering *l = z->l;
  Place part = find_part(z, step, share_parts(z, step->part_count));
  const IrType *type = type_of(l, part.at);
  // Some drivers lose an atomic store here, and none an exchange.
  if (type->kind == IR_TYPE_ATOMIC)
    emit(l, IR_ATOMIC_EXCHANGE, type->element, 0,
         OPERANDS(part.at, constant_zero(l, type->element)));
  else
    emit_store(l, part.at, constant_zero(l, type_id_of(l, part.at)));
}

// A struct with too many parts is stored whole, atomics and all: no function can take part of it.
static void zero_type(Zeroing *z, const PathStep *step, TypeId id) {
  const Type *type = module_type(z->l->module, id);
  bool is_split = type->kind == TYPE_STRUCT && type->flags & (TYPE_HAS_ARRAY | TYPE_HAS_ATOMIC) &&
                  !has_too_many_parts(z->l, id);
  if (type->kind == TYPE_ARRAY) {
    zero_type(z, &(PathStep){step, 0, type->count, step->part_count * type->count}, type->element);
  } else if (is_split) {
    for (uint32_t i = 0; i < type->count; i++)
      zero_type(z, &(PathStep){step, i, 0, step->part_count}, type->members[i].type);
  } else {
    zero_part(z, step);
  }
}

static void zero_words(Zeroing *z) {
  IrValue words = z->variable.at;
  IrValue index = share_parts(z, type_of(z->l, words)->count);
  emit_store(z->l, emit_element(z->l, words, index), constant_u32(z->l, 0));
}

void zero_workgroup_memory(Lowering *l) {
  const Target *target = l->target;
  if (!target->guarantees.zeroes_workgroup_memory || target->memory.device_zeroes_workgroup_memory)
    return;
  Zeroing z = {l};
  FOR_EACH(const DeclId, decl, &l->entry.usage->reached) {
    if (decl_info(l->module, *decl)->space != SPACE_WORKGROUP) continue;
    z.variable = variable_place(l, *decl);
    if (is_untyped(&z.variable))
      zero_words(&z);
    else
      zero_type(&z, &(PathStep){.part_count = 1}, z.variable.type);
  }
  if (!z.part_count) return;
  end_sharing(&z);
  emit_barrier(l, IR_BARRIER_WORKGROUP);
}
