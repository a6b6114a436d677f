// Functions and calls. SPIR-V can pass only a whole Function or Private variable by pointer, so a
// function is written once for each way in which it gets its pointers and handles.
//
// What is fixed about such an argument goes in the instance's key, and the rest in parameters:
//
//                     key                                     parameters
//   a handle          variable, has index, is non-uniform     its index
//   a raw place       root                                    its offset and its end
//   any other place   root, base type, length, members...     its base if it has no root, indices

#include "writer/spirv/builtins.h"
#include "writer/spirv/core.h"

Id begin_function(Writer *w, Id id, TypeId result, const Id *parameter_types, uint32_t count) {
  Core *core = w->core;
  Id signature[MAX_PARAMETERS + 1] = {type_id(w, result)};
  for (uint32_t i = 0; i < count; i++) signature[i + 1] = parameter_types[i];
  Id type = intern_type(w, SpvOpTypeFunction, signature, count + 1), first = w->next_id;
  put_words(w, &w->functions, SpvOpFunction,
            WORDS(signature[0], id, SpvFunctionControlMaskNone, type));
  for (uint32_t i = 0; i < count; i++)
    put_words(w, &w->functions, SpvOpFunctionParameter, WORDS(parameter_types[i], new_id(w)));
  w->block = new_id(w);
  put_words(w, &w->functions, SpvOpLabel, WORDS(w->block));
  w->code.count = core->local_variables.count = core->local_variable_count = core->links.count = 0;
  return first;
}

void end_function(Writer *w) {
  append_words(w, &w->functions, &w->core->local_variables);
  append_words(w, &w->functions, &w->code);
  put_words(w, &w->functions, SpvOpFunctionEnd, NULL, 0);
}

// --- Calls ---------------------------------------------------------------------------------------

static void push_key(Writer *w, uint32_t word) { ARRAY_PUSH(w->arena, &w->core->keys, word); }

static void pass_handle(Writer *w, Handle handle) {
  push_key(w, handle.variable.index);
  push_key(w, handle.index != 0);
  push_key(w, handle.is_non_uniform);
  if (!handle.index) return;
  push_id(w, handle.index);
  need_indexing(w, handle); // Even a constant becomes a parameter.
}

static void pass_path(Writer *w, uint32_t path) {
  if (!path) return;
  Link link = w->core->links.items[path - 1];
  pass_path(w, link.previous);
  push_key(w, link.member);
  if (link.member != NOT_A_MEMBER) return;
  push_id(w, link.is_signed ? EMIT(w, SpvOpBitcast, U32_TYPE, link.index) : link.index);
}

static void pass_place(Writer *w, const Place *place) {
  push_key(w, place->root.index);
  if (place->is_raw) {
    Id fixed = constant_u32(w, place->fixed_offset);
    push_id(w, place->offset ? EMIT(w, SpvOpIAdd, U32_TYPE, place->offset, fixed) : fixed);
    push_id(w, raw_end(w, place));
    return;
  }
  push_key(w, place->base_type.index);
  push_key(w, place->path ? w->core->links.items[place->path - 1].length : 0);
  if (!place->root.index) push_id(w, place->base);
  pass_path(w, place->path);
}

static void count_instance(Writer *w, DeclId function) {
  bool is_copy = recall(w, KNOWN_FUNCTION, function.index) == w->entry->entry.index;
  remember(w, KNOWN_FUNCTION, function.index, w->entry->entry.index);
  if (!is_copy) return;
  if (++w->core->copy_count > w->context->limits[UMBER_LIMIT_SPECIALIZED_COPIES])
    context_exceed(w->context, UMBER_LIMIT_SPECIALIZED_COPIES, w->span);
  const Global *global = ast_global(w->ast, function);
  context_spend(w->context, range_count(global->exprs) + range_count(global->stmts), w->span);
}

// The key is what has been pushed since `first`.
static Id find_instance(Writer *w, DeclId function, uint32_t first) {
  Core *core = w->core;
  Range key = {first, core->keys.count};
  uint64_t mixed = function.index;
  for (uint32_t i = key.first; i < key.end; i++) mixed = hash_mix(mixed, core->keys.items[i]);
  uint32_t hash = hash_finish(mixed);
  Probe probe = interner_probe(hash);
  for (uint32_t index; (index = interner_next(&core->instance_ids, &probe));) {
    const Instance *found = &core->instances.items[index - 1];
    if (found->function.index != function.index || range_count(found->key) != range_count(key))
      continue;
    if (range_count(key) && memcmp(core->keys.items + found->key.first, core->keys.items + first,
                                   range_count(key) * sizeof(uint32_t)) != 0)
      continue;
    core->keys.count = first;
    return found->id;
  }
  count_instance(w, function);
  ARRAY_PUSH(w->arena, &core->instances, (Instance){function, key, new_id(w)});
  interner_add(w->arena, &core->instance_ids, hash, core->instances.count);
  return ARRAY_LAST(&core->instances).id;
}

