// Files and memory that last until the test ends.

#include "support/files.h"

#include <criterion/criterion.h>
#include <errno.h>
#include <fts.h>
#include <pthread.h>
#include <stdio.h>

#include "cli/memory.h"

void *test_keep(void *block) {
  static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
  static Pool kept;
  pthread_mutex_lock(&mutex);
  pool_adopt(&kept, block);
  pthread_mutex_unlock(&mutex);
  return block;
}

char *test_format(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = new_text_v(format, arguments);
  va_end(arguments);
  return test_keep(text);
}

static char *full_path(const char *path) {
  return test_format("%s%s", path[0] == '/' ? "" : UMBER_SOURCE_DIR "/", path);
}

umber_string test_read_file(const char *path) {
  FILE *file = fopen(full_path(path), "rb");
  cr_assert(file, "cannot read %s: %s", path, strerror(errno));
  fseek(file, 0, SEEK_END);
  size_t size = ftell(file);
  rewind(file);
  char *bytes = test_keep(new_array(size + 1, 1));
  cr_assert(fread(bytes, 1, size, file) == size, "cannot read %s", path);
  fclose(file);
  return (umber_string){bytes, size};
}

void test_write_file(const char *path, umber_string bytes) {
  FILE *file = fopen(full_path(path), "wb");
  cr_assert(file, "cannot write %s: %s", path, strerror(errno));
  bool is_written = fwrite(bytes.data, 1, bytes.length, file) == bytes.length;
  cr_assert(fclose(file) == 0 && is_written, "cannot write %s", path);
}

static int compare_names(const FTSENT **a, const FTSENT **b) {
  return strcmp((*a)->fts_name, (*b)->fts_name);
}

TestFiles test_list_files(const char *folder, const char *suffix) {
  char *roots[] = {full_path(folder), NULL};
  size_t prefix_length = strlen(roots[0]) - strlen(folder);
  FTS *walk = or_exit(fts_open(roots, FTS_LOGICAL, compare_names));
  TestFiles files = {0};
  for (FTSENT *entry; (entry = fts_read(walk));) {
    if (entry->fts_info != FTS_F || entry->fts_namelen < strlen(suffix)) continue;
    if (strcmp(entry->fts_name + entry->fts_namelen - strlen(suffix), suffix) != 0) continue;
    files.paths = or_exit(realloc(files.paths, (files.count + 1) * sizeof *files.paths));
    files.paths[files.count++] = test_format("%s", entry->fts_path + prefix_length);
  }
  fts_close(walk);
  test_keep(files.paths);
  return files;
}
