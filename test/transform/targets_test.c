// Where each target binds resources and host values, as reflection reports it.

#include <criterion/criterion.h>

#include "support/compile.h"
#include "umber/reflection.h"

typedef struct {
  const char *name, *wgsl, *json;
  const char *want; // A line in the form of `describe`, or a part of an error.
} Case;

static bool has_indices(umber_target target) {
  return target == UMBER_TARGET_MSL || target == UMBER_TARGET_GLSL;
}

// An index, or "group.binding".
static const char *show_slot(umber_target target, umber_slot slot) {
  return has_indices(target) ? test_format("%u", slot.index)
                             : test_format("%u.%u", slot.point.group, slot.point.binding);
}

// "name=slot", or "texture+sampler=slot".
static const char *show_binding(umber_target target, const umber_binding *binding) {
  const char *sampler = binding->sampler_name.length ? binding->sampler_name.data : NULL;
  if (!sampler && binding->descriptor_type == UMBER_DESCRIPTOR_COMBINED_IMAGE_SAMPLER)
    sampler = "any";
  return test_format("%s%s%s=%s", binding->name.data, sampler ? "+" : "", sampler ? sampler : "",
                     show_slot(target, (umber_slot){binding->point, binding->index}));
}

// "kind(resource)=slot@offset".
static const char *show_host_value(umber_target target, const umber_host_value *value) {
  static const char *const kinds[] = {
      [UMBER_HOST_DEPTH_RANGE] = "depth",       [UMBER_HOST_VERTEX_BUFFER_OFFSET] = "offset",
      [UMBER_HOST_TEXEL_COUNT] = "texels",      [UMBER_HOST_BUFFER_SIZE] = "size",
      [UMBER_HOST_NUM_WORKGROUPS] = "groups",   [UMBER_HOST_FIRST_VERTEX] = "vertex",
      [UMBER_HOST_FIRST_INSTANCE] = "instance", [UMBER_HOST_TEXTURE_LEVELS] = "levels",
      [UMBER_HOST_TEXTURE_SAMPLES] = "samples"};
  return test_format("%s(%s)=%s@%u", kinds[value->kind], value->resource_name.data,
                     value->is_immediate ? "immediate" : show_slot(target, value->uniform),
                     value->offset);
}

static const char *describe(umber_target target, const umber_entry_point *entry) {
  const char *line = "";
  for (size_t i = 0; i < entry->binding_count; i++)
    line = test_format("%s %s", line, show_binding(target, entry->bindings[i]));
  for (size_t i = 0; i < entry->host_value_count; i++)
    line = test_format("%s %s", line, show_host_value(target, entry->host_values[i]));
  if (entry->has_immediate_slot)
    line = test_format("%s immediates=%s", line, show_slot(target, entry->immediate_slot));
  if (entry->sdl3)
    line = test_format("%s samplers:%u uniforms:%u", line, entry->sdl3->samplers,
                       entry->sdl3->uniform_buffers);
  return *line ? line + 1 : line;
}

static void check_case(umber_target target, const Case *test, bool keep_steps) {
  umber_pipeline_desc desc = test_pipeline_json(test->json);
  desc.output = UMBER_OUTPUT_NONE;
  desc.target = target;
  desc.reflect = true;
  desc.keep_steps = keep_steps;
  TestResult result = test_compile(test->wgsl, desc);
  if (strstr(test->want, "error: ")) {
    cr_expect(strstr(result.diagnostics, test->want), "%s: %s", test->name, result.diagnostics);
    return;
  }
  cr_assert_eq(result.status, UMBER_OK, "%s: %s", test->name, result.diagnostics);
  const char *got = describe(target, umber_pipeline_reflection(result.pipeline)->entry_points[0]);
  cr_expect_str_eq(got, test->want, "%s: %s", test->name, got);
}

// The places must not depend on how many clones the chain makes.
static void check_cases(umber_target target, const Case *cases) {
  for (const Case *test = cases; test->name; test++) {
    check_case(target, test, false);
    check_case(target, test, true);
  }
}

// clang-format off
#define JSON(...) #__VA_ARGS__