Id entry_instance(Writer *w, DeclId function) {
  return find_instance(w, function, w->core->keys.count);
}

Id emit_user_call(Writer *w, ExprId call) {
  Core *core = w->core;
  uint32_t base = core->scratch.count, key = core->keys.count;
  push_id(w, 0);
  ExprList args = ast_args(w->ast, call);
  FOR_EACH(const ExprId, arg, &args) {
    Operand operand = operand_of(w, *arg);
    if (operand.kind == OPERAND_HANDLE) pass_handle(w, operand.handle);
    if (operand.kind == OPERAND_PLACE) pass_place(w, &operand.place);
    if (operand.kind == OPERAND_VALUE) push_id(w, operand.id);
  }
  if (core->scratch.count - base - 1 > MAX_PARAMETERS)
    context_exceed_fixed(w->context, "SPIR-V parameter", MAX_PARAMETERS,
                         ast_expr(w->ast, call)->span);
  core->scratch.items[base] = find_instance(w, ast_callee(w->ast, call)->ident.decl, key);
  return emit_pushed(w, SpvOpFunctionCall, expr_info(w->module, call)->type, base);
}

// --- Instances -----------------------------------------------------------------------------------

// The parameters are gone through twice: for their types, and then, once they have ids, for those.
typedef struct {
  uint32_t key; // The next word of Core.keys.
  Id first;
  uint32_t count;
  Id types[MAX_PARAMETERS];
} Signature;

static uint32_t next_key(const Writer *w, Signature *s) { return w->core->keys.items[s->key++]; }

static Id next_parameter(Signature *s, Id type) {
  s->types[s->count] = type;
  return s->first + s->count++;
}

static Handle receive_handle(Writer *w, Signature *s) {
  Handle handle = {.variable = {next_key(w, s)}};
  if (next_key(w, s)) handle.index = next_parameter(s, type_id(w, U32_TYPE));
  handle.is_non_uniform = next_key(w, s);
  return handle;
}

static Place receive_place(Writer *w, Signature *s, const Type *pointer) {
  DeclId root = {next_key(w, s)};
  Place place = root.index ? variable_place(w, root) : (Place){.space = pointer->space};
  place.type = pointer->element;
  if (place.is_raw) {
    place.offset = next_parameter(s, type_id(w, U32_TYPE));
    place.end = next_parameter(s, type_id(w, U32_TYPE));
    return place;
  }
  place.base_type.index = next_key(w, s);
  if (!root.index) place.base = next_parameter(s, pointer_to(w, place.space, place.base_type));
  for (uint32_t length = next_key(w, s); length > 0; length--) {
    uint32_t member = next_key(w, s);
    add_link(w, &place,
             member == NOT_A_MEMBER ? next_parameter(s, type_id(w, U32_TYPE))
                                    : constant_u32(w, member),
             member);
  }
  return place;
}

static void receive_parameters(Writer *w, const Instance *instance, Signature *s) {
  s->key = instance->key.first;
  s->count = 0;
  FOR_IDS(DeclId, id, ast_children(w->ast, instance->function)) {
    const Type *type = decl_type(w->module, id);
    Operand *operand = &local_of(w, id)->operand;
    if (type_is_handle(type)) {
      *operand = (Operand){OPERAND_HANDLE, .handle = receive_handle(w, s)};
    } else if (type->kind == TYPE_POINTER) {
      *operand = place_operand(receive_place(w, s, type));
    } else {
      Operand value = value_operand(next_parameter(s, type_id(w, decl_info(w->module, id)->type)));
      if (!s->first) continue;
      value.bounds = input_bounds(w, id);
      name_id(w, value.id, ast_decl(w->ast, id)->name);
      bind_value(w, id, value);
    }
  }
}

static void write_instance(Writer *w, Instance instance) {
  Core *core = w->core;
  const Decl *decl = ast_decl(w->ast, instance.function);
  core->function = instance.function;
  ARRAY_RESERVE(w->arena, &core->locals, range_count(ast_global(w->ast, instance.function)->decls));
  Signature signature;
  signature.first = 0;
  receive_parameters(w, &instance, &signature);
  signature.first = begin_function(w, instance.id, decl_info(w->module, instance.function)->type,
                                   signature.types, signature.count);
  name_id(w, instance.id, decl->name);
  receive_parameters(w, &instance, &signature);
  emit_stmt(w, decl->body);
  if (w->block) emit_default_return(w);
  end_function(w);
}

void write_instances(Writer *w) {
  Core *core = w->core;
  for (uint32_t i = 0; i < core->instances.count; i++) write_instance(w, core->instances.items[i]);
  core->instances.count = core->keys.count = 0;
  core->instance_ids = (Interner){0};
}
