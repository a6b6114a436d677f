// A case: a shader, what its buffers hold before one workgroup runs it, and what they hold after.
// Nothing here depends on the language that it is compiled to.

#pragma once

#include "generator/generate.h"
#include "reference/reference.h"
#include "umber/umber.h"

enum { MAX_BUFFERS = 8 };

typedef struct {
  const char *name;
  umber_binding_point point;
  Space space;
  uint32_t size;
  const uint8_t *before, *after;
  const uint8_t *free_bits; // Those of `after` that may have either value.
} CaseBuffer;

typedef struct {
  Pool pool;
  const char *wgsl;
  umber_constant constants[MAX_GLOBALS];
  size_t constant_count;
  CaseBuffer buffers[MAX_BUFFERS]; // In the order of their bindings, all in group 0.
  size_t buffer_count;
  Needs needs;
} Case;

// Fills a zeroed case from a valid program. Returns whether its result is known.
// Either way, free the case's pool.
bool case_from_program(Case *c, const Program *program);

// Makes a program whose result is known, and its case. Both start zeroed. Free their pools.
void generate_case(Case *c, Program *program, Random *random, Dialect dialect);

// Prints one line of JSON, in the format that docs/fuzzing.md describes.
void print_case_json(const Case *c, const char *id);
