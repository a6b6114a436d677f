#include "common.h"

#include <stdio.h>
#include <stdlib.h>

static void require_file(bool is_fine, const char *path) {
  if (is_fine) return;
  perror(path);
  exit(2);
}

// Each diagnostic knows its file, which may be the shader or a snippet.
static void require_success(umber_status status, umber_diagnostics diagnostics) {
  if (status == UMBER_OK) return;
  static char text[1 << 14];
  umber_render_desc render = {.size = sizeof render};
  umber_diagnostics_render(diagnostics, &render, text, sizeof text);
  fprintf(stderr, "%s%s\n", text, umber_status_text(status).data);
  exit(1);
}

umber_string read_file(const char *path) {
  FILE *file = fopen(path, "rb");
  require_file(file && fseek(file, 0, SEEK_END) == 0, path);
  long size = ftell(file);
  require_file(size >= 0 && fseek(file, 0, SEEK_SET) == 0, path);
  char *bytes = malloc((size_t)size + 1);
  require_file(bytes && fread(bytes, 1, (size_t)size, file) == (size_t)size, path);
  fclose(file);
  return (umber_string){bytes, (size_t)size};
}

umber_module *load_module(const char *path) {
  umber_module_desc desc = {
      .size = sizeof desc, .source = read_file(path), .file_name = umber_str(path)};
  umber_module *module;
  umber_status status = umber_module_create(&desc, &module);
  require_success(status, umber_module_diagnostics(module));
  free((char *)desc.source.data);
  return module;
}

static umber_constant read_override(const char *text) {
  size_t length = strcspn(text, "=");
  char *end = NULL;
  double value = text[length] ? strtod(text + length + 1, &end) : 0;
  if (end && end != text + length + 1 && !*end) return (umber_constant){{text, length}, value};
  fprintf(stderr, "'%s' is not NAME=NUMBER\n", text);
  exit(2);
}

void write_transformed(const umber_transform *t, const char *path, char **overrides) {
  umber_module *module;
  umber_status status = umber_transform_apply(t, &module);
  require_success(status, umber_module_diagnostics(module));

  size_t count = 0;
  while (overrides[count]) count++;
  umber_constant *constants = calloc(count + 1, sizeof *constants);
  require_file(constants, path);
  for (size_t i = 0; i < count; i++) constants[i] = read_override(overrides[i]);
  const char *extension = strrchr(path, '.');
  bool is_text = extension && strcmp(extension, ".wgsl") == 0;
  umber_pipeline_desc desc = {.size = sizeof desc,
                              .constants = constants,
                              .constant_count = count,
                              .output = is_text ? UMBER_OUTPUT_WGSL : UMBER_OUTPUT_SPIRV};
  umber_pipeline *pipeline;
  status = umber_pipeline_create(module, &desc, &pipeline);
  require_success(status, umber_pipeline_diagnostics(pipeline));

  umber_spirv spirv = umber_pipeline_spirv(pipeline);
  umber_string bytes = {(const char *)spirv.words, spirv.word_count * sizeof *spirv.words};
  if (is_text) bytes = umber_pipeline_text(pipeline);
  FILE *file = fopen(path, "wb");
  require_file(file, path);
  bool is_written = fwrite(bytes.data, 1, bytes.length, file) == bytes.length;
  require_file(fclose(file) == 0 && is_written, path);
  free(constants);
  umber_pipeline_destroy(pipeline);
  umber_module_destroy(module);
}

int64_t free_group(const umber_node *root) {
  int64_t first_free = 0;
  const umber_node *declaration = umber_node_child(root, UMBER_PART_DECLARATION);
  for (; declaration; declaration = umber_node_next(declaration, UMBER_PART_DECLARATION)) {
    const umber_node *attribute = umber_node_attribute(declaration, umber_str("group"));
    int64_t group;
    if (umber_node_integer(umber_node_child(attribute, UMBER_PART_ARGUMENT), 0, &group) &&
        group >= first_free)
      first_free = group + 1;
  }
  return first_free;
}
