// The IR: what lowering makes of a shader, and all that a writer of SPIR-V, MSL, HLSL or GLSL
// reads. ops.def lists the operations, and `--format ir` prints it. There are no passes: once an
// instruction is added, only its use count, the end of its region and IR_POINTER_WRITES are filled
// in.
//
// What holds:
// - Instructions sit in one array. A value is the index of the instruction that gives it, and
//   operands come before their users. A function is a range of that array.
// - The order of instructions is the order of evaluation. Nothing follows an IR_LEAVES instruction
//   in its region, and a function's last instruction is a RETURN.
// - Control flow is structured, and variables stay variables.
// - It is already safe: an index is in range, a divisor isn't zero, a loop ends, and a variable has
//   a value, unless the Target turned that guarantee off. A writer decides nothing about safety.

#ifndef UMBER_IR_IR_H
#define UMBER_IR_IR_H

#include "base/context.h"
#include "ir/types.h"

// --- Operations ----------------------------------------------------------------------------------

typedef enum {
  IR_NONE,
#define OP(name, rule, scalars, operands, flags) IR_##name,
#include "ir/ops.def"
#undef OP
  IR_OP_COUNT,
} IrOp;
_Static_assert(IR_OP_COUNT <= UINT8_MAX, "an operation is stored in a byte");

// An operation with none of IR_READS, IR_ACTS and IR_CONVERGES depends on its operands alone.
enum {
  IR_READS = 1 << 0,     // Its result may change when something acts.
  IR_ACTS = 1 << 1,      // It has an effect or steers control, so it runs even if it is not used.
  IR_CONVERGES = 1 << 2, // Its result depends on which invocations run it together.
  IR_IS_MODULE_SCOPE = 1 << 3, // It belongs to no function, and is in scope everywhere.
  IR_IS_PLACE = 1 << 4,
  IR_IS_STEP = 1 << 5, // A part of the place that is its first operand. Its users spell the path.
  IR_IS_PARAMETER = 1 << 6,
  IR_OPENS = 1 << 7,  // A marker that starts a region,
  IR_CLOSES = 1 << 8, // or ends one.
  IR_LEAVES = 1 << 9, // Control does not go on to the next instruction.
};

typedef enum {
  IR_RULE_SPECIAL,   // It has a rule of its own.
  IR_RULE_SAME,      // The operands and the result have one type.
  IR_RULE_COMPARE,   // The operands have one type, and the result is as many bools.
  IR_RULE_REDUCE,    // The operands have one type, and the result is its scalar.
  IR_RULE_SHIFT,     // The result is like the first operand, and the second is as many u32.
  IR_RULE_LANE,      // The result is like the first operand, and the second is a u32.
  IR_RULE_CONDITION, // It takes a bool, and has no result.
  IR_RULE_ATOMIC,
  IR_RULE_TEXTURE,
} IrRule;

enum { IR_ANY_OPERAND_COUNT = UINT8_MAX };

typedef struct {
  _Alignas(8) uint16_t flags; // So that a row is found without a multiplication.
  uint8_t rule;               // IrRule
  uint8_t scalars;            // A bit for each ScalarKind.
  uint8_t operand_count;
} IrOpInfo;

extern const IrOpInfo ir_ops[IR_OP_COUNT];

const char *ir_op_name(IrOp op); // As in ops.def.

// --- What literals and operands mean -------------------------------------------------------------

typedef enum { IR_PRECISION_ANY, IR_PRECISION_COARSE, IR_PRECISION_FINE } IrPrecision;
typedef enum { IR_BARRIER_WORKGROUP, IR_BARRIER_STORAGE, IR_BARRIER_TEXTURE } IrBarrier;
typedef enum { IR_SCAN_NONE, IR_SCAN_EXCLUSIVE, IR_SCAN_INCLUSIVE } IrScan;
typedef enum { IR_SWAP_X, IR_SWAP_Y, IR_SWAP_DIAGONAL } IrSwap;

typedef enum {
  IR_TEXTURE,      // A place.
  IR_SAMPLER,      // A place. Absent if the texture is combined with it.
  IR_COORDS,       // f32 to sample, u32 to load and store. If the target joins it, then the layer.
  IR_LAYER,        // Otherwise the layer, as a u32 that is in range.
  IR_LEVEL,        // An f32 to sample. A u32 to load or query, wherever ir_has_levels.
  IR_SAMPLE_INDEX, // A u32.
  IR_BIAS,         // An f32 that is in range.
  IR_DEPTH,        // The f32 to compare with.
  IR_GRADIENT_X,   // Of SAMPLE_GRAD.
  IR_GRADIENT_Y,   //
  IR_OFFSET,       // A constant vector of i32.
  IR_TEXEL,        // What TEXEL_STORE writes.
  IR_TEXTURE_OPERAND_COUNT,
} IrTextureOperand;

typedef enum {
  IR_SPACE_FUNCTION,
  IR_SPACE_PRIVATE,
  IR_SPACE_WORKGROUP,
  IR_SPACE_UNIFORM,
  IR_SPACE_STORAGE,
  IR_SPACE_IMMEDIATE,
  IR_SPACE_HANDLE,
  IR_SPACE_INPUT, // Only an entry point's own function touches these two, and each as a whole.
  IR_SPACE_OUTPUT,
  IR_SPACE_COUNT,
} IrSpace;

