Buffers have WGSL's layout.

=== a struct that Metal lays out alike has one type
struct Light { color: vec3f, matrix: mat3x3f, points: array<vec3f, 2> }
@group(0) @binding(0) var<uniform> light: Light;
@fragment fn main() -> @location(0) vec4f { let l = light; return vec4(l.matrix * l.color, 1); }
--- has
constant Light_& light_ [[buffer(0)]]
! packed
! padding

=== a member that follows a vec3 closely, and @size and @align
enable f16;
struct Light { color: vec3f, range: f32, @size(12) a: u32, @align(32) b: vec3h, c: f16 }
@group(0) @binding(0) var<uniform> light: Light;
@group(0) @binding(1) var<uniform> alone: vec3f;
@fragment fn main() -> @location(0) vec4f { return vec4(light.color + alone, f32(light.b.y)); }
--- text

=== a store leaves the gap after a vec3 alone
struct All { v: vec3f, m: mat2x3f, rest: array<vec3u> }
@group(0) @binding(0) var<storage, read_write> all: All;
@compute @workgroup_size(1) fn main() {
  all.v += all.m * vec2(1, 2);
  all.m = mat2x3f();
  all.rest[1].y = arrayLength(&all.rest);
}
--- pipeline: {"bufferSizes": {"index": 30}}
--- text

=== immediates, and a pointer to each space
var<immediate> scale: f32;
var<private> own: f32;
var<workgroup> common_sum: f32;
@group(0) @binding(0) var<storage, read_write> o: array<f32>;
fn of_private(p: ptr<private, f32>) { *p = scale; }
fn of_workgroup(p: ptr<workgroup, f32>) { *p = own; }
fn of_storage(p: ptr<storage, f32, read_write>) { *p = common_sum; }
@compute @workgroup_size(2, 3) fn main() { of_private(&own); of_workgroup(&common_sum); of_storage(&o[1]); }
--- pipeline: {"immediates": {"index": 29}}
--- text
