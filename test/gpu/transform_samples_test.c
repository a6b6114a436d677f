// Runs what the coverage and alpha_test samples write, and checks the counts and the pixels.

#include <criterion/criterion.h>

#include "gpu/harness/gpu.h"
#include "support/files.h"
#include "support/shell.h"

TestSuite(transform_samples, .fini = gpu_release_all);

static const char *in_folder(const char *name) { return test_format("%s/%s", test_folder(), name); }

static const char *run_sample(const char *command) {
  ShellResult result = test_shell("%s", command);
  cr_assert_eq(result.status, 0, "%s", result.errors);
  return result.out;
}

// --- coverage ------------------------------------------------------------------------------------

// The shader is this listing without its margin. It hides the names that the sample's code uses.
static const char listing[] =
    "            | @group(0) @binding(0) var<storage, read_write> counters: array<u32, 4>;\n"
    "1 1         | fn atomicAdd(n: u32) -> u32 { let u32 = n * 3; return u32 + 1; }\n"
    "0           | fn unused() { return; }\n"
    "            | @compute @workgroup_size(4)\n"
    "            | fn main(@builtin(local_invocation_index) i: u32) {\n"
    "4           |   var sum = 0u;\n"
    "4           |   for (var k = 0u; k < i; k++) {\n"
    "6 2         |     if k == 1 { continue; }\n"
    "4           |     sum += 10;\n"
    "            |   }\n"
    "4           |   workgroupBarrier();\n"
    "4           |   switch i {\n"
    "1           |     case 3 { sum = atomicAdd(sum); }\n"
    "0           |     case 9 { return; }\n"
    "            |     default {}\n"
    "            |   }\n"
    "4           |   loop {\n"
    "8           |     sum += 100;\n"
    "8           |     continuing { break if sum >= 200; }\n"
    "            |   }\n"
    "4           |   counters[i] = sum;\n"
    "            | }\n";

static const char *without_margin(const char *text) {
  const char *shader = "";
  for (const char *line = text; *line; line = strchr(line, '\n') + 1) {
    const char *code = strchr(line, '|') + 2;
    shader = test_format("%s%.*s\n", shader, (int)strcspn(code, "\n"), code);
  }
  return shader;
}

Test(transform_samples, coverage_counts_each_statement) {
  enum { COUNTERS = 16 };
  const char *shader = without_margin(listing);
  test_write_file(in_folder("in.wgsl"), umber_str(shader));
  cr_assert_str_eq(run_sample("sample_coverage in.wgsl out.spv"),
                   "16 counters at @group(1) @binding(0)\n");

  umber_string spirv = test_read_file(in_folder("out.spv"));
  GpuBuffer *results = gpu_buffer(NULL, sizeof(uint32_t[4]));
  GpuBuffer *counts = gpu_buffer((uint32_t[COUNTERS]){0}, sizeof(uint32_t[COUNTERS]));
  GpuBinding bindings[] = {{0, .type = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, .buffer = results},
                           {1, .type = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, .buffer = counts}};
  gpu_dispatch(&(GpuDispatch){gpu_compile(shader, (umber_pipeline_desc){0}),
                              {bindings, 2},
                              .code = {(const uint32_t *)spirv.data, spirv.length / 4}});
  cr_expect_arr_eq(results->bytes, ((uint32_t[]){200, 210, 210, 261}), results->size);

  test_write_file(in_folder("counts.bin"), (umber_string){counts->bytes, counts->size});
  cr_expect_str_eq(run_sample("sample_coverage in.wgsl --counts counts.bin"), listing);
  ShellResult wrong = test_shell("sample_coverage in.wgsl --counts out.spv");
  cr_expect(wrong.status == 1 && strstr(wrong.errors, "but the counters take 64"), "%s",
            wrong.errors);
}

// --- alpha_test ----------------------------------------------------------------------------------

enum { WIDTH = 4 };