// Whether the host sees it, so that it must have WGSL's layout.
static inline bool ir_space_has_layout(IrSpace space) {
  return space == IR_SPACE_UNIFORM || space == IR_SPACE_STORAGE || space == IR_SPACE_IMMEDIATE;
}

// --- Instructions --------------------------------------------------------------------------------

typedef struct {
  uint32_t index;
} IrValue;

#define NO_IR_VALUE ((IrValue){0})

typedef struct {
  uint8_t op; // IrOp
  // How many instructions that run use it, up to 255. Each use of a step is a use of its operands.
  // If it is 0, and the operation does not act, nothing needs the instruction.
  uint8_t use_count;
  uint16_t operand_count;
  IrTypeId type; // IR_VOID if it has no result.
  uint32_t first_operand;
  uint32_t literal;
  Span span; // What it came from, in the user's source.
} IrInstruction;
_Static_assert(sizeof(IrInstruction) == 24, "instructions are most of the IR");

// Which component of its operand the ith of an IR_SWIZZLE is.
static inline uint32_t ir_swizzle_component(uint32_t literal, uint32_t i) {
  return literal >> (2 * i) & 3;
}

// An IR_POINTER's literal is its space, with this bit if the function may write through it. One
// that isn't written may alias another that is, so a language that copies must not copy it back.
enum { IR_POINTER_WRITES = 1 << 8 };

static inline IrSpace ir_pointer_space(const IrInstruction *pointer) {
  return (IrSpace)(pointer->literal & (IR_POINTER_WRITES - 1));
}

// --- Variables, functions and entry points -------------------------------------------------------

// WGSL's builtin values, with their types, less those that lowering computes.
typedef enum {
  IR_BUILTIN_NONE,
  IR_BUILTIN_VERTEX_INDEX,
  IR_BUILTIN_INSTANCE_INDEX,
  IR_BUILTIN_POSITION,
  IR_BUILTIN_POINT_SIZE,
  IR_BUILTIN_CLIP_DISTANCES,
  IR_BUILTIN_FRONT_FACING,
  IR_BUILTIN_PRIMITIVE_INDEX,
  IR_BUILTIN_SAMPLE_INDEX,
  IR_BUILTIN_SAMPLE_MASK,
  IR_BUILTIN_FRAG_DEPTH,
  IR_BUILTIN_LOCAL_INVOCATION_ID,
  IR_BUILTIN_LOCAL_INVOCATION_INDEX,
  IR_BUILTIN_GLOBAL_INVOCATION_ID,
  IR_BUILTIN_WORKGROUP_ID,
  IR_BUILTIN_NUM_WORKGROUPS,
  IR_BUILTIN_SUBGROUP_SIZE,
  IR_BUILTIN_SUBGROUP_INVOCATION_ID,
  IR_BUILTIN_SUBGROUP_ID,
  IR_BUILTIN_NUM_SUBGROUPS,
  IR_BUILTIN_COUNT,
} IrBuiltin;

// What an input or an output is. Each entry point has its own, and each builtin at most once.
typedef struct {
  uint8_t builtin; // IrBuiltin. With none, it is a location.
  bool is_color;   // An input that is the colour attachment at `location`.
  bool has_blend_src, is_invariant;
  // Words, or WORD_NONE for the default. Only between stages.
  uint16_t interpolation, sampling;
  uint16_t depth_mode; // Of frag_depth: WORD_less, WORD_greater or WORD_NONE.
  uint8_t blend_src;
  uint32_t location; // Also the index of an input attachment.
} IrInterface;

// A module-scope variable. Every resource that an entry point reaches has one, even if it is
// unused.
typedef struct {
  umber_string name; // The user's, or one that lowering made up. Names need not be distinct.
  Span span;
  IrTypeId type;
  uint8_t space; // IrSpace
  IrValue place; // Its IR_GLOBAL.
  // A constant. Every private variable has one. A workgroup variable has a zero if the device is to
  // clear it.
  IrValue initializer;
  bool is_constant; // A private table that is never written, nor passed by pointer.

  // Of a resource, and of the immediate block where that takes a slot.
  umber_slot slot;
  bool is_writable;         // As declared.
  bool is_read, is_written; // By any entry point. A query of its size is neither.
  bool is_coherent;         // A barrier must order its accesses.
  bool is_volatile, is_aliased;

  IrInterface interface;
} IrVariable;

typedef struct {
  umber_string name;
  Span span;
  IrTypeId result;
  uint32_t rank;       // Greater than that of every function that it calls.
  uint32_t first, end; // Its instructions.
} IrFunction;

typedef enum { IR_STAGE_VERTEX, IR_STAGE_FRAGMENT, IR_STAGE_COMPUTE } IrStage;

