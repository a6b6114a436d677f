// Variables, the places in them, and loads and stores.

#ifndef UMBER_LOWER_MEMORY_H
#define UMBER_LOWER_MEMORY_H

#include "lower/emit.h"

static inline bool is_untyped(const Place *place) { return place->form != TARGET_TYPED; }

static inline const Type *place_type(const Lowering *l, const Place *place) {
  return module_type(l->module, place->type);
}

// --- variables.c ---------------------------------------------------------------------------------

// Adds it to the IR, and gives its IR_GLOBAL.
IrValue add_variable(Lowering *l, IrVariable variable);

// A private variable of lowering's own.
IrValue add_private(Lowering *l, const char *name, IrValue initializer);

// The same for a resource, which gets its name, marks and uses from its declaration.
IrValue add_resource(Lowering *l, DeclId decl, IrVariable variable);

void add_resource_uses(Lowering *l, DeclId decl, uint32_t uses); // USE_ bits.

// Call it for each entry point. It tells whether that writes to a resource.
bool declare_reached_variables(Lowering *l, const Usage *usage);

// Once all the code is lowered.
void finish_resources(Lowering *l);

Place variable_place(Lowering *l, DeclId decl);

// A new variable of the function. With no initializer, it must be written before it is read.
Place local_place(Lowering *l, TypeId type, IrValue initializer);

// The one variable that holds a constant, for indexing it at run time.
Place table_place(Lowering *l, ValueId value);

// --- layout.c ------------------------------------------------------------------------------------

// TARGET_TYPED, TARGET_WORDS, TARGET_ROWS or TARGET_BYTES. It adds to Ir.needs what that counts on.
TargetMemoryForm choose_memory_form(Lowering *l, DeclId variable);

// How an untyped variable of this many bytes is declared. 0 is a run-time size.
IrTypeId untyped_variable_type(Lowering *l, TargetMemoryForm form, uint32_t size);

// Whether an array is copied by a loop rather than element by element.
bool is_worth_a_loop(const Type *type);

// How many parts, at any depth and itself included, the code that copies it must name.
uint32_t unrolled_part_count(Lowering *l, TypeId id);

// Whether that count has run away from the size of the declarations, as when structs nest in pairs.
bool has_too_many_parts(Lowering *l, TypeId type);

// --- place.c: parts that are known to be in range ------------------------------------------------

// Each moves the place to a part of it.
void enter_part(Lowering *l, Place *place, uint32_t index); // A member too.
void enter_element(Lowering *l, Place *place, IrValue index);
void enter_swizzle(Lowering *l, Place *place, const ExprInfo *swizzle);

// These leave the whole as it is.
Place place_part(Lowering *l, const Place *whole, uint32_t index);
Place place_element(Lowering *l, const Place *whole, IrValue index);

IrValue place_array_length(Lowering *l, const Place *place);

// --- bounds.c: any index -------------------------------------------------------------------------

IrValue checked_index(Lowering *l, IrValue index, uint32_t count); // As a u32.
void enter_checked_element(Lowering *l, Place *place, IrValue index);

// For a u32 or a vector of them. A count of 0 clamps nothing.
IrValue clamp_below(Lowering *l, IrValue index, IrValue count);

// The place's byte offset, brought inside its variable if a buffer view may have left that.
IrValue checked_byte_offset(Lowering *l, const Place *place);

// --- memory.c ------------------------------------------------------------------------------------

IrValue load_place(Lowering *l, const Place *place);
void store_place(Lowering *l, const Place *place, IrValue value);

// A value with more parts than this is moved by a function: a loader or a storer.
enum { MOST_INLINE_PARTS = 32 };

// The bodies of those functions.
IrValue load_parts(Lowering *l, const Place *place);
void store_parts(Lowering *l, const Place *place, IrValue value);

// Loads the whole vector that an IR_ELEMENT is a component of, and takes the component.
IrValue load_through_vector(Lowering *l, IrValue component);

// The IR's place for an atomic.
IrValue atomic_place(Lowering *l, const Place *place);

// --- untyped.c and buffer_views.c ----------------------------------------------------------------

static inline bool is_in_buffer_type(const Lowering *l, const Place *place) {
  return decl_type(l->module, place->root)->kind == TYPE_BUFFER;
}

IrValue byte_offset(Lowering *l, const Place *place);
IrValue variable_byte_length(Lowering *l, const Place *place); // Of the whole variable.

// For a scalar or a vector.
IrValue load_untyped(Lowering *l, const Place *place);
void store_untyped(Lowering *l, const Place *place, IrValue value);

IrValue view_end(Lowering *l, const Place *place);
IrValue bytes_to_view_end(Lowering *l, const Place *place);
Place lower_buffer_view(Lowering *l, ExprId call);

// --- host_values.c -------------------------------------------------------------------------------

void index_host_values(Lowering *l);

// How many bytes a uniform or the immediate block must have for the values that lowering reads from
// it. 0 if it holds none.
uint32_t host_bytes_in(const Lowering *l, DeclId variable);

// A u32, or a vec3u for the workgroup count. None if the host doesn't supply it, because the
// language can find it out.
IrValue load_host_value(Lowering *l, umber_host_value_kind kind, DeclId resource);

// --- discard.c -----------------------------------------------------------------------------------

// Whether the entry point's writes to resources need a guard.
bool guards_writes(const Lowering *l);

// These go round each write to a buffer or a texture.
void begin_visible_write(Lowering *l);
void end_visible_write(Lowering *l);

// For an atomic: it gives `skipped` if the write was.
IrValue end_visible_update(Lowering *l, IrValue result, IrValue skipped);

void lower_discard(Lowering *l);
void kill_if_discarded(Lowering *l);

// --- zero.c --------------------------------------------------------------------------------------

void zero_workgroup_memory(Lowering *l);

#endif
