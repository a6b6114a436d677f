// Takes paths apart and puts them together. New texts belong to `pool`.

#pragma once

#include <stdbool.h>

#include "cli/memory.h"

// The path "-".
bool is_standard_stream(const char *path);

// The parts of "shaders/lit.wgsl" are "shaders/", "lit.wgsl", "lit" and ".wgsl". Any may be empty.
const char *path_folder(Pool *pool, const char *path);
const char *path_name(const char *path);
const char *path_stem(Pool *pool, const char *path);
const char *path_extension(const char *path);

// In any case. `extension` is in lower case.
bool has_extension(const char *path, const char *extension);

// An empty folder is the current one.
const char *path_in(Pool *pool, const char *folder, const char *name);
