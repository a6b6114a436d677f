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
