// A module's file is its path under its package's root, with ".wesl" or else ".wgsl".

#include "cli/loader.h"

#include <errno.h>
#include <stdlib.h>

#include "cli/files.h"
#include "cli/system.h"

void paths_add(Pool *pool, Paths *paths, const char *path) {
  paths->items = pool_grow(pool, paths->items, paths->count, sizeof *paths->items);
  paths->items[paths->count++] = path;
}

// The last flag for a name wins. Null if none has it.
static const char *package_root(const Options *options, const char *name) {
  for (size_t i = options->package_count; i-- > 0;) {
    if (strcmp(options->packages[i].name, name) == 0) return options->packages[i].root;
  }
  return NULL;
}

// --- Modules that are missing --------------------------------------------------------------------

typedef struct {
  Pool *pool;
  umber_string *items;
  size_t count;
} Neighbors;

// A name with no extension may be a folder of modules.
static void add_neighbor(void *user, const char *name) {
  Neighbors *list = user;
  if (!has_extension(name, ".wesl") && !has_extension(name, ".wgsl") && strchr(name, '.')) return;
  list->items = pool_grow(list->pool, list->items, list->count, sizeof *list->items);
  list->items[list->count++] = umber_str(path_stem(list->pool, name));
}

static int compare_names(const void *a, const void *b) {
  return strcmp(((const umber_string *)a)->data, ((const umber_string *)b)->data);
}

// `path` has no extension.
static void explain_absence(Pool *pool, const char *path, umber_load_result *result) {
  result->failure = umber_str(pool_text(pool, "there is no '%s.wesl' or '%s.wgsl'", path, path));
  Neighbors neighbors = {pool};
  system_list_folder(path_in(pool, path_folder(pool, path), "."), add_neighbor, &neighbors);
  if (neighbors.count) qsort(neighbors.items, neighbors.count, sizeof(umber_string), compare_names);
  result->neighbors = neighbors.items;
  result->neighbor_count = neighbors.count;
}

// --- Loading -------------------------------------------------------------------------------------

static bool load_module(void *user, const umber_load_request *request, umber_load_result *result) {
  static const char *const extensions[] = {".wesl", ".wgsl"};
  Loader *loader = user;
  Pool *pool = loader->pool;
  bool is_own = strcmp(request->package.data, "package") == 0;
  const char *root =
      is_own ? loader->own_root : package_root(loader->options, request->package.data);
  const char *module = path_in(pool, root, request->path.data);

  for (size_t i = 0; i < COUNT_OF(extensions); i++) {
    const char *path = pool_text(pool, "%s%s", module, extensions[i]);
    int error = read_file(pool, path, loader->most, &result->text);
    if (error == ENOENT || error == ENOTDIR || error == ENAMETOOLONG) continue;
    if (error) {
      loader->has_trouble = true;
      result->failure = umber_str(pool_text(pool, "cannot read '%s': %s", path, strerror(error)));
      return false;
    }
    paths_add(pool, loader->files_read, path);
    result->file_name = umber_str(path);
    return true;
  }
  explain_absence(pool, module, result);
  return false;
}

// --- The main file -------------------------------------------------------------------------------

// Ends in '/'. Null if there is no such folder.
static const char *real_folder(Pool *pool, const char *folder) {
  const char *real = pool_adopt(pool, system_real_path(path_in(pool, folder, ".")));
  return real ? path_in(pool, real, "") : NULL;
}

// From the package's root. A file outside the root counts as being in it.
static const char *module_path_of(Pool *pool, const char *root, const char *input) {
  const char *stem = path_stem(pool, input);
  const char *real_root = real_folder(pool, root);
  const char *folder = real_folder(pool, path_folder(pool, input));
  bool is_inside = real_root && folder && strncmp(folder, real_root, strlen(real_root)) == 0;
  return is_inside ? path_in(pool, folder + strlen(real_root), stem) : stem;
}

void describe_wesl(Loader *loader, const char *input, umber_module_desc *desc) {
  const Options *options = loader->options;
  Pool *pool = loader->pool;
  const char *moved_root = package_root(options, "package");
  loader->own_root = moved_root ? moved_root : path_folder(pool, input);
  loader->callback = (umber_loader){load_module, loader};

  umber_string *packages = pool_array(pool, options->package_count, sizeof *packages);
  for (size_t i = 0; i < options->package_count; i++) {
    const char *name = options->packages[i].name;
    if (strcmp(name, "package") != 0) packages[desc->package_count++] = umber_str(name);
  }
  desc->wesl = true;
  desc->packages = packages;
  desc->conditions = options->conditions;
  desc->condition_count = options->condition_count;
  desc->loader = &loader->callback;
  if (is_standard_stream(input)) return;
  desc->module_path =
      umber_str(moved_root ? module_path_of(pool, moved_root, input) : path_stem(pool, input));
}
