Signatures, system values, and Direct3D's fixed limits.

=== locations come in order, and then the builtins
enable clip_distances;
struct V {
  @builtin(clip_distances) clip: array<f32, 6>,
  @location(3) @interpolate(flat) id: u32,
  @builtin(position) @invariant position: vec4f,
  @location(1) @interpolate(linear, centroid) a: f32,
  @location(2) @interpolate(perspective, sample) b: vec2f,
}
@vertex fn main(@location(7) far: f32, @location(2) near: vec2i) -> V { return V(); }
--- has
int2 near_ : TEXCOORD2;
float far_ : TEXCOORD7;
noperspective centroid float a_ : TEXCOORD1;
sample float2 b_ : TEXCOORD2;
nointerpolation uint id_ : TEXCOORD3;
precise float4 position : SV_Position;
float4 clip_distances0 : SV_ClipDistance0;
float2 clip_distances1 : SV_ClipDistance1;
outputs.clip_distances1 = float2(clip_distances[4], clip_distances[5]);

=== outputs that the fragment stage does not take are dropped
struct V { @builtin(position) p: vec4f, @location(0) a: f32, @location(1) b: f32 }
@vertex fn main() -> V { return V(); }
--- pipeline: {"fragmentInputs": [1], "emitPointSize": true}
--- has
TEXCOORD1
! TEXCOORD0
! PSIZE

=== the host adds the first vertex and instance
@vertex fn main(@builtin(instance_index) i: u32, @builtin(vertex_index) v: u32) -> @builtin(position) vec4f {
  return vec4f(f32(v), f32(i), 0, 1);
}
--- pipeline: {"hostValues": {"group": 3, "binding": 9}}
--- has
register(b9, space3)
uint vertex_index : SV_VertexID;
uint instance_index : SV_InstanceID;
inputs.instance_index + host_values_[0].y
inputs.vertex_index + host_values_[0].x

=== a fragment stage's builtins
enable primitive_index;
struct Out { @builtin(sample_mask) mask: u32, @builtin(frag_depth) depth: f32, @location(7) color: vec4i }
@fragment fn main(@builtin(sample_mask) mask: u32, @builtin(sample_index) sample: u32,
                  @builtin(primitive_index) primitive: u32, @builtin(front_facing) front: bool,
                  @builtin(position) @invariant p: vec4f, @location(0) unused: f32) -> Out {
  return Out(mask + sample + primitive, p.w, vec4(i32(front)));
}
--- has
float unused_ : TEXCOORD0;
  float4 position : SV_Position;
bool front_facing : SV_IsFrontFace;
uint primitive_index : SV_PrimitiveID;
uint sample_index : SV_SampleIndex;
uint sample_mask : SV_Coverage;
int4 color_ : SV_Target7;
uint sample_mask : SV_Coverage;
float frag_depth : SV_Depth;
1.0f /
! precise

=== a depth that only falls
@fragment fn main(@builtin(position) p: vec4f) -> @builtin(frag_depth, less) f32 { return p.z / 2; }
--- has
noperspective centroid float4 position : SV_Position;
SV_DepthLessEqual
inputs.position.xy = floor(inputs.position.xy) + 0.5f;

=== a depth that only rises
@fragment fn main() -> @builtin(frag_depth, greater) f32 { return 1; }
--- has
SV_DepthGreaterEqual
Outputs main()

=== two sources
enable dual_source_blending;
struct Out { @location(0) @blend_src(1) b: vec4f, @location(0) @blend_src(0) a: vec4f }
@fragment fn main() -> Out { return Out(); }
--- has
float4 a_ : SV_Target0;
float4 b_ : SV_Target1;

=== f16 travels as f32
enable f16;
@fragment fn main(@location(0) x: vec2h) -> @location(0) f16 { return x.y; }
--- version: 602
--- has
// dxc -HV 2018 -T ps_6_2 -E main -enable-16bit-types
: TEXCOORD0;
! float16_t2 x_ :

=== a compute stage's builtins
enable subgroups, subgroup_size_control;
@group(0) @binding(0) var<storage, read_write> out: vec3u;
@compute @workgroup_size(32, 2, 3) @subgroup_size(32)
fn main(@builtin(workgroup_id) a: vec3u, @builtin(global_invocation_id) b: vec3u,
        @builtin(local_invocation_index) c: u32, @builtin(local_invocation_id) d: vec3u,
        @builtin(num_workgroups) e: vec3u, @builtin(subgroup_size) f: u32,
        @builtin(subgroup_invocation_id) g: u32) {
  out = a + b + c + d + e + f + g;
}
--- pipeline: {"numWorkgroups": {"group": 2, "binding": 1}}
--- version: 606
--- has
-T cs_6_6
register(b1, space2)
uint3 local_invocation_id : SV_GroupThreadID;
uint local_invocation_index : SV_GroupIndex;
uint3 global_invocation_id : SV_DispatchThreadID;
uint3 workgroup_id : SV_GroupID;
[numthreads(32, 2, 3)]
[WaveSize(32)]
WaveGetLaneCount()
WaveGetLaneIndex()

=== no framebuffer fetch
enable umber_framebuffer_fetch;
@fragment fn main(@color(0) below: vec4f) -> @location(0) vec4f { return below; }
--- diagnostics
test.wgsl:2:29: error: HLSL has no framebuffer fetch
    2 | @fragment fn main(@color(0) below: vec4f) -> @location(0) vec4f { return below; }
      |                             ^^^^^

=== no ninth target
@fragment fn main() -> @location(8) vec4f { return vec4f(); }
--- diagnostics
test.wgsl:1:14: error: HLSL has no color output past location 7
    1 | @fragment fn main() -> @location(8) vec4f { return vec4f(); }
      |              ^^^^

=== no workgroup of 1,025
@compute @workgroup_size(41, 25) fn main() {}
--- diagnostics
test.wgsl:1:37: error: HLSL has no workgroup of over 1,024 invocations
    1 | @compute @workgroup_size(41, 25) fn main() {}
      |                                     ^^^^

=== no workgroup that is 65 deep
@compute @workgroup_size(1, 1, 65) fn main() {}
--- diagnostics
test.wgsl:1:39: error: HLSL has no workgroup that is over 64 deep
    1 | @compute @workgroup_size(1, 1, 65) fn main() {}
      |                                       ^^^^

=== the largest workgroup
@compute @workgroup_size(4, 4, 64) fn main() {}
--- has
[numthreads(4, 4, 64)]

=== no subgroup of 2
enable subgroups, subgroup_size_control;
@compute @workgroup_size(2) @subgroup_size(2) fn main() {}
--- diagnostics
test.wgsl:2:50: error: HLSL has no subgroup size outside 4 to 128
    2 | @compute @workgroup_size(2) @subgroup_size(2) fn main() {}
      |                                                  ^^^^

=== an emitted name that is a keyword
@compute @workgroup_size(1) fn main() {}
--- pipeline: {"emittedName": "groupshared"}
--- diagnostics
test.wgsl: error: an entry point cannot be called 'groupshared' in HLSL
      = help: choose an emitted name such as 'groupshared_'
