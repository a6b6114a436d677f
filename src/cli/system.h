// What the command needs of the operating system: system_posix.c or system_windows.c gives it.
// Paths are UTF-8. The functions that return an int give 0 or a value of errno.

#pragma once

#include <stdio.h>

#include "cli/memory.h"
#include "umber/umber.h"

#ifdef _WIN32
#define PATH_SEPARATORS "/\\:"
#else
#define PATH_SEPARATORS "/"
#endif

// Prepares the process, and returns its arguments as UTF-8.
char **system_start(Pool *pool, int *argc, char **argv);

double system_seconds(void);
bool system_is_terminal(FILE *stream);

// To read bytes from. Null, with errno set, if it cannot be opened.
FILE *system_open(const char *path);

// What the two functions below return besides values of errno.
enum { BINARY_TO_TERMINAL = -1 };

// A regular file is replaced in one step or not at all, also through a symbolic link. A device or a
// pipe is written in place.
int system_write_file(const char *path, umber_string bytes, bool is_binary);
int system_write_stdout(umber_string bytes, bool is_binary);

// The folder that holds it must exist.
int system_make_folder(const char *path);

// Free the texts that these return. They are null if there is no such thing.
char *system_file_identity(const char *path); // The same for every name of one regular file.
char *system_real_path(const char *folder);   // Absolute, with '/' between its parts.

// Tells `visit` each name in the folder, in any order.
void system_list_folder(const char *folder, void (*visit)(void *user, const char *name),
                        void *user);
