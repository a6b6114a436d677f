What real drivers need of the SPIR-V: first always, and then with each workaround. Each workaround's
shader is also compiled without it, to show the pattern. test/gpu/cases/language/workarounds.shader_test
checks that the values stay the same.

=== a function has one exit
fn f(i: u32) -> u32 { loop { if i < 3 { return 1; } if i > 5 { break; } } return 2; }
@fragment fn main(@builtin(sample_index) i: u32) -> @location(0) u32 { return f(i); }
--- pipeline: {"emitDebugNames": true}
--- spirv
%f = OpFunction
OpReturnValue [^ ]*[[:space:]]*OpFunctionEnd
! OpUnreachable|OpReturn(Value [^ ]*)?[[:space:]]*%[^ ]* = OpLabel

=== the strongest reconvergence on offer is asked for
@compute @workgroup_size(1) fn main() {}
--- pipeline: {"device": {"shaderMaximalReconvergence": true, "shaderSubgroupUniformControlFlow": true}}
--- spirv
SPV_KHR_maximal_reconvergence
MaximallyReconvergesKHR
! SubgroupUniformControlFlow

=== or else uniform control flow
@compute @workgroup_size(1) fn main() {}
--- pipeline: {"device": {"shaderSubgroupUniformControlFlow": true}}
--- spirv
SubgroupUniformControlFlowKHR

=== the Vulkan memory model marks each access, and not the variable
@group(0) @binding(0) var<storage, read_write> data: u32;
@group(0) @binding(1) var<storage, read_write> count: atomic<u32>;
@group(0) @binding(2) var image: texture_storage_2d<r32uint, read_write>;
var<workgroup> w: u32;
@compute @workgroup_size(2) fn main() {
  data = w;
  storageBarrier();
  textureStore(image, vec2(0), vec4(atomicAdd(&count, 1)));
  textureBarrier();
}
--- pipeline: {"device": {"vulkanMemoryModel": true}}
--- spirv
OpMemoryModel Logical Vulkan
OpLoad %uint .* NonPrivatePointer
OpStore .* NonPrivatePointer
OpControlBarrier %uint_2 %uint_2 %uint_24648
OpAtomicIAdd %uint [^ ]* %uint_5
OpImageWrite .* NonPrivateTexel
! Coherent

=== a shuffle's lane is masked
enable subgroups;
@group(0) @binding(0) var<storage, read_write> n: u32;
@compute @workgroup_size(64) fn main() { n = subgroupShuffle(n, n); }
--- spirv
BuiltIn SubgroupSize
OpBitwiseAnd
OpGroupNonUniformShuffle

=== a depth texture's type is that of any other
@group(0) @binding(0) var depth: texture_depth_2d;
@group(0) @binding(1) var color: texture_2d<f32>;
@fragment fn main() -> @location(0) vec2u { return textureDimensions(depth) + textureDimensions(color); }
--- spirv
OpTypeImage %float 2D 0
! OpTypeImage %float 2D [12]

=== a uniform's vector is loaded whole, through one access chain
struct U { m: mat4x4f, v: vec4f }
@group(0) @binding(0) var<uniform> u: U;
@group(0) @binding(1) var<uniform> narrow: mat2x2f;
@fragment fn main(@builtin(sample_index) i: u32) -> @location(0) f32 { return u.v.y + u.m[i][i] + narrow[i].x; }
--- spirv
! _ptr_Uniform_float|_ptr_Uniform_uint|_ptr_Uniform_mat

=== signed arithmetic is unsigned
@group(0) @binding(0) var<storage, read_write> n: vec2i;
@compute @workgroup_size(1) fn main() { n = abs(-(n * n + n - 1)) << vec2(3); n.x = dot(n, n) % n.y; }
--- spirv
! Op(IAdd|ISub|IMul|SNegate|ShiftLeftLogical) %(v2)?int|SAbs

=== quantizeToF16 goes by component
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { return quantizeToF16(v); }
--- spirv
OpQuantizeToF16 %float
! OpQuantizeToF16 %v

=== workgroup atomics are zeroed by an exchange
var<workgroup> counts: array<atomic<i32>, 9>;
@compute @workgroup_size(4) fn main() { atomicAdd(&counts[0], 1); }
--- spirv
OpAtomicExchange
OpControlBarrier
! OpAtomicStore

