The text layer's names, as MSL shows them.

=== keywords, library names and macros are safe
struct float4 { kernel: f32, NAN: f32, float4: f32 }
@group(0) @binding(0) var<storage, read_write> device: float4;
fn half(thread: f32, M_PI: f32) -> f32 { let rint = round(thread); return rint * rint + M_PI; }
@compute @workgroup_size(1) fn main() { device.kernel = half(device.NAN, device.float4); }
--- text
#include <metal_stdlib>
using namespace metal;

struct float4_ {
  float kernel_;
  float NAN_;
  float float4_2_;
};

struct Globals {
  device float4_& device_;
};

float half_(float thread_, float M_PI_) {
  float rint_ = rint(thread_);
  return rint_ * rint_ + M_PI_;
}

void main_2_(thread Globals& g) {
  g.device_.kernel_ = half_(g.device_.NAN_, g.device_.float4_2_);
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_(
    device float4_& device_ [[buffer(0)]]) {
  Globals g{device_};
  main_2_(g);
}

=== underscores, prefixes and other scripts
@group(0) @binding(0) var<storage, read_write> sum: u32;
@compute @workgroup_size(1) fn run() {
  var _a__b_ = 1u;
  var gl_Position = 2u;
  var gl = 3u;
  var größe = 4u;
  var _1 = 5u;
  sum = _a__b_ + gl_Position + gl + größe + _1;
}
--- has
kernel void run(
! __
--- text
#include <metal_stdlib>
using namespace metal;

struct Globals {
  device uint& sum_;
};

void run_(thread Globals& g) {
  uint a_b_ = 1u;
  uint xgl_Position_ = 2u;
  uint xgl_ = 3u;
  uint gr_uf6_udf_e_ = 4u;
  uint n1_ = 5u;
  g.sum_ = a_b_ + xgl_Position_ + xgl_ + gr_uf6_udf_e_ + n1_;
}

[[max_total_threads_per_threadgroup(1)]]
kernel void run(
    device uint& sum_ [[buffer(0)]]) {
  Globals g{sum_};
  run_(g);
}

=== a shadowing name gets a number, which no other name has
@group(0) @binding(0) var<storage, read_write> x: u32;
@compute @workgroup_size(1) fn main() {
  var x_2 = x;
  let sum = &x;
  var x = x_2;
  { var x = x + 1; *sum = x; }
}
--- has
uint x_2_ = g.x_;
uint x_3_ = x_2_;
uint x_4_ = x_3_ + 1u;

=== long names are cut, and stay distinct
@group(0) @binding(0) var<storage, read_write> sum: u32;
@compute @workgroup_size(1) fn main() {
  var a123456789b123456789c123456789d123456789e123456789f123456789g123_one = 1u;
  var a123456789b123456789c123456789d123456789e123456789f123456789g123_two = 2u;
  sum = a123456789b123456789c123456789d123456789e123456789f123456789g123_one +
        a123456789b123456789c123456789d123456789e123456789f123456789g123_two;
}
--- has
g123_ = 1u;
g123_2_ = 2u;

=== an entry point named like a type is renamed
@compute @workgroup_size(1) fn half3x3() {}
--- has
kernel void half3x3_(

=== an entry point named like a function that it may call is renamed
@compute @workgroup_size(1) fn min() {}
--- has
kernel void min_(

=== an entry point named like a macro is renamed
@compute @workgroup_size(1) fn FLT_MAX() {}
--- has
kernel void FLT_MAX_(

=== no other name takes the emitted name
fn blur() {}
@compute @workgroup_size(1) fn main() { blur(); }
--- pipeline: {"emittedName": "blur_"}
--- has
void blur_2_(
kernel void blur_(

=== an emitted name that is a keyword
@compute @workgroup_size(1) fn main() {}
--- pipeline: {"emittedName": "kernel"}
--- diagnostics
test.wgsl: error: an entry point cannot be called 'kernel' in MSL
      = help: choose an emitted name such as 'kernel_'
