// Compiles umber's HLSL with DXC: to DXIL as it is, and to SPIR-V that behaves as Direct3D would.

#include <spirv/unified1/spirv.h>
#include <stdlib.h>
#include <umber/reflection.h>
#include <unistd.h>

#include "cli/memory.h"
#include "gl/gl.h"
#include "hlsl.h"

// With these, system values mean what they do in Direct3D, and a view has a format of its own.
static const char spirv_flags[] =
    "-spirv -fspv-target-env=vulkan1.3 -fspv-use-unknown-image-format -fvk-use-dx-position-w "
    "-fvk-support-nonzero-base-vertex -fvk-support-nonzero-base-instance";

bool gpu_runs_hlsl(void) { return getenv("UMBER_DXC") && !gpu_runs_gl(); }

static char *owned(char *text) {
  gpu_defer(free, text);
  return text;
}

// --- Running DXC ---------------------------------------------------------------------------------

static void remove_file(void *path) { unlink(path); }

static const char *temporary_file(const char *contents) {
  char *path = owned(new_text("/tmp/umber-dxc-XXXXXX"));
  int file = mkstemp(path);
  if (file < 0) gpu_fail("cannot create %s", path);
  gpu_defer(remove_file, path);
  bool is_written = dprintf(file, "%s", contents) >= 0;
  if (close(file) != 0 || !is_written) gpu_fail("cannot write %s", path);
  return path;
}

// The bytes are followed by a NUL.
static umber_string read_file(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file) gpu_fail("cannot read %s", path);
  TextStream stream;
  stream_open(&stream);
  for (int c; (c = getc(file)) != EOF;) (void)putc(c, stream.file);
  (void)fclose(file);
  const char *bytes = owned(stream_close(&stream));
  return (umber_string){bytes, stream.length};
}

// The text's first line is a comment with the flags that it needs.
static umber_string run_dxc(const char *hlsl, const char *more_flags) {
  const char *flags = hlsl + strlen("// dxc");
  const char *source = temporary_file(hlsl);
  const char *object = temporary_file("");
  const char *messages = temporary_file("");
  const char *command =
      owned(new_text("%s %.*s %s -Fo %s %s >%s 2>&1", getenv("UMBER_DXC"),
                     (int)strcspn(flags, "\n"), flags, more_flags, object, source, messages));
  if (system(command) != 0) gpu_fail("%s\n%s\n%s", command, read_file(messages).data, hlsl);
  return read_file(object);
}

void dxc_validate(const char *hlsl) { run_dxc(hlsl, ""); }

// --- What Vulkan must be told, and Direct3D finds out by itself ----------------------------------

static const char *replace(const char *text, const char *old, const char *new) {
  const char *at = strstr(text, old);
  if (!at) gpu_fail("the HLSL has no '%s':\n%s", old, text);
  return owned(new_text("%.*s%s%s", (int)(at - text), text, new, at + strlen(old)));
}

// Puts an attribute before the first member that has this semantic.
static const char *annotate(const char *hlsl, const char *semantic, const char *attribute) {
  const char *line = strstr(hlsl, owned(new_text(" : %s;", semantic)));
  if (!line) gpu_fail("the HLSL has no %s:\n%s", semantic, hlsl);
  while (line[-1] != '\n') line--;
  return owned(new_text("%.*s[[%s]]%s", (int)(line - hlsl), hlsl, attribute, line));
}

// The values between the stages get no location. DXC numbers them in order, so that two stages
// agree only if their members do, as in Direct3D.
static const char *for_vulkan(const char *hlsl, const umber_entry_point *entry, bool draws_points) {
  for (size_t i = 0; entry->stage == UMBER_STAGE_VERTEX && i < entry->input_count; i++) {
    const umber_stage_value *input = entry->inputs[i];
    if (input->builtin.length) continue;
    hlsl = annotate(hlsl, owned(new_text("TEXCOORD%u", input->location)),
                    owned(new_text("vk::location(%u)", input->location)));
  }
  for (size_t i = 0; i < entry->output_count; i++) {
    const umber_stage_value *output = entry->outputs[i];
    if (!output->has_blend_src) continue;
    hlsl = annotate(hlsl, owned(new_text("SV_Target%u", output->blend_src)),
                    owned(new_text("vk::location(0), vk::index(%u)", output->blend_src)));
  }
  if (!draws_points) return hlsl;
  hlsl = replace(hlsl, "struct Outputs {",
                 "struct Outputs { [[vk::builtin(\"PointSize\")]] float size : PSIZE;");
  return replace(hlsl, "Outputs outputs;", "Outputs outputs; outputs.size = 1;");
}

