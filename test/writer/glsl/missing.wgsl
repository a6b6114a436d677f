What GLSL lacks is an error that names it, once, at its first use.

=== a texel buffer, with the ways to emulate it
requires texel_buffers;
@group(0) @binding(0) var texels: texel_buffer<r32float, read>;
@fragment fn main() -> @location(0) vec4f { return textureLoad(texels, 0); }
--- diagnostics
test.wgsl:2:27: error: GLSL ES 3.10 has no texel buffers
    2 | @group(0) @binding(0) var texels: texel_buffer<r32float, read>;
      |                           ^^^^^^
      = note: desktop GLSL 4.50 allows this
      = help: emulate them: set the pipeline's texelBuffers.mode to 'storage-buffer' or 'texture-2d'

=== an emulated texel buffer is a storage block
requires texel_buffers;
@group(0) @binding(0) var texels: texel_buffer<r32float, read>;
@fragment fn main() -> @location(0) vec4f { return textureLoad(texels, 0); }
--- pipeline: {"texelBuffers": {"mode": "storage-buffer"}}
--- has
readonly buffer fs_storage0

=== f16
enable f16;
@fragment fn main(@location(0) x: f32) -> @location(0) f32 {
  return f32(f16(x) * f16(x));
}
--- diagnostics
test.wgsl:3:14: error: GLSL ES 3.10 has no f16
    3 |   return f32(f16(x) * f16(x));
      |              ^^^^^^

=== f16 that the entry point does not use is fine
enable f16;
fn half(x: f32) -> f16 { return f16(x); }
@fragment fn main() {}
--- version: 310

=== subgroup and quad functions, on the desktop too
enable subgroups;
@fragment fn main(@location(0) x: f32) -> @location(0) f32 {
  return quadSwapX(x) + subgroupAdd(x);
}
--- pipeline: {"glslDesktop": true}
--- diagnostics
test.wgsl:3:10: error: GLSL 4.50 has no subgroups
    3 |   return quadSwapX(x) + subgroupAdd(x);
      |          ^^^^^^^^^^^^

=== a subgroup's built-in value
enable subgroups;
@group(0) @binding(0) var<storage, read_write> out: u32;
@compute @workgroup_size(4) fn main(@builtin(subgroup_size) size: u32) { out = size; }
--- diagnostics
test.wgsl:3:61: error: GLSL ES 3.10 has no subgroups
    3 | @compute @workgroup_size(4) fn main(@builtin(subgroup_size) size: u32) { out = size; }
      |                                                             ^^^^

=== what a fragment stage has only on the desktop
@fragment fn main(
  @builtin(sample_index) i: u32,
  @location(0) @interpolate(linear) x: f32,
  @location(1) @interpolate(perspective, sample) y: f32,
) -> @builtin(sample_mask) u32 {
  return i + u32(dpdxFine(x + y));
}
--- diagnostics
test.wgsl:2:26: error: GLSL ES 3.10 has no sample_index
    2 |   @builtin(sample_index) i: u32,
      |                          ^
      = note: desktop GLSL 4.50 allows this
test.wgsl:3:37: error: GLSL ES 3.10 has no linear interpolation
    3 |   @location(0) @interpolate(linear) x: f32,
      |                                     ^
      = note: desktop GLSL 4.50 allows this
test.wgsl:4:50: error: GLSL ES 3.10 has no sample interpolation
    4 |   @location(1) @interpolate(perspective, sample) y: f32,
      |                                                  ^
      = note: desktop GLSL 4.50 allows this
