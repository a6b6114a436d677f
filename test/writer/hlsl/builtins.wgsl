Operators and builtins that HLSL spells in its own way, and the guards around them.

=== matrices are transposed
@fragment fn main(@location(0) a: vec3f, @location(1) b: vec2f) -> @location(0) vec3f {
  let m = mat2x3(a, a * 2);
  return m * b + (m * mat2x2(b, b))[1];
}
--- has
float2x3 m_ = float2x3(
mul(b_, m_)
mul(float2x2(b_, b_), m_)[1]

=== ldexp's exponent goes low enough to give 0
@fragment fn main(@location(0) a: f32) -> @location(0) f32 { return ldexp(a, i32(a)); }
--- has
clamp(exponent, -254, 254)

=== a constant that holds a matrix is not const, which DXC would get wrong
struct Inner { m: mat2x2f, n: f32 }
struct Outer { inner: Inner, list: array<f32, 2> }
const table = array(Outer(Inner(mat2x2(1, 2, 3, 4), 5), array(6, 7)), Outer());
@group(0) @binding(0) var<storage, read_write> out: Outer;
@compute @workgroup_size(2) fn main(@builtin(local_invocation_index) i: u32) { out = table[i]; }
--- has
static Inner_ constant_2_ = {float2x2(
static const Array_2_ constant_3_ = {6.0f, 7.0f};
static Outer_ constant_ = {constant_2_, constant_3_};
static Array_ table_ = {

=== an array of one struct with a matrix gets a spare element, or DXC would crash
struct Light { shadow: mat2x2f, range: f32 }
@group(0) @binding(0) var<storage, read_write> lights: array<Light, 1>;
var<workgroup> shared_lights: array<Light, 1>;
@compute @workgroup_size(1) fn main() {
  let copy = lights;
  lights = shared_lights;
  shared_lights = copy;
}
--- has
typedef Light_ Array_[2];
, (Light_)0};

=== the entry point sets a nested private variable, whose initializer DXC could lose
struct Pair { list: array<u32, 2>, n: u32 }
var<private> pair = Pair(array(1, 2), 3);
var<private> flat = array(4u, 5u);
@group(0) @binding(0) var<storage, read_write> out: u32;
@compute @workgroup_size(1) fn main() { out = pair.list[out] + flat[out]; }
--- has
static Pair_ pair_ = (Pair_)0;
 flat_ = {4u, 5u};
void main() {
  pair_ = constant_;

=== integers wrap, and are never divided by zero
@fragment fn main(@location(0) @interpolate(flat) a: vec2i) -> @location(0) vec4i {
  return vec4(a.x + a.y, -a.x, a.x / a.y, a.x << u32(a.y));
}
--- text
// dxc -HV 2018 -T ps_6_0 -E main

struct Inputs {
  nointerpolation int2 a_ : TEXCOORD0;
};

struct Outputs {
  int4 result_ : SV_Target0;
};

int4 main_(int2 a_) {
  int _1 = a_.x;
  int _2 = a_.y;
  return int4(asint(asuint(a_.x) + asuint(a_.y)), asint(0u - asuint(a_.x)), _1 / (_2 == int(0) || (_1 == int((-2147483647 - 1)) && _2 == int(-1)) ? int(1) : _2), asint(asuint(a_.x) << (asuint(a_.y) & 31u)));
}

Outputs main(Inputs inputs) {
  Outputs outputs;
  outputs.result_ = main_(inputs.a_);
  return outputs;
}

=== a float fits before it becomes an integer
@fragment fn main(@location(0) x: f32) -> @location(0) i32 { return i32(x); }
--- has
int(clamp(x_,

=== a loop that may not end is counted
@fragment fn main(@location(0) x: f32) -> @location(0) f32 {
  var y = x;
  while y > 0 { y *= x; }
  return y;
}
--- text
// dxc -HV 2018 -T ps_6_0 -E main

struct Inputs {
  float x_ : TEXCOORD0;
};

struct Outputs {
  float result_ : SV_Target0;
};

float main_(float x_) {
  float y_ = x_;
  uint2 iterations_ = (uint2)0u;
  while (y_ > 0.0f) {
    uint2 _1 = iterations_;
    if (_1.y == 0xffffffffu) break;
    iterations_ = _1 + uint2(1u, uint(_1.x == 0xffffffffu));
    y_ *= x_;
  }
  return y_;
}

Outputs main(Inputs inputs) {
  Outputs outputs;
  outputs.result_ = main_(inputs.x_);
  return outputs;
}

=== the right of && runs only if it must
var<private> calls: u32;
fn count() -> bool { calls++; return true; }
@fragment fn main(@builtin(front_facing) front: bool) -> @location(0) u32 {
  return u32(front && count()) + calls;
}
--- has
if (
count_();
! &&

=== bits
@fragment fn main(@location(0) @interpolate(flat) a: i32, @location(1) @interpolate(flat) b: u32) -> @location(0) vec4i {
  return vec4(countOneBits(a), reverseBits(a), firstLeadingBit(a), i32(firstTrailingBit(b) + dot4U8Packed(b, b)));
}
--- version: 600
--- has
asint(countbits(asuint(a_)))
asint(reversebits(asuint(a_)))
asint(firstbithigh(a_))
firstbitlow(b_)
! dot4add

=== the bits of halves
enable f16;
@fragment fn main(@location(0) x: vec2f) -> @location(0) vec2i {
  return bitcast<vec2i>(bitcast<vec4h>(x)) + bitcast<i32>(bitcast<vec2h>(x.x) * 2h);
}
--- text
// dxc -HV 2018 -T ps_6_2 -E main -enable-16bit-types

uint2 words_from_halves_(float16_t4 halves) {
  uint4 bits = uint4(asuint16(halves));
  return bits.xz | (bits.yw << 16u);
}

float16_t4 halves_from_words_(uint2 words) {
  return asfloat16(uint16_t4(uint4(words & 0xffffu, words >> 16u).xzyw));
}

uint word_from_halves_(float16_t2 halves) {
  uint2 bits = uint2(asuint16(halves));
  return bits.x | (bits.y << 16u);
}

float16_t2 halves_from_word_(uint word) {
  return asfloat16(uint16_t2(word & 0xffffu, word >> 16u));
}

struct Inputs {
  float2 x_ : TEXCOORD0;
};

struct Outputs {
  int2 result_ : SV_Target0;
};

int2 main_(float2 x_) {
  return asint(asuint(asint(words_from_halves_(halves_from_words_(asuint(x_))))) + asuint((int2)asint(word_from_halves_(halves_from_word_(asuint(x_.x)) * float16_t(2.0h)))));
}

Outputs main(Inputs inputs) {
  Outputs outputs;
  outputs.result_ = main_(inputs.x_);
  return outputs;
}

=== derivatives
@fragment fn main(@location(0) x: f32) -> @location(0) vec3f {
  return vec3(dpdx(x), dpdxCoarse(x), dpdxFine(x)) + vec3(dpdy(x), dpdyCoarse(x), dpdyFine(x)) +
         vec3(fwidth(x), fwidthCoarse(x), fwidthFine(x));
}
--- has
return abs(ddx_fine(x)) + abs(ddy_fine(x));
ddx(x_)
ddx_coarse(x_)
ddx_fine(x_)
ddy(x_)
ddy_coarse(x_)
ddy_fine(x_)
fwidth(x_)
fwidth(x_)
fwidth_fine_(x_)

=== waves
enable subgroups;
@group(0) @binding(0) var<storage> x: i32;
@group(0) @binding(1) var<storage, read_write> out: i32;
@compute @workgroup_size(64) fn main() {
  let v = x;
  out = subgroupAdd(v);
  out = subgroupExclusiveAdd(v);
  out = subgroupInclusiveAdd(v);
  out = subgroupMul(v);
  out = subgroupExclusiveMul(v);
  out = subgroupInclusiveMul(v);
  out = subgroupMin(v);
  out = subgroupMax(v);
  out = subgroupAnd(v);
  out = subgroupOr(v);
  out = subgroupXor(v);
  out = i32(subgroupAll(v > 0));
  out = i32(subgroupAny(v > 0));
  out = i32(subgroupBallot(v > 0).x);
  out = i32(subgroupElect());
  out = subgroupBroadcast(v, 3);
  out = subgroupBroadcastFirst(v);
  out = subgroupShuffle(v, v);
  out = subgroupShuffleXor(v, 1);
  out = subgroupShuffleUp(v, 1);
  out = subgroupShuffleDown(v, 1);
  out = quadBroadcast(v, 2);
  out = quadSwapX(v);
  out = quadSwapY(v);
  out = quadSwapDiagonal(v);
}
--- version: 600
--- text
// dxc -HV 2018 -T cs_6_0 -E main

ByteAddressBuffer x_ : register(t0, space0);
RWByteAddressBuffer out_ : register(u1, space0);
static uint last_lane_ = 0u;
static uint own_lane_ = 0u;

void main_() {
  int v_ = asint(x_.Load(0u));
  out_.Store(0u, asuint(WaveActiveSum(v_)));
  out_.Store(0u, asuint(WavePrefixSum(v_)));
  out_.Store(0u, asuint(WavePrefixSum(v_)) + asuint(v_));
  out_.Store(0u, asuint(WaveActiveProduct(v_)));
  out_.Store(0u, asuint(WavePrefixProduct(v_)));
  out_.Store(0u, asuint(WavePrefixProduct(v_)) * asuint(v_));
  out_.Store(0u, asuint(WaveActiveMin(v_)));
  out_.Store(0u, asuint(WaveActiveMax(v_)));
  out_.Store(0u, asuint(asint(WaveActiveBitAnd(asuint(v_)))));
  out_.Store(0u, asuint(asint(WaveActiveBitOr(asuint(v_)))));
  out_.Store(0u, asuint(asint(WaveActiveBitXor(asuint(v_)))));
  out_.Store(0u, asuint(int(WaveActiveAllTrue(v_ > int(0)))));
  out_.Store(0u, asuint(int(WaveActiveAnyTrue(v_ > int(0)))));
  out_.Store(0u, WaveActiveBallot(v_ > int(0)).x);
  out_.Store(0u, asuint(int(WaveIsFirstLane())));
  out_.Store(0u, asuint(WaveReadLaneAt(v_, 3u)));
  out_.Store(0u, asuint(WaveReadLaneFirst(v_)));
  out_.Store(0u, asuint(WaveReadLaneAt(v_, asuint(v_) & last_lane_)));
  out_.Store(0u, asuint(WaveReadLaneAt(v_, (own_lane_ ^ 1u) & last_lane_)));
  out_.Store(0u, asuint(WaveReadLaneAt(v_, (own_lane_ - 1u) & last_lane_)));
  out_.Store(0u, asuint(WaveReadLaneAt(v_, (own_lane_ + 1u) & last_lane_)));
  out_.Store(0u, asuint(QuadReadLaneAt(v_, 2u)));
  out_.Store(0u, asuint(QuadReadAcrossX(v_)));
  out_.Store(0u, asuint(QuadReadAcrossY(v_)));
  out_.Store(0u, asuint(QuadReadAcrossDiagonal(v_)));
}

[numthreads(64, 1, 1)]
void main() {
  last_lane_ = WaveGetLaneCount() - 1u;
  own_lane_ = WaveGetLaneIndex();
  main_();
}

=== a part of a zero is a zero
struct Inner { list: array<i32, 2> }
struct Outer { inner: Inner }
@fragment fn main() -> @location(0) i32 {
  let zero = Outer();
  return zero.inner.list[1];
}
--- has
return int(0);
! )0).
