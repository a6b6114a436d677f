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
#version 310 es
precision highp float;
precision highp int;

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer storage0 {
  uvec4 data;
} v_;

void main_() {
  v_.data.x = v_.data.y << (v_.data.z & 31u);
  v_.data.y = uint(int(v_.data.x) >> (v_.data.w & 31u));
  v_.data >>= v_.data & 31u;
}

void main() {
  main_();
}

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
#version 310 es
precision highp float;
precision highp int;

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer storage0 {
  ivec2 data;
} i_;

layout(std430, binding = 1) buffer storage1 {
  uvec2 data;
} u_;

void main_() {
  int _1 = i_.data.x;
  int _2 = i_.data.y;
  i_.data.x = _1 / (_2 == 0 || (_1 == (-2147483647 - 1) && _2 == -1) ? 1 : _2);
  int _3 = i_.data.x;
  int _4 = i_.data.y;
  int _5 = _4 == 0 || (_3 == (-2147483647 - 1) && _4 == -1) ? 1 : _4;
  i_.data.y = _3 - _3 / _5 * _5;
  u_.data.x /= max(u_.data.y, 1u);
  u_.data.y = u_.data.x % max(u_.data.y, 1u);
}

void main() {
  main_();
}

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
#version 310 es
precision highp float;
precision highp int;

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer storage0 {
  float data;
} f_;

layout(std430, binding = 1) buffer storage1 {
  uvec4 data;
} u_;

void main_() {
  u_.data.x = uint(clamp(f_.data, 0.0, 4294967000.0));
  u_.data.y = uint(int(clamp(f_.data, -2147483600.0, 2147483500.0)));
  uint _1 = min(u_.data.y, 32u);
  u_.data.z = bitfieldExtract(u_.data.x, int(_1), int(min(u_.data.w, 32u - _1)));
  uint _2 = min(u_.data.z, 32u);
  u_.data.w = bitfieldInsert(u_.data.x, u_.data.y, int(_2), int(min(u_.data.w, 32u - _2)));
}

void main() {
  main_();
}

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
#version 310 es
precision highp float;
precision highp int;

layout(local_size_x = 16, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer storage0 {
  uint data[];
} data_;

layout(std140, binding = 0) uniform uniform0 {
  uvec4 data[8];
} rows_;

shared uint[16] tile_;
mat3x3 m_ = mat3x3(0.0);
const uint[5] zero_ = uint[5](0u, 0u, 0u, 0u, 0u);

void main_(uvec3 id_) {
  uint[5] local_ = zero_;
  uint _1 = min(id_.y, 7u) * 16u + min(id_.z, 3u) * 4u;
  data_.data[min(id_.x, uint(data_.data.length()) - 1u)] = rows_.data[_1 / 16u][(_1 / 4u) & 3u] + tile_[min(id_.x, 15u)] + local_[min(id_.y, 4u)] + uint(clamp(m_[min(id_.x, 2u)][min(id_.y, 2u)], 0.0, 4294967000.0));
}

void main() {
  tile_[gl_LocalInvocationIndex] = 0u;
  memoryBarrierShared();
  barrier();
  main_(gl_GlobalInvocationID);
}

=== a load's coordinates, layer, level and sample are in range
@group(0) @binding(0) var layers: texture_2d_array<f32>;
@group(0) @binding(1) var samples: texture_multisampled_2d<f32>;
@group(0) @binding(2) var image: texture_storage_2d<r32float, read_write>;
@fragment fn main(@location(0) @interpolate(flat) i: vec4i) -> @location(0) vec4f {
  textureStore(image, i.xy, textureLoad(image, i.zw));
  return textureLoad(layers, i.xy, i.z, i.w) + textureLoad(samples, i.xy, i.z);
}
--- text
#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2DArray fs_layers_;
layout(binding = 1) uniform highp sampler2DMS fs_samples_;
layout(r32f, binding = 0) uniform highp image2D fs_image_;
layout(location = 0) flat in ivec4 varying0;
layout(location = 0) out vec4 color0;

layout(std140, binding = 0) uniform fs_uniform0 {
  uvec4 data[1];
} host_values_;

vec4 main_(ivec4 i_) {
  vec4 _1 = imageLoad(fs_image_, ivec2(min(uvec2(i_.zw), uvec2(imageSize(fs_image_)) - 1u)));
  uvec2 _2 = uvec2(i_.xy);
  if (all(lessThan(_2, uvec2(imageSize(fs_image_))))) {
    imageStore(fs_image_, ivec2(_2), _1);
  }
  uint _3 = min(uint(i_.w), host_values_.data[0].x - 1u);
  return texelFetch(fs_layers_, ivec3(min(uvec3(uvec2(i_.xy), uint(i_.z)), uvec3(textureSize(fs_layers_, int(_3))) - 1u)), int(_3)) + texelFetch(fs_samples_, ivec2(min(uvec2(i_.xy), uvec2(textureSize(fs_samples_)) - 1u)), int(min(uint(i_.z), host_values_.data[0].y - 1u)));
}

void main() {
  color0 = main_(varying0);
}

=== a loop ends
@group(0) @binding(0) var<storage, read_write> n: u32;
@compute @workgroup_size(1) fn main() {
  while n != 1 { n += 2; }
}
--- text
#version 310 es
precision highp float;
precision highp int;

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer storage0 {
  uint data;
} n_;

void main_() {
  uvec2 iterations_ = uvec2(0u);
  while (n_.data != 1u) {
    uvec2 _1 = iterations_;
    if (_1.y == 0xffffffffu) break;
    iterations_ = _1 + uvec2(1u, uint(_1.x == 0xffffffffu));
    n_.data += 2u;
  }
}

void main() {
  main_();
}

=== a discarded invocation writes nothing, and ends last
@group(0) @binding(0) var<storage, read_write> count: atomic<u32>;
@fragment fn main(@location(0) x: f32) -> @location(0) f32 {
  if x < 0 { discard; }
  atomicAdd(&count, 1);
  return dpdx(x);
}
--- text
#version 310 es
precision highp float;
precision highp int;

layout(std430, binding = 0) buffer fs_storage0 {
  uint data;
} count_;

layout(location = 0) in float varying0;
bool is_discarded_ = false;
layout(location = 0) out float color0;

float main_(float x_) {
  if (x_ < 0.0) {
    is_discarded_ = true;
  }
  uint _1 = is_discarded_ ? 1u : atomicAdd(count_.data, 1u);
  return dFdx(x_);
}

void main() {
  float _1 = main_(varying0);
  if (is_discarded_) {
    discard;
  }
  color0 = _1;
}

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
