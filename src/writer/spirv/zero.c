// Zeroes workgroup memory before the entry point runs. The invocations share each array's elements,
// since one store of a whole large null is slow both to compile and to run.

#include "writer/spirv/core.h"

// The way from a variable down to one of its parts, through all elements of any arrays.
typedef struct Step {
  const struct Step *outer;
  uint32_t member; // Or NOT_A_MEMBER.
  uint32_t count;  // Of an array.
  uint32_t total;  // How many such parts the variable has.
} Step;

uint32_t invocation_count(const Writer *w) {
  const uint32_t *size = decl_info(w->module, w->entry->entry)->attrs->workgroup_size;
  uint64_t area = MIN((uint64_t)size[0] * size[1], INT32_MAX);
  return (uint32_t)MIN(area * size[2], INT32_MAX);
}

// The part that has this number.
static Place find_part(Writer *w, const Place *variable, const Step *step, Id number) {
  if (!step->outer) return *variable;
  if (step->member != NOT_A_MEMBER) {
    Place parent = find_part(w, variable, step->outer, number);
    return place_part(w, &parent, step->member);
  }
  Id index = number, rest = constant_u32(w, 0);
  if (step->outer->total > 1) {
    Id count = constant_u32(w, step->count);
    index = EMIT(w, SpvOpUMod, U32_TYPE, number, count);
    rest = EMIT(w, SpvOpUDiv, U32_TYPE, number, count);
  }
  Place parent = find_part(w, variable, step->outer, rest);
  return place_element(w, &parent, index);
}

static void zero_part(Writer *w, const Place *variable, const Step *step, Id number) {
  if (variable->is_raw) {
    Id pointer = pointer_to(w, SPACE_WORKGROUP, U32_TYPE);
    EMIT_VOID(w, SpvOpStore, EMIT_TYPED(w, SpvOpAccessChain, pointer, variable->base, number),
              constant_u32(w, 0));
    return;
  }
  Place part = find_part(w, variable, step, number);
  const Type *type = module_type(w->module, part.type);
  if (type->kind == TYPE_ATOMIC)
    EMIT_VOID(w, SpvOpAtomicStore, place_pointer(w, &part), constant_u32(w, SpvScopeWorkgroup),
              constant_u32(w, SpvMemorySemanticsMaskNone), constant_zero(w, type->element));
  else
    store_place(w, &part, constant_zero(w, part.type));
}

static void zero_all(Writer *w, const Place *variable, const Step *step) {
  uint32_t invocations = invocation_count(w);
  Id own = load_builtin_input(w, WORD_local_invocation_index, U32_TYPE);
  if (step->total > invocations) {
    CountedLoop loop = begin_counted_loop(w, own);
    zero_part(w, variable, step, loop.index);
    end_counted_loop(w, loop, invocations, step->total);
    return;
  }
  Selection selection = {0};
  if (step->total < invocations)
    selection = begin_if(w, EMIT(w, SpvOpULessThan, BOOL_TYPE, own, constant_u32(w, step->total)));
  zero_part(w, variable, step, own);
  end_if(w, selection);
}

static void zero_type(Writer *w, const Place *variable, const Step *step, const Type *type) {
  if (type->kind == TYPE_ARRAY) {
    Step inner = {step, NOT_A_MEMBER, type->count, step->total * type->count};
    zero_type(w, variable, &inner, module_type(w->module, type->element));
  } else if (type->kind == TYPE_STRUCT && type->flags & (TYPE_HAS_ARRAY | TYPE_HAS_ATOMIC)) {
    for (uint32_t i = 0; i < type->count; i++)
      zero_type(w, variable, &(Step){step, i, 0, step->total},
                module_type(w->module, type->members[i].type));
  } else {
    zero_all(w, variable, step);
  }
}

void zero_workgroup_memory(Writer *w) {
  if (w->desc->disable_workgroup_init ||
      w->desc->device & UMBER_VK_SHADER_ZERO_INITIALIZE_WORKGROUP_MEMORY)
    return;
  bool has_zeroed = false;
  FOR_EACH(const DeclId, decl, &w->entry->reached) {
    if (decl_info(w->module, *decl)->space != SPACE_WORKGROUP) continue;
    const Type *type = decl_type(w->module, *decl);
    Place variable = variable_place(w, *decl);
    zero_type(w, &variable, &(Step){.total = variable.is_raw ? (type->size + 3) / 4 : 1}, type);
    has_zeroed = true;
  }
  if (!has_zeroed) return;
  Id scope = constant_u32(w, SpvScopeWorkgroup);
  EMIT_VOID(w, SpvOpControlBarrier, scope, scope,
            constant_u32(w, SpvMemorySemanticsAcquireReleaseMask |
                                SpvMemorySemanticsWorkgroupMemoryMask));
}
