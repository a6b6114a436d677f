// Describes types, functions and variables in NonSemantic.Shader.DebugInfo.100, so that a debugger
// can show values by their WGSL names.

#include "writer/spirv/debug.h"

#define DEBUG_ENUM(name) NonSemanticShaderDebugInfo100##name

// The three operands that say where something is declared.
typedef struct {
  Id source, line, column;
} DebugPlace;

static DebugPlace place_of(Writer *w, Span span) {
  SourcePlace place = locate(w->debug->locator, span);
  return (DebugPlace){w->debug->files[place.file], u32_id(w, MAX(place.range.line, 1)),
                      u32_id(w, 0)};
}

static Id bits_id(Writer *w, uint32_t bytes) {
  return u32_id(w, (uint32_t)MIN(8 * (uint64_t)bytes, UINT32_MAX));
}

// --- Types ---------------------------------------------------------------------------------------

static Id debug_type(Writer *w, IrTypeId id);

static Id describe_scalar(Writer *w, const IrType *type) {
  static const uint8_t encodings[SCALAR_KIND_COUNT] = {[SCALAR_BOOL] = DEBUG_ENUM(Boolean),
                                                       [SCALAR_I32] = DEBUG_ENUM(Signed),
                                                       [SCALAR_U32] = DEBUG_ENUM(Unsigned),
                                                       [SCALAR_F32] = DEBUG_ENUM(Float),
                                                       [SCALAR_F16] = DEBUG_ENUM(Float)};
  return DECLARE_DEBUG(w, TypeBasic, string_id(w, umber_str(scalar_name(type->scalar))),
                       bits_id(w, type->size), u32_id(w, encodings[type->scalar]), u32_id(w, 0));
}

// The IR has no place for a struct's declaration, so it gets the first line.
static Id describe_struct(Writer *w, const IrType *type) {
  DebugPlace at = place_of(w, NO_SPAN);
  Id name = string_id(w, type->name.length ? type->name : umber_str("result"));
  Id is_public = u32_id(w, DEBUG_ENUM(FlagIsPublic));
  Id head[] = {
      name, u32_id(w, DEBUG_ENUM(Structure)), at.source, at.line, at.column, w->debug->unit,
      name, bits_id(w, type->size),           is_public};
  Id *operands = arena_array(w->arena, COUNT_OF(head) + type->count, sizeof *operands);
  memcpy(operands, head, sizeof head);
  for (uint32_t i = 0; i < type->count; i++) {
    const IrMember *member = &type->members[i];
    operands[COUNT_OF(head) + i] =
        DECLARE_DEBUG(w, TypeMember, string_id(w, member->name), debug_type(w, member->type),
                      at.source, at.line, at.column, bits_id(w, member->offset),
                      bits_id(w, ir_type(w->ir, member->type)->size), is_public);
  }
  return put_debug(w, &w->sections.globals, DEBUG_OP(TypeComposite), operands,
                   COUNT_OF(head) + type->count);
}

static Id describe_type(Writer *w, const IrType *type) {
  switch (type->kind) {
  case IR_TYPE_SCALAR: return describe_scalar(w, type);
  case IR_TYPE_VECTOR:
    return DECLARE_DEBUG(w, TypeVector, debug_type(w, type->element), u32_id(w, type->count));
  case IR_TYPE_MATRIX: // It is column-major.
    return DECLARE_DEBUG(w, TypeMatrix, debug_type(w, type->element), u32_id(w, type->count),
                         constant_id(w, IR_BOOL, true));
  case IR_TYPE_ARRAY:
    return DECLARE_DEBUG(w, TypeArray, debug_type(w, type->element), u32_id(w, type->count));
  case IR_TYPE_ATOMIC: return debug_type(w, type->element);
  case IR_TYPE_STRUCT: return describe_struct(w, type);
  default: return type_id(w, IR_VOID);
  }
}

static Id debug_type(Writer *w, IrTypeId id) {
  Id *known = &w->debug->types[id.index];
  if (!*known) *known = describe_type(w, ir_type(w->ir, id));
  return *known;
}

// --- Functions and variables ---------------------------------------------------------------------

void describe_function(Writer *w, uint32_t index) {
  const IrFunction *function = &w->ir->functions.items[index];
  Id is_public = u32_id(w, DEBUG_ENUM(FlagIsPublic));
  Id signature[2 + MAX_PARAMETERS] = {is_public, debug_type(w, function->result)};
  uint32_t count = 2;
  for (IrValue value = {function->first}; ir_flags(w->ir, value) & IR_IS_PARAMETER; value.index++)
    signature[count++] = debug_type(w, ir_at(w->ir, value)->type);
  Id type = put_debug(w, &w->sections.globals, DEBUG_OP(TypeFunction), signature, count);

  Id name = string_id(w, function->name);
  DebugPlace at = place_of(w, function->span);
  w->debug->scope = w->debug->functions[index] =
      DECLARE_DEBUG(w, Function, name, type, at.source, at.line, at.column, w->debug->unit, name,
                    is_public, at.line);
}

void describe_local(Writer *w, IrValue value, umber_string name) {
  const IrInstruction *instruction = ir_at(w->ir, value);
  DebugPlace at = place_of(w, instruction->span);
  Id local = DECLARE_DEBUG(w, LocalVariable, string_id(w, name), debug_type(w, instruction->type),
                           at.source, at.line, at.column, w->debug->scope,
                           u32_id(w, DEBUG_ENUM(FlagIsLocal)));
  uint32_t op = ir_flags(w->ir, value) & IR_IS_PLACE ? DEBUG_OP(Declare) : DEBUG_OP(Value);
  put_debug(w, &w->sections.code, op, WORDS(local, w->ids[value.index], w->debug->no_expression));
}

// A debugger shows resources, inputs and outputs by their OpName.
static void describe_global(Writer *w, const IrVariable *variable) {
  if (variable->space != IR_SPACE_PRIVATE && variable->space != IR_SPACE_WORKGROUP) return;
  Id name = string_id(w, variable->name);
  DebugPlace at = place_of(w, variable->span);
  DECLARE_DEBUG(w, GlobalVariable, name, debug_type(w, variable->type), at.source, at.line,
                at.column, w->debug->unit, name, w->ids[variable->place.index],
                u32_id(w, DEBUG_ENUM(FlagIsDefinition)));
}

void describe_module(Writer *w) {
  FOR_EACH(const IrVariable, variable, &w->ir->variables) describe_global(w, variable);
  Id compiler = string_id(w, umber_str("umber")), arguments = string_id(w, umber_str(""));
  FOR_EACH(const IrEntryPoint, entry, &w->ir->entry_points)
    DECLARE_DEBUG(w, EntryPoint, w->debug->functions[entry->function], w->debug->unit, compiler,
                  arguments);
}
