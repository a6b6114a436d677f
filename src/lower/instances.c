// Calls, and the functions that they reach. A function is lowered once for each key: what kind of
// function it is, which one, whether its writes need a guard, and then what arguments.c fixes about
// its arguments. Entry points share the instances that they have in common.

#include "lower/expression.h"
#include "lower/functions.h"
#include "lower/memory.h"
#include "lower/stages.h"

typedef enum { USER_FUNCTION, LOADER, STORER } InstanceKind;

// A call whose arguments are being passed.
typedef struct {
  InstanceKind kind;
  uint32_t subject; // The function's DeclId, or the TypeId that is moved.
  uint32_t first_key, first_operand;
} PendingCall;

uint32_t add_function(Lowering *l, umber_string name, IrTypeId result, uint32_t rank) {
  ARRAY_PUSH(l->arena, &l->ir.functions, (IrFunction){name, l->emitter.span, result, rank});
  ARRAY_PUSH(l->arena, &l->instances.all, (Instance){0});
  return l->ir.functions.count - 1;
}

// --- Finding an instance -------------------------------------------------------------------------

static uint32_t hash_key(const Instances *instances, Range key) {
  uint64_t hash = 0;
  for (uint32_t i = key.first; i < key.end; i++) hash = hash_mix(hash, instances->keys.items[i]);
  return hash_finish(hash);
}

static MaybeIndex find_instance(const Instances *instances, Range key, uint32_t hash) {
  Probe probe = interner_probe(hash);
  for (uint32_t function; (function = interner_next(&instances->by_key, &probe));) {
    const Instance *instance = &instances->all.items[function];
    if (range_count(instance->key) == range_count(key) &&
        memcmp(instances->keys.items + instance->key.first, instances->keys.items + key.first,
               range_count(key) * sizeof(uint32_t)) == 0)
      return some_index(function);
  }
  return NO_INDEX;
}

static void count_copy(Lowering *l) {
  if (++l->instances.copy_count > l->context->limits[UMBER_LIMIT_SPECIALIZED_COPIES])
    context_exceed(l->context, UMBER_LIMIT_SPECIALIZED_COPIES, l->emitter.span);
}

// The source pays for a function's first instance. Any other is work, and a second one for the same
// entry point is a specialised copy.
static void charge_instance(Lowering *l, const PendingCall *call, uint64_t body_size) {
  uint64_t function = key_pair(call->kind, call->subject);
  uint32_t entry_point = l->ir.entry_points.count - 1;
  MaybeIndex earlier = map_get_index(&l->instances.last_entry_points, function);
  map_set_index(l->arena, &l->instances.last_entry_points, function, entry_point);
  if (!has_index(earlier)) return;
  if (index_of(earlier) == entry_point) count_copy(l);
  context_spend(l->context, body_size, l->emitter.span);
}

static uint32_t add_user_function(Lowering *l, const PendingCall *call) {
  DeclId decl = {call->subject};
  const Global *global = ast_global(l->ast, decl);
  charge_instance(l, call, range_count(global->exprs) + range_count(global->stmts));
  // The functions that move values come first, by how deeply their types nest.
  uint32_t rank = MAX_TYPE_DEPTH + 1 + global_info(l->module, decl)->position;
  uint32_t function =
      add_function(l, decl_name(l, decl), lower_type(l, decl_info(l->module, decl)->type), rank);
  l->ir.functions.items[function].span = ast_decl(l->ast, decl)->span;
  return function;
}

static uint32_t add_mover(Lowering *l, const PendingCall *call) {
  TypeId id = {call->subject};
  const Type *type = module_type(l->module, id);
  // Each part that it names repeats the path to the place, which is about as long as the key.
  uint64_t parts =
      is_worth_a_loop(type) ? MOST_INLINE_PARTS : (uint64_t)type->count * MOST_INLINE_PARTS;
  uint64_t path_length = l->instances.keys.count - call->first_key;
  parts = MIN(parts, unrolled_part_count(l, id));
  charge_instance(l, call, parts * path_length * STEPS_PER_LOOKUP);
  Text name = {.arena = l->arena};
  text_add(&name, call->kind == LOADER ? "load_" : "store_");
  text_add(&name, type->kind == TYPE_STRUCT ? show_name(l->context, type->name) : "array");
  IrTypeId result = call->kind == LOADER ? lower_type(l, id) : IR_VOID;
  return add_function(l, text_string(&name), result, type->depth);
}

// --- Calls ---------------------------------------------------------------------------------------

static PendingCall begin_call(Lowering *l, InstanceKind kind, uint32_t subject) {
  PendingCall call = {kind, subject, l->instances.keys.count, stack_height(l)};
  push_key(l, kind);
  push_key(l, subject);
  push_key(l, kind == USER_FUNCTION && guards_writes(l));
  return call;
}

static IrValue emit_call(Lowering *l, const PendingCall *call, uint32_t function) {
  return emit_pushed(l, IR_CALL, l->ir.functions.items[function].result, function,
                     call->first_operand);
}

