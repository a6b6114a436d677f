// The state of lowering: a small struct for each job, with the file that owns it.
//
// Each guarantee is written in one place:
//
//   indices are in bounds                      bounds.c, and texel_access.c for textures
//   integer operators are total and wrap       integers.c
//   floats saturate when they become integers  conversions.c
//   workgroup memory starts as zero            zero.c
//   loops end                                  loop.c, unless loop_proof.c shows that they do
//   a function has one exit                    returns.c
//   `discard` makes a helper invocation        discard.c
//   stores leave padding alone                 memory.c
//   buffers have WGSL's layout                 layout.c and untyped.c
//   any pointer or handle can be an argument   arguments.c and instances.c
//   a shuffle reads its own subgroup           subgroups.c
// A guard is left out only if range.c proves it needless. That reads the instructions, and takes
// three kinds of fact on trust: a counter's range from loop_proof.c, an invocation id's from
// inputs.c, and from statement.c that of a `var` which is never written.

#ifndef UMBER_LOWER_LOWERING_H
#define UMBER_LOWER_LOWERING_H

#include "lower/lower.h"

// --- What an expression gives --------------------------------------------------------------------

// Memory: what a reference or a pointer denotes.
typedef struct {
  TypeId type;
  IrValue at;    // The IR's place. If the variable is untyped, the whole variable.
  DeclId root;   // The variable, if it is at module scope and can be named wherever it is used.
  uint8_t space; // IrSpace
  uint8_t form;  // TargetMemoryForm: TARGET_TYPED, or one of the three untyped forms.
  // A swizzle view: how many components of the vector it has, and two bits for each.
  uint8_t swizzle_count, swizzle;

  // In an untyped variable, the place is `fixed_offset + offset` bytes from the start.
  uint32_t fixed_offset;
  IrValue offset;           // Or none.
  IrValue end;              // Of the view that it is in. None means the end of the variable.
  bool is_offset_unaligned; // `offset` may not be a multiple of 16.
} Place;

// A texture, a sampler or a binding array. A function is copied for each variable that its handle
// parameters receive, so `variable` is always at module scope.
typedef struct {
  DeclId variable;
  IrValue index; // A u32, in range, for an element of a binding array.
  bool is_non_uniform;
} Handle;

typedef enum { OPERAND_VALUE, OPERAND_PLACE, OPERAND_HANDLE } OperandKind;

// What an expression gave, or what a local declaration holds. A value that has to be indexed at run
// time is put in a variable that nothing changes, and is then a place too.
typedef struct {
  uint8_t kind; // OperandKind
  union {
    IrValue value;
    Place place;
    Handle handle;
  };
} Operand;

static inline Operand value_operand(IrValue value) { return (Operand){.value = value}; }
static inline Operand place_operand(Place place) {
  return (Operand){OPERAND_PLACE, .place = place};
}
static inline Operand handle_operand(Handle handle) {
  return (Operand){OPERAND_HANDLE, .handle = handle};
}

// The least and the greatest number that any component of an integer can be.
typedef struct {
  int64_t low, high;
} IntRange;

// --- For the whole module ------------------------------------------------------------------------

typedef ARRAY(IrValue) IrValues;

// emit.c
typedef struct {
  Span span;             // Given to new instructions.
  IrValues open_markers; // Of the regions that the next instruction is in.
  IrValues stack;        // Operand lists that are being built.
} Emitter;

// constants.c
typedef struct {
  ValueId id;
  IrValue value;
} RecentConstant;

typedef struct {
  RecentConstant recent[32]; // By the id. A shader uses the same few again and again.
  IrValue small_numbers[17]; // The u32 from 0 up, which are most of those that lowering makes up.
  Map by_bits;               // A type and its bits, to an IR_CONSTANT or an IR_ZERO.
  Map by_value;              // A ValueId, to a constant of any other kind.
} Constants;

// types.c
typedef struct {
  Map lowered; // A TypeId to an IrTypeId.
  Map arrays;  // An element and a count, to an IrTypeId.
} TypeCache;

