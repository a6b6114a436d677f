What the SPIR-V must say where running it would not show. test/gpu/ checks what it computes.

=== decorations follow from use
@group(0) @binding(0) var<storage, read_write> only_read: u32;
@group(0) @binding(1) var<storage, read_write> only_written: u32;
@compute @workgroup_size(1) fn main() { only_written = only_read; }
--- pipeline: {"emitDebugNames": true}
--- spirv
%only_read NonWritable
%only_written NonReadable
! Coherent

=== a barrier makes its own kind of memory coherent
@group(0) @binding(0) var<storage, read_write> data: u32;
@group(0) @binding(1) var image: texture_storage_2d<r32uint, read_write>;
@compute @workgroup_size(2) fn main() { data++; storageBarrier(); textureStore(image, vec2(0), vec4(data)); }
--- pipeline: {"emitDebugNames": true}
--- spirv
%data Coherent
! %image Coherent

=== marks
@group(0) @binding(0) var<storage, read_write> data: u32;
@group(0) @binding(1) var image: texture_storage_2d<r8uint, read_write>;
@compute @workgroup_size(1) fn main() { textureStore(image, vec2(0), textureLoad(image, vec2(data))); }
--- pipeline
{"emitDebugNames": true, "bindings": {"marks": [
  {"at": {"group": 0, "binding": 0}, "volatile": true, "aliased": true},
  {"at": {"group": 0, "binding": 1}, "formatless": true}]}}
--- spirv
StorageImageReadWithoutFormat
StorageImageWriteWithoutFormat
%data Volatile
%data Aliased
! ExtendedFormats

=== a signed remainder avoids OpSRem, and a float one OpFMod
var<private> i: i32;
var<private> x: f32;
@fragment fn main() { i %= i; x %= x; }
--- spirv
OpSDiv
OpFRem
! OpSRem|OpSMod|OpFMod

=== loops that provably end get no counter
@group(0) @binding(0) var<storage, read_write> n: u32;
@compute @workgroup_size(1) fn main() {
  for (var i = 0u; i < n; i++) {}
  for (var i = 9; i >= 0; i -= 3) {}
  for (var i = 0u; i <= n % 100; i = i + 4) {}
}
--- spirv
! v2uint

=== one that may wrap at its limit gets one
@group(0) @binding(0) var<storage, read_write> n: u32;
@compute @workgroup_size(1) fn main() { for (var i = 0u; i <= n; i++) {} }
--- spirv
OpIAdd %v2uint

=== so does one that may step over its limit
@group(0) @binding(0) var<storage, read_write> n: u32;
@compute @workgroup_size(1) fn main() { for (var i = 0u; i < n; i += 2) {} }
--- spirv
OpIAdd %v2uint

=== and one whose body changes the counter
fn reset(p: ptr<function, u32>) { *p = 0; }
@compute @workgroup_size(1) fn main() { for (var i = 0u; i < 4; i++) { reset(&i); } }
--- spirv
OpIAdd %v2uint

=== indices that are proved in range are not clamped
var<private> a: array<u32, 8>;
@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) lane: u32) {
  for (var i = 0; i < 4; i++) { a[2 * i + 1] = a[a[lane] & 7] / (lane + 1) + (a[0] << lane); }
}
--- spirv
! UMin|OpSelect %uint|uint_31

=== the guarantees can be turned off
var<workgroup> a: array<u32, 8>;
@compute @workgroup_size(1) fn main() { while a[0] > 0 { a[a[1]] = (a[2] / a[3]) << u32(f32(a[4])); } }
--- pipeline
{"disableRobustness": true, "disableWorkgroupInit": true, "disableLoopBounding": true,
 "disableIntegerGuards": true, "disableConversionGuards": true}
--- spirv
! OpExtInst|OpSelect |OpControlBarrier|v2uint|OpBitwiseAnd

=== a constant table has one variable
const table = array(1, 2, 3);
@fragment fn main(@builtin(sample_index) i: u32) -> @location(0) i32 { return table[i] + table[i + 1]; }
--- spirv
OpVariable .* Private
! OpVariable .* Function

=== minus zero is not zero
@fragment fn main() -> @location(0) vec2f { return vec2(0.0, -0.0); }
--- spirv
OpConstant %float 0
OpConstant %float -0

=== one struct serves both sides
struct V { @builtin(position) @invariant p: vec4f, @location(0) @interpolate(flat) i: u32 }
struct In { @location(0) @interpolate(flat) i: u32 }
@vertex fn vs(v: In) -> V { return V(vec4f(), v.i); }
@fragment fn fs(v: V) -> In { return In(v.i); }
--- pipeline: {"emitPointSize": true}
--- spirv
Invariant
BuiltIn PointSize

=== merge blocks that cannot be reached
fn f(c: bool) -> i32 {
  loop { if c { return 1; } else { break; } continuing { loop { if c { break; } else { break; } } } }
  loop { continuing { switch 1 { default { if c { break; } else { break; } } } break if c; } }
  loop { if c { return 2; } }
}
@fragment fn main() { _ = f(true); }

=== from 1.4 the interface lists every global
const table = array(1, 2);
var<private> p: i32;
@group(0) @binding(0) var<uniform> u: i32;
@group(0) @binding(1) var t: texture_2d<f32>;
@fragment fn a() { p = table[u] + i32(textureDimensions(t).x); discard; }
@fragment fn b() { p = table[p] + i32(textureDimensions(t).x); }
--- pipeline: {"spirvVersion": "1.6", "emitDebugNames": true}
--- spirv
OpEntryPoint Fragment .* "a" .*%u.*%t
OpEntryPoint Fragment .* "b" .*%p .*%t
! "b" .*%u

=== a uniform index into a binding array needs no decoration
@group(0) @binding(0) var t: binding_array<texture_2d<f32>, 4>;
@group(0) @binding(1) var<uniform> i: u32;
@fragment fn main() -> @location(0) vec2u { return textureDimensions(t[i]); }
--- spirv
SampledImageArrayDynamicIndexing
! NonUniform

=== a constant index is dynamic in the function that gets the element
@group(0) @binding(0) var t: binding_array<texture_2d<f32>, 4>;
fn size(t: texture_2d<f32>) -> vec2u { return textureDimensions(t); }
@fragment fn main() { _ = size(t[1]); }
--- spirv
SampledImageArrayDynamicIndexing

=== an index that may vary is decorated
@group(0) @binding(0) var t: binding_array<texture_2d<f32>, 4>;
@fragment fn main(@location(0) x: f32) -> @location(0) vec2u { return textureDimensions(t[u32(x)]); }
--- spirv
SampledImageArrayNonUniformIndexing
OpDecorate .* NonUniform

=== SPIR-V needs an entry point
fn f() {}
--- pipeline: {}
--- diagnostics
test.wgsl: error: SPIR-V needs an entry point, and the shader has none
      = help: give a function a '@vertex', '@fragment' or '@compute' attribute
