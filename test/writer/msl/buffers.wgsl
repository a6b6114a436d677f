Buffers have WGSL's layout.

=== a struct that Metal lays out alike has one type
struct Light { color: vec3f, matrix: mat3x3f, points: array<vec3f, 2> }
@group(0) @binding(0) var<uniform> light: Light;
@fragment fn main() -> @location(0) vec4f { let l = light; return vec4(l.matrix * l.color, 1); }
--- has
constant Light_& light_ [[buffer(0)]]
! packed
! padding

=== a member that follows a vec3 closely, and @size and @align
enable f16;
struct Light { color: vec3f, range: f32, @size(12) a: u32, @align(32) b: vec3h, c: f16 }
@group(0) @binding(0) var<uniform> light: Light;
@group(0) @binding(1) var<uniform> alone: vec3f;
@fragment fn main() -> @location(0) vec4f { return vec4(light.color + alone, f32(light.b.y)); }
--- text
#include <metal_stdlib>
using namespace metal;

struct Light_layout_ {
  packed_float3 color_;
  float range_;
  uint a_;
  char padding20[12];
  packed_half3 b_;
  half c_;
  char padding40[24];
};

struct Globals {
  constant Light_layout_& light_;
  constant packed_float3& alone_;
};

struct Outputs {
  float4 result_ [[color(0)]];
};

float4 main_2_(thread Globals& g) {
  return float4(float3(g.light_.color_) + float3(g.alone_), float(g.light_.b_.y));
}

fragment Outputs main_(
    constant Light_layout_& light_ [[buffer(0)]],
    constant packed_float3& alone_ [[buffer(1)]]) {
  Globals g{light_, alone_};
  Outputs out;
  out.result_ = main_2_(g);
  return out;
}

=== a store leaves the gap after a vec3 alone
struct All { v: vec3f, m: mat2x3f, rest: array<vec3u> }
@group(0) @binding(0) var<storage, read_write> all: All;
@compute @workgroup_size(1) fn main() {
  all.v += all.m * vec2(1, 2);
  all.m = mat2x3f();
  all.rest[1].y = arrayLength(&all.rest);
}
--- pipeline: {"bufferSizes": {"index": 30}}
--- text
#include <metal_stdlib>
using namespace metal;

struct Padded_ {
  packed_float3 packed;
  float padding;
};

float2x3 load_matrix_(const device array<Padded_, 2>& columns) {
  return float2x3(float3(columns[0].packed), float3(columns[1].packed));
}

struct Padded_2_ {
  packed_uint3 packed;
  uint padding;
};

struct All_layout_ {
  packed_float3 v_;
  char padding12[4];
  array<Padded_, 2> m_;
  array<Padded_2_, 1> rest_;
};

struct Globals {
  device All_layout_& all_;
  constant array<uint, 1>& host_values_;
};

void main_2_(thread Globals& g) {
  g.all_.v_ = packed_float3(float3(g.all_.v_) + load_matrix_(g.all_.m_) * float2(1.0f, 2.0f));
  g.all_.m_[0].packed = packed_float3(float3(0.0f));
  g.all_.m_[1].packed = packed_float3(float3(0.0f));
  g.all_.rest_[min(1u, (g.host_values_[0] - 48u) / 16u - 1u)].packed.y = (g.host_values_[0] - 48u) / 16u;
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_(
    device All_layout_& all_ [[buffer(0)]],
    constant array<uint, 1>& host_values_ [[buffer(30)]]) {
  Globals g{all_, host_values_};
  main_2_(g);
}

=== immediates, and a pointer to each space
var<immediate> scale: f32;
var<private> own: f32;
var<workgroup> common_sum: f32;
@group(0) @binding(0) var<storage, read_write> o: array<f32>;
fn of_private(p: ptr<private, f32>) { *p = scale; }
fn of_workgroup(p: ptr<workgroup, f32>) { *p = own; }
fn of_storage(p: ptr<storage, f32, read_write>) { *p = common_sum; }
@compute @workgroup_size(2, 3) fn main() { of_private(&own); of_workgroup(&common_sum); of_storage(&o[1]); }
--- pipeline: {"immediates": {"index": 29}}
--- text
#include <metal_stdlib>
using namespace metal;

struct Globals {
  constant float& scale_;
  thread float& own_;
  threadgroup float& common_sum_;
  device float* o_;
  constant array<uint, 1>& host_values_;
};

void of_private_(thread Globals& g, thread float& p_) {
  p_ = g.scale_;
}

void of_workgroup_(thread Globals& g, threadgroup float& p_) {
  p_ = g.own_;
}

void of_storage_(thread Globals& g, uint index_) {
  g.o_[index_] = g.common_sum_;
}

void main_2_(thread Globals& g) {
  of_private_(g, g.own_);
  of_workgroup_(g, g.common_sum_);
  of_storage_(g, min(1u, g.host_values_[0] / 4u - 1u));
}

[[max_total_threads_per_threadgroup(6)]]
kernel void main_(
    constant float& scale_ [[buffer(29)]],
    device float* o_ [[buffer(0)]],
    uint local_invocation_index_ [[thread_index_in_threadgroup]],
    constant array<uint, 1>& host_values_ [[buffer(1)]]) {
  float own_ = 0.0f;
  threadgroup float common_sum_;
  Globals g{scale_, own_, common_sum_, o_, host_values_};
  if (local_invocation_index_ < 1u) {
    common_sum_ = 0.0f;
  }
  threadgroup_barrier(mem_flags::mem_threadgroup);
  main_2_(g);
}
