Extensions and language features, on offer and not.

=== extensions must be enabled
const a = 1h;
fn f() { _ = subgroupAdd(1); }
@fragment fn g(@builtin(primitive_index) i: u32) {}
@group(0) @binding(0) var t: binding_array<sampler>;
fn h() { _ = sparseTexelsResident(0); }
--- diagnostics
test.wgsl:1:11: error: an 'f16' literal needs the extension 'f16'
    1 | const a = 1h;
      |           ^^
      = help: add 'enable f16;' at the top of the shader
test.wgsl:2:14: error: 'subgroupAdd' needs the extension 'subgroups'
    2 | fn f() { _ = subgroupAdd(1); }
      |              ^^^^^^^^^^^^^^
      = help: add 'enable subgroups;' at the top of the shader
test.wgsl:3:16: error: '@builtin(primitive_index)' needs the extension 'primitive_index'
    3 | @fragment fn g(@builtin(primitive_index) i: u32) {}
      |                ^^^^^^^^^^^^^^^^^^^^^^^^^
      = help: add 'enable primitive_index;' at the top of the shader
test.wgsl:4:30: error: a binding array with no count needs the extension 'umber_unsized_binding_array'
    4 | @group(0) @binding(0) var t: binding_array<sampler>;
      |                              ^^^^^^^^^^^^^^^^^^^^^^
      = help: add 'enable umber_unsized_binding_array;' at the top of the shader
test.wgsl:5:14: error: 'sparseTexelsResident' needs the extension 'umber_sparse_residency'
    5 | fn h() { _ = sparseTexelsResident(0); }
      |              ^^^^^^^^^^^^^^^^^^^^^^^
      = help: add 'enable umber_sparse_residency;' at the top of the shader

=== the host offers nothing
enable f16;
requires buffer_view;
@group(0) @binding(0) var a: texture_storage_2d<r8unorm, read>;
@group(0) @binding(1) var b: texel_buffer<r32uint, read>;
@group(0) @binding(2) var c: binding_array<sampler, 2>;
var<immediate> d: u32;
fn f(p: ptr<workgroup, u32>, q: ptr<function, vec2u>) {
  let t = a;
  _ = pack4xU8(vec4(q.x));
  (*q).xy = vec2();
}
@fragment fn g() -> @builtin(frag_depth, less) f32 { return 0; }
@compute @workgroup_size(1) fn h(@builtin(workgroup_index) i: u32) {}
--- features: none
--- diagnostics
test.wgsl:1:8: error: the extension 'f16' is not offered by the host
    1 | enable f16;
      |        ^^^
test.wgsl:2:10: error: the language feature 'buffer_view' is not offered by the host
    2 | requires buffer_view;
      |          ^^^^^^^^^^^
test.wgsl:3:30: error: this texel format needs 'texture_formats_tier1', which the host does not offer
    3 | @group(0) @binding(0) var a: texture_storage_2d<r8unorm, read>;
      |                              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:3:30: error: a storage texture that can be read needs 'readonly_and_readwrite_storage_textures', which the host does not offer
    3 | @group(0) @binding(0) var a: texture_storage_2d<r8unorm, read>;
      |                              ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:4:30: error: the type 'texel_buffer' needs 'texel_buffers', which the host does not offer
    4 | @group(0) @binding(1) var b: texel_buffer<r32uint, read>;
      |                              ^^^^^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:5:30: error: the type 'binding_array' needs 'sized_binding_array', which the host does not offer
    5 | @group(0) @binding(2) var c: binding_array<sampler, 2>;
      |                              ^^^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:6:19: error: the 'immediate' address space needs 'immediate_address_space', which the host does not offer
    6 | var<immediate> d: u32;
      |                   ^^^
