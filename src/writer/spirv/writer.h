// The SPIR-V writer's state, and what its files share for writing instructions. docs/spirv.md
// describes the design.
//
// Compilers evaluate a call's arguments in different orders, and the output must not depend on
// that. So at most one argument of a function may make an id. The macros' operand lists are
// initializers, which go left to right, and may make any number.

#ifndef UMBER_WRITER_SPIRV_WRITER_H
#define UMBER_WRITER_SPIRV_WRITER_H

#include <spirv/unified1/GLSL.std.450.h>
#include <spirv/unified1/spirv.h>

#include "transform/shader.h"

typedef uint32_t Id; // 0 is "none".
typedef ARRAY(uint32_t) Words;

// Two arguments: an array of these words, and its length.
#define WORDS(...)                                                                                 \
  (const uint32_t[]){__VA_ARGS__},                                                                 \
      (uint32_t)(sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t))

// What is known of every component of an integer, with its bits read as unsigned.
typedef struct {
  uint32_t low, high;
} Bounds;

#define ANY_BOUNDS ((Bounds){0, UINT32_MAX})

// A texture, a sampler or a binding array. Functions are copied for each variable that their
// handle parameters receive, so `variable` is always at module scope.
typedef struct {
  DeclId variable;
  Id index; // A u32, in range, for an element of a binding array. Otherwise 0.
  bool is_non_uniform;
} Handle;

// Memory: what a reference or a pointer denotes. No instruction is written until it is used.
typedef struct {
  TypeId type;
  Id base;       // A variable or a parameter.
  DeclId root;   // The variable, if it is a buffer, an immediate or in workgroup memory.
  uint8_t space; // AddressSpace
  // A swizzle view: how many components of the vector it has, and two bits for each.
  uint8_t swizzle_count, swizzle;
  // A raw variable is declared as plain words, and a place in it is a byte offset: see raw.c.
  bool is_raw;
  union {
    struct {
      TypeId base_type;
      uint32_t path; // The last Link of the access chain, or 0.
    };
    struct {
      uint32_t fixed_offset;
      Id offset; // To add to that, or 0.
      Id end;    // In bytes, of a buffer or a runtime-sized view. 0 for the end of the variable.
    };
  };
} Place;

typedef enum { OPERAND_VALUE, OPERAND_PLACE, OPERAND_HANDLE } OperandKind;

// What an expression gave, or what a local declaration holds. A value that has to be indexed at run
// time is put in a variable that nothing changes, and is then a place too.
typedef struct {
  uint8_t kind; // OperandKind
  union {
    struct {
      Id id;
      Bounds bounds;
    };
    Place place;
    Handle handle;
  };
} Operand;

enum { BARRIER_STORAGE = 1 << 0, BARRIER_TEXTURE = 1 << 1 };

typedef struct Core Core;

typedef struct {
  Context *context;
  Arena *arena; // Scratch.
  const Shader *shader;
  const Module *module;
  const Ast *ast;
  const umber_pipeline_desc *desc;
  uint32_t version; // As in the header: 0x10300 and up.

  Words entry_points, execution_modes, debug_names, decorations;
  Words globals; // Types, constants and variables.
  Words functions;
  Words code; // Of the function that is being written.
  Id next_id;

  umber_vulkan_features features; // Those that no capability stands for are added here directly.
  uint64_t capabilities;          // A bit for each row of the table in capabilities.c.
  uint32_t barriers;              // BARRIER_ bits, which make resources Coherent.
  Id glsl;                        // GLSL.std.450, once it is used.

  const Usage *entry; // The entry point that is being written. Each has its own functions.
  Id block;           // The open block, or 0 after a terminator.
  Span span;          // Of the statement, for errors.

  Id fixed_types[FIXED_TYPE_COUNT];
  ARRAY(struct HandleVariable) handles;
  Map handle_ids; // From a texture and any sampler that is combined with it, to an index + 1.
  Core *core;     // What only the files that include core.h need.
} Writer;

// --- emit.c --------------------------------------------------------------------------------------

static inline Id new_id(Writer *w) { return w->next_id++; }

void grow_words(Writer *w, Words *section, uint32_t count);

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

Id emit_typed(Writer *w, SpvOp op, Id type, const uint32_t *operands, uint32_t count);
Id emit_value(Writer *w, SpvOp op, TypeId type, const uint32_t *operands, uint32_t count);
Id emit_glsl(Writer *w, enum GLSLstd450 op, TypeId type, const Id *operands, uint32_t count);

