Entry points. The attributes are those of the MSL specification's "Attributes to Locate Per-Vertex
Inputs", "Attributes for Built-in Variables" and "Sampling and Interpolation Attributes".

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

=== a subgroup's size cannot be chosen
enable subgroups, subgroup_size_control;
@compute @workgroup_size(32) @subgroup_size(32) fn run() {}
--- diagnostics
