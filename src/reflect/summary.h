// What reflection needs to know about the bodies of functions. Each body is read once, however many
// entry points reach it.

#ifndef UMBER_REFLECT_SUMMARY_H
#define UMBER_REFLECT_SUMMARY_H

#include "resolver/usage.h"
#include "umber/reflection.h"

typedef struct {
  umber_uses uses;
  umber_vulkan_features needed;
  umber_vulkan_features helpful; // Its SPIR-V relies on these if the device offers them.
  bool views_buffers;
  bool is_done;
} Summary;

typedef struct {
  Context *context;
  const Module *module;
  Summary *items; // Parallel to the module's globals.
  // From a function and a buffer, which is a variable or one of its parameters, to the bytes that
  // the largest view of it needs.
  Map view_sizes;
} Summaries;

Summaries summaries_create(Context *context, const Module *module);

// Of all the functions that an entry point reaches, together.
Summary summarize_entry_point(Summaries *summaries, const Usage *usage);

// From each buffer that the entry point views, to the bytes that its largest view needs.
Map find_view_sizes(Summaries *summaries, const Usage *usage);

#endif
