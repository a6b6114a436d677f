Every texture function. Bounds checks are off where they would hide the call: guards.wgsl has those.

=== each pair is one uniform, and has its own copy of a function
@group(0) @binding(0) var t: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;
@group(0) @binding(2) var sharp_sampler: sampler;
fn look(image: texture_2d<f32>, s: sampler, uv: vec2f) -> vec4f { return textureSample(image, s, uv); }
@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  return look(t, smooth_sampler, uv) + look(t, sharp_sampler, uv);
}
--- text

=== sampling and gathering
@group(0) @binding(0) var row: texture_1d<f32>;
@group(0) @binding(1) var flat: texture_2d<f32>;
@group(0) @binding(2) var layers: texture_2d_array<f32>;
@group(0) @binding(3) var volume: texture_3d<f32>;
@group(0) @binding(4) var cube: texture_cube<f32>;
@group(0) @binding(5) var numbers: texture_2d<u32>;
@group(1) @binding(0) var s: sampler;
@fragment fn main(@location(0) p: vec3f) -> @location(0) vec4f {
  var sum = textureSample(row, s, p.x);
  sum += textureSample(flat, s, p.xy, vec2(1, -1));
  sum += textureSample(layers, s, p.xy, 2);
  sum += textureSampleBias(cube, s, p, 0.5);
  sum += textureSampleBias(flat, s, p.xy, 0.5, vec2(1));
  sum += textureSampleLevel(volume, s, p, 1.5);
  sum += textureSampleLevel(volume, s, p, 1.5, vec3(2));
  sum += textureSampleGrad(cube, s, p, p, p);
  sum += textureSampleGrad(flat, s, p.xy, p.yz, p.zx, vec2(3));
  sum += textureSampleBaseClampToEdge(flat, s, p.xy);
  sum += textureGather(2, cube, s, p);
  return sum + vec4f(textureGather(1, numbers, s, p.xy, vec2(4)));
}
--- pipeline: {"disableRobustness": true}
--- text

=== comparing, with gradients where ES has no other function
@group(0) @binding(0) var flat: texture_depth_2d;
@group(0) @binding(1) var layers: texture_depth_2d_array;
@group(0) @binding(2) var cube: texture_depth_cube;
@group(1) @binding(0) var s: sampler_comparison;
@fragment fn main(@location(0) p: vec4f) -> @location(0) vec4f {
  var sum = textureSampleCompare(flat, s, p.xy, p.w);
  sum += textureSampleCompare(layers, s, p.xy, 1, p.w);
  sum += textureSampleCompare(layers, s, p.xy, 1, p.w, vec2(1));
  sum += textureSampleCompare(cube, s, p.xyz, p.w);
  sum += textureSampleCompareLevel(flat, s, p.xy, p.w, vec2(2));
  sum += textureSampleCompareLevel(layers, s, p.xy, 1, p.w, vec2(3));
  sum += textureSampleCompareLevel(cube, s, p.xyz, p.w);
  return sum + textureGatherCompare(layers, s, p.xy, 1, p.w, vec2(4));
}
--- pipeline: {"disableRobustness": true}
--- text

=== a depth texture that is not compared is a texture of floats
@group(0) @binding(0) var depth: texture_depth_2d;
@group(0) @binding(1) var samples: texture_depth_multisampled_2d;
@group(1) @binding(0) var s: sampler;
@fragment fn main(@location(0) p: vec2f) -> @location(0) vec4f {
  var sum = textureSample(depth, s, p);
  sum += textureSampleLevel(depth, s, p, 1);
  sum += textureLoad(depth, vec2(1), 2);
  sum += textureLoad(samples, vec2(1), 3);
  return sum + textureGather(depth, s, p);
}
--- pipeline: {"disableRobustness": true}
--- text

=== images, and a swizzle for bgra8unorm
@group(0) @binding(0) var row: texture_storage_1d<rgba32sint, read>;
@group(0) @binding(1) var layers: texture_storage_2d_array<bgra8unorm, write>;
@group(0) @binding(2) var volume: texture_storage_3d<r32uint, read_write>;
@compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {
  textureStore(layers, id.xy, id.z, vec4f(textureLoad(row, id.x)));
  textureStore(volume, id, textureLoad(volume, id) + 1);
}
--- pipeline: {"disableRobustness": true}
--- text

=== queries, with the host's counts of levels and samples
@group(0) @binding(0) var row: texture_1d<i32>;
@group(0) @binding(1) var layers: texture_2d_array<f32>;
@group(0) @binding(2) var samples: texture_multisampled_2d<u32>;
@group(0) @binding(3) var image: texture_storage_3d<rgba8unorm, write>;
@group(1) @binding(0) var<storage, read_write> out: array<u32, 6>;
@compute @workgroup_size(1) fn main() {
  out[0] = textureDimensions(row);
  out[1] = textureDimensions(layers, 1).y;
  out[2] = textureNumLayers(layers);
  out[3] = textureNumLevels(layers);
  out[4] = textureNumSamples(samples) + textureDimensions(samples).x;
  out[5] = textureDimensions(image).z;
}
--- text

=== what only desktop GLSL has
requires texel_buffers;
@group(0) @binding(0) var cubes: texture_cube_array<f32>;
@group(0) @binding(1) var shadows: texture_depth_cube_array;
@group(0) @binding(2) var texels: texel_buffer<r32float, read>;
@group(0) @binding(3) var changed: texel_buffer<rgba16float, read_write>;
@group(0) @binding(4) var image: texture_storage_2d<rg32float, read_write>;
@group(1) @binding(0) var s: sampler;
@group(1) @binding(1) var c: sampler_comparison;
@fragment fn main(@location(0) p: vec4f) -> @location(0) vec4f {
  textureStore(changed, textureDimensions(changed), textureLoad(texels, 1));
  var sum = textureSampleCompare(shadows, c, p.xyz, 1, p.w);
  sum += textureSampleCompareLevel(shadows, c, p.xyz, 1, p.w);
  return sum + textureSample(cubes, s, p.xyz, 1) + textureLoad(image, vec2(0));
}
--- pipeline: {"glslDesktop": true, "disableRobustness": true}
--- text
