What C++ leaves undefined is guarded in the text.

=== signed arithmetic is done as unsigned
@group(0) @binding(0) var<storage, read_write> o: vec4i;
fn all_of(a: i32, b: i32) -> vec4i { return vec4(a + b, a * b, -a, a << u32(b)); }
@compute @workgroup_size(1) fn main() { o = all_of(o.x, o.y); }
--- text

=== division, conversion, bit ranges and clamp
@group(0) @binding(0) var<storage, read_write> o: vec4i;
fn all_of(a: i32, b: i32, x: f32) -> vec4i {
  return vec4(a / b, i32(x), extractBits(a, u32(a), u32(b)), clamp(a, b, 1));
}
@compute @workgroup_size(1) fn main() { o = all_of(o.x, o.y, 1); }
--- text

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
