// Files for tests. A relative path starts at the project's root.

#pragma once

#include "umber/umber.h"

// Memory that lives until the test ends. Criterion runs each test in a process of its own.
void *test_keep(void *block);
char *test_format(const char *format, ...) __attribute__((format(printf, 1, 2)));

// The file's bytes, followed by a NUL. The test fails if it cannot be read.
umber_string test_read_file(const char *path);
void test_write_file(const char *path, umber_string bytes);

typedef struct {
  char **paths;
  size_t count;
} TestFiles;

// The files in and under `folder` whose names end in `suffix`, sorted. Also works outside a test.
TestFiles test_list_files(const char *folder, const char *suffix);
