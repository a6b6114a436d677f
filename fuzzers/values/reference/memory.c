// Moves values to and from bytes. The host is little-endian, as WGSL's buffers are.

#include <math.h>

#include "reference/machine.h"

Memory *new_memory(Pool *pool, uint32_t size) {
  Memory *memory = pool_array(pool, 1, sizeof *memory);
  memory->bytes = pool_array(pool, size, 1);
  memory->free_bits = pool_array(pool, size, 1);
  return memory;
}

// The value is zero or a normal f16.
static uint32_t encode_f16(uint32_t word) {
  uint32_t sign = word >> 31 << 15;
  if (word_to_float(word) == 0) return sign;
  uint32_t exponent = (word >> 23 & 0xFF) - 127 + 15;
  return sign | exponent << 10 | (word >> 13 & 0x3FF);
}

static uint32_t decode_f16(uint32_t bits) {
  int exponent = (int)(bits >> 10 & 31);
  float magnitude = exponent ? ldexpf((float)(0x400 | (bits & 0x3FF)), exponent - 25) : 0;
  return float_to_word(bits >> 15 ? -magnitude : magnitude);
}

void store_words(const Memory *memory, uint32_t offset, const Type *type, const uint32_t *words) {
  if (is_composite(type)) {
    for (uint32_t i = 0; i < type->count; i++) {
      store_words(memory, offset + part_offset(type, i), part_type(type, i), words);
      words += part_type(type, i)->scalar_count;
    }
    return;
  }
  uint32_t bits = type->scalar == F16 ? encode_f16(*words) : *words;
  memcpy(memory->bytes + offset, &bits, type->size);
  if (memory->free_bits) {
    bool is_float_zero = is_float(type->scalar) && word_to_float(*words) == 0;
    memory->free_bits[offset + type->size - 1] = is_float_zero ? 0x80 : 0;
  }
  if (memory->is_unwritten) memory->is_unwritten[offset] = false;
}

void store(Address address, const Type *type, const Value *value) {
  store_words(address.memory, address.offset, type, value->words);
}

static void load_words(Machine *machine, Address address, const Type *type, uint32_t *words) {
  const Memory *memory = address.memory;
  if (is_composite(type)) {
    for (uint32_t i = 0; i < type->count; i++) {
      Address part = {memory, address.offset + part_offset(type, i)};
      load_words(machine, part, part_type(type, i), words);
      words += part_type(type, i)->scalar_count;
    }
    return;
  }
  uint32_t bits = 0;
  memcpy(&bits, memory->bytes + address.offset, type->size);
  *words = type->scalar == F16 ? decode_f16(bits) : bits;
  if (memory->is_unwritten && memory->is_unwritten[address.offset])
    machine->needs |= NEEDS_WORKGROUP_ZEROED;
}

Value load(Machine *machine, Address address, const Type *type) {
  Value value = {0};
  load_words(machine, address, type, value.words);
  return value;
}
