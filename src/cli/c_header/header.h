// The state of a header that is being printed. docs/build-step.md lists what it holds.

#pragma once

#include <jansson.h>

#include "cli/memory.h"
#include "umber/reflection.h"
#include "json/output_limits.h"

// One pipeline, made with `reflect`. It holds one entry point or, in SPIR-V, any number.
typedef struct {
  const umber_pipeline *pipeline;
  const umber_reflection *reflection;
  umber_target target;
} Part;

typedef struct {
  FILE *out;
  Pool pool;
  const char *prefix; // Any text, such as a file's name without its extension.
  bool shares_structs;

  json_t *taken;           // The names at file scope, as keys.
  json_t *defined;         // What has been defined, as keys that each caller makes up.
  json_t *struct_names;    // From a WGSL name in the current part to a C one.
  json_t *struct_hashes;   // Likewise, to a hash of the struct's layout.
  json_t *printed_structs; // From such a hash to a C name.

  OutputLimits limits;
  uint64_t text_held;       // The bytes of text in the pool.
  LimitComplaint complaint; // Once a limit is passed.
} Header;

// --- names.c -------------------------------------------------------------------------------------

// The result belongs to the header.
char *header_text(Header *h, const char *format, ...) PRINTF_LIKE(2, 3);

// Names are repeated, so a header can far outgrow its shader. Every loop that prints asks this.
bool header_has_room(Header *h);

// Whether this is the first time that it is asked about `key`.
bool is_first_time(Header *h, const char *key);

// An identifier for any text, and one that is no keyword or standard name either.
char *to_ascii(Header *h, const char *name);
const char *c_name(Header *h, const char *name);

// Takes the name in a scope, with a number after it if it is not free there or at file scope.
const char *claim_in_scope(Header *h, json_t *scope, const char *wanted);

// These take a name at file scope that is the prefix and `words`. A macro's is in upper case.
const char *claim_macro(Header *h, const char *words);
const char *claim_variable(Header *h, const char *words);

// Defines PREFIX_OWNER_WHAT.
void define_number(Header *h, const char *owner, const char *what, uint32_t value);

// --- structs.c -----------------------------------------------------------------------------------

// Those that a host can share with the shader, and that no earlier part had.
void print_structs(Header *h, const umber_reflection *reflection);

// --- numbers.c -----------------------------------------------------------------------------------

// The workgroup sizes, and the place of each resource in SPIR-V that is one module.
void print_module_numbers(Header *h, const Part *part, bool is_only_spirv);

// Each entry point's locations, its SDL slots, and its numbers in the part's language.
void print_stage_numbers(Header *h, const Part *part, bool is_only_spirv);

void print_consts(Header *h, const umber_reflection *reflection);

// --- code.c --------------------------------------------------------------------------------------

void claim_stage_type(Header *h); // Keeps its names from the shader.
void print_stage_type(Header *h);

// The part's code, in an array named `array` or else after its entry point, and a
// umber_stage_code for each entry point.
void print_code(Header *h, const Part *part, const char *array);
