// The objects behind the public handles, and what the public functions share.

#ifndef UMBER_API_OBJECTS_H
#define UMBER_API_OBJECTS_H

#include "resolver/module.h"

// The first member of every object, which lives inside its own arena.
typedef struct {
  umber_allocator allocator;
  Arena arena;
  umber_diagnostics diagnostics;
} Owner;

struct umber_module {
  Owner owner;
  Sources sources;
  umber_features features; // What the host offers.
  uint64_t limits[LIMIT_KIND_COUNT];
  const Module *module; // Null if it was rejected.
};

// Whether the output is made by generate_code.
static inline bool generates_code(umber_output output) {
  return output != UMBER_OUTPUT_WGSL && output != UMBER_OUTPUT_AST && output != UMBER_OUTPUT_NONE;
}

// --- call.c --------------------------------------------------------------------------------------

// Ends a call, and frees its scratch memory. Returns a copy of `result` that owns the kept memory
// and the diagnostics. If memory has run out, it frees everything and returns null.
void *finish_call(Context *context, umber_status *status, const void *result, size_t result_size);

void destroy_object(Owner *owner);

// --- module.c ------------------------------------------------------------------------------------

// Fills in the context's sources and names. Returns false if the tree is too broken to resolve.
bool read_sources(Context *context, const umber_module_desc *desc, Ast *ast);

// --- diagnostics.c -------------------------------------------------------------------------------

// The context's messages, in the kept arena.
umber_diagnostics publish_diagnostics(Context *context);

// --- descriptions.c ------------------------------------------------------------------------------

// Whether a description has this release's size, or a larger one with only defaults beyond it.
bool has_valid_size(const void *desc, size_t own_size);

// These copy a description of any release's size, with defaults for the fields that it lacks. They
// return false if it is null or has no such size.
bool read_module_desc(const umber_module_desc *given, umber_module_desc *desc);
bool read_pipeline_desc(const umber_pipeline_desc *given, umber_pipeline_desc *desc);

static inline bool is_valid_allocator(const umber_allocator *allocator) {
  return !allocator || (allocator->allocate && allocator->release);
}

// These report a bad field, and unwind with UMBER_INVALID_ARGUMENT.
void require_field(Context *context, bool holds, const char *field, const char *fault);
void check_module_desc(Context *context, const umber_module_desc *desc);
void apply_limits(Context *context, const umber_limit *limits, size_t count);
void check_pipeline_desc(Context *context, const umber_pipeline_desc *desc);

#endif
