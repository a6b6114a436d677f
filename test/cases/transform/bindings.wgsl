remap-bindings, and the transforms that add bindings.

=== a swap, an access change and a const-expression
const base = 1;
@group(0) @binding(base - 1) var<storage, read_write> a: u32;
@group(0) @binding(base) var b: texture_storage_2d<r32uint, read_write>;
@group(0) @binding(2) var<uniform> unused: u32;
@group(1) @binding(0) var<uniform> c: u32;
@fragment fn main() { _ = textureLoad(b, vec2(a + c)); }
--- pipeline
{"bindings": {"remap": [
  {"from": {"group": 0, "binding": 0}, "to": {"group": 0, "binding": 1, "access": "read"}},
  {"from": {"group": 0, "binding": 1}, "to": {"group": 0, "binding": 0, "access": "read"}},
  {"from": {"group": 1, "binding": 0}, "to": {"group": 0, "binding": 2}}]}}
--- wgsl
@group(0) @binding(1) var<storage, read> a: u32;
@group(0) @binding(0) var b: texture_storage_2d<r32uint, read>;
@group(0) @binding(2) var<uniform> c: u32;

@fragment fn main() {
  _ = textureLoad(b, vec2(a + c));
}

=== a move onto a binding in use
@group(0) @binding(0) var<uniform> a: u32;
@group(0) @binding(1) var<uniform> b: u32;
@fragment fn main() { _ = a + b; }
--- pipeline
{"bindings": {"compact": true, "remap": [{"from": {"group": 0, "binding": 0}, "to": {"binding": 1}}]}}
--- diagnostics
test.wgsl:2:36: error: after the moves, 'a' and 'b' are both at '@group(0) @binding(1)'
    2 | @group(0) @binding(1) var<uniform> b: u32;
      |                                    ^
test.wgsl:1:36: note: 'a' is declared here
    1 | @group(0) @binding(0) var<uniform> a: u32;
      |                                    -

=== compacting counts arrays as WebGPU does
@group(0) @binding(9) var c: sampler;
@group(0) @binding(2) var a: binding_array<texture_2d<f32>, 3>;
@group(2) @binding(5) var<uniform> d: u32;
@fragment fn main() { _ = a[d]; _ = c; }
--- pipeline: {"bindings": {"compact": true, "arrays": "webgpu"}}
--- wgsl
@group(0) @binding(3) var c: sampler;
@group(0) @binding(0) var a: binding_array<texture_2d<f32>, 3>;
@group(2) @binding(0) var<uniform> d: u32;

@fragment fn main() {
  _ = a[d];
  _ = c;
}

=== one set, by descriptor type
@group(0) @binding(0) var<storage> a: u32;
@group(1) @binding(0) var<uniform> b: u32;
@group(2) @binding(0) var c: texture_2d<f32>;
@group(3) @binding(0) var d: sampler;
@fragment fn main() { _ = a + b; _ = c; _ = d; }
--- pipeline: {"bindings": {"singleSet": true}}
--- wgsl
@group(0) @binding(3) var<storage> a: u32;
@group(0) @binding(2) var<uniform> b: u32;
@group(0) @binding(1) var c: texture_2d<f32>;
@group(0) @binding(0) var d: sampler;

@fragment fn main() {
  _ = a + b;
  _ = c;
  _ = d;
}

=== a fragment stage leaves room for its vertex stage and what that pulls
@group(0) @binding(4) var<uniform> camera: vec4f;
@group(0) @binding(8) var<uniform> color: vec4f;
@vertex fn vs(@location(0) x: f32) -> @builtin(position) vec4f { return camera * x; }
@fragment fn fs() -> @location(0) vec4f { return color; }
--- pipeline
{"entryPoint": "fs", "bindings": {"compact": true, "compactWith": ["vs"]},
 "vertexPulling": {"buffers": [{"arrayStride": 4, "attributes": [{"format": "float32", "offset": 0, "shaderLocation": 0}]}]}}
--- wgsl
@group(0) @binding(2) var<uniform> color: vec4f;

@fragment fn fs() -> @location(0) vec4f {
  return color;
}

