// Writes instructions, and the small pieces of control flow that expressions need.

#include "base/unicode.h"
#include "writer/spirv/core.h"

enum { MAX_INSTRUCTION_WORDS = UINT16_MAX, MAX_CONTROL_DEPTH = 1023 };

void grow_words(Writer *w, Words *section, uint32_t count) {
  if (((uint64_t)section->count + count) * sizeof(uint32_t) >
      w->context->limits[UMBER_LIMIT_OUTPUT_SIZE])
    context_exceed(w->context, UMBER_LIMIT_OUTPUT_SIZE, w->span);
  ARRAY_RESERVE(w->arena, section, MAX(count + 1, 128));
}

void append_words(Writer *w, Words *section, const Words *more) {
  if (more->count == 0) return;
  if (section->capacity - section->count < more->count) grow_words(w, section, more->count);
  memcpy(section->items + section->count, more->items, more->count * sizeof(uint32_t));
  section->count += more->count;
}

void put_with_string(Writer *w, Words *section, SpvOp op, const uint32_t *before, uint32_t count,
                     umber_string text, const Words *after) {
  size_t text_words = text.length / 4 + 1, after_count = after ? after->count : 0;
  if (count + text_words + after_count >= MAX_INSTRUCTION_WORDS)
    context_exceed_fixed(w->context, "SPIR-V instruction length", MAX_INSTRUCTION_WORDS, w->span);
  uint32_t *words = add_instruction(w, section, op, (uint32_t)(count + text_words + after_count));
  for (uint32_t i = 0; i < count; i++) *words++ = before[i];
  memset(words, 0, text_words * sizeof *words);
  for (size_t i = 0; i < text.length; i++)
    words[i / 4] |= (uint32_t)(uint8_t)text.data[i] << i % 4 * 8;
  for (size_t i = 0; i < after_count; i++) words[text_words + i] = after->items[i];
}

static umber_string debug_text(const Writer *w, NameId name) {
  enum { LONGEST = 1024 };
  umber_string text = name_text(w->context->names, name);
  if (text.length <= LONGEST) return text;
  for (text.length = LONGEST; utf8_is_continuation(text.data[text.length]);) text.length--;
  return text;
}

void name_id(Writer *w, Id id, NameId name) {
  if (w->desc->emit_debug_names && name.index)
    put_with_string(w, &w->debug_names, SpvOpName, WORDS(id), debug_text(w, name), NULL);
}

void name_member(Writer *w, Id type, uint32_t member, NameId name) {
  if (w->desc->emit_debug_names)
    put_with_string(w, &w->debug_names, SpvOpMemberName, WORDS(type, member), debug_text(w, name),
                    NULL);
}

// --- Values --------------------------------------------------------------------------------------

Id emit_typed(Writer *w, SpvOp op, Id type, const uint32_t *operands, uint32_t count) {
  uint32_t *words = add_instruction(w, &w->code, op, count + 2);
  words[0] = type;
  words[1] = new_id(w);
  for (uint32_t i = 0; i < count; i++) words[i + 2] = operands[i];
  return words[1];
}

Id emit_value(Writer *w, SpvOp op, TypeId type, const uint32_t *operands, uint32_t count) {
  return emit_typed(w, op, type_id(w, type), operands, count);
}

Id emit_pushed(Writer *w, SpvOp op, TypeId type, uint32_t base) {
  Id result_type = type_id(w, type); // It may use the stack too.
  Words *stack = &w->core->scratch;
  Id id = emit_typed(w, op, result_type, stack->items + base, stack->count - base);
  stack->count = base;
  return id;
}

Id emit_glsl(Writer *w, enum GLSLstd450 op, TypeId type, const Id *operands, uint32_t count) {
  if (!w->glsl) w->glsl = new_id(w);
  uint32_t words[5] = {w->glsl, op};
  memcpy(words + 2, operands, count * sizeof *operands);
  return emit_value(w, SpvOpExtInst, type, words, count + 2);
}

Id emit_splat(Writer *w, ScalarKind scalar, uint32_t width, Id value) {
  if (width == 1) return value;
  return emit_value(w, SpvOpCompositeConstruct, vector_type(scalar, width),
                    (Id[]){value, value, value, value}, width);
}

Id emit_select(Writer *w, TypeId type, Id condition, bool is_scalar_condition, Id accept,
               Id reject) {
  if (is_scalar_condition && w->version < UMBER_SPIRV_VERSION_1_4)
    condition = emit_splat(w, SCALAR_BOOL, module_type(w->module, type)->width, condition);
  return EMIT(w, SpvOpSelect, type, condition, accept, reject);
}

// --- Control flow --------------------------------------------------------------------------------

void begin_block(Writer *w, Id label) {
  EMIT_VOID(w, SpvOpLabel, label);
  w->block = label;
}

void branch_to(Writer *w, Id label) {
  if (w->block) EMIT_VOID(w, SpvOpBranch, label);
  w->block = 0;
}

void enter_construct(Writer *w) {
  if (++w->core->depth >= MAX_CONTROL_DEPTH)
    context_exceed_fixed(w->context, "SPIR-V control flow nesting", MAX_CONTROL_DEPTH, w->span);
}

Selection begin_branch(Writer *w, Id condition, bool when) {
  Id inside = new_id(w);
  Selection selection = {w->block, new_id(w)};
  enter_construct(w);
  EMIT_VOID(w, SpvOpSelectionMerge, selection.merge, SpvSelectionControlMaskNone);
  EMIT_VOID(w, SpvOpBranchConditional, condition, when ? inside : selection.merge,
            when ? selection.merge : inside);
  begin_block(w, inside);
  return selection;
}

void end_if(Writer *w, Selection selection) {
  if (!selection.merge) return;
  branch_to(w, selection.merge);
  begin_block(w, selection.merge);
  w->core->depth--;
}

Id end_if_value(Writer *w, Selection selection, TypeId type, Id inside, Id outside) {
  Id last = w->block;
  end_if(w, selection);
  return EMIT(w, SpvOpPhi, type, inside, last, outside, selection.from);
}

Selection begin_visible_write(Writer *w) {
  if (!w->core->discarded) return (Selection){0};
  return begin_branch(w, EMIT(w, SpvOpLoad, BOOL_TYPE, w->core->discarded), false);
}

CountedLoop begin_counted_loop(Writer *w, Id first) {
  CountedLoop loop = {
      .header = new_id(w), .next = new_id(w), .continue_to = new_id(w), .merge = new_id(w)};
  Id before = w->block, body = new_id(w);
  enter_construct(w);
  branch_to(w, loop.header);
  begin_block(w, loop.header);
  loop.index = EMIT(w, SpvOpPhi, U32_TYPE, first, before, loop.next, loop.continue_to);
  EMIT_VOID(w, SpvOpLoopMerge, loop.merge, loop.continue_to, SpvLoopControlMaskNone);
  branch_to(w, body);
  begin_block(w, body);
  return loop;
}

void end_counted_loop(Writer *w, CountedLoop loop, uint32_t step, uint32_t end) {
  branch_to(w, loop.continue_to);
  begin_block(w, loop.continue_to);
  EMIT_VOID(w, SpvOpIAdd, type_id(w, U32_TYPE), loop.next, loop.index, constant_u32(w, step));
  Id has_more = EMIT(w, SpvOpULessThan, BOOL_TYPE, loop.next, constant_u32(w, end));
  EMIT_VOID(w, SpvOpBranchConditional, has_more, loop.header, loop.merge);
  begin_block(w, loop.merge);
  w->core->depth--;
}
