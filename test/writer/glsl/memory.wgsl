Blocks, variables and pointers.

=== a storage block has its own type, and a uniform block is rows of words
struct Particle { position: vec3f, mass: f32, spin: mat3x2f }
struct Particles { count: u32, items: array<Particle> }
struct Step { dt: f32, turn: mat2x2f }
@group(0) @binding(0) var<storage, read_write> particles: Particles;
@group(0) @binding(1) var<storage> weights: array<array<f32, 2>>;
@group(1) @binding(0) var<uniform> step: Step;
var<immediate> gain: f32;
@compute @workgroup_size(8, 4) fn main() {
  particles.count = arrayLength(&particles.items) + arrayLength(&weights);
  particles.items[0].mass = gain * step.dt * step.turn[1].y;
}
--- pipeline: {"immediates": {"index": 35}}
--- text
#version 310 es
precision highp float;
precision highp int;

layout(local_size_x = 8, local_size_y = 4, local_size_z = 1) in;

struct Particle_ {
  vec3 position_;
  float mass_;
  mat3x2 spin_;
};

layout(std430, binding = 0) buffer storage0 {
  uint count_;
  Particle_ items_[];
} particles_;

layout(std430, binding = 1) readonly buffer storage1 {
  float data[][2];
} weights_;

layout(std140, binding = 0) uniform uniform0 {
  uvec4 data[2];
} step_;

layout(std140, binding = 35) uniform uniform35 {
  uvec4 data[1];
} gain_;

void main_() {
  particles_.count_ = uint(particles_.items_.length()) + uint(weights_.data.length());
  particles_.items_[0].mass_ = uintBitsToFloat(gain_.data[0].x) * uintBitsToFloat(step_.data[0].x) * uintBitsToFloat(step_.data[1].y);
}

void main() {
  main_();
}
--- version: 310

=== @size and @align become padding that values do not have
struct Inner { @size(12) a: f32, @align(32) b: vec2f }
struct Outer { first: u32, inner: array<Inner, 2>, last: vec3f }
@group(0) @binding(0) var<storage, read_write> outer: Outer;
@compute @workgroup_size(1) fn main() {
  let copy = outer.inner[0];
  outer.inner[1] = copy;
}
--- text
#version 310 es
precision highp float;
precision highp int;

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

struct Inner_layout_ {
  float a_;
  uint padding_at_4[7];
  vec2 b_;
  uint padding_at_40[6];
};

layout(std430, binding = 0) buffer storage0 {
  uint first_;
  uint padding_at_4[7];
  Inner_layout_ inner_[2];
  vec3 last_;
} outer_;

struct Inner_ {
  float a_;
  vec2 b_;
};

void main_() {
  Inner_ copy_ = Inner_(outer_.inner_[0].a_, outer_.inner_[0].b_);
  outer_.inner_[1].a_ = copy_.a_;
  outer_.inner_[1].b_ = copy_.b_;
}

void main() {
  main_();
}

=== a barrier makes the buffers and images that it orders coherent
@group(0) @binding(0) var<storage, read_write> data: u32;
@group(0) @binding(1) var image: texture_storage_2d<r32uint, read_write>;
@compute @workgroup_size(2) fn main() {
  data = 1;
  storageBarrier();
  textureStore(image, vec2(0), vec4(data));
  textureBarrier();
  workgroupBarrier();
}
--- has
coherent buffer
coherent uniform highp uimage2D
memoryBarrierBuffer();
barrier();
memoryBarrierImage();
barrier();
memoryBarrierShared();
barrier();

=== a local is passed as inout, and shared memory by a copy of the function
@group(0) @binding(0) var<storage, read_write> data: array<u32, 4>;
var<private> own: u32;
fn add(to: ptr<function, u32>, amount: ptr<private, u32>) { *to += *amount; }
fn clear(word: ptr<storage, u32, read_write>) { *word = 0; }
@compute @workgroup_size(1) fn main() {
  var sum = data[0];
  add(&sum, &own);
  clear(&data[sum]);
}
--- text
#version 310 es
precision highp float;
precision highp int;

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer storage0 {
  uint data[4];
} data_;

uint own_ = 0u;

void add_(inout uint to_, uint amount_) {
  to_ += amount_;
}

void clear_(uint index_) {
  data_.data[index_] = 0u;
}

void main_() {
  uint sum_ = data_.data[0];
  add_(sum_, own_);
  clear_(min(sum_, 3u));
}