static IrValue end_call(Lowering *l, const PendingCall *call) {
  Instances *instances = &l->instances;
  if (stack_height(l) - call->first_operand > MAX_PARAMETERS)
    context_exceed_fixed(l->context, "parameter", MAX_PARAMETERS, l->emitter.span);
  Range key = {call->first_key, instances->keys.count};
  context_spend(l->context, range_count(key), l->emitter.span);
  uint32_t hash = hash_key(instances, key);
  MaybeIndex found = find_instance(instances, key, hash);
  if (has_index(found)) {
    instances->keys.count = key.first;
    return emit_call(l, call, index_of(found));
  }

  uint32_t function = call->kind == USER_FUNCTION ? add_user_function(l, call) : add_mover(l, call);
  IrValue first_call = emit_call(l, call, function);
  instances->all.items[function] = (Instance){key, first_call};
  interner_add(l->arena, &instances->by_key, hash, function); // A wrapper has index 0.
  return first_call;
}

IrValue lower_user_call(Lowering *l, ExprId id) {
  ExprList args = ast_args(l->ast, id);
  PendingCall call = begin_call(l, USER_FUNCTION, ast_callee(l->ast, id)->ident.decl.index);
  FOR_EACH(const ExprId, arg, &args) {
    Operand operand = operand_of(l, *arg);
    if (operand.kind == OPERAND_HANDLE) pass_handle(l, operand.handle);
    if (operand.kind == OPERAND_PLACE) pass_place(l, &operand.place);
    if (operand.kind == OPERAND_VALUE)
      pass_value(l, expr_info(l->module, *arg)->type, operand.value);
  }
  return end_call(l, &call);
}

IrValue call_entry_function(Lowering *l, DeclId function, uint32_t base) {
  PendingCall call = begin_call(l, USER_FUNCTION, function.index);
  call.first_operand = base;
  return end_call(l, &call);
}

IrValue call_loader(Lowering *l, const Place *place) {
  PendingCall call = begin_call(l, LOADER, place->type.index);
  pass_place(l, place);
  return end_call(l, &call);
}

void call_storer(Lowering *l, const Place *place, IrValue value) {
  PendingCall call = begin_call(l, STORER, place->type.index);
  pass_place(l, place);
  pass_value(l, place->type, value);
  end_call(l, &call);
}

// --- Bodies --------------------------------------------------------------------------------------

static Operand receive_parameter(Lowering *l, Arguments *arguments, DeclId parameter) {
  const DeclInfo *info = decl_info(l->module, parameter);
  const Type *type = module_type(l->module, info->type);
  umber_string name = decl_name(l, parameter);
  if (type_is_handle(type)) return handle_operand(receive_handle(l, arguments));
  if (type->kind == TYPE_POINTER)
    return place_operand(receive_place(l, arguments, type->element, info->uses & USE_WRITE, name));
  Operand operand = receive_value(l, arguments, info->type, name);
  if (info->attrs->builtin) set_known_range(l, operand.value, builtin_input_range(l, parameter));
  return operand;
}

static void lower_user_function(Lowering *l, Arguments *arguments, DeclId function) {
  l->function.decl = function;
  ARRAY_RESERVE(l->arena, &l->function.locals, range_count(ast_global(l->ast, function)->decls));
  FOR_IDS(DeclId, parameter, ast_children(l->ast, function))
    bind_local(l, parameter, receive_parameter(l, arguments, parameter));
  lower_body(l);
}

static void lower_mover(Lowering *l, Arguments *arguments, InstanceKind kind, TypeId type) {
  Place place = receive_place(l, arguments, type, kind == STORER, umber_str("place"));
  if (kind == LOADER) {
    emit_statement(l, IR_RETURN, load_parts(l, &place));
    return;
  }
  Operand value = receive_value(l, arguments, type, umber_str("value"));
  store_parts(l, &place, value.kind == OPERAND_PLACE ? load_place(l, &value.place) : value.value);
  emit_statement(l, IR_RETURN, NO_IR_VALUE);
}

static void lower_instance(Lowering *l, uint32_t function) {
  l->emitter.span = l->ir.functions.items[function].span;
  begin_function(l, function);
  Arguments arguments = declare_parameters(l, &l->instances.all.items[function]);
  InstanceKind kind = (InstanceKind)receive_key(l, &arguments);
  uint32_t subject = receive_key(l, &arguments);
  receive_key(l, &arguments); // Whether writes need a guard, which the entry point says too.
  if (kind == USER_FUNCTION)
    lower_user_function(l, &arguments, (DeclId){subject});
  else
    lower_mover(l, &arguments, kind, (TypeId){subject});
  end_function(l, function);
}

void lower_called_functions(Lowering *l, uint32_t wrapper) {
  for (uint32_t function = wrapper + 1; function < l->ir.functions.count; function++)
    lower_instance(l, function);
}