// Its function takes and gives nothing. It loads the inputs, calls the user's, and stores the
// outputs.
typedef struct {
  umber_string name;
  IrStage stage;
  uint32_t function;
  uint32_t workgroup_size[3];
  uint32_t subgroup_size; // 0 unless the shader asks for one.
  bool writes_resources;
  // A range of Ir.variables that has its inputs and outputs, and no other entry point's.
  uint32_t first_variable, end_variable;
} IrEntryPoint;

// The promises of the Target that the IR counts on, so that the host can be told to keep them.
enum {
  IR_NEEDS_CHECKED_ARRAYS = 1 << 0,
  IR_NEEDS_CHECKED_TEXELS = 1 << 1,
  IR_NEEDS_ANY_UNIFORM_LAYOUT = 1 << 2,
};

typedef struct {
  ARRAY(IrInstruction) instructions; // Index 0 is no instruction.
  ARRAY(IrValue) operands;
  ARRAY(const IrType *) types; // The fixed ones too, so that a lookup has no branch.
  ARRAY(IrVariable) variables;
  ARRAY(IrFunction) functions;
  ARRAY(IrEntryPoint) entry_points;
  uint32_t needs;
  umber_features features; // Those that the shader could use. A writer need not look for others.

  // The names of lets, local variables and parameters, if the Target keeps them.
  ARRAY(umber_string) names;
  ARRAY(MaybeIndex) name_indices; // For each value, at least as far as the last with a name.
} Ir;

// --- Reading it ----------------------------------------------------------------------------------

// The pointer dangles when an instruction is added.
static inline const IrInstruction *ir_at(const Ir *ir, IrValue value) {
  return &ir->instructions.items[value.index];
}

static inline const IrValue *ir_operands(const Ir *ir, const IrInstruction *instruction) {
  return ir->operands.items + instruction->first_operand;
}

static inline IrValue ir_operand(const Ir *ir, IrValue value, uint32_t i) {
  return ir_operands(ir, ir_at(ir, value))[i];
}

static inline IrOp ir_op(const Ir *ir, IrValue value) { return (IrOp)ir_at(ir, value)->op; }
static inline uint32_t ir_flags(const Ir *ir, IrValue value) {
  return ir_ops[ir_op(ir, value)].flags;
}

// The pointer stays valid when types are added.
static inline const IrType *ir_type(const Ir *ir, IrTypeId id) { return ir->types.items[id.index]; }

static inline uint32_t ir_types_end(const Ir *ir) { return ir->types.count; }

// How many are not fixed.
static inline uint32_t ir_own_type_count(const Ir *ir) {
  return ir->types.count - IR_FIXED_TYPE_COUNT;
}

static inline const IrType *ir_type_of(const Ir *ir, IrValue value) {
  return ir_type(ir, ir_at(ir, value)->type);
}

static inline bool ir_is_constant(const Ir *ir, IrValue value) {
  return (ir_flags(ir, value) & (IR_IS_MODULE_SCOPE | IR_IS_PLACE)) == IR_IS_MODULE_SCOPE;
}

// Whether a function's walk must write something for it, if only by way of its users.
static inline bool ir_is_needed(const IrInstruction *instruction) {
  uint32_t flags = ir_ops[instruction->op].flags;
  return !(flags & IR_IS_MODULE_SCOPE) &&
         (instruction->use_count || flags & (IR_ACTS | IR_IS_PARAMETER));
}

// The marker that ends the region that this one opens.
static inline IrValue ir_next_marker(const Ir *ir, IrValue marker) {
  return (IrValue){ir_at(ir, marker)->literal};
}

// The GLOBAL, VARIABLE or POINTER that a place is part of.
static inline IrValue ir_root(const Ir *ir, IrValue place) {
  while (ir_flags(ir, place) & IR_IS_STEP) place = ir_operand(ir, place, 0);
  return place;
}

// The module-scope variable that a place is part of, or null.
static inline const IrVariable *ir_variable_of(const Ir *ir, IrValue place) {
  const IrInstruction *root = ir_at(ir, ir_root(ir, place));
  return root->op == IR_GLOBAL ? &ir->variables.items[root->literal] : NULL;
}

IrSpace ir_space_of(const Ir *ir, IrValue place);

static inline bool ir_has_name(const Ir *ir, IrValue value) {
  return value.index < ir->name_indices.count && has_index(ir->name_indices.items[value.index]);
}

// Empty if it has none.
static inline umber_string ir_name_of(const Ir *ir, IrValue value) {
  if (!ir_has_name(ir, value)) return (umber_string){"", 0};
  return ir->names.items[index_of(ir->name_indices.items[value.index])];
}

// One component of an IR_CONSTANT.
Scalar ir_constant_scalar(const Ir *ir, IrValue constant);

// Adds the fixed types to an empty one.
void ir_init(Ir *ir, Arena *arena);

// Gives back the largest arrays. A writer calls it when it has read them, to make room for its
// output.
void ir_release(Context *context, const Ir *ir);

// Checks the types and the structure. A fault is lowering's: it is reported as an internal error.
bool ir_verify(Context *context, const Ir *ir);

// For people. The text is in the kept arena.
umber_string ir_print(Context *context, const Ir *ir, bool shows_lines);

#endif
