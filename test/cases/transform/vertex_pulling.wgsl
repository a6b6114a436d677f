vertex-pulling and clamp-frag-depth. test/gpu/ compares every format with the hardware's.

=== a struct with a builtin, unaligned bytes, and a stride of 0
struct In { @location(0) a: vec4f, @builtin(vertex_index) index: u32, @location(1) b: vec2i }
@vertex fn main(input: In, @location(2) c: f32) -> @builtin(position) vec4f { return input.a * c; }
--- pipeline
{"vertexPulling": {"group": 3, "buffers": [
  {"arrayStride": 12, "attributes": [
    {"format": "unorm16x2", "offset": 3, "shaderLocation": 0},
    {"format": "sint8", "offset": 7, "shaderLocation": 1}]}, null,
  {"arrayStride": 0, "attributes": [
    {"format": "snorm10-10-10-2", "offset": 0, "shaderLocation": 2}]}]}}
--- wgsl
struct In {
  @location(0) a: vec4f,
  @builtin(vertex_index) index: u32,
  @location(1) b: vec2i,
}

@group(3) @binding(0) var<storage> vertex_buffer0: array<u32>;

fn vertex_word0(i: u32) -> u32 {
  var word = 0u;
  if arrayLength(&vertex_buffer0) != 0u {
    word = vertex_buffer0[i];
  }
  return word;
}

@group(3) @binding(2) var<storage> vertex_buffer2: array<u32>;

fn vertex_word2(i: u32) -> u32 {
  var word = 0u;
  if arrayLength(&vertex_buffer2) != 0u {
    word = vertex_buffer2[i];
  }
  return word;
}

@vertex fn main(@builtin(vertex_index) vertex_index: u32) -> @builtin(position) vec4f {
  let start0 = vertex_index * 3u;
  let word0_0 = vertex_word0(start0);
  let word0_1 = vertex_word0(start0 + 1u);
  let input = In(
    vec4f(unpack2x16unorm((word0_0 >> 24u) | (word0_1 << 8u)), 0, 1),
    vertex_index,
    vec2i(i32((word0_1 >> 24u) << 24u) >> 24u, 0),
  );
  let c = max(f32(i32(vertex_word2(0u) << 22u) >> 22u) / 511.0f, -1.0f);
  return input.a * c;
}

=== the shader's names cannot capture generated code
struct array { u32: f32 }
const vertex_buffer0 = 1;
@vertex fn unpack4x8unorm(@location(0) start0: vec4f) -> @builtin(position) vec4f {
  let instance_index = array(vertex_buffer0);
  return start0 * instance_index.u32;
}
--- pipeline
{"vertexPulling": {"group": 3, "buffers": [
  {"arrayStride": 8, "stepMode": "instance", "attributes": [
    {"format": "unorm8x4", "offset": 0, "shaderLocation": 0}]}], "offsets": {"group": 3, "binding": 8}}}
--- wgsl
struct array_1 {
  u32: f32,
}

const vertex_buffer0 = 1;
@group(3) @binding(8) var<uniform> vertex_offsets: array<vec4u, 1>;
@group(3) @binding(0) var<storage> vertex_buffer0_1: array<u32>;

fn vertex_word0(i: u32) -> u32 {
  var word = 0u;
  if arrayLength(&vertex_buffer0_1) != 0u {
    word = vertex_buffer0_1[i];
  }
  return word;
}

@vertex fn unpack4x8unorm_1(
  @builtin(instance_index) instance_index_1: u32,
) -> @builtin(position) vec4f {
  let start0_1 = vertex_offsets[0].x / 4u + instance_index_1 * 2u;
  let start0 = unpack4x8unorm(vertex_word0(start0_1));
  let instance_index = array_1(vertex_buffer0);
  return start0 * instance_index.u32;
}

=== offsets join the shader's own immediates
var<immediate> scale: vec2f;
struct Builtins { @builtin(vertex_index) vertex: u32 }
@vertex fn main(@location(0) x: f32, b: Builtins) -> @builtin(position) vec4f { return vec4(scale.x * x); }
--- pipeline
{"vertexPulling": {"group": 3, "buffers": [
  {"arrayStride": 4, "attributes": [
    {"format": "float32", "offset": 0, "shaderLocation": 0}]}], "offsets": {"immediateOffset": 12}}}
--- wgsl
struct Immediates {
  @size(12) own: vec2f,
  vertex_offsets_0: u32,
}

var<immediate> scale: Immediates;

struct Builtins {
  @builtin(vertex_index) vertex: u32,
}

