Textures. The calls are those of the MSL specification's section 6.13. Bounds checks are off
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
#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float2 uv_ [[user(locn0)]];
  float3 p_ [[user(locn1)]];
};

struct Globals {
  sampler s_;
  texture1d<float> line_;
  texture2d<float> flat_;
  texture2d_array<float> layers_;
  texture3d<float> volume_;
  texturecube<float> cube_;
  texturecube_array<float> cubes_;
};

struct Outputs {
  float4 result_ [[color(0)]];
};

float4 main_2_(thread Globals& g, float2 uv_, float3 p_) {
  float4 o_ = g.line_.sample(g.s_, uv_.x);
  float _1 = uv_.x;
  float _2 = uv_.y;
  o_ += g.line_.sample(g.s_, _1);
  o_ += g.flat_.sample(g.s_, uv_, int2(1, -2));
  o_ += g.flat_.sample(g.s_, uv_, bias(clamp(1.0f, -16.0f, 15.99f)));
  o_ += g.layers_.sample(g.s_, uv_, min(2u, g.layers_.get_array_size() - 1u), level(3.0f), int2(1));
  o_ += g.layers_.sample(g.s_, uv_, min(2u, g.layers_.get_array_size() - 1u), gradient2d(p_.xy, p_.yz), int2(1));
  o_ += g.volume_.sample(g.s_, p_, gradient3d(p_.xxx, p_.yyy), int3(1));
  o_ += g.cube_.sample(g.s_, p_, gradientcube(p_.xxx, p_.yyy));
  o_ += g.cubes_.sample(g.s_, p_, min(2u, g.cubes_.get_array_size() - 1u), bias(clamp(1.0f, -16.0f, 15.99f)));
  float2 _3 = 0.5f / float2(uint2(g.flat_.get_width(0u), g.flat_.get_height(0u)));
  o_ += g.flat_.sample(g.s_, min(max(uv_, _3), 1.0f - _3), level(0.0f));
  o_ += g.flat_.gather(g.s_, uv_, int2(0), component::y);
  o_ += g.layers_.gather(g.s_, uv_, min(3u, g.layers_.get_array_size() - 1u), int2(1), component::z);
  o_ += g.cubes_.gather(g.s_, p_, min(2u, g.cubes_.get_array_size() - 1u), component::w);
  return o_;
}

fragment Outputs main_(
    Inputs in [[stage_in]],
    sampler s_ [[sampler(0)]],
    texture1d<float> line_ [[texture(0)]],
    texture2d<float> flat_ [[texture(1)]],
    texture2d_array<float> layers_ [[texture(2)]],
    texture3d<float> volume_ [[texture(3)]],
    texturecube<float> cube_ [[texture(4)]],
    texturecube_array<float> cubes_ [[texture(5)]]) {
  Globals g{s_, line_, flat_, layers_, volume_, cube_, cubes_};
  Outputs out;
  out.result_ = main_2_(g, in.uv_, in.p_);
  return out;
}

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
#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float2 uv_ [[user(locn0)]];
  float3 p_ [[user(locn1)]];
};

struct Globals {
  sampler s_;
  sampler c_;
  depth2d<float> flat_;
  depth2d_array<float> layers_;
  depthcube<float> cube_;
  depthcube_array<float> cubes_;
};

struct Outputs {
  float4 result_ [[color(0)]];
};

float4 main_2_(thread Globals& g, float2 uv_, float3 p_) {
  float d_ = g.flat_.sample(g.s_, uv_);
  d_ += g.cube_.sample(g.s_, p_, level(float(2)));
  d_ += g.layers_.sample_compare(g.c_, uv_, min(2u, g.layers_.get_array_size() - 1u), 0.5f, int2(1));
  d_ += g.flat_.sample_compare(g.c_, uv_, 0.5f, level(0.0f), int2(1));
  d_ += g.cubes_.sample_compare(g.c_, p_, min(2u, g.cubes_.get_array_size() - 1u), 0.5f, level(0.0f));
  float4 o_ = g.flat_.gather(g.s_, uv_);
  o_ += g.layers_.gather_compare(g.c_, uv_, min(2u, g.layers_.get_array_size() - 1u), 0.5f, int2(1));
  o_ += g.cube_.gather_compare(g.c_, p_, 0.5f);
  return o_ * d_;
}

