// A grammar whose every sentence is well typed. In a form, `$X` stands for a smaller form of kind
// X. Each expression has a run-time operand, so none is an error as a constant. Some names are
// those that transforms use, so that capture would show.

#include "generator.h"

#include "base/names.h"
#include <stdio.h>

typedef struct {
  char kind;
  const char *forms[32]; // The first holds no `$`, and ends the descent.
} Rule;

// clang-format off
static const Rule rules[] = {
  {'I', {"n", "($I + $I)", "($I * $I)", "($I / $I)", "($I % $I)", "(- $I)", "($I << $U)", "($I >> (3u + shift))",
         "i32($F)", "i32($U)", "select(1, $I, $B)", "array(1, 2, scale)[$I]", "table[$U].y", "(*p).list[$I]",
         "local.list[$U]", "$R.list[$I]", "firstLeadingBit($I)", "vec3($I, 1, 2).zxy[$U]", "fixed.inner[$I].list[1]",
         "frexp($F).exp", "clamp($I, $I, scale)", "($I & 3)"}},
  {'U', {"index", "($U - $U)", "($U % $U)", "($U | $U)", "u32($I)", "u32($B)", "arrayLength(&data.items)",
         "textureDimensions(texels)", "textureDimensions(image, $I).x", "textureDimensions(video).y",
         "*bufferView<u32>(&bytes, $U)", "own.word", "pack4x8snorm($V)", "dot4U8Packed($U, $U)", "count(texels)",
         "extractBits($U, $U, $U)", "arrayLength(bufferArrayView<array<vec2f>>(&bytes, $I, $U))"}},
  {'F', {"value", "($F * $F)", "($F % $F)", "f32($I)", "$V[$I]", "$V.w", "dot($V, $V)", "$M[$U].x", "f32(f16($F) + tiny)",
         "determinant($M)", "f32(fixed.halves[$I][$U])", "smoothstep(0, 1, $F)", "ldexp(1.5, $I)", "own.pair[$I]"}},
  {'V', {"color", "($V + $F)", "mix($V, $V, $F)", "select($V, $V, $B)", "$V.wzxx", "vec4($M * $V.xy, $F, 1)",
         "vec4f(textureLoad(texels, $I))", "textureLoad(image, vec2($U), $I)", "textureLoad(video, vec2($I))",
         "textureSampleLevel(images[$I], nearest, $V.xy, $F)", "look(video, $V.zw)", "data.items[$U]", "vec4f($V < $V)"}},
  {'M', {"local.turn", "($M * $M)", "($M - $M)", "($F * $M)", "transpose($M)", "mat2x2($F, 1, 2, $F)", "fixed.inner[$U].turn", "$R.turn"}},
  {'B', {"flag", "($B && $B)", "($B || $B)", "(!$B)", "($I < $I)", "($U > $U)", "($F == $F)", "(on && $B)", "any($V != $V)", "(false && $B)"}},
  {'R', {"local", "(*p)", "fixed.inner[$I]", "data.head", "Record(array($I, 2, 3), $M, $V.xyz)", "kept", "*bufferView<Record>(&bytes, $U)"}},
  {'P', {"&local", "p", "&pair[$I]"}},
  // Statements anywhere, in a function, in a loop, and in a stage that can write.
  {'S', {"n++;", "$S $S", "n = $I;", "color.zx *= $V.xy;", "color[$U] = $F;", "value -= $F;", "flag = $B;", "index >>= $U;",
         "local = $R;", "kept = ($R);", "p.turn[$I] = $V.xy;", "if $B { $S }", "if $B { $S } else if $B { $S } else { $S }",
         "switch $I { case 1, 2 { $S } case 3 { break; } default { $S } }", "{ let n = $I; let q = &pair[n]; q.list[n] = n; }",
         "{ var immediates = $R; let word0 = immediates; n += word0.list[$I]; }", "for (var i = 0; i < $I; i++) { n += table[i].x; $L }",
         "while $B { $L }", "loop { $L continuing { $S break if $B; } }", "_ = $R;"}},
  {'L', {"index++;", "$S", "$L $L", "if $B { break; }", "if $B { $S continue; }", "if $B { break; } else { continue; }",
         "switch $U { case 0 { continue; } default { $L } }"}},
  {'T', {"value += 1;", "$S", "$T $T", "if $B { return $V; }", "loop { $S if $B { return $V; } }", "for (;;) { $T break; }",
         "switch $I { default { $T } }"}},
  {'W', {"data.items[index] = color;", "$S", "$W $W", "data.head = ($R);", "if $B { $W }", "n = atomicAdd(&data.total, $I);",
         "flag = atomicCompareExchangeWeak(&data.total, $I, $I).exchanged;", "put(texels, $I, texels);",
         "*bufferView<vec3h>(&bytes, $U) = vec3h($V.xyz);", "color = step1($P, $I);", "for (; $B; n++) { $W }"}},
};

