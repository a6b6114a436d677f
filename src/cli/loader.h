// Finds the files of a WESL shader's modules on disk.

#pragma once

#include "cli/options.h"

// Paths, in the order in which they were added.
typedef struct {
  const char **items;
  size_t count;
} Paths;

void paths_add(Pool *pool, Paths *paths, const char *path);

typedef struct {
  const Options *options;
  Pool *pool;
  Paths *files_read; // The loader adds to it.
  size_t most;       // The bytes to read of one file.
  bool has_trouble;  // A file is there, but cannot be read.

  const char *own_root; // The folder of `package::`.
  umber_loader callback;
} Loader;

// Makes `desc` that of the WESL shader `input`. The loader's first four fields are set.
void describe_wesl(Loader *loader, const char *input, umber_module_desc *desc);
