// What the files that write functions, statements and memory accesses share.

#ifndef UMBER_WRITER_SPIRV_CORE_H
#define UMBER_WRITER_SPIRV_CORE_H

#include "writer/spirv/writer.h"

enum { NOT_A_MEMBER = UINT16_MAX };

// One step of an access chain. Chains share their earlier steps.
typedef struct {
  uint32_t previous; // An index + 1 of Core.links, or 0.
  Id index;
  uint16_t member; // Of a struct.
  uint16_t length; // Of the chain up to here.
  bool is_signed;  // The index is an i32.
} Link;

typedef struct {
  Operand operand;
  Bounds bounds; // Of what a var holds, in the code that is being written.
} Local;

typedef struct {
  Id variable;
  DeclId decl;
} Resource;

// A function, for one way of passing its pointers and handles.
typedef struct {
  DeclId function;
  Range key; // Of Core.keys: see function.c.
  Id id;
} Instance;

// Where `break` and `continue` go.
typedef struct {
  Id break_to, continue_to;
  bool is_in_loop, is_in_continuing;
} Targets;

struct Core {
  // The module.
  Interner types;
  Map known; // See Known.
  Id small_numbers[64];
  Id pointers[SPACE_IMMEDIATE][FIXED_TYPE_COUNT];
  ARRAY(Place) variables;
  ARRAY(Resource) resources;
  uint32_t variable_count, copy_count;

  // The entry point.
  Id main; // Its SPIR-V function.
  Words interface;
  ARRAY(Instance) instances;
  Interner instance_ids;
  Words keys;
  Id discarded; // A private bool, where `discard` cannot demote.
  Id builtin_inputs[WORD_num_subgroups - WORD_subgroup_size + 1]; // Their loaded values.

  // The function.
  DeclId function;
  Words local_variables;
  uint32_t local_variable_count;
  ARRAY(Local) locals;
  ARRAY(Link) links;
  Targets targets;
  uint32_t depth;         // Of control flow.
  Bounds declared_bounds; // Of the first value of the last var.
  Id break_if;            // The condition that ends the `continuing` block, for its loop to use.
  ARRAY(Selection) selections; // Of each && and || that is open.

  // The expression.
  ARRAY(Operand) operands;
  uint32_t first_expr; // The id of operands.items[0].
  Words scratch;       // A stack of operand lists that are being built.
};

// The kinds of key in Core.known. A constant scalar's or splat's kind is its fixed type's index.
typedef enum {
  KNOWN_TYPE = FIXED_TYPE_COUNT,
  KNOWN_LAID_OUT_TYPE,
  KNOWN_BLOCK_TYPE,
  KNOWN_UNIFORM_FIT,
  KNOWN_ZERO,
  KNOWN_CONSTANT,
  KNOWN_TABLE,    // The private variable that holds a constant.
  KNOWN_VARIABLE, // A declaration, to an index + 1 of Core.variables.
  KNOWN_USER,     // A variable's id, to the last entry point that listed it.
  KNOWN_USES,     // A resource, to what the entry points do with it.
  KNOWN_FUNCTION, // To the last entry point that has an instance of it.
} Known;

static inline uint32_t recall(const Writer *w, Known kind, uint32_t key) {
  return map_get(&w->core->known, key_pair(kind, key));
}

static inline uint32_t remember(Writer *w, Known kind, uint32_t key, uint32_t value) {
  map_set(w->arena, &w->core->known, key_pair(kind, key), value);
  return value;
}

static inline Operand value_operand(Id id) { return (Operand){.id = id, .bounds = ANY_BOUNDS}; }
static inline Operand place_operand(Place place) {
  return (Operand){OPERAND_PLACE, .place = place};
}

static inline Local *local_of(const Writer *w, DeclId id) {
  return &w->core->locals.items[id.index - w->core->function.index];
}

// --- emit.c --------------------------------------------------------------------------------------

void append_words(Writer *w, Words *section, const Words *more);

// An instruction whose operands are some words, a string, and some more words.
void put_with_string(Writer *w, Words *section, SpvOp op, const uint32_t *before, uint32_t count,
                     umber_string text, const Words *after);

// These do nothing unless the description asks for names.
void name_id(Writer *w, Id id, NameId name);
void name_member(Writer *w, Id type, uint32_t member, NameId name);

static inline void push_id(Writer *w, Id id) { ARRAY_PUSH(w->arena, &w->core->scratch, id); }

// Pops the ids that Core.scratch has gained since it had `base`, and makes a value of them.
Id emit_pushed(Writer *w, SpvOp op, TypeId type, uint32_t base);

void begin_block(Writer *w, Id label);
void branch_to(Writer *w, Id label); // Unless the block has ended.
void enter_construct(Writer *w);     // Counts Core.depth up. The caller counts it down.

// for (index = first; index < end; index += step). It runs at least once.
typedef struct {
  Id header, index, next, continue_to, merge;
} CountedLoop;

