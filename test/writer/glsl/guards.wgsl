WGSL's guarantees, in the text. llvmpipe masks a shift by itself and absorbs an access outside a
buffer, so running a shader there would not show that these are missing.

=== a shift is masked
@group(0) @binding(0) var<storage, read_write> v: vec4u;
@compute @workgroup_size(1) fn main() {
  v.x = v.y << v.z;
  v.y = u32(i32(v.x) >> v.w);
  v = v >> v;
}
--- text

=== division has no zero divisor and no overflow, and a remainder no negative operand
@group(0) @binding(0) var<storage, read_write> i: vec2i;
@group(0) @binding(1) var<storage, read_write> u: vec2u;
@compute @workgroup_size(1) fn main() {
  i.x = i.x / i.y;
  i.y = i.x % i.y;
  u.x = u.x / u.y;
  u.y = u.x % u.y;
}
--- text

=== a conversion is in range, and so is a bit field
@group(0) @binding(0) var<storage, read_write> f: f32;
@group(0) @binding(1) var<storage, read_write> u: vec4u;
@compute @workgroup_size(1) fn main() {
  u.x = u32(f);
  u.y = u32(i32(f));
  u.z = extractBits(u.x, u.y, u.w);
  u.w = insertBits(u.x, u.y, u.z, u.w);
}
--- text

=== an index is in range in every address space
@group(0) @binding(0) var<storage, read_write> data: array<u32>;
@group(0) @binding(1) var<uniform> rows: array<vec4u, 8>;
var<workgroup> tile: array<u32, 16>;
var<private> m: mat3x3f;
@compute @workgroup_size(16) fn main(@builtin(global_invocation_id) id: vec3u) {
  var local: array<u32, 5>;
  data[id.x] = rows[id.y][id.z] + tile[id.x] + local[i32(id.y)] + u32(m[id.x][id.y]);
}
--- text

=== a load's coordinates, layer, level and sample are in range
@group(0) @binding(0) var layers: texture_2d_array<f32>;
@group(0) @binding(1) var samples: texture_multisampled_2d<f32>;
@group(0) @binding(2) var image: texture_storage_2d<r32float, read_write>;
@fragment fn main(@location(0) @interpolate(flat) i: vec4i) -> @location(0) vec4f {
  textureStore(image, i.xy, textureLoad(image, i.zw));
  return textureLoad(layers, i.xy, i.z, i.w) + textureLoad(samples, i.xy, i.z);
}
--- text

=== a loop ends
@group(0) @binding(0) var<storage, read_write> n: u32;
@compute @workgroup_size(1) fn main() {
  while n != 1 { n += 2; }
}
--- text

=== a discarded invocation writes nothing, and ends last
@group(0) @binding(0) var<storage, read_write> count: atomic<u32>;
@fragment fn main(@location(0) x: f32) -> @location(0) f32 {
  if x < 0 { discard; }
  atomicAdd(&count, 1);
  return dpdx(x);
}
--- text

=== a trusted shader has no clamp and no zeroing
@group(0) @binding(0) var<storage, read_write> data: array<u32>;
var<workgroup> tile: array<u32, 16>;
@compute @workgroup_size(16) fn main(@builtin(global_invocation_id) id: vec3u) {
  data[id.x] = tile[id.y];
}
--- pipeline: {"disableRobustness": true, "disableWorkgroupInit": true}
--- has
data_.data[
! min(
! barrier
