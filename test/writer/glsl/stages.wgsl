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
#version 310 es
#extension GL_EXT_clip_cull_distance : require
precision highp float;
precision highp int;

layout(location = 2) in vec4 attribute2;

layout(std140, binding = 0) uniform vs_uniform0 {
  uvec4 data[1];
} host_values_;

invariant gl_Position;
out float gl_ClipDistance[2];
layout(location = 3) flat out uvec2 varying3;
layout(location = 1) centroid out vec2 varying1;

struct Out_ {
  vec4 position_;
  float[2] clip_;
  uvec2 ids_;
  vec2 uv_;
};

Out_ main_(vec4 at_, uint v_, uint i_) {
  return Out_(at_, float[2](at_.x, at_.y), uvec2(v_, i_), at_.xy);
}

void main() {
  Out_ _1 = main_(attribute2, uint(gl_VertexID) + host_values_.data[0].x, uint(gl_InstanceID) + host_values_.data[0].y);
  vec4 _2 = _1.position_;
  float _3 = _2.w;
  gl_Position = vec4(_2.x, -_2.y, _2.z * 2.0 - _3, _3);
  gl_ClipDistance = _1.clip_;
  varying3 = _1.ids_;
  varying1 = _1.uv_;
}

=== flipY undoes the flip
@vertex fn main(@location(0) at: vec4f) -> @builtin(position) vec4f { return at; }
--- pipeline: {"flipY": true, "emitPointSize": true}
--- text
#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in vec4 attribute0;

vec4 main_(vec4 at_) {
  return at_;
}

void main() {
  vec4 _1 = main_(attribute0);
  float _2 = _1.w;
  gl_Position = vec4(_1.x, _1.y, _1.z * 2.0 - _2, _2);
  gl_PointSize = 1.0;
}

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
#version 310 es
#extension GL_EXT_blend_func_extended : require
#extension GL_EXT_conservative_depth : enable
#extension GL_EXT_geometry_shader : require
precision highp float;
precision highp int;

layout(location = 3) flat in uvec2 varying3;
layout(location = 0, index = 0) out vec4 color0;
layout(location = 0, index = 1) out vec4 second_color0;

#ifdef GL_EXT_conservative_depth
layout(depth_greater) out float gl_FragDepth;
#endif

struct Out_ {
  vec4 a_;
  vec4 b_;
  float depth_;
};

Out_ main_(vec4 at_, bool is_front_, uint primitive_, uvec2 ids_) {
  return Out_(at_, vec4(float(is_front_), float(primitive_), vec2(ids_)), fwidth(at_.x));
}

void main() {
  Out_ _1 = main_(gl_FragCoord, gl_FrontFacing, uint(gl_PrimitiveID), varying3);
  color0 = _1.a_;
  second_color0 = _1.b_;
  gl_FragDepth = _1.depth_;
}

=== a fragment stage, with what only desktop GLSL has
@fragment fn main(@builtin(sample_index) i: u32, @builtin(sample_mask) mask: u32,
                  @location(0) @interpolate(linear, sample) x: f32) -> @builtin(sample_mask) u32 {
  return select(mask, i, dpdxFine(x) > dpdyCoarse(x) + fwidth(x));
}
--- pipeline: {"glslDesktop": true}
--- text
#version 450 core

layout(location = 0) noperspective sample in float varying0;

uint main_(uint i_, uint mask_, float x_) {
  bool _1 = dFdxFine(x_) > dFdyCoarse(x_) + fwidth(x_);
  return _1 ? i_ : mask_;
}

void main() {
  gl_SampleMask[0] = int(main_(uint(gl_SampleID), uint(gl_SampleMaskIn[0]), varying0));
}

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