=== SDL gives each pair a binding
@group(0) @binding(0) var<uniform> u: vec2f;
@group(0) @binding(1) var<storage> b: f32;
@group(0) @binding(2) var image: texture_storage_2d<r32float, read>;
@group(0) @binding(3) var t: texture_2d<f32>;
@group(0) @binding(4) var s1: sampler;
@group(0) @binding(5) var s2: sampler;
fn fetch(s: sampler) -> vec4f { return textureSample(t, s, u); }
@fragment fn main() -> @location(0) vec4f { return fetch(s2) + fetch(s1) + textureLoad(image, vec2(0)) * b; }
--- pipeline: {"bindings": {"preset": "sdl3"}, "emitDebugNames": true}
--- spirv
%t DescriptorSet 2
%t Binding 0
%t_0 Binding 1
%u DescriptorSet 3
%b Binding 3
%image Binding 2
OpImageFetch
! OpTypeSampler|OpImageRead

=== what SDL cannot bind
var<immediate> a: u32;
@group(0) @binding(0) var b: binding_array<sampler, 2>;
@group(0) @binding(1) var c: texel_buffer<r32uint, read>;
@group(0) @binding(2) var<storage, read_write> d: u32;
@fragment fn main() { d = a; _ = b[0]; _ = c; }
--- pipeline: {"bindings": {"preset": "sdl3"}}
--- diagnostics
test.wgsl:1:16: error: SDL cannot bind 'a': it has no immediates
    1 | var<immediate> a: u32;
      |                ^
test.wgsl:2:27: error: SDL cannot bind 'b': it has no binding arrays
    2 | @group(0) @binding(0) var b: binding_array<sampler, 2>;
      |                           ^
test.wgsl:3:27: error: SDL cannot bind 'c': it has no texel buffers, unless they are emulated
    3 | @group(0) @binding(1) var c: texel_buffer<r32uint, read>;
      |                           ^
test.wgsl:4:48: error: SDL cannot bind 'd': only its compute stage can write
    4 | @group(0) @binding(2) var<storage, read_write> d: u32;
      |                                                ^

=== what SDL's textures and uniforms cannot be
@group(0) @binding(0) var<uniform> large: array<vec4f, 257>;
@group(0) @binding(1) var<uniform> largest_allowed: array<vec4f, 256>;
@group(0) @binding(2) var samples: texture_multisampled_2d<f32>;
@group(0) @binding(3) var depths: texture_depth_multisampled_2d;
@group(0) @binding(4) var layers: texture_storage_2d_array<rgba8unorm, write>;
@group(0) @binding(5) var read_layers: texture_storage_2d_array<rgba8unorm, read>;
@group(0) @binding(6) var gathered: texture_2d<u32>;
@group(0) @binding(7) var loaded: texture_2d<u32>;
@group(0) @binding(8) var nearest: sampler;
@compute @workgroup_size(1) fn main() {
  _ = large[0] + largest_allowed[0];
  _ = samples; _ = depths; _ = layers; _ = read_layers;
  _ = textureGather(0, gathered, nearest, vec2f()) + textureLoad(loaded, vec2(0), 0);
}
--- pipeline: {"bindings": {"preset": "sdl3"}}
--- diagnostics
test.wgsl:1:36: error: SDL cannot bind 'large': it binds 4096 bytes of a uniform, and this has 4112
    1 | @group(0) @binding(0) var<uniform> large: array<vec4f, 257>;
      |                                    ^^^^^
test.wgsl:3:27: error: SDL cannot bind 'samples': its multisampled textures can only be drawn to
    3 | @group(0) @binding(2) var samples: texture_multisampled_2d<f32>;
      |                           ^^^^^^^
test.wgsl:4:27: error: SDL cannot bind 'depths': its multisampled textures can only be drawn to
    4 | @group(0) @binding(3) var depths: texture_depth_multisampled_2d;
      |                           ^^^^^^
test.wgsl:5:27: error: SDL cannot bind 'layers': it binds one layer of a writable texture, as a 'texture_storage_2d'
    5 | @group(0) @binding(4) var layers: texture_storage_2d_array<rgba8unorm, write>;
      |                           ^^^^^^
test.wgsl:7:27: error: SDL cannot bind 'gathered': it gives no sampler to a texture of integers
    7 | @group(0) @binding(6) var gathered: texture_2d<u32>;
      |                           ^^^^^^^^

