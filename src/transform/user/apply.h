// Makes a module from a user's transform.

#ifndef UMBER_TRANSFORM_USER_APPLY_H
#define UMBER_TRANSFORM_USER_APPLY_H

#include "transform/user/snippet.h"

typedef struct {
  const Plan *plan;
  umber_features offered;

  const Module *result;   // In the kept arena. Null after an error.
  const Snippet *reading; // The snippet whose parsing failed, if any.
} Application;

// The context's sources are a copy of the first module's, and each snippet joins them. The result
// shares no memory with the plan or its module.
void apply_plan(Context *context, Application *application);

// To be run afterwards, even if that unwound. Finishes the messages.
void explain_application(Context *context, const Application *application);

#endif
