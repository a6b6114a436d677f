Stages, their inputs and outputs, and bindings.

=== inputs and outputs
@vertex fn a() -> @location(0) vec4f { return vec4f(); }
@fragment fn b(@location(0) i: i32, x: f32) {}
@fragment fn c(@builtin(vertex_index) i: u32, @builtin(position) p: vec3f) {}
@fragment fn d(@location(0) x: f32, @location(0) y: f32, @location(1) m: mat2x2f) {}
@compute @workgroup_size(1) fn e(@location(0) x: f32) -> f32 { return x; }
@fragment fn f(@location(0) @interpolate(flat, centroid) x: f32, @invariant @location(1) y: f32) {}
@fragment fn g(@builtin(position) p: vec4f, @builtin(position) q: vec4f) {}
--- diagnostics
test.wgsl:1:32: error: the vertex entry point 'a' must return a '@builtin(position)'
    1 | @vertex fn a() -> @location(0) vec4f { return vec4f(); }
      |                                ^^^^^
test.wgsl:2:29: error: an integer fragment input cannot be interpolated
    2 | @fragment fn b(@location(0) i: i32, x: f32) {}
      |                             ^
      = help: write '@interpolate(flat)'
test.wgsl:2:37: error: an input of the fragment stage needs '@location' or '@builtin'
    2 | @fragment fn b(@location(0) i: i32, x: f32) {}
      |                                     ^
test.wgsl:3:16: error: '@builtin(vertex_index)' is not an input of the fragment stage
    3 | @fragment fn c(@builtin(vertex_index) i: u32, @builtin(position) p: vec3f) {}
      |                ^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:3:66: error: '@builtin(position)' must have type 'vec4<f32>', but this is 'vec3<f32>'
    3 | @fragment fn c(@builtin(vertex_index) i: u32, @builtin(position) p: vec3f) {}
      |                                                                  ^
test.wgsl:4:50: error: 'x' and 'y' both have '@location(0)'
    4 | @fragment fn d(@location(0) x: f32, @location(0) y: f32, @location(1) m: mat2x2f) {}
      |                                                  ^
test.wgsl:4:29: note: 'x' is declared here
    4 | @fragment fn d(@location(0) x: f32, @location(0) y: f32, @location(1) m: mat2x2f) {}
      |                             -
test.wgsl:4:71: error: '@location' needs a numeric scalar or vector, but this is 'mat2x2<f32>'
    4 | @fragment fn d(@location(0) x: f32, @location(0) y: f32, @location(1) m: mat2x2f) {}
      |                                                                       ^
      = help: give each column a location of its own
test.wgsl:5:34: error: '@location' cannot be used in the compute stage
    5 | @compute @workgroup_size(1) fn e(@location(0) x: f32) -> f32 { return x; }
      |                                  ^^^^^^^^^^^^
test.wgsl:5:58: error: a compute entry point cannot return a value
    5 | @compute @workgroup_size(1) fn e(@location(0) x: f32) -> f32 { return x; }
      |                                                          ^^^
test.wgsl:6:29: error: 'flat' interpolation cannot have 'centroid' sampling
    6 | @fragment fn f(@location(0) @interpolate(flat, centroid) x: f32, @invariant @location(1) y: f32) {}
      |                             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      = help: use 'first' or 'either'
test.wgsl:6:66: error: '@invariant' is only for '@builtin(position)'
    6 | @fragment fn f(@location(0) @interpolate(flat, centroid) x: f32, @invariant @location(1) y: f32) {}
      |                                                                  ^^^^^^^^^^
test.wgsl:7:45: error: '@builtin(position)' appears twice among the inputs
    7 | @fragment fn g(@builtin(position) p: vec4f, @builtin(position) q: vec4f) {}
      |                                             ^^^^^^^^^^^^^^^^^^
test.wgsl:7:16: note: the first is here
    7 | @fragment fn g(@builtin(position) p: vec4f, @builtin(position) q: vec4f) {}
      |                ------------------

