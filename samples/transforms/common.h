// What the two samples share: files, messages and a free group. A failure ends the program.

#pragma once

#include <umber/transform.h>

// Free its `data`.
umber_string read_file(const char *path);

umber_module *load_module(const char *path);

// Applies the transform, and writes every entry point as SPIR-V, or as WGSL if the path ends in
// ".wgsl". Each of `overrides` is NAME=VALUE, and the last is null.
void write_transformed(const umber_transform *t, const char *path, char **overrides);

// One past the highest @group of the module.
int64_t free_group(const umber_node *root);
