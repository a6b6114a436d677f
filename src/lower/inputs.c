// An entry point's inputs, with the values that "Built-in Inputs and Outputs" gives them.

#include "lower/arithmetic.h"
#include "lower/builtins.h"
#include "lower/memory.h"
#include "lower/range.h"
#include "lower/stages.h"

static IrTypeId builtin_input_type(IrBuiltin builtin) {
  switch (builtin) {
  case IR_BUILTIN_POSITION: return ir_vector_type(SCALAR_F32, 4);
  case IR_BUILTIN_FRONT_FACING: return IR_BOOL;
  case IR_BUILTIN_LOCAL_INVOCATION_ID:
  case IR_BUILTIN_GLOBAL_INVOCATION_ID:
  case IR_BUILTIN_WORKGROUP_ID:
  case IR_BUILTIN_NUM_WORKGROUPS: return ir_vector_type(SCALAR_U32, 3);
  default: return IR_U32;
  }
}

IrValue load_builtin(Lowering *l, IrBuiltin builtin) {
  IrValue *loaded = &l->entry.builtins[builtin];
  if (!loaded->index) {
    IrInterface interface = {.builtin = (uint8_t)builtin};
    *loaded =
        emit_load(l, declare_builtin(l, IR_SPACE_INPUT, builtin_input_type(builtin), interface));
  }
  return *loaded;
}

// --- Vertex stages -------------------------------------------------------------------------------

// WGSL's indices count from the draw's first. If the target's count from 0, the host supplies that.
static IrValue draw_index(Lowering *l, IrBuiltin builtin, umber_host_value_kind first) {
  IrValue index = load_builtin(l, builtin);
  IrValue supplied = load_host_value(l, first, NO_DECL);
  return supplied.index ? emit_binary(l, IR_ADD, index, supplied) : index;
}

// The attribute is read whole, however few of its components the shader takes.
static IrValue load_bgra_attribute(Lowering *l, DeclId decl, IrTypeId type) {
  IrValue place = declare_location(l, IR_SPACE_INPUT, ir_vector_type(SCALAR_F32, 4),
                                   decl_info(l->module, decl)->attrs, decl_name(l, decl));
  return emit_leading(l, emit_swap_red_and_blue(l, emit_load(l, place)),
                      ir_type(&l->ir, type)->width);
}

// --- Fragment stages -----------------------------------------------------------------------------

static bool input_runs_per_sample(const Lowering *l, DeclId decl) {
  const Type *type = decl_type(l->module, decl);
  for (uint32_t i = 0; type->kind == TYPE_STRUCT && i < type->count; i++)
    if (input_runs_per_sample(l, type->members[i].decl)) return true;
  const Attributes *attrs = decl_info(l->module, decl)->attrs;
  return attrs->builtin == WORD_sample_index || attrs->sampling == WORD_sample ||
         (attrs->has & HAS_COLOR && l->target->stages.colors_are_multisampled);
}

static bool runs_per_sample(const Lowering *l) {
  FOR_IDS(DeclId, parameter, ast_children(l->ast, l->entry.usage->entry))
    if (input_runs_per_sample(l, parameter)) return true;
  return false;
}

// z and w are linear across the screen, so their derivatives lead from a sample to the centre. This
// comes first in the entry point, where every invocation of the quad is still running.
static IrValue extrapolate(Lowering *l, IrValue value, IrValue way) {
  IrValue across = emit_unary(l, IR_DPDX, IR_F32, value);
  IrValue down = emit_unary(l, IR_DPDY, IR_F32, value);
  IrValue slope = emit(l, IR_CONSTRUCT, type_id_of(l, way), 0, OPERANDS(across, down));
  return emit_binary(l, IR_ADD, value, emit(l, IR_DOT, IR_F32, 0, OPERANDS(slope, way)));
}

// An invocation that shades one sample is given the sample's place and depth, but WGSL wants those
// of the pixel's centre. Drivers differ on where they take w, and a shader cannot tell.
static IrValue move_to_pixel_center(Lowering *l, IrValue position) {
  IrValue xy = emit_leading(l, position, 2);
  IrValue center = emit_with_float(l, IR_ADD, emit_unary(l, IR_FLOOR, type_id_of(l, xy), xy), 0.5);
  IrValue way = emit_binary(l, IR_SUBTRACT, center, xy);
  IrValue z = extrapolate(l, emit_extract(l, position, 2), way);
  IrValue w = emit_extract(l, position, 3);
  if (l->target->stages.has_w_at_sample) w = extrapolate(l, w, way);
  return emit(l, IR_CONSTRUCT, type_id_of(l, position), 0, OPERANDS(center, z, w));
}

