Order, shadowing and unknown names.

=== any order, and shadowed predeclared names
fn f() -> A { let k = 1u; { let k = k + min; return k; } }
alias A = f32;
alias f32 = u32;
const min = 2;
const v: vec3f = vec3(0.5);

=== a predeclared name is hidden even before its declaration
const_assert max == 3;
const max = 3;

=== a module-scope name comes back when the local that hid it goes
const n = 1;
fn f() { { const n = n + 1; const_assert n == 2; } const_assert n == 1; }

=== a shadowed enumerant
const read_write = 1;
@group(0) @binding(0) var<storage, read_write> a: u32;
--- diagnostics
test.wgsl:2:36: error: expected an access mode, but 'read_write' is a value
    2 | @group(0) @binding(0) var<storage, read_write> a: u32;
      |                                    ^^^^^^^^^^
test.wgsl:1:7: note: it is declared here
    1 | const read_write = 1;
      |       ----------

=== recursion
fn a() { b(); }
fn b() { a(); }
--- diagnostics
test.wgsl:1:4: error: 'a' is recursive, which WGSL does not allow
    1 | fn a() { b(); }
      |    ^
test.wgsl:1:10: note: 'a' uses 'b' here
    1 | fn a() { b(); }
      |          -
test.wgsl:2:10: note: 'b' uses 'a' here
    2 | fn b() { a(); }
      |          -
      = help: use a loop, with an array as its stack if it needs one

=== a cycle through a type
struct S { m: array<i32, n> }
const n = S().m[0];
--- diagnostics
test.wgsl:1:8: error: 'S' depends on itself
    1 | struct S { m: array<i32, n> }
      |        ^
test.wgsl:1:26: note: 'S' uses 'n' here
    1 | struct S { m: array<i32, n> }
      |                          -
test.wgsl:2:11: note: 'n' uses 'S' here
    2 | const n = S().m[0];
      |           -
      = help: remove one of these uses

=== did you mean
struct Light { color: vec3f }
fn f(normal: vec3f, light: Light) {
  _ = nromal;
  _ = light.colour;
  _ = normalise(normal);
  var l: Ligth;
}
var<privat> p: i32;
--- diagnostics
test.wgsl:3:7: error: unknown name 'nromal'
    3 |   _ = nromal;
      |       ^^^^^^
      = help: did you mean 'normal'?
test.wgsl:4:13: error: 'Light' has no member 'colour'
    4 |   _ = light.colour;
      |             ^^^^^^
      = help: did you mean 'color'?
test.wgsl:5:7: error: unknown name 'normalise'
    5 |   _ = normalise(normal);
      |       ^^^^^^^^^
      = help: did you mean 'normalize'?
test.wgsl:6:10: error: unknown name 'Ligth'
    6 |   var l: Ligth;
      |          ^^^^^
      = help: did you mean 'Light'?
test.wgsl:8:5: error: unknown name 'privat'
    8 | var<privat> p: i32;
      |     ^^^^^^
      = help: did you mean 'private'?

=== habits
fn f() {
  var a: float3;
  var b: float4x4;
  var c: mat4;
  var d: ivec2;
  _ = lerp(0.0, 1.0, 0.5);
  _ = mod(1.0, 2.0);
}
--- diagnostics
test.wgsl:7:7: error: 'mod' is a reserved word
    7 |   _ = mod(1.0, 2.0);
      |       ^^^
      = help: for a remainder, use '%'; GLSL's 'mod(x, y)' is 'x - y * floor(x / y)'
test.wgsl:2:10: error: unknown name 'float3'
    2 |   var a: float3;
      |          ^^^^^^
      = help: in WGSL, write 'vec3f'
test.wgsl:3:10: error: unknown name 'float4x4'
    3 |   var b: float4x4;
      |          ^^^^^^^^
      = help: in WGSL, write 'mat4x4f'
test.wgsl:4:10: error: unknown name 'mat4'
    4 |   var c: mat4;
      |          ^^^^
      = help: in WGSL, write 'mat4x4f'
test.wgsl:5:10: error: unknown name 'ivec2'
    5 |   var d: ivec2;
      |          ^^^^^
      = help: in WGSL, write 'vec2i'
test.wgsl:6:7: error: unknown name 'lerp'
    6 |   _ = lerp(0.0, 1.0, 0.5);
      |       ^^^^
      = help: in WGSL, write 'mix'

=== out of scope
fn f() {
  { let a = 1; }
  _ = a + b;
  let b = 2;
}
--- diagnostics
test.wgsl:3:7: error: unknown name 'a'
    3 |   _ = a + b;
      |       ^
test.wgsl:2:9: note: this declaration is not in scope there
    2 |   { let a = 1; }
      |         -
test.wgsl:3:11: error: unknown name 'b'
    3 |   _ = a + b;
      |           ^
test.wgsl:4:7: note: it is declared only later, here
    4 |   let b = 2;
      |       -

=== the wrong sort of name
const c = 1;
fn g() {}
fn f() {
  var a: c;
  let b = f32;
  let d = g();
  c();
  var e: vec3;
  var h: i32<f32>;
}
--- diagnostics
test.wgsl:4:10: error: expected a type, but 'c' is a value
    4 |   var a: c;
      |          ^
test.wgsl:1:7: note: it is declared here
    1 | const c = 1;
      |       -
test.wgsl:5:11: error: expected a value, but 'f32' is a type
    5 |   let b = f32;
      |           ^^^
      = help: to call it, add '(...)'
test.wgsl:6:11: error: 'g' returns no value
    6 |   let d = g();
      |           ^^^
test.wgsl:7:3: error: 'c' is not a function
    7 |   c();
      |   ^
test.wgsl:1:7: note: 'c' is declared here
    1 | const c = 1;
      |       -
test.wgsl:8:10: error: the type 'vec3' needs template arguments
    8 |   var e: vec3;
      |          ^^^^
      = help: write 'vec3<f32>' or 'vec3f'
test.wgsl:9:10: error: 'i32' takes no template arguments
    9 |   var h: i32<f32>;
      |          ^^^^^^^^
