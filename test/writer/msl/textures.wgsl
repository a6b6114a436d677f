Textures. The calls are those of the MSL specification's "Texture Functions". Bounds checks are off
where a case is about the call, so that it can be read.

=== sampling
@group(0) @binding(0) var s: sampler;
@group(0) @binding(1) var line: texture_1d<f32>;
@group(0) @binding(2) var flat: texture_2d<f32>;
@group(0) @binding(3) var layers: texture_2d_array<f32>;
@group(0) @binding(4) var volume: texture_3d<f32>;
@group(0) @binding(5) var cube: texture_cube<f32>;
@group(0) @binding(6) var cubes: texture_cube_array<f32>;
@fragment fn main(@location(0) uv: vec2f, @location(1) p: vec3f) -> @location(0) vec4f {
  var o = textureSample(line, s, uv.x);
  o += textureSampleLevel(line, s, uv.x, uv.y);
  o += textureSample(flat, s, uv, vec2(1, -2));
  o += textureSampleBias(flat, s, uv, 1);
  o += textureSampleLevel(layers, s, uv, 2, 3, vec2(1));
  o += textureSampleGrad(layers, s, uv, 2, p.xy, p.yz, vec2(1));
  o += textureSampleGrad(volume, s, p, p.xxx, p.yyy, vec3(1));
  o += textureSampleGrad(cube, s, p, p.xxx, p.yyy);
  o += textureSampleBias(cubes, s, p, 2, 1);
  o += textureSampleBaseClampToEdge(flat, s, uv);
  o += textureGather(1, flat, s, uv);
  o += textureGather(2, layers, s, uv, 3, vec2(1));
  o += textureGather(3, cubes, s, p, 2);
  return o;
}
--- text

=== depth textures
@group(0) @binding(0) var s: sampler;
@group(0) @binding(1) var c: sampler_comparison;
@group(0) @binding(2) var flat: texture_depth_2d;
@group(0) @binding(3) var layers: texture_depth_2d_array;
@group(0) @binding(4) var cube: texture_depth_cube;
@group(0) @binding(5) var cubes: texture_depth_cube_array;
@fragment fn main(@location(0) uv: vec2f, @location(1) p: vec3f) -> @location(0) vec4f {
  var d = textureSample(flat, s, uv);
  d += textureSampleLevel(cube, s, p, 2);
  d += textureSampleCompare(layers, c, uv, 2, 0.5, vec2(1));
  d += textureSampleCompareLevel(flat, c, uv, 0.5, vec2(1));
  d += textureSampleCompareLevel(cubes, c, p, 2, 0.5);
  var o = textureGather(flat, s, uv);
  o += textureGatherCompare(layers, c, uv, 2, 0.5, vec2(1));
  o += textureGatherCompare(cube, c, p, 0.5);
  return o * d;
}
--- text

=== loads, stores and queries
requires texel_buffers;
@group(0) @binding(0) var line: texture_1d<i32>;
@group(0) @binding(1) var layers: texture_2d_array<u32>;
@group(0) @binding(2) var volume: texture_3d<f32>;
@group(0) @binding(3) var samples: texture_multisampled_2d<f32>;
@group(0) @binding(4) var depths: texture_depth_multisampled_2d;
@group(0) @binding(5) var seen: texture_storage_2d<rgba8unorm, read>;
@group(0) @binding(6) var written: texture_storage_2d_array<bgra8unorm, write>;
@group(0) @binding(7) var both: texture_storage_2d<r32float, read_write>;
@group(0) @binding(8) var texels: texel_buffer<r32float, read_write>;
@group(0) @binding(9) var<storage, read_write> n: u32;
@compute @workgroup_size(1) fn main(@builtin(global_invocation_id) at: vec3u) {
  var o = vec4f(textureLoad(line, at.x, at.y));
  o += vec4f(textureLoad(layers, at.xy, 2, 3));
  o += textureLoad(volume, at, 3);
  o += textureLoad(samples, at.xy, 2);
  o += textureLoad(depths, at.xy, 2);
  o += textureLoad(seen, at.xy);
  o += textureLoad(texels, at.x);
  textureStore(written, at.xy, 2, o);
  textureStore(both, at.xy, textureLoad(both, at.yx));
  textureStore(texels, at.x, o);
  n = textureDimensions(line, at.x) + textureNumLevels(line) + textureDimensions(texels);
  n = textureDimensions(volume, 2).z + textureNumLevels(volume);
  n = textureNumLayers(layers) + textureNumSamples(samples) + textureDimensions(depths).y;
}
--- pipeline: {"disableRobustness": true}
--- text

=== a load and a store stay inside the texture
@group(0) @binding(0) var source: texture_2d_array<f32>;
@group(0) @binding(1) var sink: texture_storage_2d<rgba8unorm, write>;
@compute @workgroup_size(1) fn main(@builtin(global_invocation_id) at: vec3u) {
  textureStore(sink, at.xy, textureLoad(source, vec2i(at.xy), at.z, at.x));
}
--- text

=== binding arrays, and textures as parameters
@group(0) @binding(0) var materials: binding_array<texture_2d<f32>, 4>;
@group(0) @binding(1) var filters: binding_array<sampler, 2>;
@group(0) @binding(2) var last: texture_2d<f32>;
fn look(t: texture_2d<f32>, s: sampler) -> vec4f { return textureSampleLevel(t, s, vec2(0), 0); }
@fragment fn main(@location(0) @interpolate(flat) i: u32) -> @location(0) vec4f {
  return look(materials[i], filters[i]) + look(last, filters[0]);
}
--- text

=== sparse residency
enable umber_sparse_residency;
@group(0) @binding(0) var t: texture_2d<f32>;
@group(0) @binding(1) var s: sampler;
@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  let fine = textureSampleSparse(t, s, uv);
  return select(textureGatherSparse(0, t, s, uv).texel, fine.texel, sparseTexelsResident(fine.code));
}
--- text