static IrValue fragment_position(Lowering *l) {
  IrValue position = load_builtin(l, IR_BUILTIN_POSITION);
  if (l->target->stages.has_reciprocal_w) {
    IrValue xyz = emit_leading(l, position, 3);
    IrValue w =
        emit_binary(l, IR_DIVIDE, constant_float(l, IR_F32, 1), emit_extract(l, position, 3));
    position = emit(l, IR_CONSTRUCT, type_id_of(l, position), 0, OPERANDS(xyz, w));
  }
  return runs_per_sample(l) ? move_to_pixel_center(l, position) : position;
}

static umber_binding_point attachment_point(const Lowering *l, uint32_t color) {
  context_spend(l->context, l->shader->color_inputs.count, l->emitter.span);
  const umber_color_input *input = l->shader->color_inputs.items;
  while (input->color != color) input++;
  return input->point;
}

static IrValue load_attachment(Lowering *l, DeclId decl, IrTypeId type) {
  const IrType *wanted = ir_type(&l->ir, type);
  ScalarKind scalar = wanted->has_f16 ? SCALAR_F32 : wanted->scalar;
  uint32_t color = decl_info(l->module, decl)->attrs->color;
  IrHandleType handle = {IR_DIM_ATTACHMENT, .can_read = true,
                         .is_multisampled = l->target->stages.colors_are_multisampled};
  IrVariable variable = {decl_name(l, decl),
                         .type = add_type(l, &(IrType){IR_TYPE_TEXTURE, scalar, .handle = handle}),
                         .space = IR_SPACE_HANDLE,
                         .slot.point = attachment_point(l, color),
                         .is_read = true,
                         .interface = {.is_color = true, .location = color}};
  IrValue operands[IR_TEXTURE_OPERAND_COUNT] = {[IR_TEXTURE] = add_variable(l, variable)};
  if (handle.is_multisampled) operands[IR_SAMPLE_INDEX] = load_builtin(l, IR_BUILTIN_SAMPLE_INDEX);
  IrValue texel =
      emit(l, IR_TEXEL_LOAD, ir_vector_type(scalar, 4), 0, operands, IR_TEXTURE_OPERAND_COUNT);
  return emit_leading(l, texel, wanted->width);
}

// --- Compute stages ------------------------------------------------------------------------------

static IrValue workgroup_count(Lowering *l) {
  IrValue supplied = load_host_value(l, UMBER_HOST_NUM_WORKGROUPS, NO_DECL);
  return supplied.index ? supplied : load_builtin(l, IR_BUILTIN_NUM_WORKGROUPS);
}

// The number of a point in the dispatch's grid, counted along x first. Each workgroup spans `cell`.
static IrValue linear_index(Lowering *l, IrBuiltin builtin, const uint32_t *cell) {
  IrValue point = load_builtin(l, builtin);
  IrValue groups = workgroup_count(l);
  IrValue index = emit_extract(l, point, 2);
  for (uint32_t axis = 2; axis-- > 0;) {
    IrValue extent = emit_extract(l, groups, axis);
    if (cell[axis] > 1) extent = emit_with_int(l, IR_MULTIPLY, extent, cell[axis]);
    IrValue before = emit_binary(l, IR_MULTIPLY, index, extent);
    index = emit_binary(l, IR_ADD, before, emit_extract(l, point, axis));
  }
  return index;
}

// Nothing says how invocations fall into subgroups, so one of each takes a number from a counter.
// The results stand in for the two builtins, which load_builtin then finds as if it had loaded
// them.
static void count_subgroups(Lowering *l) {
  IrTypeId atomic = add_type(l, &(IrType){IR_TYPE_ATOMIC, SCALAR_U32, .element = IR_U32, .size = 4,
                                          .align = 4, .has_atomic = true});
  IrValue counter = add_variable(
      l, (IrVariable){umber_str("subgroup_counter"), .type = atomic, .space = IR_SPACE_WORKGROUP});
  IrValue zero = constant_u32(l, 0);
  emit_statement(
      l, IR_IF,
      emit_compare(l, IR_EQUAL, load_builtin(l, IR_BUILTIN_LOCAL_INVOCATION_INDEX), zero));
  emit(l, IR_ATOMIC_EXCHANGE, IR_U32, 0, OPERANDS(counter, zero));
  emit_statement(l, IR_END_IF, NO_IR_VALUE);
  emit_barrier(l, IR_BARRIER_WORKGROUP);

  emit_statement(l, IR_IF, emit(l, IR_SUBGROUP_ELECT, IR_BOOL, 0, NULL, 0));
  IrValue taken =
      emit_yield(l, emit(l, IR_ATOMIC_ADD, IR_U32, 0, OPERANDS(counter, constant_u32(l, 1))), zero);
  l->entry.builtins[IR_BUILTIN_SUBGROUP_ID] =
      emit_unary(l, IR_SUBGROUP_BROADCAST_FIRST, IR_U32, taken);
  emit_barrier(l, IR_BARRIER_WORKGROUP);
  l->entry.builtins[IR_BUILTIN_NUM_SUBGROUPS] = emit_unary(l, IR_ATOMIC_LOAD, IR_U32, counter);
}

