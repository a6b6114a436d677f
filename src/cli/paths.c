// Paths as text alone: nothing here asks the file system.

#include "cli/paths.h"

#include "cli/choices.h"
#include "cli/system.h"

bool is_standard_stream(const char *path) { return strcmp(path, "-") == 0; }

const char *path_name(const char *path) {
  for (const char *separator; (separator = strpbrk(path, PATH_SEPARATORS));) path = separator + 1;
  return path;
}

const char *path_folder(Pool *pool, const char *path) {
  return pool_text(pool, "%.*s", (int)(path_name(path) - path), path);
}

const char *path_extension(const char *path) {
  const char *dot = strrchr(path_name(path), '.');
  return dot ? dot : path + strlen(path);
}

const char *path_stem(Pool *pool, const char *path) {
  const char *name = path_name(path);
  return pool_text(pool, "%.*s", (int)(path_extension(name) - name), name);
}

bool has_extension(const char *path, const char *extension) {
  const char *own = path_extension(path);
  while (*own && lower_case(*own) == *extension) own++, extension++;
  return !*own && !*extension;
}

const char *path_in(Pool *pool, const char *folder, const char *name) {
  return pool_text(pool, "%s%s%s", folder, *path_name(folder) ? "/" : "", name);
}