fragment Outputs main_(
    Inputs in [[stage_in]],
    sampler s_ [[sampler(0)]],
    sampler c_ [[sampler(1)]],
    depth2d<float> flat_ [[texture(0)]],
    depth2d_array<float> layers_ [[texture(1)]],
    depthcube<float> cube_ [[texture(2)]],
    depthcube_array<float> cubes_ [[texture(3)]]) {
  Globals g{s_, c_, flat_, layers_, cube_, cubes_};
  Outputs out;
  out.result_ = main_2_(g, in.uv_, in.p_);
  return out;
}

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
#include <metal_stdlib>
using namespace metal;

struct Globals {
  texture1d<int> line_;
  texture2d_array<uint> layers_;
  texture3d<float> volume_;
  texture2d_ms<float> samples_;
  depth2d_ms<float> depths_;
  texture2d<float, access::read> seen_;
  texture2d_array<float, access::write> written_;
  texture2d<float, access::read_write> both_;
  texture_buffer<float, access::read_write> texels_;
  device uint& n_;
};

void main_2_(thread Globals& g, uint3 at_) {
  uint _1 = at_.x;
  uint _2 = at_.y;
  float4 o_ = float4(g.line_.read(_1));
  uint3 _3 = uint3(at_.xy, 2u);
  o_ += float4(g.layers_.read(_3.xy, _3.z, 3u));
  o_ += g.volume_.read(at_, 3u);
  o_ += g.samples_.read(at_.xy, 2u);
  o_ += g.depths_.read(at_.xy, 2u);
  o_ += g.seen_.read(at_.xy);
  o_ += g.texels_.read(at_.x);
  uint3 _4 = uint3(at_.xy, 2u);
  g.written_.write(o_, _4.xy, _4.z);
  uint2 _5 = at_.xy;
  float4 _6 = g.both_.read(at_.yx);
  g.both_.fence();
  g.both_.write(_6, _5);
  g.both_.fence();
  uint _7 = at_.x;
  float4 _8 = o_;
  g.texels_.fence();
  g.texels_.write(_8, _7);
  g.texels_.fence();
  uint _9 = at_.x;
  g.n_ = g.line_.get_width() + 1u + g.texels_.get_width();
  g.n_ = g.volume_.get_depth(2u) + g.volume_.get_num_mip_levels();
  g.n_ = g.layers_.get_array_size() + g.samples_.get_num_samples() + g.depths_.get_height();
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_(
    texture1d<int> line_ [[texture(0)]],
    texture2d_array<uint> layers_ [[texture(1)]],
    texture3d<float> volume_ [[texture(2)]],
    texture2d_ms<float> samples_ [[texture(3)]],
    depth2d_ms<float> depths_ [[texture(4)]],
    texture2d<float, access::read> seen_ [[texture(5)]],
    texture2d_array<float, access::write> written_ [[texture(6)]],
    texture2d<float, access::read_write> both_ [[texture(7)]],
    texture_buffer<float, access::read_write> texels_ [[texture(8)]],
    device uint& n_ [[buffer(0)]],
    uint3 global_invocation_id_ [[thread_position_in_grid]]) {
  Globals g{line_, layers_, volume_, samples_, depths_, seen_, written_, both_, texels_, n_};
  main_2_(g, global_invocation_id_);
}

=== a load and a store stay inside the texture
@group(0) @binding(0) var source: texture_2d_array<f32>;
@group(0) @binding(1) var sink: texture_storage_2d<rgba8unorm, write>;
@compute @workgroup_size(1) fn main(@builtin(global_invocation_id) at: vec3u) {
  textureStore(sink, at.xy, textureLoad(source, vec2i(at.xy), at.z, at.x));
}
--- text
#include <metal_stdlib>
using namespace metal;

struct Globals {
  texture2d_array<float> source_;
  texture2d<float, access::write> sink_;
};

void main_2_(thread Globals& g, uint3 at_) {
  uint2 _1 = at_.xy;
  uint _2 = min(at_.x, g.source_.get_num_mip_levels() - 1u);
  uint3 _3 = min(uint3(at_.xy, at_.z), uint3(g.source_.get_width(_2), g.source_.get_height(_2), g.source_.get_array_size()) - 1u);
  float4 _4 = g.source_.read(_3.xy, _3.z, _2);
  if (all(_1 < uint2(g.sink_.get_width(), g.sink_.get_height()))) {
    g.sink_.write(_4, _1);
  }
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_(
    texture2d_array<float> source_ [[texture(0)]],
    texture2d<float, access::write> sink_ [[texture(1)]],
    uint3 global_invocation_id_ [[thread_position_in_grid]]) {
  Globals g{source_, sink_};
  main_2_(g, global_invocation_id_);
}

=== binding arrays, and textures as parameters
@group(0) @binding(0) var materials: binding_array<texture_2d<f32>, 4>;
@group(0) @binding(1) var filters: binding_array<sampler, 2>;
@group(0) @binding(2) var last: texture_2d<f32>;
fn look(t: texture_2d<f32>, s: sampler) -> vec4f { return textureSampleLevel(t, s, vec2(0), 0); }
@fragment fn main(@location(0) @interpolate(flat) i: u32) -> @location(0) vec4f {
  return look(materials[i], filters[i]) + look(last, filters[0]);
}
--- text
#include <metal_stdlib>
using namespace metal;

struct Inputs {
  uint i_ [[user(locn0), flat]];
};

struct Globals {
  array<texture2d<float>, 4> materials_;
  array<sampler, 2> filters_;
  texture2d<float> last_;
};

struct Outputs {
  float4 result_ [[color(0)]];
};

float4 look_(thread Globals& g, uint index_, uint index_2_) {
  return g.materials_[index_].sample(g.filters_[index_2_], float2(0.0f), level(0.0f));
}

float4 look_2_(thread Globals& g, uint index_) {
  return g.last_.sample(g.filters_[index_], float2(0.0f), level(0.0f));
}

float4 main_2_(thread Globals& g, uint i_) {
  return look_(g, min(i_, 3u), min(i_, 1u)) + look_2_(g, 0u);
}

fragment Outputs main_(
    Inputs in [[stage_in]],
    array<texture2d<float>, 4> materials_ [[texture(0)]],
    array<sampler, 2> filters_ [[sampler(0)]],
    texture2d<float> last_ [[texture(4)]]) {
  Globals g{materials_, filters_, last_};
  Outputs out;
  out.result_ = main_2_(g, in.i_);
  return out;
}

=== sparse residency
enable umber_sparse_residency;
@group(0) @binding(0) var t: texture_2d<f32>;
@group(0) @binding(1) var s: sampler;
@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  let fine = textureSampleSparse(t, s, uv);
  return select(textureGatherSparse(0, t, s, uv).texel, fine.texel, sparseTexelsResident(fine.code));
}
--- text
#include <metal_stdlib>
using namespace metal;

struct Result_ {
  int code_;
  float4 texel_;
};

Result_ with_residency_(sparse_color<float4> color) {
  return Result_{int(color.resident()), color.value()};
}

struct Inputs {
  float2 uv_ [[user(locn0)]];
};

struct Globals {
  texture2d<float> t_;
  sampler s_;
};

struct Outputs {
  float4 result_ [[color(0)]];
};

float4 main_2_(thread Globals& g, float2 uv_) {
  Result_ fine_ = with_residency_(g.t_.sparse_sample(g.s_, uv_));
  return fine_.code_ != 0 ? fine_.texel_ : with_residency_(g.t_.sparse_gather(g.s_, uv_, int2(0), component::x)).texel_;
}

fragment Outputs main_(
    Inputs in [[stage_in]],
    texture2d<float> t_ [[texture(0)]],
    sampler s_ [[sampler(0)]]) {
  Globals g{t_, s_};
  Outputs out;
  out.result_ = main_2_(g, in.uv_);
  return out;
}
