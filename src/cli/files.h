// Reads the command's inputs and writes its output. The path "-" is a standard stream.
// Each function that returns false has reported why.

#pragma once

#include "cli/report.h"

bool is_standard_stream(const char *path);

// What follows the last slash, and what follows the last dot of that, with the dot.
const char *path_name(const char *path);
const char *path_extension(const char *path);

bool is_same_regular_file(const char *path, const char *other);

// Stops one byte after `most`, so that a stream without an end is refused as too large.
// The text is aligned for any type, and belongs to `pool`.
bool read_source(Reporter *reporter, Pool *pool, const char *path, size_t most, Source *source);

// A regular file is replaced in one step or not at all, also through a symbolic link. A device or a
// pipe is written in place.
bool write_output(Reporter *reporter, const char *path, umber_string bytes, bool is_binary);
