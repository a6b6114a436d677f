Operators, built-in functions and names.

=== operators on vectors of bools are functions
@fragment fn main(@location(0) a: vec2f, @location(1) b: vec2f) -> @location(0) vec2f {
  let either = (a < b) | (a >= b);
  let both = (a == b) & !(a != b);
  let ordered = all(a <= b) && any(a > b);
  return select(a, b, either) + select(a, b, both) + select(a, b, ordered);
}
--- text
#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in vec2 varying0;
layout(location = 1) in vec2 varying1;
layout(location = 0) out vec2 color0;

vec2 main_(vec2 a_, vec2 b_) {
  bvec2 either_ = bvec2(uvec2(lessThan(a_, b_)) | uvec2(greaterThanEqual(a_, b_)));
  bvec2 both_ = bvec2(uvec2(equal(a_, b_)) & uvec2(not(notEqual(a_, b_))));
  bool ordered_ = all(lessThanEqual(a_, b_)) && any(greaterThan(a_, b_));
  return mix(a_, b_, either_) + mix(a_, b_, both_) + (ordered_ ? b_ : a_);
}

void main() {
  color0 = main_(varying0, varying1);
}

=== built-ins of less than high precision are wrapped
@group(0) @binding(0) var<storage, read_write> u: vec2u;
@group(0) @binding(1) var<storage, read_write> f: vec2f;
@compute @workgroup_size(1) fn main() {
  u = countOneBits(u) + firstLeadingBit(u) + firstTrailingBit(u);
  f = unpack2x16float(u.x) * quantizeToF16(f.x);
}
--- text
#version 310 es
precision highp float;
precision highp int;

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer storage0 {
  uvec2 data;
} u_;

layout(std430, binding = 1) buffer storage1 {
  vec2 data;
} f_;

uvec2 count_one_bits_(uvec2 value) {
  ivec2 count = bitCount(value);
  return uvec2(count);
}

uvec2 first_leading_bit_(uvec2 value) {
  ivec2 count = findMSB(value);
  return uvec2(count);
}

uvec2 first_trailing_bit_(uvec2 value) {
  ivec2 count = findLSB(value);
  return uvec2(count);
}

vec2 unpack_half_(uint halves) {
  return unpackHalf2x16(halves);
}

float quantize_to_f16_(float value) {
  return unpackHalf2x16(packHalf2x16(vec2(value))).x;
}

void main_() {
  u_.data = count_one_bits_(u_.data) + first_leading_bit_(u_.data) + first_trailing_bit_(u_.data);
  f_.data = unpack_half_(u_.data.x) * quantize_to_f16_(f_.data.x);
}

void main() {
  main_();
}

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
#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in vec2 varying0;
layout(location = 0) out vec4 color0;

struct Result_ {
  vec2 fract_;
  vec2 whole_;
};

Result_ modf_(vec2 value) {
  vec2 second;
  vec2 first = modf(value, second);
  return Result_(first, second);
}

struct Result_2_ {
  float fract_;
  int exp_;
};

Result_2_ frexp_(float value) {
  int second;
  float first = frexp(value, second);
  return Result_2_(first, second);
}

vec4 main_(vec2 v_) {
  Result_ parts_ = modf_(v_);
  Result_2_ split_ = frexp_(v_.x);
  int bits_ = floatBitsToInt(v_.x) + int(floatBitsToUint(v_.y));
  float _1 = roundEven(v_.x);
  float _2 = clamp(v_.y, 0.0, 1.0);
  return vec4(_1 - _2 * trunc(_1 / _2), atan(parts_.whole_.x, inversesqrt(split_.fract_)), ldexp(v_.x, split_.exp_), intBitsToFloat(bitfieldReverse(bits_)));
}

void main() {
  color0 = main_(varying0);
}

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
