Types, conversions, variables and layouts.

=== abstract values take the type of their sink
fn g(x: f32) -> u32 { return 1; }
fn f() {
  let a: f32 = 1 / 2;
  var b: vec2u = vec2(1, 2);
  b += 1;
  _ = g(3);
  const c = array(1, 2);
  let d: u32 = c[1];
  let e: array<f32, 2> = c;
}

=== a run-time operand makes its neighbours concrete
fn f(n: u32, c: bool) {
  let a: u32 = 1 << n;
  let b: u32 = array(1, 2)[n];
  let d: u32 = select(1, 2, c);
}
--- diagnostics
test.wgsl:2:16: error: the initializer must be 'u32', but this is 'i32'
    2 |   let a: u32 = 1 << n;
      |                ^^^^^^
      = help: convert it: 'u32(...)'
test.wgsl:3:16: error: the initializer must be 'u32', but this is 'i32'
    3 |   let b: u32 = array(1, 2)[n];
      |                ^^^^^^^^^^^^^^
      = help: convert it: 'u32(...)'
test.wgsl:4:16: error: the initializer must be 'u32', but this is 'i32'
    4 |   let d: u32 = select(1, 2, c);
      |                ^^^^^^^^^^^^^^^
      = help: convert it: 'u32(...)'

=== no implicit conversions
fn f(i: i32, x: f32, u: u32, m: mat2x2f, v: vec2f) {
  _ = i * x;
  _ = vec4f(u);
  _ = -m;
  _ = !i;
  _ = i << i;
  _ = v < x;
  if i {}
}
--- diagnostics
test.wgsl:2:7: error: '*' cannot be applied to 'i32' and 'f32'
    2 |   _ = i * x;
      |       ^^^^^
      = help: convert it: 'f32(i)'
test.wgsl:3:7: error: cannot make 'vec4<f32>' from (u32)
    3 |   _ = vec4f(u);
      |       ^^^^^^^^
test.wgsl:3:13: note: argument 1 should be 'f32'
    3 |   _ = vec4f(u);
      |             -
      = help: convert it: 'f32(u)'
test.wgsl:4:7: error: '-' cannot be applied to 'mat2x2<f32>'
    4 |   _ = -m;
      |       ^^
test.wgsl:5:7: error: '!' cannot be applied to 'i32'
    5 |   _ = !i;
      |       ^^
      = help: compare it with zero instead
test.wgsl:6:7: error: '<<' cannot be applied to 'i32' and 'i32'
    6 |   _ = i << i;
      |       ^^^^^^
      = help: convert it: 'u32(i)'
test.wgsl:7:7: error: '<' cannot be applied to 'vec2<f32>' and 'f32'
    7 |   _ = v < x;
      |       ^^^^^
      = help: convert it: 'vec2<f32>(x)'
test.wgsl:8:6: error: a condition must be 'bool', but this is 'i32'
    8 |   if i {}
      |      ^
      = help: convert it: 'bool(i)'

=== constructors
struct S { a: i32, b: f32 }
fn f() {
  _ = vec3f(1, 2);
  _ = mat2x2f(1, 2, 3);
  _ = S(1);
  _ = S(1.5, 1);
  _ = array(1u, 1i);
  _ = array();
  _ = atomic<i32>();
}
--- diagnostics
test.wgsl:3:7: error: cannot make 'vec3<f32>' from (abstract-int, abstract-int)
    3 |   _ = vec3f(1, 2);
      |       ^^^^^^^^^^^
      = note: it takes one scalar, or 3 components in all
test.wgsl:4:7: error: cannot make 'mat2x2<f32>' from (abstract-int, abstract-int, abstract-int)
    4 |   _ = mat2x2f(1, 2, 3);
      |       ^^^^^^^^^^^^^^^^
      = note: it takes 2 columns of 2 components, or 4 scalars
test.wgsl:5:7: error: 'S' takes 2 arguments or none, but is given 1
    5 |   _ = S(1);
      |       ^^^^
test.wgsl:6:9: error: this member must be 'i32', but this is 'abstract-float'
    6 |   _ = S(1.5, 1);
      |         ^^^
      = help: convert it: 'i32(...)'
test.wgsl:1:12: note: the member is declared here
    1 | struct S { a: i32, b: f32 }
      |            -