static const char mixed[] = "@group(1) @binding(0) var<uniform> u: vec2f;"
                            "@group(0) @binding(9) var<storage> fixed: f32;"
                            "@group(0) @binding(8) var<storage, read_write> open: array<f32>;"
                            "@group(0) @binding(7) var image: texture_storage_2d<r32float, write>;"
                            "@group(0) @binding(6) var loaded: texture_2d<f32>;"
                            "@group(0) @binding(5) var both: texture_2d<f32>;"
                            "@group(0) @binding(4) var s2: sampler;"
                            "@group(0) @binding(3) var s1: sampler;"
                            "@group(0) @binding(2) var<storage> unused: array<f32>;"
                            "@compute @workgroup_size(1) fn main() {"
                            "  open[0] = fixed + textureLoad(loaded, vec2(0), 0).x;"
                            "  textureStore(image, vec2(0), textureSampleLevel(both, s2, u, 0) +"
                            "                               textureSampleLevel(both, s1, u, 0));"
                            "}";

static const char pulled[] =
    "var<immediate> scale: f32;"
    "@vertex fn main(@location(0) x: f32, @builtin(instance_index) i: u32)"
    "    -> @builtin(position) vec4f { return vec4(x * scale); }";

#define PULLING(...)                                                                               \
  "\"vertexPulling\": {" #__VA_ARGS__ "\"group\": 1, \"buffers\": [null, {\"arrayStride\": 4, "    \
  "\"attributes\": [{\"format\": \"float32\", \"offset\": 0, \"shaderLocation\": 0}]}]}"

static const char arrays[] = "override n = 3;"
                             "@group(0) @binding(0) var many: binding_array<texture_2d<f32>, n>;"
                             "@group(0) @binding(2) var one: texture_2d<f32>;"
                             "@fragment fn main() { _ = many; _ = one; }";

static const char counted[] =
    "@compute @workgroup_size(1) fn main(@builtin(workgroup_index) i: u32) {}";

static const char vertex[] =
    "@vertex fn main(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { return vec4f(); }";

Test(targets, msl) {
  static const Case cases[] = {
      {"each class from 0", mixed, "{}",
       "s1=0 s2=1 both=0 loaded=1 image=2 open=0 fixed=1 u=2 size(open)=3@0"},
      {"moves go first", mixed,
       JSON({"bufferSizes": {"index": 0}, "immediates": {"index": 1}, "bindings": {"remap": [
         {"from": {"group": 0, "binding": 8}, "to": {"index": 2}},
         {"from": {"group": 0, "binding": 2}, "to": {"index": 1}}]}}),
       "s1=0 s2=1 both=0 loaded=1 image=2 open=2 fixed=1 u=3 size(open)=0@8"},
      {"a clash", mixed,
       JSON({"bufferSizes": {"index": 2}, "bindings": {"remap": [
         {"from": {"group": 0, "binding": 8}, "to": {"index": 2}}]}}),
       "error: 'open' and the buffer sizes both take buffer 2"},
      {"past the last slot", mixed, JSON({"bufferSizes": {"index": 31}}),
       "error: the buffer sizes cannot go at buffer 31: in MSL, the last is 30"},
      {"two indices", mixed,
       JSON({"bindings": {"remap": [{"from": {"group": 0, "binding": 8}, "to": {"index": 2}},
                                    {"from": {"group": 0, "binding": 8}, "to": {"index": 3}}]}}),
       "error: '@group(0) @binding(8)' is given two indices"},
      {"an array takes its count", arrays, "{}", "many=0 one=3"},
      {"an array skips a gap that is too small", arrays,
       JSON({"bindings": {"remap": [{"from": {"group": 0, "binding": 2}, "to": {"index": 2}}]}}),
       "many=3 one=2"},
      {"the last slot", arrays, JSON({"constants": {"n": 127}}), "many=0 one=127"},
      {"no slot", arrays, JSON({"constants": {"n": 128}}),
       "error: there is no room for 'one': MSL has 128 textures in a stage"},
      {"a transform's block, with the target's values after its own", pulled,
       "{\"hostValues\": {\"index\": 9}," PULLING("offsets": "hostValues", ) "}",
       "host_values=9 vertex_buffer1=0 offset(vertex_buffer1)=9@4 size(vertex_buffer1)=9@8 "
       "immediates=1"},
      {"SDL", mixed, JSON({"bufferSizes": {"index": 30}, "bindings": {"preset": "sdl3"}}),
       "both+s1=0 both+s2=1 loaded=2 fixed=2 image=3 open=3 u=0 size(open)=1@0 samplers:2 "
       "uniforms:2"},
      {"SDL has no immediates", mixed,
       JSON({"hostValues": {"immediateOffset": 0}, "bindings": {"preset": "sdl3"}}),
       "error: SDL cannot bind the host values"},
      {"SDL's graphics stages only read",
       "@group(0) @binding(0) var<storage, read_write> b: u32; @fragment fn main() { _ = b; }",
       JSON({"bindings": {"preset": "sdl3"}}), "error: SDL cannot bind 'b'"},
      {"two entry points", "@fragment fn a() {} @fragment fn b() {}", "{}",
       "error: MSL"},
      {0}};
  check_cases(UMBER_TARGET_MSL, cases);
}