=== an external texture's parts follow the whole group
@group(1) @binding(0) var video: texture_external;
@group(1) @binding(5) var<uniform> unused: u32;
fn size(t: texture_external) -> vec2u { let same: texture_external = t; return textureDimensions(same); }
@fragment fn main() { _ = size(video); }
--- pipeline: {"emitDebugNames": true}
--- spirv
%video Binding 0
%video_plane1 Binding 6
%video_params Binding 7

=== or go where they are told
@group(0) @binding(0) var video: texture_external;
@group(0) @binding(1) var s: sampler;
@fragment fn main() { _ = textureSampleBaseClampToEdge(video, s, vec2f()); }
--- pipeline
{"externalTextures": [{"texture": {"group": 0, "binding": 0}, "plane1": {"group": 0, "binding": 1},
                       "params": {"group": 1, "binding": 0}}]}
--- diagnostics
test.wgsl:2:27: error: the second plane of 'video' cannot go at '@group(0) @binding(1)', which is taken by 's'
    2 | @group(0) @binding(1) var s: sampler;
      |                           ^

=== a function is copied for each set of texel buffers
requires texel_buffers;
@group(0) @binding(0) var a: texel_buffer<r32uint, read_write>;
@group(0) @binding(1) var b: texel_buffer<r32uint, read_write>;
fn copy(to: texel_buffer<r32uint, read_write>, i: i32, source: texel_buffer<r32uint, read_write>) {
  let same = source;
  textureStore(to, i, textureLoad(same, -1));
}
@compute @workgroup_size(1) fn main() { copy(a, 0, a); textureBarrier(); copy(a, 1, b); copy(a, 2, a); }
--- pipeline: {"texelBuffers": {"mode": "storage-buffer"}}
--- wgsl
@group(0) @binding(0) var<storage, read_write> a: array<u32>;

fn a_length() -> u32 {
  return arrayLength(&a);
}

fn a_load(index: u32) -> vec4u {
  let i = min(index, a_length() - 1);
  let word0 = a[i];
  return vec4(word0, 0, 0, 1);
}

fn a_store(i: u32, value: vec4u) {
  if i < a_length() {
    a[i] = value.r;
  }
}

fn texel_barrier() {
  textureBarrier();
  storageBarrier();
}

@group(0) @binding(1) var<storage, read_write> b: array<u32>;

fn b_length() -> u32 {
  return arrayLength(&b);
}

fn b_load(index: u32) -> vec4u {
  let i = min(index, b_length() - 1);
  let word0 = b[i];
  return vec4(word0, 0, 0, 1);
}

fn copy(i: i32) {
  _ = &a;
  a_store(u32(i), a_load(u32(i32(-1))));
}

fn copy_1(i: i32) {
  _ = &b;
  a_store(u32(i), b_load(u32(i32(-1))));
}

@compute @workgroup_size(1) fn main() {
  copy(0);
  texel_barrier();
  copy_1(1);
  copy(2);
}

=== a new access follows the resource through parameters and lets
alias Words = ptr<storage, array<u32>>;
@group(0) @binding(0) var<storage> words: array<u32>;
@group(0) @binding(1) var image: texture_storage_2d<r32uint, write>;
fn read_one(p: ptr<storage, u32>) -> u32 { let q: ptr<storage, u32, read> = p; return *q; }
fn store(t: texture_storage_2d<r32uint, write>, p: Words, n: u32) {
  textureStore(t, vec2(n), vec4(read_one(&p[1])));
}
@fragment fn main() { store(image, &words, words[0]); }
--- pipeline
{"bindings": {"remap": [{"from": {"group": 0, "binding": 0}, "to": {"access": "read_write"}},
                        {"from": {"group": 0, "binding": 1}, "to": {"access": "read_write"}}]}}
--- wgsl
@group(0) @binding(0) var<storage, read_write> words: array<u32>;
@group(0) @binding(1) var image: texture_storage_2d<r32uint, read_write>;

fn read_one(p: ptr<storage, u32, read_write>) -> u32 {
  let q: ptr<storage, u32, read_write> = p;
  return *q;
}

