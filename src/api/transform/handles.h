// The object behind umber_transform, and what its public functions share.
//
// Unlike a module, it keeps its Context from call to call. All that it records is in that context's
// arenas, and its first mistake is in that context's messages.

#ifndef UMBER_API_TRANSFORM_HANDLES_H
#define UMBER_API_TRANSFORM_HANDLES_H

#include "api/objects.h"
#include "transform/user/plan.h"

typedef struct {
  umber_wgsl_type shown;
  uint64_t scalar_count; // In a value of it.
} ShownType;

struct umber_transform {
  Context context;
  umber_status status;
  const umber_module *module;
  Plan plan;
  Map pieces; // Their addresses, so that a foreign one is never read.

  // For looking.
  umber_string *names; // For each NameId of the module, each followed by a NUL.
  ShownType *types;    // For each TypeId.
  // For each node, a node's number: a declaration's first use, or the use after a use.
  uint32_t *next_uses;
  uint8_t *stages; // For each Global.
  umber_source_file *files;
  Locator *locator;
};

static inline umber_transform *transform_of(const Node *node) {
  return (umber_transform *)((char *)node->tree - offsetof(umber_transform, plan.tree));
}

// --- transform.c ---------------------------------------------------------------------------------

// Runs `work`, unless the transform has failed. Returns its status afterwards.
umber_status run_in_transform(umber_transform *t, void (*work)(umber_transform *, void *),
                              void *data);

// These report a bad argument of the public function `caller`, and unwind.
void require_argument(umber_transform *t, bool holds, const char *caller, const char *fault);
void require_own_node(umber_transform *t, const Node *node, const char *caller);
void require_own_code(umber_transform *t, const Piece *code, const char *caller);

// Whether a pointer is to an item of the array. It may be to anything, even to freed memory.
static inline bool is_item_of(const void *pointer, const void *items, size_t count, size_t size) {
  uintptr_t offset = (uintptr_t)pointer - (uintptr_t)items;
  return offset / size < count && offset % size == 0;
}

// --- look.c and types.c --------------------------------------------------------------------------

// Fill in the tables for looking.
void index_nodes(umber_transform *t);
void index_types(umber_transform *t);

#endif
