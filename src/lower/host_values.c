// Values that the language cannot find out, so that the host supplies them. The transforms have
// chosen their places, and read those that they need themselves. The rest are read here, as words.

#include "lower/memory.h"

// A uniform buffer, or the immediate block, that holds some of them.
typedef struct LoweredHostBlock {
  const HostValue *first; // It says where the block is.
  DeclId decl;            // The shader's own variable, if it has one there.
  uint32_t size;
  IrValue variable; // Once it is used.
} LoweredHostBlock;

static bool is_read_by_transform(umber_host_value_kind kind) {
  return kind == UMBER_HOST_DEPTH_RANGE || kind == UMBER_HOST_VERTEX_BUFFER_OFFSET ||
         kind == UMBER_HOST_TEXEL_COUNT;
}

static bool share_a_block(const HostValue *a, const HostValue *b) {
  if (a->is_immediate || b->is_immediate) return a->is_immediate == b->is_immediate;
  return a->uniform.point.group == b->uniform.point.group &&
         a->uniform.point.binding == b->uniform.point.binding &&
         a->uniform.index == b->uniform.index;
}

// There are three at most: the pipeline names no more places.
static LoweredHostBlock *find_block(const Lowering *l, const HostValue *value) {
  FOR_EACH(LoweredHostBlock, block, &l->host_values.blocks)
    if (share_a_block(block->first, value)) return block;
  return NULL;
}

// Only the text targets need these values, and they have one entry point.
static DeclId find_immediate_variable(const Lowering *l) {
  FOR_EACH(const DeclId, decl, &l->shader->entries.items[0]->reached)
    if (decl_info(l->module, *decl)->space == SPACE_IMMEDIATE) return *decl;
  return NO_DECL;
}

void index_host_values(Lowering *l) {
  HostValueTable *table = &l->host_values;
  for (uint32_t i = 0; i < l->shader->host_values.count; i++) {
    const HostValue *value = &l->shader->host_values.items[i];
    if (is_read_by_transform(value->kind)) continue;
    map_set_index(l->arena, &table->indices, key_pair(value->kind, value->resource.index), i);
    if (!find_block(l, value)) {
      DeclId decl = value->is_immediate ? find_immediate_variable(l) : value->variable;
      ARRAY_PUSH(l->arena, &table->blocks, (LoweredHostBlock){value, decl});
    }
    LoweredHostBlock *block = find_block(l, value);
    block->size = MAX(block->size, value->offset + value->size);
  }
}

uint32_t host_bytes_in(const Lowering *l, DeclId variable) {
  FOR_EACH(const LoweredHostBlock, block, &l->host_values.blocks)
    if (block->decl.index == variable.index) return block->size;
  return 0;
}

static IrValue declare_block(Lowering *l, const LoweredHostBlock *block) {
  if (block->decl.index) return variable_place(l, block->decl).at;
  const TargetMemory *memory = &l->target->memory;
  bool is_immediate = block->first->is_immediate;
  // A language that can lay out any type can have just the words that the host binds.
  bool has_rows = (is_immediate ? memory->immediate : memory->uniform) != TARGET_TYPED;
  IrTypeId type = untyped_variable_type(l, has_rows ? TARGET_ROWS : TARGET_WORDS, block->size);
  return add_variable(
      l, (IrVariable){umber_str(is_immediate ? "immediates" : "host_values"), .type = type,
                      .space = is_immediate ? IR_SPACE_IMMEDIATE : IR_SPACE_UNIFORM,
                      .slot = is_immediate ? l->shader->immediates : block->first->uniform,
                      .is_read = true});
}

static IrValue load_word(Lowering *l, IrValue block, uint32_t word) {
  if (ir_same_type(type_of(l, block)->element, IR_U32))
    return emit_load(l, emit_element(l, block, constant_u32(l, word)));
  IrValue row = emit_element(l, block, constant_u32(l, word / 4));
  return emit_load(l, emit_element(l, row, constant_u32(l, word % 4)));
}

IrValue load_host_value(Lowering *l, umber_host_value_kind kind, DeclId resource) {
  MaybeIndex found = map_get_index(&l->host_values.indices, key_pair(kind, resource.index));
  if (!has_index(found)) return NO_IR_VALUE;
  const HostValue *value = &l->shader->host_values.items[index_of(found)];
  LoweredHostBlock *block = find_block(l, value);
  if (!block->variable.index) block->variable = declare_block(l, block);

  uint32_t count = value->size / 4;
  IrValue words[4] = {0};
  for (uint32_t i = 0; i < count; i++)
    words[i] = load_word(l, block->variable, value->offset / 4 + i);
  if (count == 1) return words[0];
  return emit(l, IR_CONSTRUCT, ir_vector_type(SCALAR_U32, count), 0, words, count);
}
