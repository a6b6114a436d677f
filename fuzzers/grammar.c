// Each expression has an operand that is known only at run time, so none is an error as a constant.
// Some names are those that transforms use, such as `immediates` and `word0`, so that a transform
// which captured one would show.

#include "grammar.h"

#include <stdlib.h>
#include <string.h>

// --- The shader ----------------------------------------------------------------------------------

const char declarations_form[] =
    "enable f16;\n"
    "requires texel_buffers;\n"
    "struct Record { list: array<i32, 3>, turn: mat2x2f, tail: vec3f }\n"
    "struct Data { head: Record, total: atomic<i32>, items: array<vec4f> }\n"
    "struct Fixed { halves: mat3x3h, inner: array<Record, 2> }\n"
    "struct Immediates { word: u32, pair: vec2f }\n"
    "alias Texels = texel_buffer<$format, read_write>;\n"
    "alias Cells = texture_storage_2d<r32uint, read>;\n"
    "const table = array(vec2(1, 2), vec2(3, 4));\n"
    "override scale = 3;\n"
    "override on = true;\n"
    "override shift = u32(scale) + 1;\n"
    "override tiny = 0.5h;\n"
    "var<private> kept: Record;\n"
    "var<immediate> own: Immediates;\n"
    "var<workgroup> team: array<Record, scale>;\n"
    "@group(0) @binding(0) var<storage, read_write> data: Data;\n"
    "@group(0) @binding(1) var<uniform> fixed: Fixed;\n"
    "@group(0) @binding(2) var texels: Texels;\n"
    "@group(0) @binding(3) var image: texture_2d<f32>;\n"
    "@group(0) @binding(4) var images: binding_array<texture_2d<f32>, 3>;\n"
    "@group(0) @binding(5) var nearest: sampler;\n"
    "@group(0) @binding(6) var video: texture_external;\n"
    "@group(0) @binding(7) var<storage, read_write> bytes: buffer;\n"
    "@group(0) @binding(8) var<storage, read> archive: array<Record>;\n"
    "@group(0) @binding(9) var cells: Cells;\n";

// What the rules below take for granted in every function, beside `seed` and the pointer `p`.
#define LOCALS                                                                                     \
  "  var n = seed; var index = u32(seed); var flag = seed > 0;\n"                                  \
  "  var value = f32(seed); var color = vec4(value);\n"                                            \
  "  var local: Record; var pair: array<Record, 2>;\n"

const char functions_form[] =
    "fn count(t: Texels) -> u32 { let min = t; return textureDimensions(min); }\n"
    "fn put(a: Texels, i: i32, b: Texels) { textureStore(a, i, textureLoad(b, count(a))); }\n"
    "fn look(t: texture_external, uv: vec2f) -> vec4f {\n"
    "  return textureSampleBaseClampToEdge(t, nearest, uv);\n"
    "}\n"
    "fn cell(t: Cells, x: i32) -> u32 { return textureLoad(t, vec2(x)).x; }\n"
    "fn first(record: ptr<storage, Record>) -> i32 { return record.list[0]; }\n"
    "fn step0(p: ptr<function, Record>, seed: i32) -> vec4f {\n" LOCALS "  $in_function\n"
    "  return $vec4f;\n"
    "}\n"
    "fn step1(p: ptr<function, Record>, seed: i32) -> vec4f {\n" LOCALS "  $in_function\n"
    "  return step0($pointer, $i32);\n"
    "}\n";

const char vertex_form[] =
    "struct In { @location(1) b: vec2i, @builtin(instance_index) vertex_index: u32 }\n"
    "@vertex fn vs(@location(0) start0: vec4f, rest: In, @location(2) unpack2x16unorm: u32)\n"
    "    -> @builtin(position) vec4f {\n"
    "  return start0 * own.pair[rest.b.y] * f32(unpack2x16unorm);\n"
    "}\n";

const char fragment_form[] =
    "struct Out { @location(0) color: vec4f, @builtin(frag_depth) min_depth: f32 }\n"
    "@fragment fn fs(@location(0) @interpolate(flat) seed: i32) -> Out {\n" LOCALS
    "  var mine: Record; let p = &mine;\n"
    "  $in_stage\n"
    "  if $bool { discard; }\n"
    "  $in_stage\n"
    "  return Out($vec4f, $f32);\n"
    "}\n";

