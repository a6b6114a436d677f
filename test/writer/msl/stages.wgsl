Entry points. The attributes are those of the MSL specification's sections 5.2 and 5.4.

=== a vertex stage
enable clip_distances;
enable f16;
struct Out {
  @builtin(position) @invariant position: vec4f,
  @builtin(clip_distances) planes: array<f32, 2>,
  @location(3) @interpolate(flat) id: u32,
  @location(4) shade: vec2h,
}
@vertex fn draw(@location(2) corner: vec4f, @builtin(vertex_index) vertex: u32,
                @builtin(instance_index) instance: u32) -> Out {
  return Out(corner, array(corner.x, corner.y), vertex + instance, vec2h());
}
--- pipeline: {"emitPointSize": true}
--- version: 203
--- text
#include <metal_stdlib>
using namespace metal;

struct Out_ {
  float4 position_;
  array<float, 2> planes_;
  uint id_;
  half2 shade_;
};

struct Inputs {
  float4 corner_ [[attribute(2)]];
};

struct Outputs {
  float4 position_ [[position, invariant]];
  float clip_distances [[clip_distance]] [2];
  uint id_ [[user(locn3)]];
  half2 shade_ [[user(locn4)]];
  float point_size_ [[point_size]];
};

Out_ draw_(float4 corner_, uint vertex_, uint instance_) {
  return Out_{corner_, array<float, 2>{corner_.x, corner_.y}, vertex_ + instance_, half2(0.0h)};
}

vertex Outputs draw(
    Inputs in [[stage_in]],
    uint vertex_index_ [[vertex_id]],
    uint instance_index_ [[instance_id]]) {
  array<float, 2> clip_distances_;
  Outputs out;
  Out_ _1 = draw_(in.corner_, vertex_index_, instance_index_);
  out.position_ = _1.position_;
  clip_distances_ = _1.planes_;
  out.id_ = _1.id_;
  out.shade_ = _1.shade_;
  out.point_size_ = 1.0f;
  out.clip_distances[0] = clip_distances_[0];
  out.clip_distances[1] = clip_distances_[1];
  return out;
}

