Inputs, outputs and clip space.

=== a vertex stage converts clip space, and adds the host's first vertex and instance
enable clip_distances;
struct Out {
  @builtin(position) @invariant position: vec4f,
  @builtin(clip_distances) clip: array<f32, 2>,
  @location(3) @interpolate(flat) ids: vec2u,
  @location(1) @interpolate(perspective, centroid) uv: vec2f,
}
@vertex fn main(@location(2) at: vec4f, @builtin(vertex_index) v: u32,
                @builtin(instance_index) i: u32) -> Out {
  return Out(at, array(at.x, at.y), vec2(v, i), at.xy);
}
--- text

=== flipY undoes the flip
@vertex fn main(@location(0) at: vec4f) -> @builtin(position) vec4f { return at; }
--- pipeline: {"flipY": true, "emitPointSize": true}
--- text

=== a fragment stage, with each of ES's extensions
enable dual_source_blending, primitive_index;
struct Out {
  @location(0) @blend_src(0) a: vec4f,
  @location(0) @blend_src(1) b: vec4f,
  @builtin(frag_depth, greater) depth: f32,
}
@fragment fn main(@builtin(position) at: vec4f, @builtin(front_facing) is_front: bool,
                  @builtin(primitive_index) primitive: u32,
                  @location(3) @interpolate(flat) ids: vec2u) -> Out {
  return Out(at, vec4(f32(is_front), f32(primitive), vec2f(ids)), fwidthCoarse(at.x));
}
--- text

=== a fragment stage, with what only desktop GLSL has
@fragment fn main(@builtin(sample_index) i: u32, @builtin(sample_mask) mask: u32,
                  @location(0) @interpolate(linear, sample) x: f32) -> @builtin(sample_mask) u32 {
  return select(mask, i, dpdxFine(x) > dpdyCoarse(x) + fwidth(x));
}
--- pipeline: {"glslDesktop": true}
--- text

=== a compute stage's built-in values
@group(0) @binding(0) var<storage, read_write> out: vec3u;
@compute @workgroup_size(2, 3, 4) fn main(
  @builtin(local_invocation_id) a: vec3u, @builtin(local_invocation_index) b: u32,
  @builtin(global_invocation_id) c: vec3u, @builtin(workgroup_id) d: vec3u,
  @builtin(num_workgroups) e: vec3u) {
  out = a + b + c + d + e;
}
--- has
layout(local_size_x = 2, local_size_y = 3, local_size_z = 4) in;
gl_LocalInvocationID
gl_LocalInvocationIndex
gl_GlobalInvocationID
gl_WorkGroupID
gl_NumWorkGroups
