// Declares variables, and records what the entry points do with those that are resources.

#include "lower/memory.h"
#include "lower/textures.h"

static const uint8_t ir_spaces[] = {
    [SPACE_FUNCTION] = IR_SPACE_FUNCTION,   [SPACE_PRIVATE] = IR_SPACE_PRIVATE,
    [SPACE_WORKGROUP] = IR_SPACE_WORKGROUP, [SPACE_UNIFORM] = IR_SPACE_UNIFORM,
    [SPACE_STORAGE] = IR_SPACE_STORAGE,     [SPACE_IMMEDIATE] = IR_SPACE_IMMEDIATE,
    [SPACE_HANDLE] = IR_SPACE_HANDLE,
};

IrValue add_variable(Lowering *l, IrVariable variable) {
  variable.span = l->emitter.span;
  variable.place = emit(l, IR_GLOBAL, variable.type, l->ir.variables.count, NULL, 0);
  ARRAY_PUSH(l->arena, &l->ir.variables, variable);
  return variable.place;
}

IrValue add_private(Lowering *l, const char *name, IrValue initializer) {
  return add_variable(l, (IrVariable){umber_str(name), .type = type_id_of(l, initializer),
                                      .space = IR_SPACE_PRIVATE, .initializer = initializer});
}

Place local_place(Lowering *l, TypeId type, IrValue initializer) {
  IrValue variable = emit_variable(l, lower_type(l, type), initializer, NULL);
  return (Place){type, variable, .space = IR_SPACE_FUNCTION};
}

Place table_place(Lowering *l, ValueId value) {
  IrValue table = {map_get(&l->variables.tables, value.index)};
  if (!table.index) {
    table = add_private(l, "table", lower_constant(l, value));
    ARRAY_LAST(&l->ir.variables).is_constant = true;
    map_set(l->arena, &l->variables.tables, value.index, table.index);
  }
  return (Place){value_get(&l->module->values, value).type, table, .space = IR_SPACE_PRIVATE};
}

// --- Resources -----------------------------------------------------------------------------------

IrValue add_resource(Lowering *l, DeclId decl, IrVariable variable) {
  ResourceNote note = shader_note(l->shader, decl);
  variable.name = decl_name(l, decl);
  variable.is_volatile = note.is_volatile;
  variable.is_aliased = note.is_aliased;
  ARRAY_PUSH(l->arena, &l->variables.resources, (Resource){decl, l->ir.variables.count});
  return add_variable(l, variable);
}

void add_resource_uses(Lowering *l, DeclId decl, uint32_t uses) {
  *map_at(l->arena, &l->variables.uses, decl.index) |= uses;
}

// Whether the code has the barrier that orders its accesses.
static bool has_own_barrier(const Lowering *l, const IrVariable *variable) {
  IrBarrier barrier = variable->space == IR_SPACE_STORAGE ? IR_BARRIER_STORAGE : IR_BARRIER_TEXTURE;
  return l->variables.barriers >> barrier & 1;
}

// One variable serves all the entry points, so its uses are those of all.
void finish_resources(Lowering *l) {
  FOR_EACH(const Resource, resource, &l->variables.resources) {
    IrVariable *variable = &l->ir.variables.items[resource->variable];
    uint32_t uses = map_get(&l->variables.uses, resource->decl.index);
    variable->is_read = uses & USE_READ;
    variable->is_written = uses & USE_WRITE;
    bool may_change = variable->is_written || variable->is_aliased;
    variable->is_coherent = may_change && has_own_barrier(l, variable);
  }
}

// --- Module-scope variables ----------------------------------------------------------------------

static IrTypeId declared_type(Lowering *l, DeclId decl, const Place *place) {
  const Type *type = place_type(l, place);
  if (!ir_space_has_layout(place->space)) check_type_size(l, type->size);
  if (!is_untyped(place)) return lower_stored_type(l, place->type);
  uint32_t size = type->flags & TYPE_HAS_RUNTIME_SIZE ? 0 : type->size;
  return untyped_variable_type(l, place->form, MAX(size, host_bytes_in(l, decl)));
}

static IrValue initializer_of(Lowering *l, DeclId decl, const IrVariable *variable) {
  ExprId init = ast_decl(l->ast, decl)->init;
  if (init.index) return lower_constant(l, expr_info(l->module, init)->value);
  bool is_zeroed_by_device = variable->space == IR_SPACE_WORKGROUP &&
                             l->target->guarantees.zeroes_workgroup_memory &&
                             l->target->memory.device_zeroes_workgroup_memory;
  if (variable->space == IR_SPACE_PRIVATE || is_zeroed_by_device)
    return constant_zero(l, variable->type);
  return NO_IR_VALUE;
}

static Place declare_memory(Lowering *l, DeclId decl) {
  const DeclInfo *info = decl_info(l->module, decl);
  Place place = {info->type, .space = ir_spaces[info->space], .form = choose_memory_form(l, decl)};
  // A private variable is passed like a local one, which needs fewer copies of functions.
  if (place.space != IR_SPACE_PRIVATE) place.root = decl;

  IrVariable variable = {decl_name(l, decl), .type = declared_type(l, decl, &place),
                         .space = place.space, .is_writable = info->access & ACCESS_WRITE};
  variable.initializer = initializer_of(l, decl, &variable);
  if (decl_is_resource(l->module, decl)) {
    variable.slot = (umber_slot){info->attrs->point, shader_note(l->shader, decl).index};
    place.at = add_resource(l, decl, variable);
  } else {
    if (place.space == IR_SPACE_IMMEDIATE) variable.slot = l->shader->immediates;
    place.at = add_variable(l, variable);
  }
  return place;
}

Place variable_place(Lowering *l, DeclId decl) {
  Variables *variables = &l->variables;
  MaybeIndex found = map_get_index(&variables->place_indices, decl.index);
  if (has_index(found)) return variables->places.items[index_of(found)];
  Place place = declare_memory(l, decl);
  map_set_index(l->arena, &variables->place_indices, decl.index, variables->places.count);
  ARRAY_PUSH(l->arena, &variables->places, place);
  return place;
}

bool declare_reached_variables(Lowering *l, const Usage *usage) {
  bool writes_resources = false;
  FOR_EACH(const DeclId, decl, &usage->reached) {
    if (ast_decl(l->ast, *decl)->kind != DECL_VAR) continue;
    l->emitter.span = ast_decl(l->ast, *decl)->span;
    if (decl_info(l->module, *decl)->space == SPACE_HANDLE)
      declare_handle(l, *decl);
    else
      variable_place(l, *decl);
    if (!decl_is_resource(l->module, *decl)) continue;
    uint32_t uses = usage_of(usage, *decl);
    add_resource_uses(l, *decl, uses);
    writes_resources |= (uses & USE_WRITE) != 0;
  }
  return writes_resources;
}