test.wgsl:7:9: error: a pointer parameter outside the 'function' and 'private' address spaces needs 'unrestricted_pointer_parameters', which the host does not offer
    7 | fn f(p: ptr<workgroup, u32>, q: ptr<function, vec2u>) {
      |         ^^^^^^^^^^^^^^^^^^^
test.wgsl:8:7: error: a 'let' of a texture or sampler needs 'texture_and_sampler_let', which the host does not offer
    8 |   let t = a;
      |       ^
test.wgsl:9:21: error: an access through a pointer with no '*' needs 'pointer_composite_access', which the host does not offer
    9 |   _ = pack4xU8(vec4(q.x));
      |                     ^
test.wgsl:9:7: error: 'pack4xU8' needs 'packed_4x8_integer_dot_product', which the host does not offer
    9 |   _ = pack4xU8(vec4(q.x));
      |       ^^^^^^^^^^^^^^^^^^^
test.wgsl:10:3: error: assigning to a swizzle needs 'swizzle_assignment', which the host does not offer
   10 |   (*q).xy = vec2();
      |   ^^^^^^^
test.wgsl:12:21: error: a depth mode needs 'fragment_depth', which the host does not offer
   12 | @fragment fn g() -> @builtin(frag_depth, less) f32 { return 0; }
      |                     ^^^^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:13:34: error: '@builtin(workgroup_index)' needs 'linear_indexing', which the host does not offer
   13 | @compute @workgroup_size(1) fn h(@builtin(workgroup_index) i: u32) {}
      |                                  ^^^^^^^^^^^^^^^^^^^^^^^^^

=== both spellings of texel buffers
requires texel_buffer, texel_buffers;

=== fragment_depth and primitive_index
enable primitive_index;
@fragment fn a(@builtin(primitive_index) i: u32) -> @builtin(frag_depth, less) f32 { return f32(i); }
@fragment fn b() -> @builtin(frag_depth, greater) f32 { return 1; }
--- spirv
OpCapability Geometry
DepthLess
DepthGreater
BuiltIn PrimitiveId

=== but only where they belong
enable primitive_index;
@vertex fn a(@builtin(primitive_index) i: u32) -> @builtin(position) vec4f { return vec4f(); }
@fragment fn b(@builtin(position, less) p: vec4f) {}
--- diagnostics
test.wgsl:2:14: error: '@builtin(primitive_index)' is not an input of the vertex stage
    2 | @vertex fn a(@builtin(primitive_index) i: u32) -> @builtin(position) vec4f { return vec4f(); }
      |              ^^^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:3:16: error: only 'frag_depth' takes a depth mode
    3 | @fragment fn b(@builtin(position, less) p: vec4f) {}
      |                ^^^^^^^^^^^^^^^^^^^^^^^^

=== swizzle assignment
fn f() {
  var v = vec4f();
  v.zyx.xy = vec2(1);
  v.xxy.yz *= 2;
  v.wx[1] = 1;
  v.xx = vec2(1);
  _ = &v.xy;
}
--- diagnostics
test.wgsl:6:3: error: cannot assign to a swizzle that repeats a component
    6 |   v.xx = vec2(1);
      |   ^^^^
test.wgsl:7:7: error: cannot take the address of a vector's components
    7 |   _ = &v.xy;
      |       ^^^^^
      = help: point to the whole vector

=== buffers convert to smaller and to unsized ones
@group(0) @binding(0) var<storage> data: buffer<64>;
fn any(p: ptr<storage, buffer>) -> u32 { return bufferLength(p); }
fn small(p: ptr<storage, buffer<16>>) -> u32 { return any(p); }
@fragment fn main() { _ = small(&data); }

=== buffer views
@group(0) @binding(0) var<storage, read_write> data: buffer<16>;
@group(0) @binding(1) var<uniform> unsized_uniform: buffer;
alias Odd = buffer<6>;
fn large(p: ptr<storage, buffer<32>, read_write>) {}
fn f() {
  _ = bufferView<vec4f>(&data, 4);
  _ = bufferView<u32>(&data, 16);
  _ = bufferView<u32>(&data, -4);
  _ = bufferView<atomic<u32>>(&data, 0);
  _ = bufferView<bool>(&data, 0);
  _ = bufferArrayView<u32>(&data, 0, 4);
  _ = bufferArrayView<array<vec2u>>(&data, 0, 4);
  _ = bufferArrayView<array<vec2u>>(&data, 0, 12);
  large(&data);
  _ = data;
}
--- diagnostics
test.wgsl:2:53: error: the 'uniform' address space cannot hold 'buffer'
    2 | @group(0) @binding(1) var<uniform> unsized_uniform: buffer;
      |                                                     ^^^^^^
      = help: only a 'storage' variable can be runtime-sized
test.wgsl:3:13: error: a buffer's size must be a multiple of 4, but this is 6
    3 | alias Odd = buffer<6>;
      |             ^^^^^^^^^
test.wgsl:6:32: error: the offset must be a multiple of 16
    6 |   _ = bufferView<vec4f>(&data, 4);
      |                                ^
test.wgsl:7:7: error: the view ends at byte 20, but the buffer has only 16
    7 |   _ = bufferView<u32>(&data, 16);
      |       ^^^^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:8:30: error: the offset must be at least 0, but this is -4
    8 |   _ = bufferView<u32>(&data, -4);
      |                              ^^
test.wgsl:9:7: error: cannot view a buffer as 'atomic<u32>', which holds an atomic
    9 |   _ = bufferView<atomic<u32>>(&data, 0);
      |       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:10:7: error: cannot view a buffer as 'bool', which is not host-shareable
   10 |   _ = bufferView<bool>(&data, 0);
      |       ^^^^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:11:7: error: cannot view a buffer as 'u32', which is not runtime-sized
   11 |   _ = bufferArrayView<u32>(&data, 0, 4);
      |       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:12:47: error: the size must be at least 8, for one element
   12 |   _ = bufferArrayView<array<vec2u>>(&data, 0, 4);
      |                                               ^
test.wgsl:13:47: error: the size does not end on a whole element of 8 bytes
   13 |   _ = bufferArrayView<array<vec2u>>(&data, 0, 12);
      |                                               ^^
test.wgsl:14:9: error: the argument for 'p' must be 'ptr<storage, buffer<32>, read_write>', but this is 'ptr<storage, buffer<16>, read_write>'
   14 |   large(&data);
      |         ^^^^^
test.wgsl:4:10: note: the parameter is declared here
    4 | fn large(p: ptr<storage, buffer<32>, read_write>) {}
      |          -
test.wgsl:15:7: error: 'buffer<16>' cannot be used as a value
   15 |   _ = data;
      |       ^^^^
      = help: use a part of it, or take its address with '&'

=== texel buffers and binding arrays
alias A = texel_buffer<r32uint, write>;
alias B = binding_array<f32, 2>;
alias C = binding_array<texture_external, 2>;
@group(0) @binding(0) var d: binding_array<sampler, 2>;
@group(0) @binding(1) var e: texel_buffer<r32uint, read>;
fn f() { _ = d[2]; textureStore(e, 0, vec4u()); }
--- diagnostics
test.wgsl:1:33: error: a texel buffer cannot be write-only
    1 | alias A = texel_buffer<r32uint, write>;
      |                                 ^^^^^
test.wgsl:2:11: error: a binding array cannot hold 'f32'
    2 | alias B = binding_array<f32, 2>;
      |           ^^^^^^^^^^^^^^^^^^^^^
      = note: it holds samplers, texel buffers, or textures that are not external
test.wgsl:3:11: error: a binding array cannot hold 'texture_external'
    3 | alias C = binding_array<texture_external, 2>;
      |           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      = note: it holds samplers, texel buffers, or textures that are not external
test.wgsl:6:16: error: the index 2 is out of range for 'binding_array<sampler, 2>'
    6 | fn f() { _ = d[2]; textureStore(e, 0, vec4u()); }
      |                ^
test.wgsl:6:33: error: 'textureStore' does not work on 'texel_buffer<r32uint, read>'
    6 | fn f() { _ = d[2]; textureStore(e, 0, vec4u()); }
      |                                 ^

=== sparse forms keep the rules of their plain forms
enable umber_sparse_residency;
@group(0) @binding(0) var t: texture_2d<f32>;
@group(0) @binding(1) var s: sampler;
@fragment fn main(@location(0) x: f32) { if x > 0 { _ = textureSampleSparse(t, s, vec2f()); } }
--- diagnostics
test.wgsl:4:57: error: 'textureSampleSparse' must be called in uniform control flow
    4 | @fragment fn main(@location(0) x: f32) { if x > 0 { _ = textureSampleSparse(t, s, vec2f()); } }
      |                                                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:4:45: note: control flow depends on this condition
    4 | @fragment fn main(@location(0) x: f32) { if x > 0 { _ = textureSampleSparse(t, s, vec2f()); } }
      |                                             -----
test.wgsl:4:32: note: the input 'x' may be non-uniform
    4 | @fragment fn main(@location(0) x: f32) { if x > 0 { _ = textureSampleSparse(t, s, vec2f()); } }
      |                                -
      = help: sample before the branch, or give the level or the gradients

=== and have no form of one dimension
enable umber_sparse_residency;
@group(0) @binding(0) var t: texture_1d<f32>;
fn f() { _ = textureLoadSparse(t, 0, 0); }
--- diagnostics
test.wgsl:3:32: error: 'textureLoadSparse' does not work on 'texture_1d<f32>'
    3 | fn f() { _ = textureLoadSparse(t, 0, 0); }
      |                                ^

=== a subgroup size must divide the width
enable subgroup_size_control;
@compute @workgroup_size(12) @subgroup_size(8) fn main() {}
--- diagnostics
test.wgsl:2:10: error: the workgroup's width, 12, is not a multiple of the subgroup size, 8
    2 | @compute @workgroup_size(12) @subgroup_size(8) fn main() {}
      |          ^^^^^^^^^^^^^^^^^^^

=== 64-bit atomics
enable atomic_vec2u_min_max;
struct Pixels { count: u32, nearest: array<atomic<vec2u>, 2> }
@group(0) @binding(0) var<storage, read_write> pixels: Pixels;
fn keep(p: ptr<storage, atomic<vec2<u32>>, read_write>) { atomicStoreMin(p, vec2(1, 2)); }
@fragment fn main() {
  atomicStoreMax(&pixels.nearest[1], vec2u(3));
  keep(&pixels.nearest[0]);
}
--- module-only

=== a 64-bit atomic has size and alignment 8
enable atomic_vec2u_min_max;
struct A { @size(7) a: atomic<vec2u> }
struct B { @align(4) b: atomic<vec2u> }
--- diagnostics
test.wgsl:2:12: error: '@size(7)' is less than the size of 'atomic<vec2<u32>>', which is 8
    2 | struct A { @size(7) a: atomic<vec2u> }
      |            ^^^^^^^^
test.wgsl:3:12: error: '@align(4)' is less than the alignment of 'atomic<vec2<u32>>', which is 8
    3 | struct B { @align(4) b: atomic<vec2u> }
      |            ^^^^^^^^^

=== 64-bit atomics must be enabled
@group(0) @binding(0) var<storage, read_write> a: atomic<vec2u>;
--- diagnostics
test.wgsl:1:51: error: the type 'atomic<vec2u>' needs the extension 'atomic_vec2u_min_max'
    1 | @group(0) @binding(0) var<storage, read_write> a: atomic<vec2u>;
      |                                                   ^^^^^^^^^^^^^
      = help: add 'enable atomic_vec2u_min_max;' at the top of the shader

=== 64-bit atomics are for storage, and for their own two functions
enable atomic_vec2u_min_max;
struct S { a: array<atomic<vec2u>, 2> }
var<workgroup> w: S;
@group(0) @binding(0) var<storage> readable: atomic<vec2u>;
@group(0) @binding(1) var<storage, read_write> wide: atomic<vec2u>;
@group(0) @binding(2) var<storage, read_write> narrow: atomic<u32>;
alias Signed = atomic<vec2i>;
fn f() {
  atomicMax(&wide, 1);
  _ = atomicLoad(&wide);
  atomicStoreMax(&narrow, vec2u());
  _ = atomicStoreMin(&wide, vec2u());
  _ = wide;
}
--- diagnostics
test.wgsl:3:19: error: the 'workgroup' address space cannot hold 'S'
    3 | var<workgroup> w: S;
      |                   ^
test.wgsl:2:12: note: the member 'a' is, or holds something that is, an 'atomic<vec2u>'
    2 | struct S { a: array<atomic<vec2u>, 2> }
      |            -
      = help: 'atomic<vec2u>' is for 'var<storage, read_write>'
test.wgsl:4:46: error: 'atomic<vec2<u32>>' cannot be in read-only storage, because of its atomics
    4 | @group(0) @binding(0) var<storage> readable: atomic<vec2u>;
      |                                              ^^^^^^^^^^^^^
      = help: use the access mode 'read_write'
test.wgsl:7:23: error: 'atomic' holds 'i32', 'u32' or 'vec2u', not 'vec2<i32>'
    7 | alias Signed = atomic<vec2i>;
      |                       ^^^^^
test.wgsl:9:3: error: no overload of 'atomicMax' takes (ptr<storage, atomic<vec2<u32>>, read_write>, abstract-int)
    9 |   atomicMax(&wide, 1);
      |   ^^^^^^^^^^^^^^^^^^^
test.wgsl:9:13: note: argument 1 cannot be 'ptr<storage, atomic<vec2<u32>>, read_write>'
    9 |   atomicMax(&wide, 1);
      |             -----
      = note: there is atomicMax(ptr<AS, atomic<T>>, T), where T is i32 or u32
test.wgsl:10:7: error: no overload of 'atomicLoad' takes (ptr<storage, atomic<vec2<u32>>, read_write>)
   10 |   _ = atomicLoad(&wide);
      |       ^^^^^^^^^^^^^^^^^
test.wgsl:10:18: note: argument 1 cannot be 'ptr<storage, atomic<vec2<u32>>, read_write>'
   10 |   _ = atomicLoad(&wide);
      |                  -----
      = note: there is atomicLoad(ptr<AS, atomic<T>>), where T is i32 or u32
test.wgsl:11:3: error: no overload of 'atomicStoreMax' takes (ptr<storage, atomic<u32>, read_write>, vec2<u32>)
   11 |   atomicStoreMax(&narrow, vec2u());
      |   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:11:18: note: argument 1 cannot be 'ptr<storage, atomic<u32>, read_write>'
   11 |   atomicStoreMax(&narrow, vec2u());
      |                  -------
      = note: there is atomicStoreMax(ptr<storage, atomic<vec2<u32>>>, vec2<u32>)
test.wgsl:12:7: error: 'atomicStoreMin' returns no value
   12 |   _ = atomicStoreMin(&wide, vec2u());
      |       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:13:7: error: 'atomic<vec2<u32>>' cannot be used as a value
   13 |   _ = wide;
      |       ^^^^
      = note: only 'atomicStoreMin' and 'atomicStoreMax' work on it

=== 64-bit atomics are not for the vertex stage
enable atomic_vec2u_min_max;
@group(0) @binding(0) var<storage, read_write> a: atomic<vec2u>;
@vertex fn main() -> @builtin(position) vec4f { atomicStoreMin(&a, vec2u()); return vec4f(); }
--- diagnostics
test.wgsl:3:49: error: 'atomicStoreMin' cannot be used in the vertex stage
    3 | @vertex fn main() -> @builtin(position) vec4f { atomicStoreMin(&a, vec2u()); return vec4f(); }
      |                                                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:3:12: note: 'main' is a vertex entry point
    3 | @vertex fn main() -> @builtin(position) vec4f { atomicStoreMin(&a, vec2u()); return vec4f(); }
      |            ----

=== framebuffer fetch, under either name
enable chromium_experimental_framebuffer_fetch, umber_framebuffer_fetch;
struct In { @color(1) id: u32, @location(1) uv: vec2f }
@fragment fn main(in: In, @color(0) below: vec4f) -> @location(0) vec4f { return below; }
--- module-only
--- wgsl
enable chromium_experimental_framebuffer_fetch, umber_framebuffer_fetch;

struct In {
  @color(1) id: u32,
  @location(1) uv: vec2f,
}

@fragment fn main(in: In, @color(0) below: vec4f) -> @location(0) vec4f {
  return below;
}

=== framebuffer fetch must be enabled
@fragment fn main(@color(0) below: vec4f) {}
--- diagnostics
test.wgsl:1:19: error: '@color' needs the extension 'umber_framebuffer_fetch'
    1 | @fragment fn main(@color(0) below: vec4f) {}
      |                   ^^^^^^^^^
      = help: add 'enable umber_framebuffer_fetch;' at the top of the shader

=== the rules of @color
enable umber_framebuffer_fetch;
struct Twice { @color(0) a: f32, @color(0) b: f32 }
struct In { @color(2) a: f32 }
@fragment fn twice(in: In, @color(2) b: f32) {}
@fragment fn output() -> @color(0) vec4f { return vec4f(); }
@compute @workgroup_size(1) fn stage(@color(0) a: f32) {}
@fragment fn types(@color(0) a: bool, @color(1) b: mat2x2f) {}
@fragment fn both(@color(0) @location(0) a: f32, @color(1) @interpolate(flat) b: u32) {}
@fragment fn negative(@color(-1) a: f32) {}
fn helper(@color(0) a: f32) {}
--- diagnostics
test.wgsl:2:44: error: 'a' and 'b' both have '@color(0)'
    2 | struct Twice { @color(0) a: f32, @color(0) b: f32 }
      |                                            ^
test.wgsl:2:26: note: 'a' is declared here
    2 | struct Twice { @color(0) a: f32, @color(0) b: f32 }
      |                          -
test.wgsl:4:38: error: 'a' and 'b' both have '@color(2)'
    4 | @fragment fn twice(in: In, @color(2) b: f32) {}
      |                                      ^
test.wgsl:3:23: note: 'a' is declared here
    3 | struct In { @color(2) a: f32 }
      |                       -
test.wgsl:5:26: error: '@color' is only for inputs of the fragment stage
    5 | @fragment fn output() -> @color(0) vec4f { return vec4f(); }
      |                          ^^^^^^^^^
test.wgsl:6:38: error: '@color' is only for inputs of the fragment stage
    6 | @compute @workgroup_size(1) fn stage(@color(0) a: f32) {}
      |                                      ^^^^^^^^^
test.wgsl:7:30: error: '@color' needs a numeric scalar or vector, but this is 'bool'
    7 | @fragment fn types(@color(0) a: bool, @color(1) b: mat2x2f) {}
      |                              ^
test.wgsl:7:49: error: '@color' needs a numeric scalar or vector, but this is 'mat2x2<f32>'
    7 | @fragment fn types(@color(0) a: bool, @color(1) b: mat2x2f) {}
      |                                                 ^
test.wgsl:8:19: error: '@color' cannot be used with '@builtin' or '@location'
    8 | @fragment fn both(@color(0) @location(0) a: f32, @color(1) @interpolate(flat) b: u32) {}
      |                   ^^^^^^^^^
test.wgsl:8:60: error: '@interpolate' needs a '@location'
    8 | @fragment fn both(@color(0) @location(0) a: f32, @color(1) @interpolate(flat) b: u32) {}
      |                                                            ^^^^^^^^^^^^^^^^^^
test.wgsl:9:30: error: '@color' must be at least 0, but this is -1
    9 | @fragment fn negative(@color(-1) a: f32) {}
      |                              ^^
test.wgsl:10:11: error: '@color' cannot be used here, since 'helper' is not an entry point
   10 | fn helper(@color(0) a: f32) {}
      |           ^^^^^^^^^
      = help: remove it, or mark the function '@vertex', '@fragment' or '@compute'

=== the words of extensions are not reserved
struct umber_framebuffer_fetch { color: u32 }
fn atomicStoreMin(color: u32) -> u32 { return umber_framebuffer_fetch(color).color; }
@compute @workgroup_size(1) fn atomic_vec2u_min_max() {
  let atomicStoreMax = atomicStoreMin(1);
}