// Each takes the operands that follow the result's id. EMIT_TYPED is for types that WGSL lacks.
#define EMIT(w, op, type, ...) emit_value(w, op, type, WORDS(__VA_ARGS__))
#define EMIT_TYPED(w, op, type_id, ...) emit_typed(w, op, type_id, WORDS(__VA_ARGS__))
#define EMIT_GLSL(w, op, type, ...) emit_glsl(w, op, type, WORDS(__VA_ARGS__))
#define EMIT_VOID(w, op, ...) put_words(w, &(w)->code, op, WORDS(__VA_ARGS__))

// The target, the decoration and its operands.
#define DECORATE(w, ...) put_words(w, &(w)->decorations, SpvOpDecorate, WORDS(__VA_ARGS__))

// A vector of `width` copies of a scalar of that kind. With a width of 1, the scalar.
Id emit_splat(Writer *w, ScalarKind scalar, uint32_t width, Id value);

// `condition` is a bool, or has the width of `type`, which is a scalar or a vector.
Id emit_select(Writer *w, TypeId type, Id condition, bool is_scalar_condition, Id accept,
               Id reject);

// An `if` with no `else`. One that has no `merge` was not needed, and ending it does nothing.
typedef struct {
  Id from, merge;
} Selection;

Selection begin_branch(Writer *w, Id condition, bool when);
static inline Selection begin_if(Writer *w, Id condition) {
  return begin_branch(w, condition, true);
}
void end_if(Writer *w, Selection selection);

// Gives `inside` if the branch was taken. `outside` must have been made before it began.
Id end_if_value(Writer *w, Selection selection, TypeId type, Id inside, Id outside);

// Goes around each write to a buffer or an image, which an invocation must skip after `discard`.
Selection begin_visible_write(Writer *w);

// --- capabilities.c ------------------------------------------------------------------------------

// Its row in the table brings the extension and the Vulkan feature.
void need_capability(Writer *w, SpvCapability capability);

// Whether the device offers one of the optional features. If so, the output now needs it.
static inline bool use_device_feature(Writer *w, umber_vulkan_features feature) {
  w->features |= w->desc->device & feature;
  return w->desc->device & feature;
}

// --- types.c and constants.c ---------------------------------------------------------------------

Id declare_type(Writer *w, TypeId type);

// The type of a value, with no explicit layout. Not for handles or pointers.
static inline Id type_id(Writer *w, TypeId type) {
  if (type.index < FIXED_TYPE_COUNT && w->fixed_types[type.index])
    return w->fixed_types[type.index];
  return declare_type(w, type);
}

// Declares an undecorated type once, given the operands that follow its id.
Id intern_type(Writer *w, SpvOp op, const uint32_t *operands, uint32_t count);
Id pointer_type_id(Writer *w, SpvStorageClass storage, Id pointee);

Id constant_id(Writer *w, ValueId id);
Id constant_u32(Writer *w, uint32_t value);
Id constant_zero(Writer *w, TypeId type);

// A scalar, or a vector with every component the same. Integers and bools take the first.
Id constant_int(Writer *w, TypeId type, int64_t value);
Id constant_float(Writer *w, TypeId type, double value);

// --- variables.c ---------------------------------------------------------------------------------

// Declares a resource's variable, with its name, set and binding, and with the decorations that
// follow from its use and its marks. `pointee` is the variable's SPIR-V type.
Id declare_resource(Writer *w, DeclId decl, SpvStorageClass storage, Id pointee,
                    umber_binding_point point);

// Call it wherever code names a module-scope variable: SPIR-V 1.4 lists those. Returns `variable`.
Id use_variable(Writer *w, Id variable);

// --- expression.c: the arguments of the call that is being written, which have been evaluated ----

Id operand_value(Writer *w, ExprId expr);
Bounds operand_bounds(Writer *w, ExprId expr);
Handle operand_handle(Writer *w, ExprId expr);
const Place *operand_place(Writer *w, ExprId expr); // Of a pointer.

// --- place.c and memory.c ------------------------------------------------------------------------

// An OpAccessChain, or the variable itself. An atomic's place is never raw.
Id place_pointer(Writer *w, const Place *place);
Id load_place(Writer *w, const Place *place);

// --- builtins.c and handles.c --------------------------------------------------------------------

// Any builtin function but bitcast, arrayLength and those of buffer views. Gives 0 for no result.
Id emit_builtin_call(Writer *w, ExprId call);

// Called for each handle variable that an entry point reaches, once for each such entry point.
void declare_handle_variable(Writer *w, DeclId variable);

// For an EXPR_INDEX whose base is `array`.
Handle index_binding_array(Writer *w, Handle array, ExprId subscript);

// Asks for the capabilities to reach `element` by an index that is not a constant.
void need_indexing(Writer *w, Handle element);

#endif