const char compute_form[] =
    "@compute @workgroup_size(scale) fn cs(@builtin(local_invocation_index) lane: u32) {\n"
    "  let seed = i32(lane);\n" LOCALS "  var mine = team[lane]; let p = &mine;\n"
    "  $in_stage\n"
    "  team[index] = $record;\n"
    "  textureBarrier();\n"
    "  $in_stage\n"
    "}\n";

static const char *const format_forms[] = {
    "r32uint",     "r8unorm",      "r8snorm",     "r8uint",       "r8sint",      "rg8unorm",
    "rg8snorm",    "rg8uint",      "rg8sint",     "rgba8unorm",   "rgba8snorm",  "rgba8uint",
    "rgba8sint",   "bgra8unorm",   "r16unorm",    "r16snorm",     "r16uint",     "r16sint",
    "r16float",    "rg16unorm",    "rg16snorm",   "rg16uint",     "rg16sint",    "rg16float",
    "rgba16unorm", "rgba16snorm",  "rgba16uint",  "rgba16sint",   "rgba16float", "r32sint",
    "r32float",    "rg32uint",     "rg32sint",    "rg32float",    "rgba32uint",  "rgba32sint",
    "rgba32float", "rgb10a2unorm", "rgb10a2uint", "rg11b10ufloat"};

// --- Expressions, by type ------------------------------------------------------------------------

// A form that starts with `*` has parentheses, since `.` or `[` may follow it.

static const char *const i32_forms[] = {
    "n",
    "($i32 + $i32)",
    "($i32 * $i32)",
    "($i32 / $i32)",
    "($i32 % $i32)",
    "($i32 & 3)",
    "(- $i32)",
    "($i32 << $u32)",
    "($i32 >> (3u + shift))",
    "i32($f32)",
    "i32($u32)",
    "select(1, $i32, $bool)",
    "clamp($i32, $i32, scale)",
    "firstLeadingBit($i32)",
    "frexp($f32).exp",
    "array(1, 2, scale)[$i32]",
    "vec3($i32, 1, 2).zxy[$u32]",
    "table[$u32].y",
    "(*p).list[$i32]",
    "local.list[$u32]",
    "$record.list[$i32]",
    "fixed.inner[$i32].list[1]",
    "first(&archive[$u32])",
};

static const char *const u32_forms[] = {
    "index",
    "($u32 - $u32)",
    "($u32 % $u32)",
    "($u32 | $u32)",
    "u32($i32)",
    "u32($bool)",
    "own.word",
    "pack4x8snorm($vec4f)",
    "dot4U8Packed($u32, $u32)",
    "extractBits($u32, $u32, $u32)",
    "arrayLength(&data.items)",
    "(*bufferView<u32>(&bytes, $u32))",
    "arrayLength(bufferArrayView<array<vec2f>>(&bytes, $i32, $u32))",
    "textureDimensions(texels)",
    "textureDimensions(image, $i32).x",
    "textureDimensions(video).y",
    "count(texels)",
    "cell(cells, $i32)",
};

static const char *const f32_forms[] = {
    "value",
    "($f32 * $f32)",
    "($f32 % $f32)",
    "f32($i32)",
    "f32(f16($f32) + tiny)",
    "$vec4f[$i32]",
    "$vec4f.w",
    "$mat2x2f[$u32].x",
    "dot($vec4f, $vec4f)",
    "determinant($mat2x2f)",
    "smoothstep(0, 1, $f32)",
    "ldexp(1.5, $i32)",
    "f32(fixed.halves[$i32][$u32])",
    "own.pair[$i32]",
};

static const char *const vec4f_forms[] = {
    "color",
    "($vec4f + $f32)",
    "$vec4f.wzxx",
    "vec4($mat2x2f * $vec4f.xy, $f32, 1)",
    "vec4f($vec4f < $vec4f)",
    "mix($vec4f, $vec4f, $f32)",
    "select($vec4f, $vec4f, $bool)",
    "data.items[$u32]",
    "vec4f(textureLoad(texels, $i32))",
    "textureLoad(image, vec2($u32), $i32)",
    "textureLoad(video, vec2($i32))",
    "textureSampleLevel(images[$i32], nearest, $vec4f.xy, $f32)",
    "look(video, $vec4f.zw)",
};