// layout.c
typedef struct {
  Map part_counts; // A TypeId to its unrolled_part_count.
  Map std140_fits; // A struct's TypeId to a verdict.
} LayoutCache;

// variables.c
typedef struct {
  DeclId decl;
  uint32_t variable; // An index of Ir.variables.
} Resource;

typedef struct {
  ARRAY(Place) places;
  Map place_indices; // A declaration to an index of `places`.
  Map tables;        // A ValueId to the IR_GLOBAL that holds it.
  ARRAY(Resource) resources;
  Map uses;          // A resource's declaration to the USE_ bits of all the entry points.
  uint32_t barriers; // A bit for each IrBarrier that the code has.
} Variables;

// handles.c: from a texture, and the sampler that it is paired with or none, to an IR_GLOBAL.
typedef struct {
  Map textures, samplers;
} HandleVariables;

// host_values.c
typedef struct {
  Map indices; // A kind and a resource, to an index of Shader.host_values.
  ARRAY(struct LoweredHostBlock) blocks;
} HostValueTable;

// instances.c. An instance is a function, for one way of passing its pointers and handles.
typedef struct {
  Range key;          // Of `keys`: see instances.c.
  IrValue first_call; // Its arguments have the types of the parameters.
} Instance;

typedef struct {
  ARRAY(Instance) all; // One for each of Ir.functions. That of a wrapper is empty.
  ARRAY(uint32_t) keys;
  Interner by_key;
  Map last_entry_points; // A function, to the last entry point that needed a new instance of it.
  uint32_t copy_count;
} Instances;

// range.c: what is known of loads and parameters.
typedef struct {
  ARRAY(IntRange) ranges;
  Map indices; // An IrValue to an index of `ranges`.
} KnownRanges;

// Private variables that functions share.
typedef struct {
  IrValue discarded;           // discard.c
  IrValue last_lane, own_lane; // subgroups.c
} SharedState;

// --- For one entry point, function or expression -------------------------------------------------

// lower.c, inputs.c and outputs.c
typedef struct {
  const Usage *usage;
  const Attributes *attrs;
  IrValue builtins[IR_BUILTIN_COUNT]; // The inputs that have been loaded.
  uint32_t builtins_written;          // A bit for each IrBuiltin.
} CurrentEntry;

typedef struct {
  Operand operand;
  // Of an integer `var`: what it can hold here, as an index of KnownRanges.ranges.
  MaybeIndex range;
  IrValue first_value; // Of a `var`.
} Local;

// statement.c
typedef struct {
  DeclId decl;
  ARRAY(Local) locals;
  uint32_t breakable_depth; // The loops and switches around the statement.
} CurrentFunction;

// returns.c
typedef struct {
  bool leaves_by_break; // The body is in a switch, and `return` breaks out of that.
  IrValue result, has_returned;
} SingleExit;

// expression.c
typedef struct {
  ARRAY(Operand) operands; // See `slot`.
  uint32_t first_node;
} CurrentExpression;

typedef struct {
  Context *context;
  Arena *arena; // Scratch.
  const Shader *shader;
  const Module *module;
  const Ast *ast;
  const Target *target;
  Ir ir;

  Emitter emitter;
  Constants constants;
  TypeCache types;
  LayoutCache layouts;
  Variables variables;
  HandleVariables handles;
  HostValueTable host_values;
  Instances instances;
  KnownRanges known;
  SharedState shared;

  CurrentEntry entry;
  CurrentFunction function;
  SingleExit exit;
  CurrentExpression expression;
} Lowering;

static inline Local *local_of(const Lowering *l, DeclId id) {
  return &l->function.locals.items[id.index - l->function.decl.index];
}

static inline umber_string decl_name(const Lowering *l, DeclId id) {
  return name_text(l->context->names, ast_decl(l->ast, id)->name);
}

static inline bool target_lacks(const Lowering *l, uint32_t operations) {
  return l->target->lacks & operations;
}

static inline bool has_workaround(const Lowering *l, umber_workarounds workaround) {
  return l->target->workarounds & workaround;
}

#endif