@group(3) @binding(0) var<storage> vertex_buffer0: array<u32>;

fn vertex_word0(i: u32) -> u32 {
  var word = 0u;
  if arrayLength(&vertex_buffer0) != 0u {
    word = vertex_buffer0[i];
  }
  return word;
}

@vertex fn main(b: Builtins) -> @builtin(position) vec4f {
  let start0 = scale.vertex_offsets_0 / 4u + b.vertex;
  let x = bitcast<f32>(vertex_word0(start0));
  return vec4(scale.own.x * x);
}

=== layouts that do not fit the shader
@group(3) @binding(0) var<uniform> taken: vec4f;
@vertex fn main(@location(0) a: u32, @location(1) b: f32, @location(2) c: f32) -> @builtin(position) vec4f {
  return taken;
}
--- pipeline
{"vertexPulling": {"group": 3, "buffers": [
  {"arrayStride": 6, "attributes": [
    {"format": "float32", "offset": 0, "shaderLocation": 0},
    {"format": "float32", "offset": 0, "shaderLocation": 2},
    {"format": "float32", "offset": 4, "shaderLocation": 2}]}]}}
--- diagnostics
test.wgsl:2:12: error: the stride of vertex buffer 0 is 6, which is not a multiple of 4
    2 | @vertex fn main(@location(0) a: u32, @location(1) b: f32, @location(2) c: f32) -> @builtin(position) vec4f {
      |            ^^^^
test.wgsl:2:72: error: location 2 has two attributes, in vertex buffers 0 and 0
    2 | @vertex fn main(@location(0) a: u32, @location(1) b: f32, @location(2) c: f32) -> @builtin(position) vec4f {
      |                                                                        ^
test.wgsl:2:30: error: location 0 has the format 'float32', which gives 'f32', not 'u32'
    2 | @vertex fn main(@location(0) a: u32, @location(1) b: f32, @location(2) c: f32) -> @builtin(position) vec4f {
      |                              ^
test.wgsl:2:51: error: no vertex attribute has location 1
    2 | @vertex fn main(@location(0) a: u32, @location(1) b: f32, @location(2) c: f32) -> @builtin(position) vec4f {
      |                                                   ^
test.wgsl:1:36: error: vertex buffer 0 cannot go at '@group(3) @binding(0)', which is taken by 'taken'
    1 | @group(3) @binding(0) var<uniform> taken: vec4f;
      |                                    ^^^^^

=== not a vertex stage
@fragment fn main() {}
--- pipeline: {"entryPoint": "main", "vertexPulling": {}}
--- diagnostics
test.wgsl:1:14: error: vertex pulling needs a vertex entry point, and 'main' is not one
    1 | @fragment fn main() {}
      |              ^^^^

=== two vertex stages
@vertex fn a() -> @builtin(position) vec4f { return vec4f(); }
@vertex fn b() -> @builtin(position) vec4f { return vec4f(); }
--- pipeline: {"vertexPulling": {}}
--- diagnostics
test.wgsl: error: vertex pulling needs the entry point named
      = note: the shader has 'a', 'b'

=== the depth range overlaps the shader's immediates
var<immediate> own: vec4f;
@fragment fn main() -> @builtin(frag_depth) f32 { return own.x; }
--- pipeline: {"clampFragDepth": {"immediateOffset": 8}}
--- diagnostics
test.wgsl:1:16: error: the depth range, at byte 8 of the immediate block, would overlap the shader's own immediates
    1 | var<immediate> own: vec4f;
      |                ^^^

=== two transforms share the immediate block, in any order
@group(0) @binding(0) var texels: texel_buffer<r32float, read>;
@fragment fn main() -> @builtin(frag_depth) f32 { return f32(textureDimensions(texels)); }
--- pipeline
{"clampFragDepth": {"immediateOffset": 4},
 "texelBuffers": {"mode": "storage-buffer", "lengths": {"immediateOffset": 16}}}
--- wgsl
struct Immediates {
  @size(4) unused: u32,
  min_depth: f32,
  @size(8) max_depth: f32,
  texel_lengths_0: u32,
}

var<immediate> immediates: Immediates;
@group(0) @binding(0) var<storage, read> texels: array<u32>;

fn texels_length() -> u32 {
  return min(immediates.texel_lengths_0, arrayLength(&texels));
}

@fragment fn main() -> @builtin(frag_depth) f32 {
  return clamp(f32(texels_length()), immediates.min_depth, immediates.max_depth);
}
