// Prints the IR for people. Instructions that nothing needs are left out, constants are written
// where they are used, and each function numbers its values from 1:
//
//   fn 1 main(%1 i: u32) {
//     %2: u32 = min %1, 3u
//     %3: &f32 = element @0 values, %2
//     store %3, 1.0f
//     return
//   }

#include "base/sources.h"
#include "ir/ir.h"

typedef struct {
  Context *context;
  const Ir *ir;
  Text text;
  uint32_t *numbers; // Of each value that has been printed.
  uint32_t last_number, depth;
  Locator *locator; // Null unless the source's lines are shown.
} IrPrinter;

static void end_line(IrPrinter *p) {
  text_add_char(&p->text, '\n');
  if (p->text.chars.count > p->context->limits[UMBER_LIMIT_OUTPUT_SIZE])
    context_exceed(p->context, UMBER_LIMIT_OUTPUT_SIZE, NO_SPAN);
}

// Such as ` // line 12`. A file other than the main one is given by its number.
static void print_source_line(IrPrinter *p, Span span) {
  SourcePlace place = p->locator ? locate(p->locator, span) : (SourcePlace){0};
  if (!place.range.line) return;
  text_format(&p->text, " // line %u", place.range.line);
  if (place.file) text_format(&p->text, " of file %u", place.file);
}

// With a space before it. A long one is cut short, since it is printed at each use.
static void print_name(IrPrinter *p, umber_string name) {
  if (name.length) text_format(&p->text, " %s", show_string(p->context, name));
}

// --- Types ---------------------------------------------------------------------------------------

static void print_texture(IrPrinter *p, const IrType *type) {
  static const char dimensions[][sizeof "attachment"] = {
      [IR_DIM_1D] = "1d",     [IR_DIM_2D] = "2d",         [IR_DIM_3D] = "3d",
      [IR_DIM_CUBE] = "cube", [IR_DIM_BUFFER] = "buffer", [IR_DIM_ATTACHMENT] = "attachment"};
  const IrHandleType *texture = &type->handle;
  text_format(&p->text, "texture%s%s%s_%s%s<%s>%s", texture->is_storage ? "_storage" : "",
              texture->is_depth ? "_depth" : "", texture->is_multisampled ? "_multisampled" : "",
              dimensions[texture->dimension], texture->is_arrayed ? "_array" : "",
              texture->format ? word_text(texture->format).data : scalar_name(type->scalar),
              texture->has_sampler ? " with sampler" : "");
}

// One that is not fixed is given by its number, since types can nest deeply.
static void print_type(IrPrinter *p, IrTypeId id) {
  const IrType *type = ir_type(p->ir, id);
  if (!ir_is_fixed_type(id)) {
    text_format(&p->text, "$%u", id.index - IR_FIXED_TYPE_COUNT);
    print_name(p, type->name);
  } else if (type->kind == IR_TYPE_MATRIX) {
    text_format(&p->text, "mat%ux%u<%s>", type->columns, type->width, scalar_name(type->scalar));
  } else if (type->kind == IR_TYPE_VECTOR) {
    text_format(&p->text, "vec%u<%s>", type->width, scalar_name(type->scalar));
  } else {
    text_add(&p->text, scalar_name(type->scalar));
  }
}

static void print_members(IrPrinter *p, const IrType *type) {
  text_add(&p->text, "struct {");
  for (uint32_t i = 0; i < type->count; i++) {
    print_name(p, type->members[i].name);
    text_add(&p->text, ": ");
    print_type(p, type->members[i].type);
    text_format(&p->text, " at %u%s", type->members[i].offset, i + 1 < type->count ? "," : " }");
  }
}

static void print_definition(IrPrinter *p, const IrType *type) {
  switch (type->kind) {
  case IR_TYPE_STRUCT: print_members(p, type); return;
  case IR_TYPE_TEXTURE: print_texture(p, type); return;
  case IR_TYPE_BYTES: text_add(&p->text, "bytes"); return;
  case IR_TYPE_SAMPLER:
    text_add(&p->text, type->handle.compares ? "sampler_comparison" : "sampler");
    return;
  case IR_TYPE_ATOMIC: text_add(&p->text, "atomic<"); break;
  case IR_TYPE_ARRAY: text_add(&p->text, "array<"); break;
  default: text_add(&p->text, "binding_array<"); break;
  }
  print_type(p, type->element);
  if (type->count) text_format(&p->text, ", %u", type->count);
  text_add_char(&p->text, '>');
}