#define LOCALS "var n = seed; var index = u32(seed); var value = f32(seed); var color = vec4(value); var flag = seed > 0;\n" \
               "var local: Record; var pair: array<Record, 2>;\n"

static const char shader[] =
  "enable f16; requires texel_buffers;\n"
  "struct Record { list: array<i32, 3>, turn: mat2x2f, tail: vec3f }\n"
  "struct Data { head: Record, total: atomic<i32>, items: array<vec4f> }\n"
  "struct Fixed { halves: mat3x3h, inner: array<Record, 2> }\n"
  "struct Immediates { word: u32, pair: vec2f }\n"
  "alias Texels = texel_buffer<#, read_write>;\n"
  "const table = array(vec2(1, 2), vec2(3, 4));\n"
  "override scale = 3; override on = true; override shift = u32(scale) + 1; override tiny = 0.5h;\n"
  "var<private> kept: Record; var<immediate> own: Immediates; var<workgroup> team: array<Record, scale>;\n"
  "@group(0) @binding(0) var<storage, read_write> data: Data;\n"
  "@group(0) @binding(1) var<uniform> fixed: Fixed;\n"
  "@group(0) @binding(2) var texels: Texels;\n"
  "@group(0) @binding(3) var image: texture_2d<f32>;\n"
  "@group(0) @binding(4) var images: binding_array<texture_2d<f32>, 3>;\n"
  "@group(0) @binding(5) var nearest: sampler;\n"
  "@group(0) @binding(6) var video: texture_external;\n"
  "@group(0) @binding(7) var<storage, read_write> bytes: buffer;\n"
  "fn count(t: Texels) -> u32 { let min = t; return textureDimensions(min); }\n"
  "fn put(a: Texels, i: i32, b: Texels) { textureStore(a, i, textureLoad(b, count(a))); }\n"
  "fn look(t: texture_external, uv: vec2f) -> vec4f { return textureSampleBaseClampToEdge(t, nearest, uv); }\n"
  "fn step0(p: ptr<function, Record>, seed: i32) -> vec4f {\n" LOCALS "$T\nreturn $V; }\n"
  "fn step1(p: ptr<function, Record>, seed: i32) -> vec4f {\n" LOCALS "$T\nreturn step0($P, $I); }\n"
  "struct In { @location(1) b: vec2i, @builtin(instance_index) vertex_index: u32 }\n"
  "@vertex fn vs(@location(0) start0: vec4f, rest: In, @location(2) unpack2x16unorm: u32) -> @builtin(position) vec4f {\n"
  "  return start0 * own.pair[rest.b.y] * f32(unpack2x16unorm); }\n"
  "struct Out { @location(0) color: vec4f, @builtin(frag_depth) min_depth: f32 }\n"
  "@fragment fn fs(@location(0) @interpolate(flat) seed: i32) -> Out {\n" LOCALS "var mine: Record; let p = &mine;\n"
  "$W\nif $B { discard; }\n$W\nreturn Out($V, $F); }\n"
  "@compute @workgroup_size(scale) fn cs(@builtin(local_invocation_index) lane: u32) { let seed = i32(lane);\n" LOCALS
  "var mine = team[lane]; let p = &mine;\n$W\nteam[index] = $R; textureBarrier();\n$W\n}\n";
// clang-format on

static const char *pick_form(Dice *dice, char kind, int depth) {
  const Rule *rule = rules;
  while (rule->kind != kind) rule++;
  uint32_t count = 1;
  while (rule->forms[count]) count++;
  return rule->forms[depth > 0 ? roll(dice, count) : 0];
}

static void expand(FILE *out, Dice *dice, const char *form, int depth) {
  for (const char *at = form; *at; at++) {
    if (*at == '#') {
      fputs(
          word_text(FIRST_TEXEL_FORMAT + roll(dice, LAST_ENUMERANT - FIRST_TEXEL_FORMAT + 1)).data,
          out);
    } else if (*at == '$') {
      // An expression is wrapped where a postfix follows, since it may start with `*`.
      bool is_wrapped = at[2] == '.' || at[2] == '[';
      fputs(is_wrapped ? "(" : "", out);
      expand(out, dice, pick_form(dice, *++at, depth), depth - 1);
      fputs(is_wrapped ? ")" : "", out);
    } else {
      fputc(*at, out);
    }
  }
}

char *generate_shader(Dice *dice) {
  enum { DEPTH = 7 };
  char *text;
  size_t length;
  FILE *out = open_memstream(&text, &length);
  expand(out, dice, shader, DEPTH);
  fclose(out);
  return text;
}
