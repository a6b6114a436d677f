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
#include <metal_stdlib>
using namespace metal;

int compare_exchange_(device atomic_int* place, int expected, int value) {
  int old = expected;
  while (!atomic_compare_exchange_weak_explicit(place, &old, value, memory_order_relaxed,
                                                memory_order_relaxed) && old == expected) {}
  return old;
}

struct Result_ {
  int old_value_;
  bool exchanged_;
};

uint compare_exchange_2_(threadgroup atomic_uint* place, uint expected, uint value) {
  uint old = expected;
  while (!atomic_compare_exchange_weak_explicit(place, &old, value, memory_order_relaxed,
                                                memory_order_relaxed) && old == expected) {}
  return old;
}

struct Globals {
  device atomic_int& a_;
  threadgroup atomic_uint& b_;
};

void main_2_(thread Globals& g) {
  atomic_store_explicit(&g.a_, atomic_load_explicit(&g.a_, memory_order_relaxed), memory_order_relaxed);
  atomic_fetch_add_explicit(&g.a_, 1, memory_order_relaxed);
  atomic_fetch_sub_explicit(&g.a_, 2, memory_order_relaxed);
  atomic_fetch_min_explicit(&g.a_, 3, memory_order_relaxed);
  atomic_fetch_max_explicit(&g.a_, 4, memory_order_relaxed);
  atomic_fetch_and_explicit(&g.a_, 5, memory_order_relaxed);
  atomic_fetch_or_explicit(&g.a_, 6, memory_order_relaxed);
  atomic_fetch_xor_explicit(&g.a_, 7, memory_order_relaxed);
  atomic_exchange_explicit(&g.a_, 8, memory_order_relaxed);
  int _1 = compare_exchange_(&g.a_, 9, 10);
  if (Result_{_1, _1 == 9}.exchanged_) {
    compare_exchange_2_(&g.b_, 11u, 12u);
  }
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_(
    device atomic_int& a_ [[buffer(0)]],
    uint local_invocation_index_ [[thread_index_in_threadgroup]]) {
  threadgroup atomic_uint b_;
  Globals g{a_, b_};
  atomic_exchange_explicit(&b_, 0u, memory_order_relaxed);
  threadgroup_barrier(mem_flags::mem_threadgroup);
  main_2_(g);
}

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
#include <metal_stdlib>
using namespace metal;

uint4 ballot_(bool vote, uint size) {
  ulong votes = ulong(simd_ballot(vote)) & (~0ul >> (64u - size));
  return uint4(as_type<uint2>(votes), 0u, 0u);
}

struct Globals {
  device uint& o_;
  thread uint& last_lane_;
  thread uint& own_lane_;
  uint subgroup_size;
};

void main_2_(thread Globals& g, uint x_) {
  g.o_ = simd_sum(x_);
  g.o_ = simd_prefix_exclusive_sum(x_);
  g.o_ = simd_prefix_inclusive_sum(x_);
  g.o_ = simd_product(x_);
  g.o_ = simd_prefix_exclusive_product(x_);
  g.o_ = simd_prefix_inclusive_product(x_);
  g.o_ = simd_min(x_) + simd_max(x_);
  g.o_ = simd_and(x_) + simd_or(x_) + simd_xor(x_);
  g.o_ = uint(simd_all(x_ > 1u)) + uint(simd_any(x_ > 1u)) + uint(simd_is_first());
  g.o_ = ballot_(x_ > 1u, g.subgroup_size).y;
  g.o_ = simd_broadcast(x_, ushort(3u)) + simd_broadcast_first(x_);
  g.o_ = simd_shuffle(x_, ushort(x_ & g.last_lane_));
  g.o_ = simd_shuffle(x_, ushort((g.own_lane_ ^ 1u) & g.last_lane_));
  g.o_ = simd_shuffle(x_, ushort((g.own_lane_ - 1u) & g.last_lane_));
  g.o_ = simd_shuffle(x_, ushort((g.own_lane_ + 1u) & g.last_lane_));
  g.o_ = quad_broadcast(x_, ushort(2u));
  g.o_ = quad_shuffle_xor(x_, ushort(1)) + quad_shuffle_xor(x_, ushort(2)) + quad_shuffle_xor(x_, ushort(3));
}

[[max_total_threads_per_threadgroup(64)]]
kernel void main_(
    device uint& o_ [[buffer(0)]],
    uint subgroup_size_ [[threads_per_simdgroup]],
    uint subgroup_invocation_id_ [[thread_index_in_simdgroup]],
    uint local_invocation_index_ [[thread_index_in_threadgroup]]) {
  uint last_lane_ = 0u;
  uint own_lane_ = 0u;
  Globals g{o_, last_lane_, own_lane_, subgroup_size_};
  last_lane_ = subgroup_size_ - 1u;
  own_lane_ = subgroup_invocation_id_;
  main_2_(g, local_invocation_index_);
}
