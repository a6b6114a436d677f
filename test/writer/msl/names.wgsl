The text layer's names, as MSL shows them.

=== keywords, library names and macros are safe
struct float4 { kernel: f32, NAN: f32, float4: f32 }
@group(0) @binding(0) var<storage, read_write> device: float4;
fn half(thread: f32, M_PI: f32) -> f32 { let rint = round(thread); return rint * rint + M_PI; }
@compute @workgroup_size(1) fn main() { device.kernel = half(device.NAN, device.float4); }
--- text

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