void main() {
  main_();
}

=== a long zero is made by loops, but in a constant it is spelt
struct Big { few: vec2f, many: array<array<u32, 100>, 3> }
struct Table { scale: f32, zeros: array<vec4f, 17> }
const table = Table(2, array<vec4f, 17>());
var<private> big: Big;
@group(0) @binding(0) var<storage, read_write> i: u32;
@compute @workgroup_size(1) fn main() {
  var local: array<Big, 2>;
  var short: array<u32, 3>;
  var copy = table;
  local[i] = big;
  big = Big();
  i = local[0].many[1][i] + short[i] + u32(copy.zeros[i].x);
}
--- text
#version 310 es
precision highp float;
precision highp int;

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

struct Big_ {
  vec2 few_;
  uint[3][100] many_;
};

Big_ big_;

layout(std430, binding = 0) buffer storage0 {
  uint data;
} i_;

const uint[3] zero_ = uint[3](0u, 0u, 0u);

struct Table_ {
  float scale_;
  vec4[17] zeros_;
};

const vec4[17] zero_2_ = vec4[17](vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0));
const Table_ constant_ = Table_(2.0, zero_2_);

Big_ make_zero_() {
  Big_ zero;
  zero.few_ = vec2(0.0);
  for (int i0 = 0; i0 < 3; i0++) {
    for (int i1 = 0; i1 < 100; i1++) {
      zero.many_[i0][i1] = 0u;
    }
  }
  return zero;
}

void main_() {
  Big_[2] local_;
  for (int i0 = 0; i0 < 2; i0++) {
    local_[i0].few_ = vec2(0.0);
    for (int i1 = 0; i1 < 3; i1++) {
      for (int i2 = 0; i2 < 100; i2++) {
        local_[i0].many_[i1][i2] = 0u;
      }
    }
  }
  uint[3] short_ = zero_;
  Table_ copy_ = constant_;
  local_[min(i_.data, 1u)] = big_;
  big_ = make_zero_();
  i_.data = local_[0].many_[1][min(i_.data, 99u)] + short_[min(i_.data, 2u)] + uint(clamp(copy_.zeros_[min(i_.data, 16u)].x, 0.0, 4294967000.0));
}

void main() {
  big_.few_ = vec2(0.0);
  for (int i0 = 0; i0 < 3; i0++) {
    for (int i1 = 0; i1 < 100; i1++) {
      big_.many_[i0][i1] = 0u;
    }
  }
  main_();
}

=== every atomic
struct Counters { u: atomic<u32>, i: atomic<i32> }
@group(0) @binding(0) var<storage, read_write> c: Counters;
@group(0) @binding(1) var<storage, read_write> out: u32;
@compute @workgroup_size(1) fn main() {
  atomicStore(&c.i, atomicLoad(&c.i));
  out = atomicLoad(&c.u);
  atomicAdd(&c.u, 1);
  atomicSub(&c.u, 2);
  atomicSub(&c.i, -3);
  atomicMin(&c.i, 4);
  atomicMax(&c.i, 5);
  atomicAnd(&c.u, 6);
  atomicOr(&c.u, 7);
  atomicXor(&c.u, 8);
  out = atomicExchange(&c.u, 9);
  out = u32(atomicCompareExchangeWeak(&c.u, 10, 11).exchanged);
}
--- text
#version 310 es
precision highp float;
precision highp int;

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(std430, binding = 0) buffer storage0 {
  uint u_;
  int i_;
} c_;

layout(std430, binding = 1) buffer storage1 {
  uint data;
} out_;

struct Result_ {
  uint old_value_;
  bool exchanged_;
};

void main_() {
  atomicExchange(c_.i_, atomicOr(c_.i_, 0));
  out_.data = atomicOr(c_.u_, 0u);
  atomicAdd(c_.u_, 1u);
  atomicAdd(c_.u_, -2u);
  atomicAdd(c_.i_, -(-3));
  atomicMin(c_.i_, 4);
  atomicMax(c_.i_, 5);
  atomicAnd(c_.u_, 6u);
  atomicOr(c_.u_, 7u);
  atomicXor(c_.u_, 8u);
  out_.data = atomicExchange(c_.u_, 9u);
  uint _1 = atomicCompSwap(c_.u_, 10u, 11u);
  out_.data = uint(Result_(_1, _1 == 10u).exchanged_);
}

void main() {
  main_();
}