static const char *const mat2x2f_forms[] = {
    "local.turn",
    "($mat2x2f * $mat2x2f)",
    "($mat2x2f - $mat2x2f)",
    "($f32 * $mat2x2f)",
    "transpose($mat2x2f)",
    "mat2x2($f32, 1, 2, $f32)",
    "fixed.inner[$u32].turn",
    "$record.turn",
};

static const char *const bool_forms[] = {
    "flag",     "($bool && $bool)", "($bool || $bool)", "(on && $bool)",  "(false && $bool)",
    "(!$bool)", "($i32 < $i32)",    "($u32 > $u32)",    "($f32 == $f32)", "any($vec4f != $vec4f)",
};

static const char *const record_forms[] = {
    "local",
    "(*p)",
    "kept",
    "fixed.inner[$i32]",
    "data.head",
    "archive[$i32]",
    "Record(array($i32, 2, 3), $mat2x2f, $vec4f.xyz)",
    "(*bufferView<Record>(&bytes, $u32))",
};

// To a Record in the function address space.
static const char *const pointer_forms[] = {"&local", "p", "&pair[$i32]"};

// --- Statements, by where they may stand ---------------------------------------------------------

static const char *const anywhere_forms[] = {
    "n++;",
    "$anywhere $anywhere",
    "n = $i32;",
    "index >>= $u32;",
    "value -= $f32;",
    "flag = $bool;",
    "color.zx *= $vec4f.xy;",
    "color[$u32] = $f32;",
    "local = $record;",
    "kept = $record;",
    "p.turn[$i32] = $vec4f.xy;",
    "_ = $record;",
    "{ let n = $i32; let q = &pair[n]; q.list[n] = n; }",
    "{ var immediates = $record; let word0 = immediates; n += word0.list[$i32]; }",
    "if $bool { $anywhere }",
    "if $bool { $anywhere } else if $bool { $anywhere } else { $anywhere }",
    "switch $i32 { case 1, 2 { $anywhere } case 3 { break; } default { $anywhere } }",
    "for (var i = 0; i < $i32; i++) { n += table[i].x; $in_loop }",
    "while $bool { $in_loop }",
    "loop { $in_loop continuing { $anywhere break if $bool; } }",
};

static const char *const in_loop_forms[] = {
    "index++;",
    "$anywhere",
    "$in_loop $in_loop",
    "if $bool { break; }",
    "if $bool { $anywhere continue; }",
    "if $bool { break; } else { continue; }",
    "switch $u32 { case 0 { continue; } default { $in_loop } }",
};

// In one that returns a vec4f.
static const char *const in_function_forms[] = {
    "value += 1;",
    "$anywhere",
    "$in_function $in_function",
    "if $bool { return $vec4f; }",
    "loop { $anywhere if $bool { return $vec4f; } }",
    "for (;;) { $in_function break; }",
    "switch $i32 { default { $in_function } }",
};

// In the fragment or compute stage, which may write to resources.
static const char *const in_stage_forms[] = {
    "data.items[index] = color;",
    "$anywhere",
    "$in_stage $in_stage",
    "if $bool { $in_stage }",
    "for (; $bool; n++) { $in_stage }",
    "color = step1($pointer, $i32);",
    "data.head = $record;",
    "n = atomicAdd(&data.total, $i32);",
    "flag = atomicCompareExchangeWeak(&data.total, $i32, $i32).exchanged;",
    "put(texels, $i32, texels);",
    "*bufferView<vec3h>(&bytes, $u32) = vec3h($vec4f.xyz);",
};

// --- Finding a rule ------------------------------------------------------------------------------

#define RULE(name)                                                                                 \
  { #name, name##_forms, sizeof name##_forms / sizeof(char *) }

static const Rule rules[] = {RULE(i32),      RULE(u32),     RULE(f32),         RULE(vec4f),
                             RULE(mat2x2f),  RULE(bool),    RULE(record),      RULE(pointer),
                             RULE(anywhere), RULE(in_loop), RULE(in_function), RULE(in_stage),
                             RULE(format)};

const Rule *find_rule(const char *name, size_t length) {
  for (const Rule *rule = rules; rule < rules + sizeof rules / sizeof *rules; rule++) {
    if (*rule->name == *name && strncmp(rule->name, name, length) == 0 && !rule->name[length])
      return rule;
  }
  abort(); // A form names a rule that does not exist.
}
