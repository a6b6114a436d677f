// The operating system's part on Windows, where paths are UTF-16.

#include "cli/system.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>
// This one needs windows.h before it.
#include <shellapi.h>

#include "cli/paths.h"

static wchar_t *to_wide(Pool *pool, const char *text) {
  int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
  wchar_t *wide = pool_array(pool, count, sizeof *wide);
  MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
  return wide;
}

// Free the result.
static char *to_utf8(const wchar_t *wide) {
  int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
  char *text = new_array(size, 1);
  WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
  return text;
}

static int last_errno(void) {
  switch (GetLastError()) {
  case ERROR_FILE_NOT_FOUND:
  case ERROR_PATH_NOT_FOUND: return ENOENT;
  case ERROR_ACCESS_DENIED:
  case ERROR_SHARING_VIOLATION: return EACCES;
  case ERROR_DISK_FULL: return ENOSPC;
  case ERROR_INVALID_NAME: return EINVAL;
  default: return EIO;
  }
}

// --- The process ---------------------------------------------------------------------------------

static HANDLE handle_of(FILE *stream) { return (HANDLE)_get_osfhandle(_fileno(stream)); }

// Lines end in one byte everywhere, so that the output is the same as on any other system.
static void prepare_output(FILE *stream) {
  (void)_setmode(_fileno(stream), _O_BINARY);
  DWORD mode;
  if (!GetConsoleMode(handle_of(stream), &mode)) return;
  SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  SetConsoleOutputCP(CP_UTF8);
}

char **system_start(Pool *pool, int *argc, char **argv) {
  (void)_setmode(_fileno(stdin), _O_BINARY);
  prepare_output(stdout);
  prepare_output(stderr);
  wchar_t **wide = or_exit(CommandLineToArgvW(GetCommandLineW(), argc));
  argv = pool_array(pool, (size_t)*argc + 1, sizeof *argv);
  for (int i = 0; i < *argc; i++) argv[i] = pool_adopt(pool, to_utf8(wide[i]));
  LocalFree(wide);
  return argv;
}

double system_seconds(void) {
  LARGE_INTEGER ticks, ticks_per_second;
  QueryPerformanceCounter(&ticks);
  QueryPerformanceFrequency(&ticks_per_second);
  return (double)ticks.QuadPart / (double)ticks_per_second.QuadPart;
}

// _isatty would say so of NUL too.
bool system_is_terminal(FILE *stream) {
  DWORD mode;
  return GetConsoleMode(handle_of(stream), &mode);
}

// --- Text streams --------------------------------------------------------------------------------

// Windows has no stream in memory. "TD" asks for a file that stays in the cache, and then goes.
void stream_open(TextStream *stream) {
  wchar_t folder[MAX_PATH + 1], path[MAX_PATH];
  bool is_named = GetTempPathW(MAX_PATH + 1, folder) && GetTempFileNameW(folder, L"umb", 0, path);
  stream->file = is_named ? _wfopen(path, L"w+bTD") : NULL;
  if (stream->file) return;
  fputs("umber: error: cannot make a file in the folder that TMP names\n", stderr);
  exit(2);
}

char *stream_close(TextStream *stream) {
  bool is_whole = fflush(stream->file) == 0 && !ferror(stream->file);
  stream->length = (size_t)_ftelli64(stream->file);
  stream->text = new_array(stream->length + 1, 1);
  rewind(stream->file);
  is_whole = is_whole && fread(stream->text, 1, stream->length, stream->file) == stream->length;
  fclose(stream->file);
  return or_exit(is_whole ? stream->text : NULL);
}

// --- Files ---------------------------------------------------------------------------------------

FILE *system_open(const char *path) {
  Pool pool = {0};
  FILE *file = _wfopen(to_wide(&pool, path), L"rb");
  pool_free(&pool);
  return file;
}

