// Reads the command's inputs and writes its outputs. The path "-" is a standard stream.
// Each function that takes a reporter and returns false has reported why.

#pragma once

#include "cli/paths.h"
#include "cli/report.h"

// Stops one byte after `most`, so that a stream without an end is refused as too large.
// The text is aligned for any type, and belongs to `pool`. Returns 0 or a value of errno.
int read_file(Pool *pool, const char *path, size_t most, umber_string *text);

// The same, with a report of any fault.
bool read_source(Reporter *reporter, Pool *pool, const char *path, size_t most, Source *source);

// A failure leaves an existing file as it was.
bool write_output(Reporter *reporter, const char *path, umber_string bytes, bool is_binary);

// Makes the folder and those that hold it, as far as they are missing.
bool make_folders(Reporter *reporter, const char *path);
