// The rules that WGSL leaves until a pipeline is made, even where all their inputs are constants.

#ifndef UMBER_RESOLVER_CHECK_PIPELINE_H
#define UMBER_RESOLVER_CHECK_PIPELINE_H

#include "resolver/module.h"

// For an entry point whose overrides have been substituted. Returns false after an error.
bool check_pipeline_entry_point(Context *context, const Module *module, DeclId entry);

#endif
