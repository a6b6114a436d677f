Operators, built-in functions and names.

=== operators on vectors of bools are functions
@fragment fn main(@location(0) a: vec2f, @location(1) b: vec2f) -> @location(0) vec2f {
  let either = (a < b) | (a >= b);
  let both = (a == b) & !(a != b);
  let ordered = all(a <= b) && any(a > b);
  return select(a, b, either) + select(a, b, both) + select(a, b, ordered);
}
--- text

=== built-ins of less than high precision are wrapped
@group(0) @binding(0) var<storage, read_write> u: vec2u;
@group(0) @binding(1) var<storage, read_write> f: vec2f;
@compute @workgroup_size(1) fn main() {
  u = countOneBits(u) + firstLeadingBit(u) + firstTrailingBit(u);
  f = unpack2x16float(u.x) * quantizeToF16(f.x);
}
--- text

=== ES has no fma, and packs bytes too roughly
@group(0) @binding(0) var<storage, read_write> u: u32;
@compute @workgroup_size(1) fn main() {
  let v = unpack4x8unorm(u);
  u = pack4x8snorm(fma(v, v, v));
}
--- has
! fma(
! pack

=== desktop GLSL has both
@group(0) @binding(0) var<storage, read_write> u: u32;
@compute @workgroup_size(1) fn main() {
  let v = unpack4x8unorm(u);
  u = pack4x8snorm(fma(v, v, v));
}
--- pipeline: {"glslDesktop": true}
--- has
#version 450 core
unpackUnorm4x8(
packSnorm4x8(
! precision
--- version: 450

=== built-ins whose names or arguments differ
@fragment fn main(@location(0) v: vec2f) -> @location(0) vec4f {
  let parts = modf(v);
  let split = frexp(v.x);
  let bits = bitcast<i32>(v.x) + bitcast<i32>(bitcast<u32>(v.y));
  return vec4(round(v.x) % saturate(v.y), atan2(parts.whole.x, inverseSqrt(split.fract)),
              ldexp(v.x, split.exp), bitcast<f32>(reverseBits(bits)));
}
--- text

=== no name is reserved, and the entry point is main
var<private> gl_Position: f32;
var<private> größe: f32;
fn main(input: f32, a__b_: f32) -> f32 { return input + a__b_; }
@fragment fn sample() -> @location(0) f32 { return main(gl_Position, größe); }
--- pipeline: {"emittedName": "other"}
--- has
xgl_Position_
main_(float input_, float a_b_)
void main() {
! __
! other