// Draws a row of pixels. Returns an 'x' for each that is drawn, and a '.' for each that is not.
static const char *draw_tested(const char *fragment, const char *format, float threshold) {
  static const char vertex[] =
      "@vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {"
      "  return vec4(vec2f(vec2(i & 1, i >> 1)) * 4 - 1, 0, 1);"
      "}";
  test_write_file(in_folder("in.wgsl"), umber_str(fragment));
  cr_assert_str_eq(run_sample("sample_alpha_test in.wgsl out.wgsl"),
                   "1 tested, with the threshold at @group(0) @binding(0)\n");
  GpuImage *target = gpu_image(
      &(GpuImageDesc){GPU_TARGET, .format = format, .width = WIDTH, .clear = (double[4]){0}});
  GpuBinding uniform = {.type = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
                        .buffer = gpu_buffer(&threshold, sizeof threshold)};
  GpuDraw draw = {.resources = {&uniform, 1}, .count = 3, .targets = {target}};
  if (strstr(fragment, "@location(1)"))
    draw.targets[1] = gpu_image(&(GpuImageDesc){GPU_TARGET, .format = format, .width = WIDTH});
  draw.vertex = gpu_compile(vertex, (umber_pipeline_desc){0});
  draw.fragment = gpu_compile(test_read_file(in_folder("out.wgsl")).data, (umber_pipeline_desc){0});
  gpu_draw(&draw);

  // Every shader writes a red of 255.
  const uint8_t *pixels = gpu_image_read(target)->bytes;
  char *row = gpu_alloc(WIDTH + 1);
  for (size_t x = 0; x < WIDTH; x++) {
    uint8_t red = pixels[x * target->format->size];
    cr_expect(red == 0 || red == 255);
    row[x] = red ? 'x' : '.';
  }
  return row;
}

Test(transform_samples, alpha_test_discards_below_the_threshold) {
  static const char three_returns[] =
      "@fragment fn main(@builtin(position) alpha_threshold: vec4f) -> @location(0) vec4f {"
      "  let output = alpha_threshold.x;"
      "  if output < 1 { return vec4(1, 0, 0, 0.75); }"
      "  for (var i = 0; i < 2; i++) { if output < 2 { return vec4(1, 0, 0, 0.25); } }"
      "  return vec4(1, 0, 0, (output - 2.5) / 2);"
      "}";
  static const char in_a_struct[] =
      "struct In { @builtin(position) p: vec4f }"
      "struct Out { @builtin(frag_depth) a: f32, @location(1) b: vec4f, @location(0) c: vec4f }"
      "@fragment fn main(in: In) -> Out {"
      "  if in.p.x > 3 { return Out(0, vec4(1), vec4(1, 0, 0, 0)); }"
      "  return Out(0, vec4(0), vec4(1, 0, 0, in.p.x / 2));"
      "}";
  static const char integers[] = "@fragment fn main(@builtin(position) f32: vec4f) -> "
                                 "@location(0) vec4u { return vec4(255, 0, 0, u32(f32.x)); }";
  static const char no_alpha[] = "@fragment fn main() -> @location(0) f32 { return 1; }";
  static const struct {
    const char *shader, *format;
    float threshold;
    const char *row;
  } cases[] = {
      {three_returns, "rgba8unorm", 0.5F, "x..x"}, {three_returns, "rgba8unorm", 0.25F, "xx.x"},
      {three_returns, "rgba8unorm", 0, "xxxx"},    {in_a_struct, "rgba8unorm", 0.5F, ".xx."},
      {integers, "rgba8uint", 2, "..xx"},          {no_alpha, "r8unorm", 1, "xxxx"},
      {no_alpha, "r8unorm", 1.5F, "...."},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    const char *row = draw_tested(cases[i].shader, cases[i].format, cases[i].threshold);
    cr_expect_str_eq(row, cases[i].row, "case %zu drew %s", i, row);
  }
}