CountedLoop begin_counted_loop(Writer *w, Id first);
void end_counted_loop(Writer *w, CountedLoop loop, uint32_t step, uint32_t end);

// --- capabilities.c, types.c, variables.c --------------------------------------------------------

void put_capabilities(Writer *w, Words *section);

Id pointer_to(Writer *w, AddressSpace space, TypeId type);
SpvStorageClass storage_class(AddressSpace space);

// The struct of a buffer or an immediate. Any other type than a struct is its only member.
Id block_type(Writer *w, TypeId id);
Id raw_block_type(Writer *w, AddressSpace space, uint32_t size); // 0 for a runtime size.

// Whether Vulkan's rules for uniform buffers allow WGSL's layout.
bool fits_uniform_layout(Writer *w, TypeId type);

Id declare_variable(Writer *w, SpvStorageClass storage, Id pointee, Id initializer);
void declare_reached_variables(Writer *w);
void decorate_resources(Writer *w);
Place variable_place(const Writer *w, DeclId decl);

// A new variable of the function. The initializer is a constant, or 0.
Place declare_local_variable(Writer *w, TypeId type, Id initializer);
Place spill(Writer *w, TypeId type, Id value);
Place constant_place(Writer *w, ValueId value);

// --- place.c, memory.c, raw.c --------------------------------------------------------------------

void add_link(Writer *w, Place *place, Id index, uint32_t member);

// A member, or an element at an index that is in range.
Place place_part(Writer *w, const Place *place, uint32_t index);
Place place_element(Writer *w, const Place *place, Id index);

// These take any index, and bring it into range.
Id checked_index(Writer *w, ExprId index, uint32_t count);
Place index_place(Writer *w, const Place *place, ExprId index);
Place swizzle_place(Writer *w, const Place *place, const ExprInfo *swizzle);
Id place_array_length(Writer *w, const Place *place);

void store_place(Writer *w, const Place *place, Id value);

// A scalar or a vector can be loaded, and a scalar stored.
Id load_raw(Writer *w, const Place *place);
void store_raw(Writer *w, const Place *place, Id value);
Id raw_end(Writer *w, const Place *place);
Id raw_length(Writer *w, const Place *place); // The bytes from the place to the end of its view.
Place emit_buffer_view(Writer *w, ExprId call);

// --- expression.c, operators.c, constructors.c, bounds.c -----------------------------------------

// The operands of its nodes hold until the next one is written.
void emit_expr(Writer *w, ExprId root);
Id emit_value_of(Writer *w, ExprId root);
Operand operand_of(Writer *w, ExprId expr); // With a value loaded.

// One operand of a binary operator.
typedef struct {
  Id id;
  Bounds bounds;
  TypeId type;
} Side;

Side side_of(Writer *w, ExprId expr);
Operand emit_unary(Writer *w, Operator op, ExprId operand);
Operand emit_binary(Writer *w, Operator op, TypeId result, Side left, Side right);
Operand emit_constructor(Writer *w, ExprId call);
Operand emit_bitcast(Writer *w, ExprId call);

static inline bool is_non_negative(Bounds bounds) { return bounds.high <= INT32_MAX; }
Bounds constant_bounds(const Writer *w, ValueId id);
Bounds binary_bounds(Operator op, ScalarKind kind, Bounds a, Bounds b);
Bounds builtin_bounds(Writer *w, ExprId call);
Bounds input_bounds(const Writer *w, DeclId parameter);

// What the header of a `for` proves.
typedef struct {
  bool ends;
  DeclId counter;
  Bounds bounds; // Of the counter, in the body.
} LoopProof;

// The condition has just been written. `start` is what is known of a var that the header declares.
LoopProof prove_loop(Writer *w, const Stmt *loop, Bounds start);

// --- Statements, functions and entry points ------------------------------------------------------

void emit_stmt(Writer *w, StmtId id);
void emit_loop(Writer *w, StmtId id);

// Returns from the function, with zero if it needs a value.
void emit_default_return(Writer *w);

// Gives a let or a parameter its value.
void bind_value(Writer *w, DeclId id, Operand operand);

Id emit_user_call(Writer *w, ExprId call);

// For an entry point, which has no pointer or handle parameters.
Id entry_instance(Writer *w, DeclId function);
void write_instances(Writer *w);

// Opens the first block. Returns the first parameter's id, which the others follow.
Id begin_function(Writer *w, Id id, TypeId result, const Id *parameter_types, uint32_t count);
void end_function(Writer *w);

void write_entry_point(Writer *w, const Usage *entry);
void add_execution_mode(Writer *w, SpvExecutionMode mode);
Id load_builtin_input(Writer *w, Word builtin, TypeId type);
Id load_input(Writer *w, DeclId parameter);
void store_output(Writer *w, TypeId id, const Attributes *attrs, NameId name, Id value);
void store_point_size(Writer *w);

uint32_t invocation_count(const Writer *w); // In a workgroup.
void zero_workgroup_memory(Writer *w);

#endif
