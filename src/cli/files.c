// Reads inputs and writes outputs, and words what goes wrong.

#include "cli/files.h"

#include <errno.h>
#include <stdlib.h>

#include "cli/system.h"

enum { FIRST_READ_SIZE = 1 << 16 };

// --- Reading -------------------------------------------------------------------------------------

static umber_string read_stream(Pool *pool, FILE *file, size_t most) {
  char *bytes = NULL;
  size_t length = 0, capacity = 0;
  while (length == capacity && length <= most) {
    capacity = capacity ? 2 * capacity : FIRST_READ_SIZE;
    if (capacity > most) capacity = most + 1;
    bytes = or_exit(realloc(bytes, capacity));
    length += fread(bytes + length, 1, capacity - length, file);
  }
  return (umber_string){pool_adopt(pool, bytes), length};
}

int read_file(Pool *pool, const char *path, size_t most, umber_string *text) {
  FILE *file = is_standard_stream(path) ? stdin : system_open(path);
  if (!file) return errno;
  *text = read_stream(pool, file, most);
  int error = ferror(file) ? errno : 0;
  if (file != stdin) fclose(file);
  return error;
}

bool read_source(Reporter *reporter, Pool *pool, const char *path, size_t most, Source *source) {
  source->name = is_standard_stream(path) ? "<stdin>" : path;
  int error = read_file(pool, path, most, &source->text);
  return !error || report_error(reporter, "cannot read '%s': %s", source->name, strerror(error));
}

// --- Writing -------------------------------------------------------------------------------------

bool write_output(Reporter *reporter, const char *path, umber_string bytes, bool is_binary) {
  bool is_stdout = is_standard_stream(path);
  int error =
      is_stdout ? system_write_stdout(bytes, is_binary) : system_write_file(path, bytes, is_binary);
  if (error == BINARY_TO_TERMINAL) {
    return report_error(reporter, "SPIR-V is binary, and the output is a terminal; name a file "
                                  "with '-o', or use '--format spvasm'");
  }
  if (!error) return true;
  return report_error(reporter, "cannot write '%s': %s", is_stdout ? "<stdout>" : path,
                      strerror(error));
}

// Only the last folder's fault counts: one before it may be a drive, or closed to writing.
bool make_folders(Reporter *reporter, const char *path) {
  int error = 0;
  for (size_t length = 1; length <= strlen(path); length++) {
    if (!strchr(PATH_SEPARATORS, path[length])) continue;
    char *folder = new_text("%.*s", (int)length, path);
    error = system_make_folder(folder);
    free(folder);
  }
  if (!error || error == EEXIST) return true;
  return report_error(reporter, "cannot make the folder '%s': %s", path, strerror(error));
}