// --- Values --------------------------------------------------------------------------------------

static void print_value(IrPrinter *p, IrValue value);

static void print_list(IrPrinter *p, const IrInstruction *instruction) {
  for (uint32_t i = 0; i < instruction->operand_count; i++) {
    if (i) text_add(&p->text, ", ");
    print_value(p, ir_operands(p->ir, instruction)[i]);
  }
}

static void print_constant(IrPrinter *p, IrValue value) {
  const IrInstruction *constant = ir_at(p->ir, value);
  const IrType *type = ir_type_of(p->ir, value);
  // Constants share their parts, so the text may be much longer than the IR.
  context_spend(p->context, 4, constant->span);
  bool is_scalar = type->kind == IR_TYPE_SCALAR;
  if (!is_scalar) {
    print_type(p, constant->type);
    text_add_char(&p->text, '(');
  }
  if (constant->op == IR_CONSTANT) {
    text_add_scalar(&p->text, ir_constant_scalar(p->ir, value), type->scalar);
    text_add(&p->text, scalar_suffix(type->scalar));
  }
  print_list(p, constant);
  if (!is_scalar) text_add_char(&p->text, ')');
}

static void print_value(IrPrinter *p, IrValue value) {
  const IrInstruction *instruction = ir_at(p->ir, value);
  if (!value.index) {
    text_add(&p->text, "default");
  } else if (instruction->op == IR_GLOBAL) {
    text_format(&p->text, "@%u", instruction->literal);
    print_name(p, p->ir->variables.items[instruction->literal].name);
  } else if (ir_is_constant(p->ir, value)) {
    print_constant(p, value);
  } else {
    text_format(&p->text, "%%%u", p->numbers[value.index]);
  }
}

// Such as `%2 total: &f32`, where the `&` marks a place.
static void print_result(IrPrinter *p, IrValue value) {
  p->numbers[value.index] = ++p->last_number;
  print_value(p, value);
  print_name(p, ir_name_of(p->ir, value));
  text_add(&p->text, ir_flags(p->ir, value) & IR_IS_PLACE ? ": &" : ": ");
  print_type(p, ir_at(p->ir, value)->type);
}

// --- Instructions --------------------------------------------------------------------------------

static void print_texture_operands(IrPrinter *p, const IrValue *operands) {
  static const char names[IR_TEXTURE_OPERAND_COUNT][sizeof "sampler"] = {
      [IR_SAMPLER] = "sampler", [IR_COORDS] = "coords",       [IR_LAYER] = "layer",
      [IR_LEVEL] = "level",     [IR_SAMPLE_INDEX] = "sample", [IR_BIAS] = "bias",
      [IR_DEPTH] = "depth",     [IR_GRADIENT_X] = "ddx",      [IR_GRADIENT_Y] = "ddy",
      [IR_OFFSET] = "offset",   [IR_TEXEL] = "texel"};
  for (uint32_t i = 0; i < IR_TEXTURE_OPERAND_COUNT; i++) {
    if (!operands[i].index) continue;
    if (i != IR_TEXTURE) text_format(&p->text, ", %s ", names[i]);
    print_value(p, operands[i]);
  }
}

static void print_literal(IrPrinter *p, const IrInstruction *instruction) {
  uint32_t literal = instruction->literal;
  if (instruction->op == IR_SWIZZLE) {
    text_add_char(&p->text, '.');
    for (uint32_t i = 0; i < ir_type(p->ir, instruction->type)->width; i++)
      text_add_char(&p->text, "xyzw"[ir_swizzle_component(literal, i)]);
  } else if (instruction->op == IR_CALL) {
    text_format(&p->text, " %u", literal);
    print_name(p, p->ir->functions.items[literal].name);
  } else if (instruction->op == IR_MEMBER || instruction->op == IR_EXTRACT ||
             (literal && !(ir_ops[instruction->op].flags & IR_OPENS))) {
    text_format(&p->text, ".%u", literal);
  }
}

static void print_instruction(IrPrinter *p, IrValue value) {
  const IrInstruction *instruction = ir_at(p->ir, value);
  const IrOpInfo *info = &ir_ops[instruction->op];
  if (info->flags & IR_CLOSES) p->depth--;
  for (uint32_t i = 0; i < p->depth; i++) text_add(&p->text, "  ");
  if (info->flags & IR_OPENS) p->depth++;

  if (!ir_same_type(instruction->type, IR_VOID)) {
    print_result(p, value);
    text_add(&p->text, " = ");
  }
  for (const char *c = ir_op_name(instruction->op); *c; c++)
    text_add_char(&p->text, (char)(*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c));
  print_literal(p, instruction);
  if (instruction->operand_count) text_add_char(&p->text, ' ');
  if (info->rule == IR_RULE_TEXTURE)
    print_texture_operands(p, ir_operands(p->ir, instruction));
  else
    print_list(p, instruction);
  print_source_line(p, instruction->span);
  end_line(p);
}