Test(targets, glsl) {
  static const Case cases[] = {
      {"a unit for each pair", mixed, "{}",
       "both+s1=0 both+s2=1 loaded=2 image=0 open=0 fixed=1 u=0 levels(loaded)=1@0"},
      {"a move of one pair", mixed,
       JSON({"bindings": {"remap": [{"from": {"group": 0, "binding": 5},
         "sampler": {"group": 0, "binding": 4}, "to": {"index": 0}}]}}),
       "both+s1=1 both+s2=0 loaded=2 image=0 open=0 fixed=1 u=0 levels(loaded)=1@0"},
      {"one unit for two pairs", mixed,
       JSON({"bindings": {"remap": [{"from": {"group": 0, "binding": 5}, "to": {"index": 4}}]}}),
       "error: 'both' with 's1' and 'both' with 's2' both take texture unit 4"},
      {"samples",
       "@group(0) @binding(0) var t: texture_depth_multisampled_2d;"
       "@fragment fn main() { _ = textureNumSamples(t); }",
       "{}", "t=0 samples(t)=0@0"},
      {"pulling needs the first vertex", pulled, "{" PULLING() "}",
       "vertex_buffer1=0 vertex()=0@0 instance()=0@4 immediates=1"},
      {"in the immediate block", pulled, JSON({"hostValues": {"immediateOffset": 8}}),
       "instance()=immediate@8 immediates=0"},
      {"over the shader's immediates", pulled, JSON({"hostValues": {"immediateOffset": 0}}),
       "error: the block of host values, at byte 0 of the immediate block, would overlap"},
      {"SDL", mixed, JSON({"bindings": {"preset": "sdl3"}}),
       "error: the preset 'sdl3' has no layout for GLSL"},
      {0}};
  check_cases(UMBER_TARGET_GLSL, cases);
}

Test(targets, hlsl) {
  static const Case cases[] = {
      {"an array reaches a texture", arrays, "{}",
       "error: 'many' and 'one' both take the register 't2' of space 0"},
      {"an array ends before it", arrays, JSON({"constants": {"n": 2}}), "many=0.0 one=0.2"},
      {"an array passes another class",
       "@group(0) @binding(0) var many: binding_array<texture_2d<f32>, 4>;"
       "@group(0) @binding(1) var s: sampler; @fragment fn main() { _ = many; _ = s; }",
       "{}", "many=0.0 s=0.1"},
      {"the count in the block", counted, "{}", "groups()=0.0@0"},
      {"the count in its own buffer", counted, JSON({"numWorkgroups": {"group": 3, "binding": 1}}),
       "groups()=3.1@0"},
      {"free registers", pulled, "{}", "instance()=0.0@0 immediates=0.2"},
      {"after the immediates, if those have a register", pulled,
       JSON({"immediates": {"group": 3, "binding": 7}}), "instance()=immediate@4 immediates=3.7"},
      {"two added buffers clash", pulled,
       JSON({"immediates": {"group": 3, "binding": 7}, "hostValues": {"group": 3, "binding": 7}}),
       "error: the block of host values and the immediate block both take the register 'b7'"},
      {"SDL", mixed, JSON({"bindings": {"preset": "sdl3"}}),
       "both+s1=0.0 both+s2=0.1 loaded=0.2 fixed=0.3 image=1.0 open=1.1 u=2.0 samplers:2 "
       "uniforms:1"},
      {"SDL draws from 0", vertex, JSON({"bindings": {"preset": "sdl3"}}), "samplers:0 uniforms:0"},
      {"unless the host offers more", vertex,
       JSON({"hostValues": {}, "bindings": {"preset": "sdl3"}}),
       "vertex()=1.0@0 samplers:0 uniforms:1"},
      {"SDL has no fifth uniform",
       "@group(0) @binding(0) var<uniform> a: u32; @group(0) @binding(1) var<uniform> b: u32;"
       "@group(0) @binding(2) var<uniform> c: u32; @group(0) @binding(3) var<uniform> d: u32;"
       "@compute @workgroup_size(1) fn main(@builtin(num_workgroups) n: vec3u) { _ = a+b+c+d; }",
       JSON({"bindings": {"preset": "sdl3"}}), "error: SDL binds at most 4 uniform buffers"},
      {0}};
  check_cases(UMBER_TARGET_HLSL, cases);
}

