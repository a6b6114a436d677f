// A grammar of WGSL in which every sentence is a valid shader.
//
// A rule is a list of forms. A form is WGSL in which `$name` stands for any form of the rule with
// that name. For example, these two forms of `i32`
//
//   "n", "($i32 + $i32)"
//
// give `n`, `(n + n)`, `((n + n) + n)` and so on.

#pragma once

#include <stddef.h>

typedef struct {
  const char *name;
  const char *const *forms; // The first names no other rule, so choosing it ends the descent.
  size_t form_count;
} Rule;

// The rule whose name is the `length` characters at `name`.
const Rule *find_rule(const char *name, size_t length);

// The parts of a shader, as forms.
extern const char declarations_form[];
extern const char functions_form[]; // Only the fragment and compute stages call these.
extern const char vertex_form[], fragment_form[], compute_form[];
