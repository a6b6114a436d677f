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

=== nor do finite while loops, loops that test with !=, or limits on the left
@group(0) @binding(0) var<uniform> n: u32;
@group(0) @binding(1) var<storage, read_write> a: array<u32>;
@compute @workgroup_size(1) fn main() {
  var i = 0u;
  while i < a[0] { a[1] += i; i++; if i == 5 { continue; } }
  var down = n;
  while down > 0 && a[0] != 3 { down -= 1; }
  for (var j = 0u; j != n; j++) {}
  for (var j = a[2]; j != arrayLength(&a) + 1; j -= 3) {}
  for (var j = 0u; a[0] > j; j++) {}
  for (var j = 0; i32(a[0]) > j; j++) {}
}
--- spirv
! v2uint

=== a while loop whose continue can skip the update gets one
@group(0) @binding(0) var<uniform> n: u32;
@compute @workgroup_size(1) fn main() { var i = 0u; while i < 9 { if n == 1 { continue; } i++; } }
--- spirv
OpIAdd %v2uint

=== so does one whose update is conditional
@group(0) @binding(0) var<uniform> n: u32;
@compute @workgroup_size(1) fn main() { var i = 0u; while i < 9 { if n == 1 { i++; } } }
--- spirv
OpIAdd %v2uint

=== so does a != loop with an even step
@group(0) @binding(0) var<uniform> n: u32;
@compute @workgroup_size(1) fn main() { for (var i = 0u; i != n; i += 2) {} }
--- spirv
OpIAdd %v2uint

=== so does a != loop whose limit can run ahead
@group(0) @binding(0) var<storage, read_write> n: u32;
@compute @workgroup_size(1) fn main() { for (var i = 0u; i != n; i++) { n++; } }
--- spirv
OpIAdd %v2uint

=== so does a != loop whose limit follows the counter
@compute @workgroup_size(1) fn main() { for (var i = 0u; i != i + 1; i++) {} }
--- spirv
OpIAdd %v2uint

=== so does a loop whose limit comes from a division with no guard
@group(0) @binding(0) var<uniform> n: u32;
@compute @workgroup_size(1) fn main() { for (var i = 0u; i <= 100 / n; i++) {} }
--- pipeline: {"disableIntegerGuards": true}
--- spirv
OpIAdd %v2uint

=== so does one that may wrap below a signed limit on the left
@group(0) @binding(0) var<uniform> n: i32;
@compute @workgroup_size(1) fn main() { for (var i = 3; n <= i; i--) {} }
--- spirv
OpIAdd %v2uint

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

=== a division with no guard proves nothing about an index
@group(0) @binding(0) var<storage, read_write> o: array<u32, 4>;
@compute @workgroup_size(1) fn main() { o[(o[1] & 3) / o[2]] = 1; }
--- pipeline: {"disableIntegerGuards": true}
--- spirv
OpUDiv
UMin .* %uint_3

=== nor does a remainder
@group(0) @binding(0) var<storage, read_write> o: array<u32, 4>;
@compute @workgroup_size(1) fn main() { o[o[1] % (o[2] & 3)] = 1; }
--- pipeline: {"disableIntegerGuards": true}
--- spirv
OpUMod
UMin .* %uint_3

=== nor does a shift
@group(0) @binding(0) var<storage, read_write> o: array<u32, 4>;
@compute @workgroup_size(1) fn main() { o[(o[1] & 3) >> o[2]] = 1; }
--- pipeline: {"disableIntegerGuards": true}
--- spirv
OpShiftRightLogical
UMin .* %uint_3

=== with their guards, all three do
@group(0) @binding(0) var<storage, read_write> o: array<u32, 4>;
@compute @workgroup_size(1) fn main() { o[(o[1] & 3) / o[2]] = o[o[1] % (o[2] & 3)] + o[(o[1] & 3) >> o[2]]; }
--- spirv
! UMin

=== robustBufferAccess removes no check
@group(0) @binding(0) var<storage, read_write> tail: array<u32>;
@compute @workgroup_size(1) fn main() { tail[tail[0]] = 1; }
--- pipeline: {"device": {"robustBufferAccess": true}}
--- spirv
OpArrayLength
UMin