=== blend sources
enable dual_source_blending;
struct A { @location(0) @blend_src(0) a: vec4f }
struct B { @location(0) @blend_src(0) a: vec4f, @location(0) @blend_src(1) b: f32 }
struct C { @location(0) @blend_src(0) a: vec4f, @location(1) b: f32 }
--- diagnostics
test.wgsl:2:8: error: 'A' needs a member with '@location(0) @blend_src(1)'
    2 | struct A { @location(0) @blend_src(0) a: vec4f }
      |        ^
test.wgsl:3:79: error: the two blend sources must have the same type, but this is 'f32'
    3 | struct B { @location(0) @blend_src(0) a: vec4f, @location(0) @blend_src(1) b: f32 }
      |                                                                               ^^^
test.wgsl:3:42: note: the other is 'vec4<f32>'
    3 | struct B { @location(0) @blend_src(0) a: vec4f, @location(0) @blend_src(1) b: f32 }
      |                                          -----
test.wgsl:4:62: error: 'b' cannot have this location in a struct that uses '@blend_src'
    4 | struct C { @location(0) @blend_src(0) a: vec4f, @location(1) b: f32 }
      |                                                              ^
      = note: there must be just '@location(0) @blend_src(0)' and '@location(0) @blend_src(1)'

=== what a stage cannot run
var<workgroup> shared_value: u32;
fn inner() { discard; }
fn outer() { inner(); }
@compute @workgroup_size(1) fn a() { outer(); }
@fragment fn b() { shared_value = 1; }
--- diagnostics
test.wgsl:2:14: error: 'discard' cannot be used in the compute stage
    2 | fn inner() { discard; }
      |              ^^^^^^^
test.wgsl:3:14: note: 'inner' is called by 'outer' here
    3 | fn outer() { inner(); }
      |              -----
test.wgsl:4:38: note: 'outer' is called by 'a' here
    4 | @compute @workgroup_size(1) fn a() { outer(); }
      |                                      -----
test.wgsl:4:32: note: 'a' is a compute entry point
    4 | @compute @workgroup_size(1) fn a() { outer(); }
      |                                -
test.wgsl:5:20: error: the 'workgroup' variable 'shared_value' cannot be used in the fragment stage
    5 | @fragment fn b() { shared_value = 1; }
      |                    ^^^^^^^^^^^^
test.wgsl:1:16: note: 'shared_value' is declared here
    1 | var<workgroup> shared_value: u32;
      |                ------------
test.wgsl:5:14: note: 'b' is a fragment entry point
    5 | @fragment fn b() { shared_value = 1; }
      |              -

=== entry points may reuse a binding
@group(0) @binding(0) var<uniform> a: f32;
@group(0) @binding(0) var b: sampler;
@fragment fn f() { _ = a; }
@fragment fn g() { _ = b; }

=== one entry point may not
@group(0) @binding(0) var<uniform> a: f32;
@group(0) @binding(0) var b: sampler;
var<immediate> c: u32;
var<immediate> d: u32;
fn g() { _ = b; _ = d; }
@fragment fn f() { _ = a; _ = c; g(); }
--- diagnostics
test.wgsl:6:14: error: the entry point 'f' uses two 'immediate' variables, 'c' and 'd'
    6 | @fragment fn f() { _ = a; _ = c; g(); }
      |              ^
test.wgsl:3:16: note: 'c' is declared here
    3 | var<immediate> c: u32;
      |                -
test.wgsl:4:16: note: 'd' is declared here
    4 | var<immediate> d: u32;
      |                -
      = help: make them members of one struct
test.wgsl:2:27: error: 'a' and 'b' are both at '@group(0) @binding(0)'
    2 | @group(0) @binding(0) var b: sampler;
      |                           ^
test.wgsl:1:36: note: 'a' is declared here
    1 | @group(0) @binding(0) var<uniform> a: f32;
      |                                    -
test.wgsl:6:14: note: the entry point 'f' uses both
    6 | @fragment fn f() { _ = a; _ = c; g(); }
      |              -