=== before SPIR-V 1.3 a storage buffer is a BufferBlock
enable f16;
struct S { a: f16 }
@group(0) @binding(0) var<storage, read_write> written: S;
@group(0) @binding(1) var<uniform> given: S;
@compute @workgroup_size(1) fn main() { written = given; }
--- pipeline: {"spirvVersion": "1.0"}
--- spirv
Version: 1.0
SPV_KHR_16bit_storage
BufferBlock
! Variable .* StorageBuffer

=== subgroups need SPIR-V 1.3
enable subgroups;
@fragment fn main() -> @location(0) f32 { return subgroupAdd(1f); }
--- pipeline: {"spirvVersion": "1.2"}
--- diagnostics
test.wgsl:2:50: error: the 'subgroups' feature needs SPIR-V 1.3, but the pipeline asks for 1.2
    2 | @fragment fn main() -> @location(0) f32 { return subgroupAdd(1f); }
      |                                                  ^^^^^^^^^^^^^^^
      = help: ask for SPIR-V 1.3 or later, which needs Vulkan 1.1

=== a feature that the device lacks is an error at its first use
enable f16;
@fragment fn main(@location(0) x: f32, @builtin(sample_index) i: u32) -> @location(0) f32 {
  return f32(f16(x));
}
--- pipeline: {"onlyDeviceFeatures": true, "device": {"sampleRateShading": true}}
--- diagnostics
test.wgsl:3:14: error: this needs the Vulkan feature 'shaderFloat16', which the device does not offer
    3 |   return f32(f16(x));
      |              ^^^^^^

=== the entry point can take another name
@fragment fn shade() {}
--- pipeline: {"emittedName": "main"}
--- spirv
OpEntryPoint Fragment [^ ]* "main"

=== a vertex stage outputs only what the fragment stage reads
struct V { @builtin(position) p: vec4f, @location(0) a: f32, @location(1) b: f32 }
@vertex fn main() -> V { return V(); }
--- pipeline: {"fragmentInputs": [1]}
--- spirv
Location 1
! Location 0

=== without pass-matrix-by-pointer
fn f(m: mat2x2f) -> vec2f { return m[1]; }
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { return f(mat2x2(v.xy, v.zw)).xyxy; }
--- spirv
OpFunctionParameter %mat

=== pass-matrix-by-pointer
fn f(m: mat2x2f) -> vec2f { return m[1]; }
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { return f(mat2x2(v.xy, v.zw)).xyxy; }
--- pipeline: {"workarounds": ["pass-matrix-by-pointer"]}
--- spirv
OpFunctionParameter %_ptr_Function_mat
! OpFunctionParameter %mat

=== without scalarize-min-max-clamp
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { return clamp(min(v, v.yzwx), max(v, v.wzyx), saturate(v)); }
--- spirv
OpExtInst %v4float

=== scalarize-min-max-clamp
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { return clamp(min(v, v.yzwx), max(v, v.wzyx), saturate(v)); }
--- pipeline: {"workarounds": ["scalarize-min-max-clamp"]}
--- spirv
OpExtInst %float
! OpExtInst %v4float

=== without gather-compare-2d
@group(0) @binding(0) var t: texture_depth_2d;
@group(0) @binding(1) var s: sampler_comparison;
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { return v * textureSampleCompare(t, s, v.xy, v.z) * textureSampleCompareLevel(t, s, v.xy, v.z); }
--- spirv
OpImageSampleDref

=== gather-compare-2d
@group(0) @binding(0) var t: texture_depth_2d;
@group(0) @binding(1) var s: sampler_comparison;
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { return v * textureSampleCompare(t, s, v.xy, v.z) * textureSampleCompareLevel(t, s, v.xy, v.z); }
--- pipeline: {"workarounds": ["gather-compare-2d"]}
--- spirv
OpImageDrefGather
! OpImageSampleDref

=== without gather-compare-cube-array
@group(0) @binding(0) var t: texture_depth_cube_array;
@group(0) @binding(1) var s: sampler_comparison;
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { return v * textureSampleCompare(t, s, v.xyz, 1, v.w); }
--- spirv
OpImageSampleDref

=== gather-compare-cube-array
@group(0) @binding(0) var t: texture_depth_cube_array;
@group(0) @binding(1) var s: sampler_comparison;
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { return v * textureSampleCompare(t, s, v.xyz, 1, v.w); }
--- pipeline: {"workarounds": ["gather-compare-cube-array"]}
--- spirv
OpImageDrefGather
! OpImageSampleDref

=== without expand-4x8-norm
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { return unpack4x8snorm(pack4x8unorm(v)) + unpack4x8unorm(pack4x8snorm(v)); }
--- spirv
norm4x8