// A file, a folder or a device, opened only to ask about it.
static HANDLE open_to_ask(const char *path) {
  Pool pool = {0};
  HANDLE file =
      CreateFileW(to_wide(&pool, path), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                  NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
  pool_free(&pool);
  return file;
}

char *system_file_identity(const char *path) {
  HANDLE file = open_to_ask(path);
  if (file == INVALID_HANDLE_VALUE) return NULL;
  BY_HANDLE_FILE_INFORMATION info;
  bool is_regular = GetFileType(file) == FILE_TYPE_DISK &&
                    GetFileInformationByHandle(file, &info) &&
                    !(info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
  CloseHandle(file);
  if (!is_regular) return NULL;
  return new_text("%lx %lx %lx", info.dwVolumeSerialNumber, info.nFileIndexHigh,
                  info.nFileIndexLow);
}

// With its links followed. Null if it does not exist, or is not on a disk.
static wchar_t *final_path(Pool *pool, const char *path) {
  HANDLE file = open_to_ask(path);
  if (file == INVALID_HANDLE_VALUE) return NULL;
  DWORD count = GetFinalPathNameByHandleW(file, NULL, 0, 0) + 1;
  wchar_t *wide = pool_array(pool, count, sizeof *wide);
  bool is_known = GetFinalPathNameByHandleW(file, wide, count, 0);
  CloseHandle(file);
  return is_known ? wide : NULL;
}

char *system_real_path(const char *folder) {
  Pool pool = {0};
  wchar_t *wide = final_path(&pool, folder);
  char *path = wide ? to_utf8(wide) : NULL;
  for (char *at = path; at && (at = strchr(at, '\\'));) *at = '/';
  pool_free(&pool);
  return path;
}

int system_make_folder(const char *path) {
  Pool pool = {0};
  int error = _wmkdir(to_wide(&pool, path)) == 0 ? 0 : errno;
  pool_free(&pool);
  return error;
}

void system_list_folder(const char *folder, void (*visit)(void *user, const char *name),
                        void *user) {
  Pool pool = {0};
  WIN32_FIND_DATAW found;
  HANDLE search = FindFirstFileW(to_wide(&pool, path_in(&pool, folder, "*")), &found);
  if (search != INVALID_HANDLE_VALUE) {
    do {
      visit(user, pool_adopt(&pool, to_utf8(found.cFileName)));
    } while (FindNextFileW(search, &found));
    FindClose(search);
  }
  pool_free(&pool);
}

// --- Writing -------------------------------------------------------------------------------------

static int write_all(FILE *file, umber_string bytes, bool is_binary) {
  if (is_binary && system_is_terminal(file)) return BINARY_TO_TERMINAL;
  bool is_whole = fwrite(bytes.data, 1, bytes.length, file) == bytes.length && fflush(file) == 0;
  return is_whole ? 0 : errno;
}

int system_write_stdout(umber_string bytes, bool is_binary) {
  return write_all(stdout, bytes, is_binary);
}

static int write_in_place(const wchar_t *path, umber_string bytes, bool is_binary) {
  FILE *file = _wfopen(path, L"wb");
  if (!file) return errno;
  int error = write_all(file, bytes, is_binary);
  return fclose(file) != 0 && !error ? errno : error;
}

static bool is_device(const char *path) {
  HANDLE file = open_to_ask(path);
  if (file == INVALID_HANDLE_VALUE) return false;
  bool is_on_disk = GetFileType(file) == FILE_TYPE_DISK;
  CloseHandle(file);
  return !is_on_disk;
}

static int replace_file(Pool *pool, const char *path, umber_string bytes) {
  const wchar_t *target = final_path(pool, path);
  if (!target) target = to_wide(pool, path);
  const char *name = pool_adopt(pool, to_utf8(target));
  const wchar_t *temporary =
      to_wide(pool, pool_text(pool, "%s.umber-%lu", name, GetCurrentProcessId()));
  int error = write_in_place(temporary, bytes, false);
  if (!error && !MoveFileExW(temporary, target, MOVEFILE_REPLACE_EXISTING)) error = last_errno();
  if (error) DeleteFileW(temporary);
  return error;
}

int system_write_file(const char *path, umber_string bytes, bool is_binary) {
  Pool pool = {0};
  int error = is_device(path) ? write_in_place(to_wide(&pool, path), bytes, is_binary)
                              : replace_file(&pool, path, bytes);
  pool_free(&pool);
  return error;
}
