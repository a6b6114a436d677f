// The operating system's part on Linux, macOS and their like.

#include "cli/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "cli/paths.h"

enum { MAX_LINKS = 40 };

// --- The process ---------------------------------------------------------------------------------

// NOLINTNEXTLINE(readability-non-const-parameter): on Windows it sets the count.
char **system_start(Pool *pool, int *argc, char **argv) {
  (void)pool, (void)argc;
  // A closed pipe and a file past its size limit are I/O errors like any other.
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  return argv;
}

double system_seconds(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

bool system_is_terminal(FILE *stream) { return isatty(fileno(stream)); }

// --- Text streams --------------------------------------------------------------------------------

void stream_open(TextStream *stream) {
  stream->file = or_exit(open_memstream(&stream->text, &stream->length));
}

char *stream_close(TextStream *stream) {
  bool is_whole = !ferror(stream->file);
  return or_exit(fclose(stream->file) == 0 && is_whole ? stream->text : NULL);
}

// --- Files ---------------------------------------------------------------------------------------

FILE *system_open(const char *path) { return fopen(path, "rb"); }

char *system_file_identity(const char *path) {
  struct stat status;
  if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) return NULL;
  return new_text("%jx %jx", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
}

char *system_real_path(const char *folder) { return realpath(folder, NULL); }

int system_make_folder(const char *path) { return mkdir(path, 0777) == 0 ? 0 : errno; }

void system_list_folder(const char *folder, void (*visit)(void *user, const char *name),
                        void *user) {
  DIR *list = opendir(folder);
  if (!list) return;
  for (const struct dirent *entry; (entry = readdir(list));) visit(user, entry->d_name);
  closedir(list);
}

// --- Writing -------------------------------------------------------------------------------------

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

static int write_open_file(int file, umber_string bytes, bool is_binary) {
  return is_binary && isatty(file) ? BINARY_TO_TERMINAL : write_all(file, bytes);
}

int system_write_stdout(umber_string bytes, bool is_binary) {
  return write_open_file(STDOUT_FILENO, bytes, is_binary);
}

static int write_in_place(const char *path, umber_string bytes, bool is_binary) {
  int file = open(path, O_WRONLY | O_APPEND | O_NOCTTY);
  return file < 0 ? errno : close_after(file, write_open_file(file, bytes, is_binary));
}

// The path of `name` in the folder that holds `path`.
static char *beside(Pool *pool, const char *path, const char *name) {
  int folder_length = name[0] == '/' ? 0 : (int)(path_name(path) - path);
  return pool_text(pool, "%.*s%s", folder_length, path, name);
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

int system_write_file(const char *path, umber_string bytes, bool is_binary) {
  Pool pool = {0};
  int error = write_to_path(&pool, path, bytes, is_binary);
  pool_free(&pool);
  return error;
}
