// The end of a call, where what it made becomes an object that the host owns.
//
// A call builds its result on the stack, and all that the result points to in the context's kept
// arena. At the end the result moves into that arena too, and takes the arena over. So destroying
// an object is freeing one arena.

#include "api/objects.h"

typedef struct {
  const void *result; // It starts with an Owner.
  size_t result_size;
  Owner *object; // The result's copy in the kept arena.
} Handover;

// It allocates, so it may unwind, and has to run under context_run.
static void move_result_to_arena(Context *context, void *data) {
  Handover *handover = data;
  // A call that has passed the memory limit must still be able to say so.
  context->limits[UMBER_LIMIT_MEMORY] = UINT64_MAX;
  handover->object = arena_copy(&context->kept, handover->result, handover->result_size);
  handover->object->diagnostics = publish_diagnostics(context);
}

void *finish_call(Context *context, umber_status *status, const void *result, size_t result_size) {
  Handover handover = {result, result_size};
  bool has_memory =
      *status != UMBER_OUT_OF_MEMORY &&
      context_run_without_floats(context, move_result_to_arena, &handover) != UMBER_OUT_OF_MEMORY;
  arena_destroy(&context->scratch, &context->allocator);
  if (!has_memory) {
    arena_destroy(&context->kept, &context->allocator);
    *status = UMBER_OUT_OF_MEMORY;
    return NULL;
  }
  handover.object->allocator = context->allocator;
  handover.object->arena = context->kept;
  return handover.object;
}

void destroy_object(Owner *owner) {
  if (!owner) return;
  Owner copy = *owner; // The object is inside the memory that is about to be freed.
  arena_destroy(&copy.arena, &copy.allocator);
}
