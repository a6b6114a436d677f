// One table gives each format's name and extensions.

#include "cli/formats.h"

#include "cli/paths.h"

static const struct {
  const char *name, *extension, *other_extension;
} formats[FORMAT_COUNT] = {
    [FORMAT_SPIRV] = {"spirv", ".spv"},
    [FORMAT_SPVASM] = {"spvasm", ".spvasm"},
    [FORMAT_MSL] = {"msl", ".metal", ".msl"},
    [FORMAT_HLSL] = {"hlsl", ".hlsl"},
    [FORMAT_GLSL] = {"glsl", ".glsl"},
    [FORMAT_WGSL] = {"wgsl", ".wgsl"},
    [FORMAT_JSON] = {"json", ".json"},
    [FORMAT_C_HEADER] = {"c-header", ".h", ".hpp"},
    [FORMAT_AST] = {"ast", ".ast"},
    [FORMAT_IR] = {"ir", ".ir"},
    [FORMAT_NONE] = {"none"},
};

Choices format_choices(void) {
  Choices choices = {0};
  for (size_t format = FORMAT_SPIRV; format < FORMAT_COUNT; format++) {
    choices.items[format - FORMAT_SPIRV] = (Choice){formats[format].name, format};
  }
  return choices;
}

const char *format_extension(Format format) { return formats[format].extension; }

Format format_of_path(const char *path) {
  for (size_t format = FORMAT_SPIRV; format < FORMAT_NONE; format++) {
    const char *other = formats[format].other_extension;
    if (has_extension(path, formats[format].extension) || (other && has_extension(path, other))) {
      return (Format)format;
    }
  }
  return FORMAT_DEFAULT;
}