=== a fragment stage's inputs
enable primitive_index;
enable umber_framebuffer_fetch;
@fragment fn shade(
  @location(0) a: f32,
  @location(1) @interpolate(perspective, centroid) b: f32,
  @location(2) @interpolate(perspective, sample) c: f32,
  @location(3) @interpolate(linear) d: f32,
  @location(4) @interpolate(linear, centroid) e: f32,
  @location(5) @interpolate(linear, sample) f: f32,
  @location(6) @interpolate(flat, either) h: i32,
  @builtin(position) @invariant position: vec4f,
  @builtin(front_facing) front: bool,
  @builtin(primitive_index) primitive: u32,
  @builtin(sample_index) sample: u32,
  @builtin(sample_mask) mask: u32,
  @color(1) below: vec4f,
) {}
--- has
[[user(locn0)]];
[[user(locn1), centroid_perspective]];
[[user(locn2), sample_perspective]];
[[user(locn3), center_no_perspective]];
[[user(locn4), centroid_no_perspective]];
[[user(locn5), sample_no_perspective]];
[[user(locn6), flat]];
fragment void shade(
Inputs in [[stage_in]]
[[position]]
[[front_facing]]
[[primitive_id]]
[[sample_id]]
[[sample_mask]]
[[color(1)]]

=== a fragment stage's outputs, under a fixed sample mask
enable dual_source_blending;
struct Out {
  @location(0) @blend_src(0) color: vec4f,
  @location(0) @blend_src(1) weight: vec4f,
  @builtin(frag_depth) depth: f32,
  @builtin(sample_mask) mask: u32,
}
@fragment fn shade() -> Out { return Out(); }
--- pipeline: {"sampleMask": 5}
--- text
#include <metal_stdlib>
using namespace metal;

struct Out_ {
  float4 color_;
  float4 weight_;
  float depth_;
  uint mask_;
};

struct Outputs {
  float4 color_ [[color(0), index(0)]];
  float4 weight_ [[color(0), index(1)]];
  float frag_depth_ [[depth(any)]];
  uint sample_mask_ [[sample_mask]];
};

Out_ shade_() {
  return Out_{};
}

fragment Outputs shade() {
  Outputs out;
  Out_ _1 = shade_();
  out.color_ = _1.color_;
  out.weight_ = _1.weight_;
  out.frag_depth_ = _1.depth_;
  out.sample_mask_ = _1.mask_ & 5u;
  return out;
}

=== a fixed sample mask alone
@fragment fn shade() {}
--- pipeline: {"sampleMask": 5}
--- has
[[sample_mask]];
 = 5u;

=== a depth that only grows
@fragment fn shade() -> @builtin(frag_depth, greater) f32 { return 1; }
--- has
[[depth(greater)]]

=== a depth that only shrinks
@fragment fn shade() -> @builtin(frag_depth, less) f32 { return 0; }
--- has
[[depth(less)]]

=== a compute stage
enable subgroups;
@compute @workgroup_size(4, 2, 8) fn run(
  @builtin(local_invocation_id) a: vec3u,
  @builtin(local_invocation_index) b: u32,
  @builtin(global_invocation_id) c: vec3u,
  @builtin(workgroup_id) d: vec3u,
  @builtin(num_workgroups) e: vec3u,
  @builtin(subgroup_size) f: u32,
  @builtin(subgroup_invocation_id) h: u32,
  @builtin(subgroup_id) i: u32,
  @builtin(num_subgroups) j: u32,
) { workgroupBarrier(); storageBarrier(); textureBarrier(); }
--- text
#include <metal_stdlib>
using namespace metal;

void run_(uint3 a_, uint b_, uint3 c_, uint3 d_, uint3 e_, uint f_, uint h_, uint i_, uint j_) {
  threadgroup_barrier(mem_flags::mem_threadgroup);
  threadgroup_barrier(mem_flags::mem_device);
  threadgroup_barrier(mem_flags::mem_texture);
}

[[max_total_threads_per_threadgroup(64)]]
kernel void run(
    uint3 local_invocation_id_ [[thread_position_in_threadgroup]],
    uint local_invocation_index_ [[thread_index_in_threadgroup]],
    uint3 global_invocation_id_ [[thread_position_in_grid]],
    uint3 workgroup_id_ [[threadgroup_position_in_grid]],
    uint3 num_workgroups_ [[threadgroups_per_grid]],
    uint subgroup_size_ [[threads_per_simdgroup]],
    uint subgroup_invocation_id_ [[thread_index_in_simdgroup]],
    uint subgroup_id_ [[simdgroup_index_in_threadgroup]],
    uint num_subgroups_ [[simdgroups_per_threadgroup]]) {
  run_(local_invocation_id_, local_invocation_index_, global_invocation_id_, workgroup_id_, num_workgroups_, subgroup_size_, subgroup_invocation_id_, subgroup_id_, num_subgroups_);
}

=== a subgroup's size cannot be chosen
enable subgroups, subgroup_size_control;
@compute @workgroup_size(32) @subgroup_size(32) fn run() {}
--- diagnostics
test.wgsl:2:52: error: MSL has no way to choose the size of a subgroup: remove @subgroup_size
    2 | @compute @workgroup_size(32) @subgroup_size(32) fn run() {}
      |                                                    ^^^

=== a ninth color attachment
struct Out { @location(7) last: f32, @location(8) beyond: f32 }
@fragment fn shade() -> Out { return Out(); }
--- diagnostics
test.wgsl:1:51: error: MSL has no color attachment 8: the last is 7
    1 | struct Out { @location(7) last: f32, @location(8) beyond: f32 }
      |                                                   ^^^^^^

=== a vertex attribute beyond Metal's last
@vertex fn draw(@location(30) last: vec4f, @location(31) beyond: vec4f) -> @builtin(position) vec4f {
  return last + beyond;
}
--- diagnostics
test.wgsl:1:58: error: MSL has no vertex attribute 31: the last is 30
    1 | @vertex fn draw(@location(30) last: vec4f, @location(31) beyond: vec4f) -> @builtin(position) vec4f {
      |                                                          ^^^^^^