=== expand-4x8-norm
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { return unpack4x8snorm(pack4x8unorm(v)) + unpack4x8unorm(pack4x8snorm(v)); }
--- pipeline: {"workarounds": ["expand-4x8-norm"]}
--- spirv
OpShiftLeftLogical
! norm4x8

=== without zero-workgroup-by-stores
var<workgroup> w: u32;
@compute @workgroup_size(2) fn main() { w++; }
--- pipeline: {"device": {"shaderZeroInitializeWorkgroupMemory": true}}
--- spirv
OpVariable .* Workgroup %

=== zero-workgroup-by-stores
var<workgroup> w: u32;
@compute @workgroup_size(2) fn main() { w++; }
--- pipeline: {"workarounds": ["zero-workgroup-by-stores"], "device": {"shaderZeroInitializeWorkgroupMemory": true}}
--- spirv
OpControlBarrier
! OpVariable .* Workgroup %

=== without switch-as-if
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { var r = v; switch i32(v.x) { case 1, 900000 { r *= 2; } default {} } return r; }
--- spirv
OpSwitch .* 900000

=== switch-as-if
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { var r = v; switch i32(v.x) { case 1, 900000 { r *= 2; } default {} } return r; }
--- pipeline: {"workarounds": ["switch-as-if"]}
--- spirv
OpIEqual
! OpSwitch .* 900000

=== without float-sign-by-bits
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { return abs(v) * -v; }
--- spirv
FAbs|OpFNegate

=== float-sign-by-bits
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { return abs(v) * -v; }
--- pipeline: {"workarounds": ["float-sign-by-bits"]}
--- spirv
OpBitwiseXor
! FAbs|OpFNegate

=== without scalar-length-as-abs
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { return v * length(v.x) * distance(v.y, v.z); }
--- spirv
 Length| Distance

=== scalar-length-as-abs
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { return v * length(v.x) * distance(v.y, v.z); }
--- pipeline: {"workarounds": ["scalar-length-as-abs"]}
--- spirv
FAbs
!  Length| Distance

=== without collapse-subgroup-min-max
enable subgroups;
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { let least = subgroupMin(v); return subgroupMax(least); }
--- spirv
OpGroupNonUniformFMax

=== collapse-subgroup-min-max
enable subgroups;
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { let least = subgroupMin(v); return subgroupMax(least); }
--- pipeline: {"workarounds": ["collapse-subgroup-min-max"]}
--- spirv
OpGroupNonUniformFMin
! OpGroupNonUniformFMax

=== without f16-saturate-as-min-max
enable f16;
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { return vec4f(saturate(vec4h(v))); }
--- spirv
NClamp

=== f16-saturate-as-min-max
enable f16;
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { return vec4f(saturate(vec4h(v))); }
--- pipeline: {"workarounds": ["f16-saturate-as-min-max"]}
--- spirv
FMin
! NClamp

=== without f16-broadcast-as-u32
enable f16, subgroups;
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { return vec4f(subgroupBroadcast(vec4h(v), 1)); }
--- spirv
OpGroupNonUniformBroadcast %v4half

=== f16-broadcast-as-u32
enable f16, subgroups;
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { return vec4f(subgroupBroadcast(vec4h(v), 1)); }
--- pipeline: {"workarounds": ["f16-broadcast-as-u32"]}
--- spirv
OpGroupNonUniformBroadcast %v4uint
! OpGroupNonUniformBroadcast %v4half

=== without workgroup-store-as-exchange
var<workgroup> w: atomic<u32>;
@compute @workgroup_size(2) fn main() { atomicStore(&w, 7); }
--- spirv
OpAtomicStore

=== workgroup-store-as-exchange
var<workgroup> w: atomic<u32>;
@compute @workgroup_size(2) fn main() { atomicStore(&w, 7); }
--- pipeline: {"workarounds": ["workgroup-store-as-exchange"]}
--- spirv
OpAtomicExchange .* %uint_7
! OpAtomicStore

=== without unsigned-compare-with-one
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { let u = vec4u(v); return vec4f(vec4(u.x == 0, 0 != u.y, bool(u.z), true)); }
--- spirv
OpIEqual|OpINotEqual

=== unsigned-compare-with-one
@fragment fn main(@location(0) v: vec4f) -> @location(0) vec4f { let u = vec4u(v); return vec4f(vec4(u.x == 0, 0 != u.y, bool(u.z), true)); }
--- pipeline: {"workarounds": ["unsigned-compare-with-one"]}
--- spirv
OpULessThan
! OpIEqual|OpINotEqual