test.wgsl:1:14: error: GLSL ES 3.10 has no sample_mask
    1 | @fragment fn main(
      |              ^^^^
      = note: desktop GLSL 4.50 allows this
test.wgsl:6:18: error: GLSL ES 3.10 has no fine derivatives
    6 |   return i + u32(dpdxFine(x + y));
      |                  ^^^^^^^^^^^^^^^
      = note: desktop GLSL 4.50 allows this

=== textures that ES lacks
@group(0) @binding(0) var cubes: texture_cube_array<f32>;
@group(0) @binding(1) var pairs: texture_storage_2d<rg32float, write>;
@group(0) @binding(2) var bytes: texture_storage_2d<rgba8unorm, read_write>;
@compute @workgroup_size(1) fn main() {
  textureStore(pairs, textureDimensions(cubes), textureLoad(bytes, vec2(0)));
}
--- diagnostics
test.wgsl:1:27: error: GLSL ES 3.10 has no cube array textures
    1 | @group(0) @binding(0) var cubes: texture_cube_array<f32>;
      |                           ^^^^^
      = note: desktop GLSL 4.50 allows this
test.wgsl:2:27: error: GLSL ES 3.10 has no storage textures of rg32float
    2 | @group(0) @binding(1) var pairs: texture_storage_2d<rg32float, write>;
      |                           ^^^^^
      = note: desktop GLSL 4.50 allows this
test.wgsl:3:27: error: GLSL ES 3.10 has no read_write storage textures of rgba8unorm
    3 | @group(0) @binding(2) var bytes: texture_storage_2d<rgba8unorm, read_write>;
      |                           ^^^^^
      = note: desktop GLSL 4.50 allows this

=== a load from a shadow sampler
@group(0) @binding(0) var depth: texture_depth_2d;
@group(0) @binding(1) var s: sampler_comparison;
@fragment fn main() -> @location(0) f32 {
  return textureSampleCompare(depth, s, vec2(0), 0) + textureLoad(depth, vec2(0), 0);
}
--- diagnostics
test.wgsl:4:55: error: GLSL ES 3.10 has no textureLoad of a depth texture that is also compared
    4 |   return textureSampleCompare(depth, s, vec2(0), 0) + textureLoad(depth, vec2(0), 0);
      |                                                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      = help: bind the texture a second time, and load from that binding

=== a binding array
@group(0) @binding(0) var images: binding_array<texture_2d<f32>, 4>;
@fragment fn main() -> @location(0) vec4f { return textureLoad(images[1], vec2(0), 0); }
--- diagnostics
test.wgsl:1:27: error: GLSL ES 3.10 has no binding arrays
    1 | @group(0) @binding(0) var images: binding_array<texture_2d<f32>, 4>;
      |                           ^^^^^^

=== the formatless mark
@group(0) @binding(0) var image: texture_storage_2d<r32uint, write>;
@compute @workgroup_size(1) fn main() { textureStore(image, vec2(0), vec4(1)); }
--- pipeline: {"bindings": {"marks": [{"at": {"group": 0, "binding": 0}, "formatless": true}]}}
--- diagnostics
test.wgsl:1:27: error: GLSL ES 3.10 has no formatless storage textures
    1 | @group(0) @binding(0) var image: texture_storage_2d<r32uint, write>;
      |                           ^^^^^

=== a sparse read
enable umber_sparse_residency;
@group(0) @binding(0) var image: texture_2d<f32>;
@fragment fn main() -> @location(0) vec4f {
  return textureLoadSparse(image, vec2(0), 0).texel;
}
--- diagnostics
test.wgsl:4:10: error: GLSL ES 3.10 has no sparse textures
    4 |   return textureLoadSparse(image, vec2(0), 0).texel;
      |          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

=== a colour input
enable umber_framebuffer_fetch;
@fragment fn main(@color(0) before: vec4f) -> @location(0) vec4f { return before; }
--- diagnostics
test.wgsl:2:29: error: GLSL ES 3.10 has no @color inputs
    2 | @fragment fn main(@color(0) before: vec4f) -> @location(0) vec4f { return before; }
      |                             ^^^^^^

=== a 64-bit atomic
enable atomic_vec2u_min_max;
@group(0) @binding(0) var<storage, read_write> nearest: atomic<vec2u>;
@compute @workgroup_size(1) fn main() { atomicStoreMin(&nearest, vec2(1)); }
--- diagnostics
test.wgsl:3:41: error: GLSL ES 3.10 has no 64-bit atomics
    3 | @compute @workgroup_size(1) fn main() { atomicStoreMin(&nearest, vec2(1)); }
      |                                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
