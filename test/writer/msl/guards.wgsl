What C++ leaves undefined is guarded in the text.

=== signed arithmetic is done as unsigned
@group(0) @binding(0) var<storage, read_write> o: vec4i;
fn all_of(a: i32, b: i32) -> vec4i { return vec4(a + b, a * b, -a, a << u32(b)); }
@compute @workgroup_size(1) fn main() { o = all_of(o.x, o.y); }
--- text
#include <metal_stdlib>
using namespace metal;

struct Globals {
  device int4& o_;
};

int4 all_of_(int a_, int b_) {
  return int4(int(uint(a_) + uint(b_)), int(uint(a_) * uint(b_)), int(0u - uint(a_)), int(uint(a_) << (uint(b_) & 31u)));
}

void main_2_(thread Globals& g) {
  g.o_ = all_of_(g.o_.x, g.o_.y);
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_(
    device int4& o_ [[buffer(0)]]) {
  Globals g{o_};
  main_2_(g);
}

=== division, conversion, bit ranges and clamp
@group(0) @binding(0) var<storage, read_write> o: vec4i;
fn all_of(a: i32, b: i32, x: f32) -> vec4i {
  return vec4(a / b, i32(x), extractBits(a, u32(a), u32(b)), clamp(a, b, 1));
}
@compute @workgroup_size(1) fn main() { o = all_of(o.x, o.y, 1); }
--- text
#include <metal_stdlib>
using namespace metal;

struct Globals {
  device int4& o_;
};

int4 all_of_(int a_, int b_, float x_) {
  uint _1 = min(uint(a_), 32u);
  return int4(a_ / (b_ == 0 || (a_ == (-2147483647 - 1) && b_ == -1) ? 1 : b_), int(clamp(x_, -2147483600.0f, 2147483500.0f)), extract_bits(a_, _1, min(uint(b_), 32u - _1)), min(max(a_, b_), 1));
}

void main_2_(thread Globals& g) {
  g.o_ = all_of_(g.o_.x, g.o_.y, 1.0f);
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_(
    device int4& o_ [[buffer(0)]]) {
  Globals g{o_};
  main_2_(g);
}

=== an index is clamped, and a variable has a value
@group(0) @binding(0) var<storage, read_write> o: u32;
@compute @workgroup_size(1) fn main() { var a: array<u32, 4>; var m: mat2x2f; o = a[o] + u32(m[0].x); }
--- has
array<uint, 4> a_ = array<uint, 4>{};
float2x2 m_ = float2x2(float(0));
a_[min(g.o_, 3u)]

=== a discarded fragment goes on, but writes nothing
@group(0) @binding(0) var<storage, read_write> o: f32;
@fragment fn main(@location(0) x: f32) -> @location(0) vec4f {
  if x < 0 { discard; }
  o = x;
  return vec4(dpdx(x));
}
--- text
#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float x_ [[user(locn0)]];
};

struct Globals {
  device float& o_;
  thread bool& is_discarded_;
};

struct Outputs {
  float4 result_ [[color(0)]];
};

float4 main_2_(thread Globals& g, float x_) {
  if (x_ < 0.0f) {
    g.is_discarded_ = true;
  }
  if (!g.is_discarded_) {
    g.o_ = x_;
  }
  return float4(dfdx(x_));
}

fragment Outputs main_(
    Inputs in [[stage_in]],
    device float& o_ [[buffer(0)]]) {
  bool is_discarded_ = false;
  Globals g{o_, is_discarded_};
  Outputs out;
  float4 _1 = main_2_(g, in.x_);
  if (is_discarded_) {
    discard_fragment();
  }
  out.result_ = _1;
  return out;
}