test.wgsl:7:17: error: an element must be 'u32', but this is 'i32'
    7 |   _ = array(1u, 1i);
      |                 ^^
      = help: convert it: 'u32(...)'
test.wgsl:8:7: error: cannot make 'array' from ()
    8 |   _ = array();
      |       ^^^^^^^
test.wgsl:9:7: error: 'atomic<i32>' has no constructor
    9 |   _ = atomic<i32>();
      |       ^^^^^^^^^^^^^

=== template arguments
alias A = vec3<vec2f>;
alias B = mat2x2<i32>;
alias C = array<f32, 0>;
alias D = array<array<f32>, 2>;
alias E = ptr<function>;
alias F = ptr<private, i32, read>;
alias G = texture_storage_2d<read, read>;
alias H = array<f32, 1.5>;
alias I = array<mat4x4f, 100000000>;
--- diagnostics
test.wgsl:1:16: error: 'vec3' holds scalars, not 'vec2<f32>'
    1 | alias A = vec3<vec2f>;
      |                ^^^^^
test.wgsl:2:18: error: 'mat2x2' holds 'f32' or 'f16', not 'i32'
    2 | alias B = mat2x2<i32>;
      |                  ^^^
test.wgsl:3:22: error: a count must be at least 1, but this is 0
    3 | alias C = array<f32, 0>;
      |                      ^
test.wgsl:4:11: error: an array cannot hold 'array<f32>'
    4 | alias D = array<array<f32>, 2>;
      |           ^^^^^^^^^^^^^^^^^^^^
      = note: an element needs a constant size
test.wgsl:5:11: error: 'ptr' takes at least 2 template arguments, but has 1
    5 | alias E = ptr<function>;
      |           ^^^^^^^^^^^^^
test.wgsl:6:29: error: only a 'storage' pointer can have its access mode written
    6 | alias F = ptr<private, i32, read>;
      |                             ^^^^
test.wgsl:7:30: error: 'read' is not a texel format
    7 | alias G = texture_storage_2d<read, read>;
      |                              ^^^^
test.wgsl:8:22: error: a count must be 'i32' or 'u32', but this is 'abstract-float'
    8 | alias H = array<f32, 1.5>;
      |                      ^^^
test.wgsl:9:11: error: this array is past the limit of 4 GiB for a type
    9 | alias I = array<mat4x4f, 100000000>;
      |           ^^^^^^^^^^^^^^^^^^^^^^^^^

=== accesses
fn f(v: vec2f, a: array<f32, 2>, x: f32) {
  _ = v.z;
  _ = v.xg;
  _ = v.q;
  _ = v.xxxxx;
  _ = a[2];
  _ = a[x];
  _ = a.length;
  _ = x[0];
}
--- diagnostics
test.wgsl:2:9: error: 'vec2<f32>' has no member 'z'
    2 |   _ = v.z;
      |         ^
      = note: the vector has too few components for that
test.wgsl:3:9: error: 'vec2<f32>' has no member 'xg'
    3 |   _ = v.xg;
      |         ^^
      = note: a swizzle cannot mix 'xyzw' with 'rgba'
test.wgsl:4:9: error: 'vec2<f32>' has no member 'q'
    4 |   _ = v.q;
      |         ^
      = note: a vector's components are 'x', 'y', 'z' and 'w', or 'r', 'g', 'b' and 'a'
test.wgsl:5:9: error: 'vec2<f32>' has no member 'xxxxx'
    5 |   _ = v.xxxxx;
      |         ^^^^^
      = note: a swizzle has at most four letters
test.wgsl:6:9: error: the index 2 is out of range for 'array<f32, 2>'
    6 |   _ = a[2];
      |         ^
test.wgsl:7:9: error: an index must be 'i32' or 'u32', but this is 'f32'
    7 |   _ = a[x];
      |         ^
      = help: convert it: 'u32(x)'
test.wgsl:8:9: error: 'array<f32, 2>' has no member 'length'
    8 |   _ = a.length;
      |         ^^^^^^
      = help: for a runtime-sized array, call 'arrayLength(&...)'
test.wgsl:9:7: error: 'f32' cannot be indexed
    9 |   _ = x[0];
      |       ^

