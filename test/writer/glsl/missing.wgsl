What GLSL lacks is an error that names it, once, at its first use.

=== a texel buffer, with the ways to emulate it
requires texel_buffers;
@group(0) @binding(0) var texels: texel_buffer<r32float, read>;
@fragment fn main() -> @location(0) vec4f { return textureLoad(texels, 0); }
--- diagnostics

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

=== a subgroup's built-in value
enable subgroups;
@group(0) @binding(0) var<storage, read_write> out: u32;
@compute @workgroup_size(4) fn main(@builtin(subgroup_size) size: u32) { out = size; }
--- diagnostics

=== what a fragment stage has only on the desktop
@fragment fn main(
  @builtin(sample_index) i: u32,
  @location(0) @interpolate(linear) x: f32,
  @location(1) @interpolate(perspective, sample) y: f32,
) -> @builtin(sample_mask) u32 {
  return i + u32(dpdxFine(x + y));
}
--- diagnostics

=== textures that ES lacks
@group(0) @binding(0) var cubes: texture_cube_array<f32>;
@group(0) @binding(1) var pairs: texture_storage_2d<rg32float, write>;
@group(0) @binding(2) var bytes: texture_storage_2d<rgba8unorm, read_write>;
@compute @workgroup_size(1) fn main() {
  textureStore(pairs, textureDimensions(cubes), textureLoad(bytes, vec2(0)));
}
--- diagnostics

=== a load from a shadow sampler
@group(0) @binding(0) var depth: texture_depth_2d;
@group(0) @binding(1) var s: sampler_comparison;
@fragment fn main() -> @location(0) f32 {
  return textureSampleCompare(depth, s, vec2(0), 0) + textureLoad(depth, vec2(0), 0);
}
--- diagnostics

=== a binding array
@group(0) @binding(0) var images: binding_array<texture_2d<f32>, 4>;
@fragment fn main() -> @location(0) vec4f { return textureLoad(images[1], vec2(0), 0); }
--- diagnostics

=== a sparse read
enable umber_sparse_residency;
@group(0) @binding(0) var image: texture_2d<f32>;
@fragment fn main() -> @location(0) vec4f {
  return textureLoadSparse(image, vec2(0), 0).texel;
}
--- diagnostics

=== a colour input
enable umber_framebuffer_fetch;
@fragment fn main(@color(0) before: vec4f) -> @location(0) vec4f { return before; }
--- diagnostics

=== a 64-bit atomic
enable atomic_vec2u_min_max;
@group(0) @binding(0) var<storage, read_write> nearest: atomic<vec2u>;
@compute @workgroup_size(1) fn main() { atomicStoreMin(&nearest, vec2(1)); }
--- diagnostics
