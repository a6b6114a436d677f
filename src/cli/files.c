// Reads inputs, and writes the output so that a failure leaves an existing file as it was.

#include "cli/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_READ_SIZE = 1 << 16, MAX_LINKS = 40 };

// What write_in_place returns besides values of errno.
enum { BINARY_TO_TERMINAL = -1 };

bool is_standard_stream(const char *path) { return strcmp(path, "-") == 0; }

const char *path_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

const char *path_extension(const char *path) {
  const char *dot = strrchr(path_name(path), '.');
  return dot ? dot : path + strlen(path);
}

bool is_same_regular_file(const char *path, const char *other) {
  struct stat a, b;
  if (is_standard_stream(path) || is_standard_stream(other)) return false;
  return stat(path, &a) == 0 && stat(other, &b) == 0 && S_ISREG(a.st_mode) &&
         a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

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

bool read_source(Reporter *reporter, Pool *pool, const char *path, size_t most, Source *source) {
  source->name = is_standard_stream(path) ? "<stdin>" : path;
  FILE *file = is_standard_stream(path) ? stdin : fopen(path, "rb");
  if (file) source->text = read_stream(pool, file, most);
  bool is_read = file && !ferror(file);
  if (!is_read) report_error(reporter, "cannot read '%s': %s", source->name, strerror(errno));
  if (file && file != stdin) fclose(file);
  return is_read;
}

// --- Writing -------------------------------------------------------------------------------------

// The functions that return an int give 0 or a value of errno.

static int write_all(int file, umber_string bytes) {
  for (size_t done = 0; done < bytes.length;) {
    ssize_t written = write(file, bytes.data + done, bytes.length - done);
    if (written < 0) return errno;
    done += written;
  }
  return 0;
}

// Some file systems tell of a full disk only on closing.
static int close_after(int file, int error) { return close(file) != 0 && !error ? errno : error; }

static int write_in_place(const char *path, umber_string bytes, bool is_binary) {
  bool is_stdout = is_standard_stream(path);
  int file = is_stdout ? STDOUT_FILENO : open(path, O_WRONLY | O_APPEND | O_NOCTTY);
  if (file < 0) return errno;
  int error = is_binary && isatty(file) ? BINARY_TO_TERMINAL : write_all(file, bytes);
  return is_stdout ? error : close_after(file, error);
}

// The path of `name` in the folder that holds `path`.
static char *beside(Pool *pool, const char *path, const char *name) {
  int folder_length = name[0] == '/' ? 0 : (int)(path_name(path) - path);
  return pool_adopt(pool, new_text("%.*s%s", folder_length, path, name));
}

// /dev/stdout and its like stand for a file that is already open, whatever that is.
static bool names_open_file(const char *path) {
  return strncmp(path, "/dev/fd/", 8) == 0 || strncmp(path, "/proc/", 6) == 0;
}

// Unlike realpath, this also follows a link to a file that doesn't exist yet.
static const char *follow_links(Pool *pool, const char *path) {
  char target[PATH_MAX];
  for (int i = 0; i < MAX_LINKS && !names_open_file(path); i++) {
    ssize_t length = readlink(path, target, sizeof target - 1);
    if (length < 0) break;
    target[length] = '\0';
    path = beside(pool, path, target);
  }
  return path;
}

static mode_t new_file_mode(void) {
  mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

static int write_then_rename(char *temporary, const char *path, mode_t mode, umber_string bytes) {
  int file = mkstemp(temporary);
  if (file < 0) return errno;
  (void)fchmod(file, mode); // Some file systems have no modes.
  int error = close_after(file, write_all(file, bytes));
  if (!error && rename(temporary, path) != 0) error = errno;
  if (error) unlink(temporary);
  return error;
}

// Signals wait, so that an interrupt leaves no temporary file behind.
static int replace_file(Pool *pool, const char *path, mode_t mode, umber_string bytes) {
  sigset_t all, before;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, &before);
  int error = write_then_rename(beside(pool, path, ".umber-XXXXXX"), path, mode, bytes);
  sigprocmask(SIG_SETMASK, &before, NULL);
  return error;
}

static int write_to_path(Pool *pool, const char *path, umber_string bytes, bool is_binary) {
  const char *target = follow_links(pool, path);
  struct stat status;
  if (stat(target, &status) != 0) {
    return errno == ENOENT ? replace_file(pool, target, new_file_mode(), bytes) : errno;
  }
  if (!S_ISREG(status.st_mode) || names_open_file(target)) {
    return write_in_place(target, bytes, is_binary);
  }
  if (access(target, W_OK) != 0) return errno; // A rename would pay no heed to that.
  return replace_file(pool, target, status.st_mode & 0777, bytes);
}

bool write_output(Reporter *reporter, const char *path, umber_string bytes, bool is_binary) {
  Pool pool = {0};
  bool is_stdout = is_standard_stream(path);
  int error = is_stdout ? write_in_place(path, bytes, is_binary)
                        : write_to_path(&pool, path, bytes, is_binary);
  pool_free(&pool);
  if (error == BINARY_TO_TERMINAL) {
    return report_error(reporter, "SPIR-V is binary, and the output is a terminal; name a file "
                                  "with '-o', or use '--format spvasm'");
  }
  if (!error) return true;
  return report_error(reporter, "cannot write '%s': %s", is_stdout ? "<stdout>" : path,
                      strerror(error));
}
