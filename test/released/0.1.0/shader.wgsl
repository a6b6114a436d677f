// It has something for each key of the pipeline files beside it.
requires texel_buffers;

@id(7) override scale = 1.0;
override width: u32;

@group(0) @binding(0) var<uniform> tint: vec4f;
@group(0) @binding(2) var palette: texel_buffer<rgba8unorm, read>;
@group(0) @binding(4) var<storage, read_write> totals: array<u32>;
@group(0) @binding(5) var<storage, read_write> counts: array<u32>;
@group(0) @binding(6) var image: texture_storage_2d<rgba8unorm, write>;
@group(1) @binding(3) var video: texture_external;
@group(1) @binding(5) var atlas: texture_2d<f32>;
@group(1) @binding(7) var bilinear: sampler;

@vertex
fn place(@location(0) position: vec3f, @location(1) index: u32) -> @builtin(position) vec4f {
  return vec4(position * scale, 1) + textureLoad(palette, index);
}

@fragment
fn play(@builtin(position) at: vec4f) -> @builtin(frag_depth) f32 {
  return textureSampleBaseClampToEdge(video, bilinear, at.xy).r * tint.r;
}

@fragment
fn shade(@builtin(position) at: vec4f) -> @location(0) vec4f {
  return textureSample(atlas, bilinear, at.xy) * tint;
}

@compute @workgroup_size(width)
fn count(@builtin(local_invocation_index) i: u32) {
  totals[i] += counts[i];
  textureStore(image, vec2(i, 0), textureLoad(palette, i));
}