fn store(
  t: texture_storage_2d<r32uint, read_write>, p: ptr<storage, array<u32>, read_write>, n: u32,
) {
  textureStore(t, vec2(n), vec4(read_one(&p[1])));
}

@fragment fn main() {
  store(image, &words, words[0]);
}

=== a new access must keep barriers uniform
@group(0) @binding(0) var<storage> n: u32;
@compute @workgroup_size(1) fn main() { if n > 0 { workgroupBarrier(); } }
--- pipeline: {"bindings": {"remap": [{"from": {"group": 0, "binding": 0}, "to": {"access": "read_write"}}]}}
--- diagnostics
test.wgsl:2:52: error: 'workgroupBarrier' must be called in uniform control flow
    2 | @compute @workgroup_size(1) fn main() { if n > 0 { workgroupBarrier(); } }
      |                                                    ^^^^^^^^^^^^^^^^^^
test.wgsl:2:44: note: control flow depends on this condition
    2 | @compute @workgroup_size(1) fn main() { if n > 0 { workgroupBarrier(); } }
      |                                            -----
test.wgsl:2:44: note: 'n' is writable 'storage' memory, so it may be non-uniform
    2 | @compute @workgroup_size(1) fn main() { if n > 0 { workgroupBarrier(); } }
      |                                            -
      = help: every invocation must reach it; 'workgroupUniformLoad' gives them one value to test
test.wgsl:1:36: note: the pipeline changes the access of 'n' to 'read_write'
    1 | @group(0) @binding(0) var<storage> n: u32;
      |                                    -

=== a narrow texel buffer that is only read can become read-only
@group(0) @binding(0) var t: texel_buffer<r8uint, read_write>;
@fragment fn main() { _ = textureLoad(t, 0); }
--- pipeline
{"texelBuffers": {"mode": "storage-buffer"},
 "bindings": {"remap": [{"from": {"group": 0, "binding": 0}, "to": {"access": "read"}}]}}
--- spirv
NonWritable
! OpAtomic

=== stages that have two descriptor types at one binding get two numbers
@group(0) @binding(0) var<uniform> u: vec4f;
@group(0) @binding(0) var t: texture_2d<f32>;
@vertex fn vs() -> @builtin(position) vec4f { return u; }
@fragment fn fs() { _ = t; }
--- pipeline: {"entryPoint": "vs", "bindings": {"compact": true, "compactWith": ["fs"]}}
--- spirv
Binding 1

=== an external texture's parts keep clear of tables, and of another stage's vertex buffers
@group(0) @binding(0) var video: texture_external;
@fragment fn main() { _ = textureLoad(video, vec2(0)); }
@vertex fn vs(@location(0) x: f32) -> @builtin(position) vec4f { return vec4(x); }
--- pipeline
{"texelBuffers": {"mode": "storage-buffer", "lengths": {"group": 0, "binding": 2}},
 "vertexPulling": {"group": 0, "buffers": [null, null, null,
   {"arrayStride": 4, "attributes": [{"format": "float32", "offset": 0, "shaderLocation": 0}]}]},
 "entryPoint": "main", "bindings": {"compactWith": ["vs"]}}
--- spirv
Binding 0
Binding 4
Binding 5

=== a table may share a binding with an entry point that doesn't need it
@group(0) @binding(0) var t: texel_buffer<r32uint, read>;
@group(0) @binding(1) var<uniform> u: u32;
@fragment fn first() { _ = textureLoad(t, 0); }
@fragment fn second() { _ = u; }
--- pipeline: {"texelBuffers": {"mode": "storage-buffer", "lengths": {"group": 0, "binding": 1}}}

=== one table cannot join two immediate variables
@group(0) @binding(0) var t: texel_buffer<r32uint, read>;
var<immediate> a: u32;
var<immediate> b: u32;
@fragment fn first() { _ = textureLoad(t, a); }
@fragment fn second() { _ = textureLoad(t, b); }
--- pipeline: {"texelBuffers": {"mode": "storage-buffer", "lengths": {"immediateOffset": 4}}}
--- diagnostics
test.wgsl:3:16: error: the texel buffer lengths cannot join both 'a' and 'b'
    3 | var<immediate> b: u32;
      |                ^
      = help: compile one entry point at a time, or put the table in a uniform buffer
