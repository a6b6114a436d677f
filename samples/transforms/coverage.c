// Counts how often each statement of a shader runs. There are two steps, as with gcov:
//
//   sample_coverage shader.wgsl counting.spv [OVERRIDE=VALUE...]
//   sample_coverage shader.wgsl --counts counts.bin
//
// The first adds a storage buffer of counters, and says where to bind it. Run that shader on a
// buffer of zeros, and save the buffer. The second prints the source with the counts beside it.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "common.h"

// The statements that get a counter, in source order. WGSL lets no vertex stage write to a buffer.
static const umber_node *next_counted(const umber_node *node, const umber_node *root) {
  do node = umber_node_walk(node, root);
  while (node && (umber_node_part(node) != UMBER_PART_STATEMENT ||
                  umber_node_stages(node) & UMBER_STAGE_VERTEX));
  return node;
}

static void add_counters(umber_transform *t) {
  const umber_node *root = umber_transform_root(t);
  const umber_code *counters = umber_code_name(t, umber_str("counters"));
  int64_t count = 0;
  for (const umber_node *node = next_counted(root, root); node; node = next_counted(node, root)) {
    const umber_code *number = umber_code_integer(t, count++);
    umber_edit_insert_before(
        t, node,
        UMBER_CODE(t, "atomicAdd(&$counters[$i], 1);", {"counters", counters}, {"i", number}));
  }

  int64_t group = free_group(root);
  const umber_code *buffer = UMBER_CODE(
      t, "@group($group) @binding(0) var<storage, read_write> $counters: array<atomic<u32>>;",
      {"group", umber_code_integer(t, group)}, {"counters", counters});
  umber_edit_prepend(t, root, UMBER_PART_DECLARATION, buffer);
  printf("%" PRId64 " counters at @group(%" PRId64 ") @binding(0)\n", count, group);
}

static size_t count_statements(const umber_node *root) {
  size_t count = 0;
  for (const umber_node *node = next_counted(root, root); node; node = next_counted(node, root))
    count++;
  return count;
}

// Each line gets the counts of the statements that start on it.
static void print_listing(const umber_node *root, const char *counts) {
  enum { MARGIN = 12 };
  umber_string source = umber_node_file(root)->text;
  const umber_node *statement = next_counted(root, root);
  for (size_t start = 0, end; start < source.length; start = end + 1) {
    end = start + strcspn(source.data + start, "\n");
    int width = 0;
    for (; statement && umber_node_range(statement).offset < end;
         statement = next_counted(statement, root)) {
      uint32_t count;
      memcpy(&count, counts, sizeof count);
      counts += sizeof count;
      width += printf("%" PRIu32 " ", count);
    }
    printf("%*s| %.*s\n", width < MARGIN ? MARGIN - width : 0, "", (int)(end - start),
           source.data + start);
  }
}

static bool report(const umber_node *root, const char *path) {
  umber_string counts = read_file(path);
  size_t size = count_statements(root) * sizeof(uint32_t);
  bool fits = counts.length == size;
  if (fits)
    print_listing(root, counts.data);
  else
    fprintf(stderr, "%s has %zu bytes, but the counters take %zu\n", path, counts.length, size);
  free((char *)counts.data);
  return fits;
}

int main(int argc, char **argv) {
  bool reports = argc > 2 && strcmp(argv[2], "--counts") == 0;
  if (argc < 3 || (reports && argc != 4)) {
    fprintf(stderr, "usage: %s SHADER (OUTPUT [OVERRIDE=VALUE...] | --counts FILE)\n", argv[0]);
    return 2;
  }
  umber_module *module = load_module(argv[1]);
  umber_transform *t;
  umber_transform_desc desc = {.size = sizeof desc, .name = umber_str("coverage")};
  bool is_fine = umber_transform_create(module, &desc, &t) == UMBER_OK;
  if (is_fine && reports) {
    is_fine = report(umber_transform_root(t), argv[3]);
  } else {
    add_counters(t);
    write_transformed(t, argv[2], argv + 3);
  }
  umber_transform_destroy(t);
  umber_module_destroy(module);
  return is_fine ? 0 : 1;
}
