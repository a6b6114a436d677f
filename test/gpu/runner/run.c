// Runs a test's commands, and holds those that compile and run shaders.

#include "gpu/runner/run.h"

#include <regex.h>

#include "base/map.h"
#include "cli/memory.h"
#include "gpu/runner/flags.h"

static const char covering_vertex_shader[] =
    "struct Output { @builtin(position) position: vec4f, @location(0) uv: vec2f }\n"
    "@vertex fn main(@builtin(vertex_index) i: u32) -> Output {\n"
    "  let uv = vec2f(f32(i & 2), f32(i & 1) * 2);\n"
    "  return Output(vec4f(2 * uv.x - 1, 1 - 2 * uv.y, 0.5, 1), uv);\n"
    "}\n";

// --- Compiling -----------------------------------------------------------------------------------

// Read from the text, so that a fault in reflection cannot hide one elsewhere. Empty if none.
static umber_string first_entry_point(const char *wgsl, const char *stage_attribute) {
  const char *at = strstr(wgsl, stage_attribute);
  if (!at) return umber_str(NULL);
  regex_t regex;
  regmatch_t match[2];
  regcomp(&regex, "\\<fn[[:space:]]+([^([:space:]]+)", REG_EXTENDED);
  bool is_found = regexec(&regex, at, 2, match, 0) == 0;
  regfree(&regex);
  if (!is_found) return umber_str(NULL);
  return (umber_string){at + match[1].rm_so, match[1].rm_eo - match[1].rm_so};
}

// The entry point is the option's, else the pipeline's, else the first. It is empty if none is.
static umber_pipeline_desc describe(const Run *run, const char *json, const char *option,
                                    const char *stage_attribute) {
  umber_pipeline_desc desc = read_pipeline(json);
  if (option) desc.entry_point = umber_str(option);
  if (!desc.entry_point.length)
    desc.entry_point = first_entry_point(run->test->wgsl, stage_attribute);
  return desc;
}

static const umber_pipeline *compile(Run *run, const char *wgsl, umber_pipeline_desc desc) {
  const Variant *variant = &run->variant;
  desc.device |= variant->device;
  if (variant->spirv_version) desc.spirv_version = variant->spirv_version;
  if (variant->minified) {
    umber_pipeline_desc minify = {.output = UMBER_OUTPUT_WGSL, .as_written = true, .minify = true};
    wgsl = umber_pipeline_text(gpu_compile(wgsl, minify)).data;
  }
  const umber_pipeline *pipeline =
      variant->in_steps ? gpu_compile_in_steps(wgsl, desc) : gpu_compile(wgsl, desc);
  umber_spirv spirv = umber_pipeline_spirv(pipeline);
  for (size_t i = 0; i < spirv.word_count; i++)
    run->spirv_hash = hash_mix(run->spirv_hash, spirv.words[i]);
  return pipeline;
}

// --- Commands ------------------------------------------------------------------------------------

static void dispatch(Run *run, Command *command) {
  uint32_t counts[3] = {1, 1, 1};
  for (int i = 0; i < 3 && (i == 0 || command_has_word(command)); i++)
    counts[i] = (uint32_t)parse_number(command_word(command));
  umber_pipeline_desc desc =
      describe(run, run->test->pipeline, command_option(command, "entry"), "@compute");
  const umber_pipeline *shader = compile(run, run->test->wgsl, desc);
  if (run->is_dry) return;
  gpu_dispatch(&(GpuDispatch){shader, run->draw.resources, counts[0], counts[1], counts[2]});
}

static void compile_stages(Run *run, Command *command, GpuDraw *draw) {
  const ScriptTest *test = run->test;
  umber_pipeline_desc vertex =
      describe(run, test->vertex_pipeline, command_option(command, "vertex"), "@vertex");
  const char *wgsl = test->wgsl;
  if (!strstr(wgsl, "@vertex")) {
    wgsl = covering_vertex_shader;
    vertex = read_pipeline(NULL);
  }
  vertex.emit_point_size |= draw->topology == GPU_POINTS;
  draw->vertex = compile(run, wgsl, vertex);

  umber_pipeline_desc fragment =
      describe(run, test->fragment_pipeline, command_option(command, "fragment"), "@fragment");
  if (strstr(test->wgsl, "@fragment")) draw->fragment = compile(run, test->wgsl, fragment);
}