=== robustBufferAccess2 removes only that of a run-time length
struct Item { pair: array<u32, 2>, other: u32 }
@group(0) @binding(0) var<storage, read_write> items: array<Item>;
@group(0) @binding(1) var<uniform> rows: array<vec4u, 8>;
@compute @workgroup_size(1) fn main() { let i = items[0].other; items[i].pair[i] = rows[i].x; }
--- pipeline: {"device": {"robustBufferAccess": true, "robustBufferAccess2": true}}
--- spirv
UMin .* %uint_1
UMin .* %uint_7
! OpArrayLength

=== a view is checked even with robustBufferAccess2
@group(0) @binding(0) var<storage, read_write> b: buffer;
@compute @workgroup_size(1) fn main(@builtin(num_workgroups) n: vec3u) { *bufferView<u32>(&b, n.x) = 1; }
--- pipeline: {"device": {"robustBufferAccess2": true}}
--- spirv
OpArrayLength
UMin

=== f16 immediates are words
enable f16;
var<immediate> scale: vec4h;
@fragment fn main() -> @location(0) f32 { return f32(scale.y); }
--- spirv
! StoragePushConstant16|16BitAccess

=== a large struct is copied by one function, however often
struct Row { a: vec3f, b: vec3f, c: vec3f, d: vec3f, e: vec3f, f: vec3f }
struct Big { a: Row, b: Row, c: Row, d: Row, e: Row, f: Row }
@group(0) @binding(0) var<storage, read_write> all: array<Big, 3>;
@compute @workgroup_size(1) fn main() { all[0] = all[1]; all[1] = all[2]; }
--- pipeline: {"emitDebugNames": true}
--- spirv
OpFunctionCall %Big[_0-9]* %load_Big
OpFunctionCall %void %store_Big
OpFunctionCall %Big[_0-9]* %load_Big
OpFunctionCall %void %store_Big
! load_Big_0|store_Big_0

=== entry points share a function, unless one of them must guard its writes
@group(0) @binding(0) var<storage, read_write> n: u32;
fn count() { n++; }
@compute @workgroup_size(1) fn a() { count(); }
@fragment fn b() { count(); }
@fragment fn c() { discard; count(); }
--- pipeline: {"emitDebugNames": true}
--- spirv
%count = OpFunction
%count_0 = OpFunction
! count_1

=== a constant table has one variable
const table = array(1, 2, 3);
@fragment fn main(@builtin(sample_index) i: u32) -> @location(0) i32 { return table[i] + table[i + 1]; }
--- spirv
OpConstantComposite %_arr_int
OpVariable %_ptr_Private__arr_int[_a-z0-9]* Private %
! OpVariable .* Function|Private %[0-9]+(.|[[:space:]])*OpVariable [^ ]* Private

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

=== a constant index that a let hides is in range, even in a trusted shader
@group(0) @binding(0) var<uniform> u: vec4u;
@group(0) @binding(1) var<storage, read_write> s: array<u32, 4>;
@compute @workgroup_size(1) fn main() { let i = 9; s[i] = u[i] + (u + 1)[i]; }
--- pipeline: {"disableRobustness": true}
--- spirv
OpCompositeExtract %uint %[0-9]+ 3
! int_9

=== a limit that is read with no check may change
@group(0) @binding(0) var<uniform> limits: array<vec4u, 2>;
@compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) { for (var i = 0u; i != limits[id.x].x; i++) {} }
--- pipeline: {"disableRobustness": true}
--- spirv
OpIAdd %v2uint

=== a struct that is deep rather than wide is copied by a function too
struct A { a: f32 } struct B { a: A } struct C { a: B } struct D { a: C }
struct Deep { a: D, b: D, c: D, d: D, e: D, f: D, g: D }
@group(0) @binding(0) var<storage, read_write> deep: Deep;
@compute @workgroup_size(1) fn main() { deep = deep; }
--- pipeline: {"emitDebugNames": true}
--- spirv
%load_Deep = OpFunction
