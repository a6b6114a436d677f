Atomics, subgroups and quads.

=== every atomic operation
@group(0) @binding(0) var<storage, read_write> a: atomic<i32>;
var<workgroup> b: atomic<u32>;
@compute @workgroup_size(1) fn main() {
  atomicStore(&a, atomicLoad(&a));
  atomicAdd(&a, 1);
  atomicSub(&a, 2);
  atomicMin(&a, 3);
  atomicMax(&a, 4);
  atomicAnd(&a, 5);
  atomicOr(&a, 6);
  atomicXor(&a, 7);
  atomicExchange(&a, 8);
  if atomicCompareExchangeWeak(&a, 9, 10).exchanged { atomicCompareExchangeWeak(&b, 11, 12); }
}
--- text

=== atomics of 64 bits need MSL 2.4
enable atomic_vec2u_min_max;
@group(0) @binding(0) var<storage, read_write> a: atomic<vec2u>;
@compute @workgroup_size(1) fn main() { atomicStoreMin(&a, vec2(1, 2)); atomicStoreMax(&a, vec2(3, 4)); }
--- version: 204
--- has
device atomic_ulong& a_;
atomic_min_explicit(&g.a_, as_type<ulong>(uint2(1u, 2u)), memory_order_relaxed);
atomic_max_explicit(&g.a_, as_type<ulong>(uint2(3u, 4u)), memory_order_relaxed);

=== workgroup memory with too many atomics to zero one by one
struct A { a: atomic<u32>, b: array<atomic<i32>, 2>, c: mat2x2f, d: vec2f }
struct B { a: A, b: A, c: A, d: A, e: A, f: A, g: A, h: A }
struct C { a: B, b: B, c: B, d: B, e: B, f: B, g: B, h: B }
struct D { a: C, b: C, c: C, d: C, e: C, f: C, g: C, h: C }
struct E { a: D, b: D, c: D, d: D, e: D, f: D, g: D, h: D }
struct F { a: E, b: E, c: E, d: E, e: E, f: E, g: E, h: E }
var<workgroup> counts: F;
@compute @workgroup_size(1) fn main() { atomicAdd(&counts.a.a.a.a.a.a, 1); }
--- has
atomic_store_explicit(&place, uint(0), memory_order_relaxed);
for (uint i = 0; i < 2u; i++) clear_
place.c_ = float2x2(float(0));
void clear_(threadgroup F_& place) {
clear_(counts_);
threadgroup_barrier(mem_flags::mem_threadgroup);

=== every subgroup and quad operation
enable subgroups;
@group(0) @binding(0) var<storage, read_write> o: u32;
@compute @workgroup_size(64) fn main(@builtin(local_invocation_index) x: u32) {
  o = subgroupAdd(x);
  o = subgroupExclusiveAdd(x);
  o = subgroupInclusiveAdd(x);
  o = subgroupMul(x);
  o = subgroupExclusiveMul(x);
  o = subgroupInclusiveMul(x);
  o = subgroupMin(x) + subgroupMax(x);
  o = subgroupAnd(x) + subgroupOr(x) + subgroupXor(x);
  o = u32(subgroupAll(x > 1)) + u32(subgroupAny(x > 1)) + u32(subgroupElect());
  o = subgroupBallot(x > 1).y;
  o = subgroupBroadcast(x, 3) + subgroupBroadcastFirst(x);
  o = subgroupShuffle(x, x);
  o = subgroupShuffleXor(x, 1);
  o = subgroupShuffleUp(x, 1);
  o = subgroupShuffleDown(x, 1);
  o = quadBroadcast(x, 2);
  o = quadSwapX(x) + quadSwapY(x) + quadSwapDiagonal(x);
}
--- text