// --- Faults of DXC's SPIR-V back end, which its DXIL does not have
// --------------------------------

// A struct in braces takes a buffer's layout if a part comes straight from one, and then its other
// parts don't fit. A call makes DXC forget where a value came from.
static const char *forget_layouts(const char *hlsl) {
  static const char prelude[] = "#define PLAIN(T) T plain(T x) { return x; }\n"
                                "PLAIN(float) PLAIN(float2) PLAIN(float3) PLAIN(float4)\n"
                                "PLAIN(int) PLAIN(int2) PLAIN(int3) PLAIN(int4)\n"
                                "#define asfloat(x) plain(asfloat(x))\n"
                                "#define asint(x) plain(asint(x))\n";
  int first_line = (int)strcspn(hlsl, "\n") + 1;
  return owned(new_text("%.*s%s%s", first_line, hlsl, prelude, hlsl + first_line));
}

// It has only words in a byte buffer: it stores 16 bits by rewriting their word, and cuts a 64-bit
// atomic to 32.
static void skip_other_widths(const char *hlsl, const umber_entry_point *entry) {
  const uint32_t *size = entry->workgroup_size;
  if (strstr(hlsl, ".Store<float16_t>(") && size[0] * size[1] * size[2] > 1)
    gpu_skip("a store of one f16 that spares its neighbour, in DXC's SPIR-V");
  if (strstr(hlsl, ".InterlockedMin64(") || strstr(hlsl, ".InterlockedMax64("))
    gpu_skip("64-bit atomics in DXC's SPIR-V");
}

// For a quad operation in a compute shader it asks for derivatives, which the device need not have.
// The numbers are those of SPV_KHR_compute_shader_derivatives.
static bool asks_for_derivatives(const uint32_t *instruction) {
  enum { GROUP_QUADS = 5288, GROUP_LINEAR = 5350, MODE_QUADS = 5289, MODE_LINEAR = 5290 };
  switch (instruction[0] & SpvOpCodeMask) {
  case SpvOpCapability: return instruction[1] == GROUP_QUADS || instruction[1] == GROUP_LINEAR;
  case SpvOpExecutionMode: return instruction[2] == MODE_QUADS || instruction[2] == MODE_LINEAR;
  case SpvOpExtension: return strstr((const char *)&instruction[1], "compute_shader_derivatives");
  default: return false;
  }
}

// Returns the new count.
static size_t drop_compute_derivatives(uint32_t *words, size_t count) {
  enum { HEADER_WORDS = 5 };
  size_t kept = HEADER_WORDS;
  for (size_t at = HEADER_WORDS, length; at < count; at += length) {
    length = words[at] >> SpvWordCountShift;
    if (asks_for_derivatives(&words[at])) continue;
    memmove(&words[kept], &words[at], length * sizeof *words);
    kept += length;
  }
  return kept;
}

// --- Compiling each text once --------------------------------------------------------------------

typedef struct Compiled {
  struct Compiled *earlier;
  char *hlsl;
  size_t word_count;
  uint32_t words[];
} Compiled;

static Compiled *latest; // They last as long as the process.

umber_spirv dxc_compile(const umber_pipeline *pipeline, bool draws_points) {
  const char *text = umber_pipeline_text(pipeline).data;
  const umber_entry_point *entry = umber_pipeline_reflection(pipeline)->entry_points[0];
  const char *annotated = forget_layouts(for_vulkan(text, entry, draws_points));
  for (const Compiled *known = latest; known; known = known->earlier)
    if (strcmp(known->hlsl, annotated) == 0) return (umber_spirv){known->words, known->word_count};

  dxc_validate(text);
  skip_other_widths(text, entry);
  umber_string spirv = run_dxc(annotated, spirv_flags);
  Compiled *compiled = new_array(1, sizeof *compiled + spirv.length);
  *compiled = (Compiled){latest, new_text("%s", annotated)};
  memcpy(compiled->words, spirv.data, spirv.length);
  compiled->word_count = drop_compute_derivatives(compiled->words, spirv.length / sizeof(uint32_t));
  latest = compiled;
  return (umber_spirv){compiled->words, compiled->word_count};
}