static void draw(Run *run, Command *command) {
  static const Choices topologies = {{{"triangles", GPU_TRIANGLES},
                                      {"triangle-strip", GPU_TRIANGLE_STRIP},
                                      {"lines", GPU_LINES},
                                      {"points", GPU_POINTS}}};
  static const Choices blends = {
      {{"none", GPU_BLEND_NONE}, {"add", GPU_BLEND_ADD}, {"dual-source", GPU_BLEND_DUAL_SOURCE}}};
  GpuDraw draw = run->draw;
  draw.count = (uint32_t)parse_number(command_word(command));
  draw.first = (uint32_t)option_number(command, "first", 0);
  draw.instances = (uint32_t)option_number(command, "instances", 1);
  draw.first_instance = (uint32_t)option_number(command, "first-instance", 0);
  draw.base_vertex = (int32_t)option_number(command, "base-vertex", 0);
  draw.topology = (GpuTopology)option_choice(command, "topology", &topologies);
  draw.blend = (GpuBlend)option_choice(command, "blend", &blends);
  draw.depth_clamp = option_number(command, "depth-clamp", 0) != 0;
  double range[2] = {0, 1};
  option_numbers(command, "depth-range", range, 2);
  draw.depth_range = (float[]){(float)range[0], (float)range[1]};
  compile_stages(run, command, &draw);
  if (!run->is_dry) gpu_draw(&draw);
}

static void require(Run *run, Command *command) {
  (void)run;
  Choices features = vulkan_feature_choices();
  while (command_has_word(command)) gpu_require(parse_choice(command_word(command), &features));
}

// The variants were read before the first run.
static void vary(Run *run, Command *command) {
  (void)run;
  command_rest(command);
}

static const struct {
  const char *name;
  CommandFunction *function;
} commands[] = {
    {"storage", add_buffer},
    {"uniform", add_buffer},
    {"texel-buffer", add_texel_buffer},
    {"storage-texel-buffer", add_texel_buffer},
    {"texture", add_texture},
    {"storage-texture", add_texture},
    {"sampler", add_sampler},
    {"input-attachment", add_input_attachment},
    {"immediates", set_immediates},
    {"target0", set_target},
    {"target1", set_target},
    {"target2", set_target},
    {"target3", set_target},
    {"target4", set_target},
    {"target5", set_target},
    {"target6", set_target},
    {"target7", set_target},
    {"depth", set_depth},
    {"vertex-buffer", set_vertex_buffer},
    {"attribute", add_attribute},
    {"indices", set_indices},
    {"dispatch", dispatch},
    {"draw", draw},
    {"probe", probe},
    {"require", require},
    {"vary", vary},
};

static CommandFunction *find_command(const char *name) {
  for (size_t i = 0; i < COUNT_OF(commands); i++) {
    if (strcmp(commands[i].name, name) == 0) return commands[i].function;
  }
  gpu_fail("unknown command '%s'", name);
}

void run_test(void *data) {
  Run *run = data;
  run->draw = (GpuDraw){.resources.bindings = run->bindings,
                        .vertex_buffers = run->vertex_buffers,
                        .attributes = run->attributes,
                        .depth_compare = &run->depth_compare};
  if (!run->is_dry) gpu_require(run->variant.device);
  for (size_t i = 0; i < run->test->line_count; i++) {
    run->line = &run->test->lines[i];
    Command command = command_parse(run->line->text);
    CommandFunction *function = find_command(command.name);
    if (run->is_dry && function != dispatch && function != draw) continue;
    function(run, &command);
    command_finish(&command);
  }
  if (!run->is_dry && !run->has_probed) gpu_fail("the test probes nothing");
}