// --- Declarations --------------------------------------------------------------------------------

static void print_function(IrPrinter *p, uint32_t index) {
  const IrFunction *function = &p->ir->functions.items[index];
  p->last_number = 0;
  p->depth = 1;
  text_format(&p->text, "\nfn %u", index);
  print_name(p, function->name);
  text_add_char(&p->text, '(');
  IrValue value = {function->first};
  for (; ir_flags(p->ir, value) & IR_IS_PARAMETER; value.index++) {
    if (value.index > function->first) text_add(&p->text, ", ");
    print_result(p, value);
  }
  text_add_char(&p->text, ')');
  if (!ir_same_type(function->result, IR_VOID)) {
    text_add(&p->text, " -> ");
    print_type(p, function->result);
  }
  text_add(&p->text, " {");
  print_source_line(p, function->span);
  end_line(p);
  for (; value.index < function->end; value.index++)
    if (ir_is_needed(ir_at(p->ir, value))) print_instruction(p, value);
  text_add(&p->text, "}\n");
}

static void print_variable(IrPrinter *p, const IrVariable *variable) {
  static const char spaces[IR_SPACE_COUNT][sizeof "workgroup"] = {
      [IR_SPACE_PRIVATE] = "private",     [IR_SPACE_WORKGROUP] = "workgroup",
      [IR_SPACE_UNIFORM] = "uniform",     [IR_SPACE_STORAGE] = "storage",
      [IR_SPACE_IMMEDIATE] = "immediate", [IR_SPACE_HANDLE] = "handle",
      [IR_SPACE_INPUT] = "input",         [IR_SPACE_OUTPUT] = "output"};
  IrSpace space = variable->space;
  text_format(&p->text, "var<%s> ", spaces[space]);
  print_value(p, variable->place);
  text_add(&p->text, ": ");
  print_type(p, variable->type);
  if (space == IR_SPACE_UNIFORM || space == IR_SPACE_STORAGE || space == IR_SPACE_HANDLE)
    text_format(&p->text, " at group %u, binding %u, index %u", variable->slot.point.group,
                variable->slot.point.binding, variable->slot.index);
  if ((space == IR_SPACE_INPUT || space == IR_SPACE_OUTPUT) && !variable->interface.builtin)
    text_format(&p->text, " at location %u", variable->interface.location);
  if (variable->initializer.index) {
    text_add(&p->text, " = ");
    print_value(p, variable->initializer);
  }
  end_line(p);
}

static void print_entry_point(IrPrinter *p, const IrEntryPoint *entry) {
  static const char stages[][sizeof "fragment"] = {[IR_STAGE_VERTEX] = "vertex",
                                                   [IR_STAGE_FRAGMENT] = "fragment",
                                                   [IR_STAGE_COMPUTE] = "compute"};
  text_add(&p->text, stages[entry->stage]);
  print_name(p, entry->name);
  text_format(&p->text, " = fn %u", entry->function);
  const uint32_t *size = entry->workgroup_size;
  if (entry->stage == IR_STAGE_COMPUTE)
    text_format(&p->text, ", size %u %u %u", size[0], size[1], size[2]);
  end_line(p);
}

umber_string ir_print(Context *context, const Ir *ir, bool shows_lines) {
  IrPrinter p = {context,
                 ir,
                 {.arena = &context->kept},
                 NEW(&context->scratch, uint32_t, ir->instructions.count)};
  if (shows_lines) p.locator = locator_create(context);
  FOR_EACH(const IrEntryPoint, entry, &ir->entry_points) print_entry_point(&p, entry);
  for (uint32_t i = IR_FIXED_TYPE_COUNT; i < ir_types_end(ir); i++) {
    text_add(&p.text, "type ");
    print_type(&p, (IrTypeId){i});
    text_add(&p.text, " = ");
    print_definition(&p, ir->types.items[i]);
    end_line(&p);
  }
  FOR_EACH(const IrVariable, variable, &ir->variables) print_variable(&p, variable);
  for (uint32_t i = 0; i < ir->functions.count; i++) print_function(&p, i);
  return text_string(&p.text);
}
