// The SPIR-V writer's state, and what its files share. It only encodes: the IR is already safe.
//
// C evaluates a call's arguments in any order, and the output must not depend on the compiler. So
// at most one argument of a function may make an id. The macros' operand lists are initializers,
// and may make any number: C leaves their order open too, but every compiler takes them left to
// right, and .ci/portability checks that the bytes agree.

#ifndef UMBER_WRITER_SPIRV_WRITER_H
#define UMBER_WRITER_SPIRV_WRITER_H

#include <spirv/unified1/GLSL.std.450.h>
#include <spirv/unified1/spirv.h>

#include "writer/spirv/spirv.h"

typedef uint32_t Id; // 0 is "none".
typedef ARRAY(uint32_t) Words;

// Two arguments: an array of these words, and its length.
#define WORDS(...)                                                                                 \
  (const uint32_t[]){__VA_ARGS__},                                                                 \
      (uint32_t)(sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t))

// The parts of a module that grow side by side, in the order in which they are joined.
typedef struct {
  Words entry_points, execution_modes, sources, debug_names, decorations;
  Words globals; // Types, constants and variables.
  Words code;    // The functions.
} Sections;

// capabilities.c
typedef struct {
  uint64_t capabilities; // A bit for each row of its table.
  uint32_t extensions;   // A bit for each Extension.
  umber_vulkan_features features;
  FeatureUses unoffered;
} Requirements;

// types.c
typedef struct {
  Id *plain;         // For each IR type: that of a value.
  Map laid_out;      // An array's or a struct's twin, with offsets and strides.
  Map blocks;        // A type, and whether it is for a BufferBlock.
  Interner by_words; // The undecorated ones, as where each is in Sections.globals.
  Id pointers[IR_SPACE_COUNT][IR_FIXED_TYPE_COUNT];
} TypeIds;

// constants.c
typedef struct {
  Id small_numbers[32]; // The u32 from 0 up, for members, scopes and semantics.
  Map by_bits;
} ConstantIds;

// control.c: an `if`, a `switch` or a loop that has begun.
typedef struct {
  Id merge;
  Id start;                 // A loop's header, or the block that an `if` branched from.
  Id break_to, continue_to; // Of the innermost construct that has one.
} Construct;

// function.c and control.c
typedef struct {
  Words variables; // They go before its code when the function ends.
  uint32_t variable_count;
  Id block; // The open one, or 0 after a terminator.
  ARRAY(Construct) constructs;
} FunctionBody;

// interface.c: what each function names, since from SPIR-V 1.4 an entry point lists it all.
typedef struct {
  ARRAY(IrValue) all; // Each IR_GLOBAL and IR_CALL, function after function.
  uint32_t *starts;   // Of each function's, and last the end.
  uint32_t *variable_marks, *function_marks;
  uint32_t mark; // Tells the present function or entry point from the earlier ones.
} References;

typedef struct DebugInfo DebugInfo;

typedef struct {
  Context *context;
  Arena *arena; // Scratch.
  const Ir *ir;
  const umber_pipeline_desc *desc;
  uint32_t version;      // As in the header: 0x10000 and up.
  bool has_vulkan_model; // The Vulkan memory model, in place of GLSL450.
  Span span;             // Of what is being written, for errors.

  Id next_id;
  Id first_function; // The others follow it.
  Id glsl;           // GLSL.std.450, once it is used.
  Id *ids; // For each instruction: its result, or its label. A constant's, once it is used.

  Sections sections;
  Requirements requirements;
  TypeIds types;
  ConstantIds constants;
  FunctionBody body;
  References references;
  DebugInfo *debug; // Null unless the description asks for it.
} Writer;

// --- words.c -------------------------------------------------------------------------------------

static inline Id new_id(Writer *w) { return w->next_id++; }

void grow_words(Writer *w, Words *section, uint32_t count);
void insert_words(Writer *w, Words *section, uint32_t at, const Words *more);

// Adds an instruction, and returns its operands for the caller to fill in at once.
static inline uint32_t *add_instruction(Writer *w, Words *section, SpvOp op, uint32_t count) {
  if (section->capacity - section->count <= count) grow_words(w, section, count + 1);
  uint32_t *words = section->items + section->count;
  section->count += count + 1;
  words[0] = (count + 1) << SpvWordCountShift | op;
  return words + 1;
}

static inline void put_words(Writer *w, Words *section, SpvOp op, const uint32_t *operands,
                             uint32_t count) {
  uint32_t *words = add_instruction(w, section, op, count);
  for (uint32_t i = 0; i < count; i++) words[i] = operands[i];
}

// An instruction whose operands are some words, a string, and some more words.
void put_with_string(Writer *w, Words *section, SpvOp op, const uint32_t *before, uint32_t count,
                     umber_string text, const Words *after);

// One with a type and a result, in a section or in the function's code.
Id put_result(Writer *w, Words *section, SpvOp op, Id type, const uint32_t *operands,
              uint32_t count);

#define CODE(w, op, ...) put_words(w, &(w)->sections.code, op, WORDS(__VA_ARGS__))
#define RESULT(w, op, type, ...) put_result(w, &(w)->sections.code, op, type, WORDS(__VA_ARGS__))