Test(targets, spirv) {
  static const char fetch[] = "enable umber_framebuffer_fetch;"
                              "@group(0) @binding(1) var<uniform> u: f32;"
                              "@fragment fn main(@color(1) b: f32, @color(0) a: f32) { _ = u; }";
  static const Case cases[] = {
      {"a table of its own follows its moves", pulled,
       "{\"bindings\": {\"compact\": true}," PULLING("offsets": {"group": 2, "binding": 5}, ) "}",
       "vertex_buffer1=1.0 vertex_offsets=2.0 offset(vertex_buffer1)=2.0@4"},
      {"a table of immediates", pulled, "{" PULLING("offsets": {"immediateOffset": 8}, ) "}",
       "vertex_buffer1=1.1 offset(vertex_buffer1)=immediate@12"},
      {"the depth range", "@fragment fn main() -> @builtin(frag_depth) f32 { return 0; }",
       JSON({"clampFragDepth": {"immediateOffset": 4}}), "depth()=immediate@4"},
      {"lengths that nothing reads are not asked for",
       "@group(0) @binding(0) var t: texel_buffer<r32uint, read>; @fragment fn main() { _ = t; }",
       JSON({"texelBuffers": {"mode": "texture-2d", "lengths": "hostValues"}}), "t=0.0"},
      {"free bindings for colors", fetch, "{}", "u=0.1 a=0.5 b=0.6"},
      {"a given one", fetch, JSON({"colorInputs": [{"color": 1, "group": 2, "binding": 0}]}),
       "u=0.1 a=0.5 b=2.0"},
      {"a taken one", fetch, JSON({"colorInputs": [{"color": 1, "group": 0, "binding": 1}]}),
       "error: '@color(1)' cannot go at '@group(0) @binding(1)', which is taken by 'u'"},
      {"SDL has no input attachments", fetch, JSON({"bindings": {"preset": "sdl3"}}),
       "error: SDL cannot bind 'b'"},
      {"SDL loads depth through a sampler's slot",
       "@group(0) @binding(0) var color: texture_2d<f32>;"
       "@group(0) @binding(1) var depth: texture_depth_2d;"
       "@fragment fn main() { _ = textureLoad(color, vec2(0), 0) + textureLoad(depth, vec2(0), 0); }",
       JSON({"bindings": {"preset": "sdl3"}}), "depth+any=2.0 color=2.1 samplers:1 uniforms:0"},
      {0}};
  check_cases(UMBER_TARGET_SPIRV, cases);
}
// clang-format on

// The variable has room for the two offsets and two more words, and the target adds three.
Test(targets, the_block_is_bound_with_room_for_the_targets_values) {
  static const char wgsl[] =
      "@group(0) @binding(0) var t: texture_2d<f32>;"
      "@vertex fn main(@location(0) x: f32, @builtin(instance_index) i: u32)"
      "    -> @builtin(position) vec4f { return x * textureLoad(t, vec2(i), 0); }";
  umber_pipeline_desc desc = test_pipeline_json("{" PULLING("offsets" : "hostValues", ) "}");
  desc.output = UMBER_OUTPUT_NONE;
  desc.target = UMBER_TARGET_GLSL;
  desc.reflect = true;
  TestResult result = test_compile(wgsl, desc);
  cr_assert_eq(result.status, UMBER_OK, "%s", result.diagnostics);
  const umber_binding *block =
      umber_pipeline_reflection(result.pipeline)->entry_points[0]->bindings[1];
  cr_expect_eq(block->role, UMBER_ROLE_HOST_VALUES);
  cr_expect_eq(block->min_binding_size, 32);
}