=== assignments
@group(0) @binding(0) var<storage> data: u32;
var<workgroup> counter: atomic<u32>;
fn f(p: ptr<function, i32>, n: i32) {
  let a = 1;
  var x = 1.0;
  a = 2;
  n++;
  p = 1;
  data = 1;
  counter = 1;
  x++;
  x *= vec2f();
  let b = counter;
}
--- diagnostics
test.wgsl:6:3: error: cannot assign to a value of type 'i32'
    6 |   a = 2;
      |   ^
test.wgsl:4:7: note: 'a' is a 'let', so it never changes
    4 |   let a = 1;
      |       -
      = help: declare it with 'var'
test.wgsl:7:3: error: cannot increment a value of type 'i32'
    7 |   n++;
      |   ^
test.wgsl:3:29: note: 'n' is a parameter, so it never changes
    3 | fn f(p: ptr<function, i32>, n: i32) {
      |                             -
      = help: copy it to a 'var'
test.wgsl:8:3: error: cannot assign to a value of type 'ptr<function, i32>'
    8 |   p = 1;
      |   ^
      = help: to write through the pointer, put '*' before it
test.wgsl:9:3: error: cannot assign to read-only 'storage' memory
    9 |   data = 1;
      |   ^^^^
test.wgsl:1:36: note: 'data' is declared here
    1 | @group(0) @binding(0) var<storage> data: u32;
      |                                    ----
      = help: give it the access mode 'read_write'
test.wgsl:10:3: error: cannot assign to memory of type 'atomic<u32>'
   10 |   counter = 1;
      |   ^^^^^^^
      = help: use 'atomicStore' or another atomic function
test.wgsl:11:3: error: '++' needs an 'i32' or a 'u32', but this is 'f32'
   11 |   x++;
      |   ^^^
      = help: write '+= 1'
test.wgsl:12:3: error: '*' gives 'vec2<f32>' here, which cannot be assigned to 'f32'
   12 |   x *= vec2f();
      |   ^^^^^^^^^^^^
test.wgsl:13:11: error: 'atomic<u32>' cannot be used as a value
   13 |   let b = counter;
      |           ^^^^^^^
      = help: read it with 'atomicLoad(&...)'

=== pointers
fn g(p: ptr<function, f32>) {}
fn f(n: i32) {
  var v = vec2f();
  var x = 1.0;
  _ = &v.x;
  _ = &n;
  _ = *n;
  g(x);
  g();
}
--- diagnostics
test.wgsl:5:7: error: cannot take the address of a vector's components
    5 |   _ = &v.x;
      |       ^^^^
      = help: point to the whole vector
test.wgsl:6:7: error: cannot take the address of a value of type 'i32'
    6 |   _ = &n;
      |       ^^
      = help: only a 'var' has an address
test.wgsl:7:7: error: '*' needs a pointer, but this is 'i32'
    7 |   _ = *n;
      |       ^^
test.wgsl:8:5: error: the argument for 'p' must be 'ptr<function, f32>', but this is 'f32'
    8 |   g(x);
      |     ^
      = help: take its address with '&'
test.wgsl:1:6: note: the parameter is declared here
    1 | fn g(p: ptr<function, f32>) {}
      |      -
test.wgsl:9:3: error: 'g' takes 1 argument, but is given 0
    9 |   g();
      |   ^^^
test.wgsl:1:4: note: 'g' is declared here
    1 | fn g(p: ptr<function, f32>) {}
      |    -

=== address spaces
struct S { flag: bool }
struct R { items: array<u32>, count: u32 }
var a: i32;
@group(0) @binding(0) var<uniform> b: S;
var<storage> c: u32;
var<private> d: array<u32>;
var<workgroup> e: u32 = 1;
@group(0) @binding(1) var<storage> g: atomic<u32>;
@group(0) @binding(2) var<storage, write> h: u32;
@group(0) var<private> i: u32;
var<private, read> j: u32;
fn f() { var<private> k: u32; var t: sampler; }
--- diagnostics
test.wgsl:2:19: error: the member 'items' cannot have type 'array<u32>'
    2 | struct R { items: array<u32>, count: u32 }
      |                   ^^^^^^^^^^
      = note: only the last member can be a runtime-sized array
test.wgsl:3:5: error: the module-scope variable 'a' needs an address space
    3 | var a: i32;
      |     ^
      = help: write 'var<private>', or 'const' if it never changes
test.wgsl:4:39: error: the 'uniform' address space cannot hold 'S'
    4 | @group(0) @binding(0) var<uniform> b: S;
      |                                       ^
test.wgsl:1:12: note: the member 'flag' is, or holds something that is, a 'bool'
    1 | struct S { flag: bool }
      |            ----
      = help: 'bool' has no layout that the host can share: use 'u32'
test.wgsl:5:14: error: the resource 'c' needs '@group' and '@binding'
    5 | var<storage> c: u32;
      |              ^
test.wgsl:6:17: error: the 'private' address space cannot hold 'array<u32>'
    6 | var<private> d: array<u32>;
      |                 ^^^^^^^^^^
      = help: only a 'storage' variable can be runtime-sized
test.wgsl:7:25: error: a 'workgroup' variable cannot have an initializer
    7 | var<workgroup> e: u32 = 1;
      |                         ^
      = note: it starts as zero
test.wgsl:8:39: error: 'atomic<u32>' cannot be in read-only storage, because of its atomics
    8 | @group(0) @binding(1) var<storage> g: atomic<u32>;
      |                                       ^^^^^^^^^^^
      = help: use the access mode 'read_write'
test.wgsl:9:46: error: the 'storage' address space cannot be write-only
    9 | @group(0) @binding(2) var<storage, write> h: u32;
      |                                              ^^^
      = help: use the access mode 'read_write'
test.wgsl:10:1: error: '@group' cannot be applied to a variable in the 'private' address space
   10 | @group(0) var<private> i: u32;
      | ^^^^^^^^^
      = note: it is for uniform and storage buffers, textures and samplers
test.wgsl:11:14: error: a 'private' variable cannot have an access mode written
   11 | var<private, read> j: u32;
      |              ^^^^
      = note: it is always 'read_write'
test.wgsl:12:14: error: a 'private' variable must be declared at module scope
   12 | fn f() { var<private> k: u32; var t: sampler; }
      |              ^^^^^^^
test.wgsl:12:38: error: the 'function' address space cannot hold 'sampler'
   12 | fn f() { var<private> k: u32; var t: sampler; }
      |                                      ^^^^^^^
      = help: declare it at module scope with a plain 'var', and pass it by value

=== phases
override o = 1;
var<private> p = 1;
const a = o + 1;
const b = p;
override v: vec2f;
@id(1) override x = 1;
@id(1) override y = 1;
fn f() { let l = 1; const c = l; var d: array<i32, o>; const_assert 1 > 2; }
--- diagnostics
test.wgsl:3:11: error: the initializer of a 'const' must be a const-expression
    3 | const a = o + 1;
      |           ^^^^^
test.wgsl:3:11: note: 'o' has no value until the pipeline is made
    3 | const a = o + 1;
      |           -
test.wgsl:4:11: error: the variable 'p' can be used only inside a function
    4 | const b = p;
      |           ^
test.wgsl:2:14: note: it is declared here
    2 | var<private> p = 1;
      |              -
test.wgsl:5:13: error: an override must be a scalar, not 'vec2<f32>'
    5 | override v: vec2f;
      |             ^^^^^
test.wgsl:7:1: error: the overrides 'x' and 'y' both have '@id(1)'
    7 | @id(1) override y = 1;
      | ^^^^^^
test.wgsl:6:17: note: 'x' is declared here
    6 | @id(1) override x = 1;
      |                 -
test.wgsl:8:31: error: the initializer of a 'const' must be a const-expression
    8 | fn f() { let l = 1; const c = l; var d: array<i32, o>; const_assert 1 > 2; }
      |                               ^
      = note: 'l' has no value until run time
      = help: declare it with 'let'
test.wgsl:8:41: error: the 'function' address space cannot hold 'array<i32, (override)>'
    8 | fn f() { let l = 1; const c = l; var d: array<i32, o>; const_assert 1 > 2; }
      |                                         ^^^^^^^^^^^^^
      = help: only a 'workgroup' variable can be sized by an override
test.wgsl:8:69: error: this assertion is false
    8 | fn f() { let l = 1; const c = l; var d: array<i32, o>; const_assert 1 > 2; }
      |                                                                     ^^^^^

=== override-sized arrays are the same only by name
override n = 4;
var<workgroup> a: array<u32, n>;
var<workgroup> b: array<u32, n + 1>;
fn g(p: ptr<workgroup, array<u32, n>>) {}
fn h(p: ptr<workgroup, array<u32, n + 1>>) {}
fn f() { g(&a); h(&b); }
--- diagnostics
test.wgsl:6:19: error: the argument for 'p' must be 'ptr<workgroup, array<u32, (override)>>', but this is 'ptr<workgroup, array<u32, (override)>>'
    6 | fn f() { g(&a); h(&b); }
      |                   ^^
      = note: two counts are the same only if both are the name of one override
test.wgsl:5:6: note: the parameter is declared here
    5 | fn h(p: ptr<workgroup, array<u32, n + 1>>) {}
      |      -

=== layout attributes
struct A { @align(3) a: f32, @size(2) b: f32, @align(4) c: vec4f, @size(4) @size(4) d: f32 }
--- diagnostics
test.wgsl:1:19: error: '@align' must be a power of 2, but this is 3
    1 | struct A { @align(3) a: f32, @size(2) b: f32, @align(4) c: vec4f, @size(4) @size(4) d: f32 }
      |                   ^
test.wgsl:1:30: error: '@size(2)' is less than the size of 'f32', which is 4
    1 | struct A { @align(3) a: f32, @size(2) b: f32, @align(4) c: vec4f, @size(4) @size(4) d: f32 }
      |                              ^^^^^^^^
test.wgsl:1:47: error: '@align(4)' is less than the alignment of 'vec4<f32>', which is 16
    1 | struct A { @align(3) a: f32, @size(2) b: f32, @align(4) c: vec4f, @size(4) @size(4) d: f32 }
      |                                               ^^^^^^^^^
test.wgsl:1:76: error: '@size' is given twice
    1 | struct A { @align(3) a: f32, @size(2) b: f32, @align(4) c: vec4f, @size(4) @size(4) d: f32 }
      |                                                                            ^^^^^^^^
test.wgsl:1:67: note: the first is here
    1 | struct A { @align(3) a: f32, @size(2) b: f32, @align(4) c: vec4f, @size(4) @size(4) d: f32 }
      |                                                                   --------

=== the uniform layout, where the standard one is not offered
struct Inner { x: f32 }
struct A { a: f32, inner: Inner }
struct B { inner: Inner, b: f32 }
@group(0) @binding(0) var<uniform> a: A;
@group(0) @binding(1) var<uniform> b: B;
@group(0) @binding(2) var<uniform> c: array<f32, 4>;
--- features: -uniform_buffer_standard_layout
--- diagnostics
test.wgsl:2:20: error: the member 'inner' is at offset 4, which is not a multiple of 16
    2 | struct A { a: f32, inner: Inner }
      |                    ^^^^^
test.wgsl:4:39: note: the rule is for uniform buffers, where the host does not offer 'uniform_buffer_standard_layout'
    4 | @group(0) @binding(0) var<uniform> a: A;
      |                                       -
      = note: offset 0, size 4, align 4: 'a: f32'
      = note: offset 4, size 4, align 4: 'inner: Inner'
      = help: write '@align(16)' before 'inner'
test.wgsl:3:26: error: the member 'b' is 4 bytes after the struct 'inner', but must be at least 16
    3 | struct B { inner: Inner, b: f32 }
      |                          ^
test.wgsl:5:39: note: the rule is for uniform buffers, where the host does not offer 'uniform_buffer_standard_layout'
    5 | @group(0) @binding(1) var<uniform> b: B;
      |                                       -
      = note: offset 0, size 4, align 4: 'inner: Inner'
      = note: offset 4, size 4, align 4: 'b: f32'
      = help: write '@align(16)' before 'b'
test.wgsl:6:39: error: the elements of 'array<f32, 4>' are 4 bytes apart, not a multiple of 16
    6 | @group(0) @binding(2) var<uniform> c: array<f32, 4>;
      |                                       ^^^^^^^^^^^^^
      = note: the rule is for uniform buffers, where the host does not offer 'uniform_buffer_standard_layout'
      = help: use elements of four components, or wrap each in a struct with '@size(16)'