static IrValue subgroup_number(Lowering *l, IrBuiltin builtin) {
  if (l->target->stages.lacks_subgroup_ids && !l->entry.builtins[builtin].index) count_subgroups(l);
  return load_builtin(l, builtin);
}

// The device runs exactly the invocations that the workgroup's size asks for.
MaybeIndex builtin_input_range(Lowering *l, DeclId parameter) {
  const Attributes *entry = l->entry.attrs;
  const uint32_t *size = entry->workgroup_size;
  switch (decl_info(l->module, parameter)->attrs->builtin) {
  case WORD_local_invocation_id:
    return add_known_range(l, (IntRange){0, MAX(size[0], MAX(size[1], size[2])) - 1});
  case WORD_local_invocation_index:
    return add_known_range(l, (IntRange){0, invocation_count(entry) - 1});
  default: return NO_INDEX;
  }
}

// --- Parameters ----------------------------------------------------------------------------------

static IrValue builtin_input(Lowering *l, Word word) {
  IrBuiltin builtin = builtin_of_word(word);
  switch (word) {
  case WORD_vertex_index: return draw_index(l, builtin, UMBER_HOST_FIRST_VERTEX);
  case WORD_instance_index: return draw_index(l, builtin, UMBER_HOST_FIRST_INSTANCE);
  case WORD_position: return fragment_position(l);
  case WORD_num_workgroups: return workgroup_count(l);
  case WORD_workgroup_index:
    return linear_index(l, IR_BUILTIN_WORKGROUP_ID, (const uint32_t[]){1, 1});
  case WORD_global_invocation_index:
    return linear_index(l, IR_BUILTIN_GLOBAL_INVOCATION_ID, l->entry.attrs->workgroup_size);
  case WORD_subgroup_id:
  case WORD_num_subgroups: return subgroup_number(l, builtin);
  default: return load_builtin(l, builtin);
  }
}

static IrValue location_input(Lowering *l, DeclId decl, IrTypeId type) {
  const TargetStages *stages = &l->target->stages;
  const Attributes *attrs = decl_info(l->module, decl)->attrs;
  if (attrs->has & HAS_COLOR && stages->colors_are_attachments)
    return load_attachment(l, decl, type);
  if (l->entry.usage->stage == STAGE_VERTEX && stages->bgra_attributes &&
      has_location(l, stages->bgra_attributes, attrs->location))
    return load_bgra_attribute(l, decl, type);
  return emit_load(l, declare_location(l, IR_SPACE_INPUT, type, attrs, decl_name(l, decl)));
}

// Of a parameter, or of a member of one.
static IrValue load_input(Lowering *l, DeclId decl) {
  const DeclInfo *info = decl_info(l->module, decl);
  const Type *type = module_type(l->module, info->type);
  IrTypeId lowered = lower_type(l, info->type);
  l->emitter.span = ast_decl(l->ast, decl)->span;
  if (info->attrs->builtin) return builtin_input(l, info->attrs->builtin);
  if (type->kind != TYPE_STRUCT)
    return lower_conversion(l, lowered, location_input(l, decl, lowered));

  context_spend(l->context, (uint64_t)type->count * STEPS_PER_STAGE_VALUE, l->emitter.span);
  uint32_t base = stack_height(l);
  for (uint32_t i = 0; i < type->count; i++) push_operand(l, load_input(l, type->members[i].decl));
  return emit_pushed(l, IR_CONSTRUCT, lowered, 0, base);
}

void push_inputs(Lowering *l) {
  FOR_IDS(DeclId, parameter, ast_children(l->ast, l->entry.usage->entry))
    push_operand(l, load_input(l, parameter));
}
