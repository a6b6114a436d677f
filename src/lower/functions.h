// Functions, calls and statements.

#ifndef UMBER_LOWER_FUNCTIONS_H
#define UMBER_LOWER_FUNCTIONS_H

#include "lower/range.h"

// --- instances.c ---------------------------------------------------------------------------------

// Adds a function with no instructions yet, and gives its index.
uint32_t add_function(Lowering *l, umber_string name, IrTypeId result, uint32_t rank);

IrValue lower_user_call(Lowering *l, ExprId id);

// The arguments are the values that have been pushed since `base`.
IrValue call_entry_function(Lowering *l, DeclId function, uint32_t base);

// Calls to the one function that moves this type to or from places of this kind.
IrValue call_loader(Lowering *l, const Place *place);
void call_storer(Lowering *l, const Place *place, IrValue value);

// Lowers each function that has been added since the wrapper, and those that they call.
void lower_called_functions(Lowering *l, uint32_t wrapper);

// --- arguments.c ---------------------------------------------------------------------------------

static inline void push_key(Lowering *l, uint32_t word) {
  ARRAY_PUSH(l->arena, &l->instances.keys, word);
}

// Each pushes what is fixed about an argument on Instances.keys, and the rest as operands.
void pass_value(Lowering *l, TypeId type, IrValue value);
void pass_place(Lowering *l, const Place *place);
void pass_handle(Lowering *l, Handle handle);

// In the function, they are taken back in the same order.
typedef struct {
  uint32_t key;      // The next word of Instances.keys.
  IrValue parameter; // The next one.
} Arguments;

Arguments declare_parameters(Lowering *l, const Instance *instance);
uint32_t receive_key(const Lowering *l, Arguments *arguments);
Operand receive_value(Lowering *l, Arguments *arguments, TypeId type, umber_string name);
Place receive_place(Lowering *l, Arguments *arguments, TypeId type, bool is_written,
                    umber_string name);
Handle receive_handle(Lowering *l, Arguments *arguments);

// --- statement.c ---------------------------------------------------------------------------------

static inline uint32_t behavior_of(const Lowering *l, StmtId id) {
  return l->module->behaviors[id.index];
}

void lower_statement(Lowering *l, StmtId id);

// Gives a let or a parameter its operand.
void bind_local(Lowering *l, DeclId id, Operand operand);

// --- selection.c, loop.c and loop_proof.c --------------------------------------------------------

void lower_if(Lowering *l, StmtId id);
void lower_switch(Lowering *l, const Stmt *stmt);

// A switch with one case, which `break` can leave. end_switch ends it.
void begin_breakable(Lowering *l);
void end_switch(Lowering *l);

void lower_loop(Lowering *l, StmtId id);

// Call it at each assignment to a whole local. A loop's counter then leaves the range that it had.
void forget_counter_range(Local *local);

typedef struct {
  bool ends;
  DeclId counter;
  IntRange range; // Of the counter, from the condition to its update.
} LoopProof;

// For a `for` or a `while` whose condition has just been lowered.
LoopProof prove_loop_ends(Lowering *l, const Stmt *loop);

// --- returns.c -----------------------------------------------------------------------------------

void lower_body(Lowering *l); // Of the current function.
void lower_return(Lowering *l, IrValue value);

// After a loop or a switch with this behaviour, goes on with any `return` that left it.
void pass_on_return(Lowering *l, uint32_t behavior);

// After a loop that WGSL says can only return, but that may run out of iterations.
void leave_after_spent_loop(Lowering *l);

#endif
