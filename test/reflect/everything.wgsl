// Something for every key of the reflection.
enable dual_source_blending, umber_unsized_binding_array;

override width = 8;
@id(4) override gain: f32 = 0.5;
override on = true;

struct Particle { position: vec3f, turn: mat2x3f }
struct Pool { count: atomic<u32>, @align(64) particles: array<Particle> }
struct Blend { @location(0) @blend_src(0) a: vec4f, @location(0) @blend_src(1) b: vec4f }

@group(0) @binding(7) var<storage, read_write> pool: Pool;
@group(0) @binding(1) var<storage, read_write> only_read: array<u32, 3>;
@group(1) @binding(0) var pictures: binding_array<texture_2d_array<f32>>;
@group(1) @binding(1) var bilinear: sampler;
@group(1) @binding(2) var shadow: texture_depth_cube;
@group(1) @binding(3) var comparing: sampler_comparison;
@group(1) @binding(4) var image: texture_storage_3d<rg32float, write>;
@group(1) @binding(5) var texels: texel_buffer<r8sint, read>;
@group(2) @binding(0) var video: texture_external;
var<immediate> größe: vec3u;
var<workgroup> tile: array<f32, width>;

fn bump(p: ptr<storage, atomic<u32>, read_write>) { atomicStore(p, only_read[0]); }
fn fetch(t: texture_2d_array<f32>, s: sampler) -> vec4f { return textureSample(t, s, vec2f(), 0); }

@compute @workgroup_size(width, 2)
fn simulate() {
  bump(&pool.count);
  textureStore(image, größe, vec4(tile[0] * f32(textureDimensions(texels))));
}

@fragment
fn shade(@builtin(position) @invariant p: vec4f, @location(3) @interpolate(flat) i: u32) -> Blend {
  let lit = textureSampleCompare(shadow, comparing, p.xyz, gain);
  return Blend(fetch(pictures[i], bilinear) * lit, textureLoad(video, vec2(0)));
}