// The target, the decoration and its operands.
#define DECORATE(w, ...) put_words(w, &(w)->sections.decorations, SpvOpDecorate, WORDS(__VA_ARGS__))

static inline bool wants_names(const umber_pipeline_desc *desc) {
  return desc->emit_debug_names || desc->debug_info;
}

// These do nothing unless the description wants names.
void name_id(Writer *w, Id id, umber_string name);
void name_member(Writer *w, Id type, uint32_t member, umber_string name);

// --- capabilities.c ------------------------------------------------------------------------------

typedef enum {
  NO_EXTENSION,
  EXTENSION_16_BIT_STORAGE,
  EXTENSION_DESCRIPTOR_INDEXING,
  EXTENSION_DEMOTE,
  EXTENSION_DOT_PRODUCT,
  EXTENSION_VULKAN_MEMORY_MODEL,
  EXTENSION_MAXIMAL_RECONVERGENCE,
  EXTENSION_UNIFORM_CONTROL_FLOW,
  EXTENSION_NON_SEMANTIC_INFO,
  EXTENSION_COUNT,
} Extension;

// Its row in the table brings the extension and the Vulkan feature.
void need_capability(Writer *w, SpvCapability capability);
void need_extension(Writer *w, Extension extension);
void need_features(Writer *w, umber_vulkan_features features);
void put_capabilities(Writer *w, Words *section);

// --- types.c -------------------------------------------------------------------------------------

Id declare_type(Writer *w, IrTypeId type);

// With no explicit layout.
static inline Id type_id(Writer *w, IrTypeId type) {
  Id id = w->types.plain[type.index];
  return id ? id : declare_type(w, type);
}

// Declares an undecorated type once, given the operands that follow its id.
Id intern_type(Writer *w, SpvOp op, const uint32_t *operands, uint32_t count);

SpvStorageClass storage_class(const Writer *w, IrSpace space);
Id pointer_type_id(Writer *w, IrSpace space, Id pointee);
Id pointer_to(Writer *w, IrSpace space, IrTypeId type);

// The struct of a buffer or the immediate block. Any other type than a struct is its only member.
Id block_type(Writer *w, IrSpace space, IrTypeId id);

// --- constants.c ---------------------------------------------------------------------------------

Id declare_constant(Writer *w, IrValue value);
Id u32_id(Writer *w, uint32_t value);
Id constant_id(Writer *w, IrTypeId type, uint32_t bits); // A scalar, or a vector of copies.

// Of a value, or of a place that is not a step.
static inline Id id_of(Writer *w, IrValue value) {
  Id id = w->ids[value.index];
  return id ? id : declare_constant(w, value);
}

// --- variables.c and interface.c -----------------------------------------------------------------

void declare_variables(Writer *w); // All but the inputs and outputs.

// Gives their ids.
Words declare_stage_variables(Writer *w, const IrEntryPoint *entry);

// A sample mask is declared as an array of one.
static inline bool is_array_of_one(const IrVariable *variable) {
  return variable->interface.builtin == IR_BUILTIN_SAMPLE_MASK;
}

static inline bool lists_all_variables(const Writer *w) {
  return w->version >= UMBER_SPIRV_VERSION_1_4;
}

// If lists_all_variables, call the first two as each function is written, in order.
void begin_references(Writer *w, uint32_t function);
void add_reference(Writer *w, IrValue global_or_call);
void list_referenced_variables(Writer *w, const IrEntryPoint *entry, Words *interface);

// --- debug.c. All but the first need Writer.debug. -----------------------------------------------

void begin_debug_info(Writer *w);
void debug_begin_function(Writer *w, uint32_t index); // After its header.
void debug_before_instruction(Writer *w, const IrInstruction *instruction);
void debug_after_instruction(Writer *w, IrValue value);
void end_debug_info(Writer *w);
void put_debug_import(Writer *w, Words *section);

// --- Instructions. Each gives the result's id, or 0. ---------------------------------------------

void write_function(Writer *w, uint32_t index);

typedef Id Encoder(Writer *w, const IrInstruction *instruction);

// An instruction with the IR's type, some words, and then the IR's operands.
Id put_operation(Writer *w, SpvOp op, const IrInstruction *instruction, const uint32_t *before,
                 uint32_t before_count);

Id encode_instruction(Writer *w, const IrInstruction *instruction); // operations.c

// control.c
Encoder encode_if, encode_next_region, encode_end_selection, encode_yield, encode_switch,
    encode_loop, encode_continuing, encode_end_loop, encode_while, encode_leave;

// function.c
Encoder encode_variable, encode_call;

// memory.c
Id pointer_id(Writer *w, IrValue place); // An OpAccessChain, or the variable itself.
Encoder encode_load, encode_store, encode_array_length, encode_barrier;
Id encode_atomic(Writer *w, const IrInstruction *instruction, SpvOp op);

// images.c
Id image_type(Writer *w, const IrType *type);
Encoder encode_sample, encode_texel_load, encode_texel_store, encode_image_query;

#endif
