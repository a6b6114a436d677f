single-entry-point and substitute-overrides.

=== only what is reached stays, and each override keeps its type
override n = 1;
override unused = 1 / zero;
override zero = 0;
@id(7) override c: bool;
override x = select(16777217.0, 0.0, c) - 16777216.0;
var<workgroup> w: array<f32, n * 2>;
@compute @workgroup_size(n) fn main() { w[0] = x; }
@fragment fn other() { _ = unused; }
--- entry-point: main
--- constants: n=4.9,7=0
--- wgsl
const n = 4i;
const c = false;
const x: f32 = select(16777216.0f, 0.0f, c) - 16777216.0;
var<workgroup> w: array<f32, n * 2>;

@compute @workgroup_size(n) fn main() {
  w[0] = x;
}

=== a given value replaces the initializer unevaluated
override zero = 0;
override n = 1 / zero;
@compute @workgroup_size(1) fn main() { _ = n; }
--- constants: n=-2147483648
--- wgsl
const n = i32(-2147483648);

@compute @workgroup_size(1) fn main() {
  _ = n;
}

=== pipeline-creation errors point into the source
override zero = 0;
@compute @workgroup_size(1) fn main() { var a: array<i32, 2>; a[zero + 2] = a[0] / zero; }
--- diagnostics
test.wgsl:2:65: error: the index 2 is out of range for 'array<i32, 2>'
    2 | @compute @workgroup_size(1) fn main() { var a: array<i32, 2>; a[zero + 2] = a[0] / zero; }
      |                                                                 ^^^^^^^^
test.wgsl:2:84: error: this divides by zero
    2 | @compute @workgroup_size(1) fn main() { var a: array<i32, 2>; a[zero + 2] = a[0] / zero; }
      |                                                                                    ^^^^

=== keys and values
override scale: f32;
@id(1) override count: u32;
@compute @workgroup_size(1) fn main() {}
--- constants: scael=1,count=1,1=-1,scale=1e39
--- diagnostics
test.wgsl: error: no override has the name or id 'scael'
      = help: did you mean 'scale'?
test.wgsl:2:17: error: 'count' has an '@id', so its name cannot set it
    2 | @id(1) override count: u32;
      |                 ^^^^^
      = help: use the key '1'
test.wgsl:2:17: error: the value -1 for 'count' does not fit in 'u32'
    2 | @id(1) override count: u32;
      |                 ^^^^^
test.wgsl:1:10: error: the value 1e39 for 'scale' does not fit in 'f32'
    1 | override scale: f32;
      |          ^^^^^

=== a value is missing
override scale: f32;
@fragment fn main() { _ = scale; }
--- diagnostics
test.wgsl:1:10: error: the override 'scale' has no value
    1 | override scale: f32;
      |          ^^^^^
      = help: give it an initializer, or give the pipeline a constant with the key 'scale'

=== an unknown entry point
@fragment fn main() {}
--- entry-point: mian
--- diagnostics
test.wgsl: error: no entry point is named 'mian'
      = help: did you mean 'main'?

=== a function that is no entry point
fn helper() {}
--- entry-point: helper
--- diagnostics
test.wgsl:1:4: error: 'helper' is not an entry point
    1 | fn helper() {}
      |    ^^^^^^
      = help: give it a '@vertex', '@fragment' or '@compute' attribute

=== values keep their signs
enable f16;
override zero: f32;
override half: f16;
override count: i32;
override most: u32;
override flag: bool;
@compute @workgroup_size(1) fn main() { _ = vec4(zero, f32(half), f32(count), f32(most)); _ = flag; }
--- constants: zero=-0.0,half=-1.5,count=-7,most=4294967295,flag=-1
--- wgsl
enable f16;

const zero = -0.0f;
const half = -1.5h;
const count = -7i;
const most = 4294967295u;
const flag = true;

@compute @workgroup_size(1) fn main() {
  _ = vec4(zero, f32(half), f32(count), f32(most));
  _ = flag;
}
