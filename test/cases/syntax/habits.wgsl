Mistakes that come from the habits of GLSL, HLSL and Rust. Each message should lead to the fix.

=== import in plain WGSL
import package::lighting::pbr;
--- diagnostics
test.wgsl:1:1: error: 'import' is WESL, and this is read as plain WGSL
    1 | import package::lighting::pbr;
      | ^^^^^^
      = help: to read it as WESL, name the file '.wesl', or set 'wesl' in the module's description

=== import of a collection in plain WGSL
import package::lighting::{pbr, phong};
fn f() {}
--- diagnostics
test.wgsl:1:1: error: 'import' is WESL, and this is read as plain WGSL
    1 | import package::lighting::{pbr, phong};
      | ^^^^^^
      = help: to read it as WESL, name the file '.wesl', or set 'wesl' in the module's description

=== a condition in plain WGSL
@if(shadows) const n = 1;
--- diagnostics
test.wgsl:1:2: error: '@if' is WESL, and this is read as plain WGSL
    1 | @if(shadows) const n = 1;
      |  ^^
      = help: to read it as WESL, name the file '.wesl', or set 'wesl' in the module's description

=== a path in plain WGSL
fn f() { let a = lighting::pbr(); }
--- diagnostics
test.wgsl:1:26: error: expected ';', but found '::'
    1 | fn f() { let a = lighting::pbr(); }
      |                          ^^
      = help: '::' is WESL; to read it as WESL, name the file '.wesl', or set 'wesl' in the module's description

=== include
#include "lighting.wgsl"
--- diagnostics
test.wgsl:1:1: error: unexpected '#'
    1 | #include "lighting.wgsl"
      | ^
      = help: WGSL has no preprocessor; WESL, which extends it, has 'import package::lighting::pbr;'

=== ifdef
#ifdef SHADOWS
const n = 1;
#endif
--- diagnostics
test.wgsl:1:1: error: unexpected '#'
    1 | #ifdef SHADOWS
      | ^
      = help: WGSL has no preprocessor; test a 'const' or an 'override' with 'if', or use WESL's '@if'
test.wgsl:3:1: error: unexpected '#'
    3 | #endif
      | ^
      = help: WGSL has no preprocessor; test a 'const' or an 'override' with 'if', or use WESL's '@if'

=== version
#version 450
--- diagnostics
test.wgsl:1:1: error: unexpected '#'
    1 | #version 450
      | ^
      = help: WGSL has no preprocessor, and no use for this line; remove it

=== define
#define PI 3.14
--- diagnostics
test.wgsl:1:1: error: unexpected '#'
    1 | #define PI 3.14
      | ^
      = help: WGSL has no preprocessor; in place of '#define', use 'const' or 'override'

=== length as a method
fn f(v: vec3f) { let a = v.length(); }
--- diagnostics
test.wgsl:1:34: error: expected ';', but found '('
    1 | fn f(v: vec3f) { let a = v.length(); }
      |                                  ^
      = help: WGSL has no methods; write 'length(v)' or, for an array, 'arrayLength(&v)'

=== a method with arguments
fn f(a: vec3f, b: vec3f) { let d = a.dot(b); }
--- diagnostics
test.wgsl:1:41: error: expected ';', but found '('
    1 | fn f(a: vec3f, b: vec3f) { let d = a.dot(b); }
      |                                         ^
      = help: WGSL has no methods; write 'dot(a, ...)'

=== the length of a runtime-sized array
@group(0) @binding(0) var<storage> data: array<f32>;
fn f() { let n = data.len(); }
--- diagnostics
test.wgsl:2:26: error: expected ';', but found '('
    2 | fn f() { let n = data.len(); }
      |                          ^
      = help: WGSL has no methods; write 'arrayLength(&data)'

=== sampling as a method
@group(0) @binding(0) var t: texture_2d<f32>;
@group(0) @binding(1) var s: sampler;
fn f(uv: vec2f) { let c = t.Sample(s, uv); }
--- diagnostics
test.wgsl:3:35: error: expected ';', but found '('
    3 | fn f(uv: vec2f) { let c = t.Sample(s, uv); }
      |                                   ^
      = help: WGSL has no methods; write 'textureSample(t, ...)'

=== let with no value
fn f() { let x: f32; }
--- diagnostics
test.wgsl:1:20: error: expected '=', but found ';'
    1 | fn f() { let x: f32; }
      |                    ^
      = help: give it its value here or, to assign one later, declare it with 'var'

=== let mut
fn f() { let mut x = 1; }
--- diagnostics
test.wgsl:1:14: error: WGSL has no 'mut' here
    1 | fn f() { let mut x = 1; }
      |              ^^^
      = help: to declare something that changes, write 'var' in place of 'let mut'

=== a cast with as
fn f(n: i32) { let x = n as f32; }
--- diagnostics
test.wgsl:1:26: error: expected ';', but found 'as'
    1 | fn f(n: i32) { let x = n as f32; }
      |                          ^^
      = help: to convert, call the type, as in 'f32(n)'

=== a cast as in C
fn f(n: i32) { let x = (f32)n; }
--- diagnostics
test.wgsl:1:29: error: expected ';', but found 'n'
    1 | fn f(n: i32) { let x = (f32)n; }
      |                             ^
      = help: to convert, call the type, as in 'f32(n)'

=== a for over a range
fn f() { for i in 0..4 {} }
--- diagnostics
test.wgsl:1:14: error: expected '(', but found 'i'
    1 | fn f() { for i in 0..4 {} }
      |              ^
      = help: a 'for' is written 'for (var i = 0; i < count; i++)'

=== a for with a C declaration
fn f() { for (int i = 0; i < 4; i++) {} }
--- diagnostics
test.wgsl:1:15: error: a declaration starts with a keyword, not with a type
    1 | fn f() { for (int i = 0; i < 4; i++) {} }
      |               ^^^^^
      = help: write 'var i: TYPE', or 'let i = ...' if it never changes

=== a last expression with no return
fn f(x: f32) -> f32 { x * 2.0 }
--- diagnostics
test.wgsl:1:25: error: expected an assignment, but found '*'
    1 | fn f(x: f32) -> f32 { x * 2.0 }
      |                         ^
      = help: an expression is not a statement; to return it, write 'return ...;'

=== a last name with no return
fn f(x: f32) -> f32 { x }
--- diagnostics
test.wgsl:1:25: error: expected an assignment, but found '}'
    1 | fn f(x: f32) -> f32 { x }
      |                         ^
      = help: an expression is not a statement; to return it, write 'return ...;'

=== if as an expression
fn f(c: bool) { let x = if c { 1 } else { 2 }; }
--- diagnostics
test.wgsl:1:25: error: expected an expression, but found the keyword 'if'
    1 | fn f(c: bool) { let x = if c { 1 } else { 2 }; }
      |                         ^^
      = help: 'if' is a statement; to choose a value, write 'select(if_false, if_true, condition)'

=== the conditional operator
fn f(c: bool) { let x = c ? 1 : 2; }
--- diagnostics
test.wgsl:1:27: error: unexpected '?'
    1 | fn f(c: bool) { let x = c ? 1 : 2; }
      |                           ^
      = help: WGSL has no '?:'; in place of 'c ? a : b', write 'select(b, a, c)'

=== match
fn f(n: i32) { match n { 0 => {} } }
--- diagnostics
test.wgsl:1:16: error: WGSL has no 'match' here
    1 | fn f(n: i32) { match n { 0 => {} } }
      |                ^^^^^
      = help: write 'switch x { case 0: { ... } default: { ... } }'

=== use
use lighting::pbr;
--- diagnostics
test.wgsl:1:1: error: WGSL has no 'use' here
    1 | use lighting::pbr;
      | ^^^
      = help: WESL, which extends WGSL, writes 'import package::lighting::pbr;'

=== pub
pub fn f() {}
--- diagnostics
test.wgsl:1:1: error: WGSL has no 'pub' here
    1 | pub fn f() {}
      | ^^^
      = help: remove it; WESL, which extends WGSL, writes 'public'

=== an enum
enum Mode { A, B }
--- diagnostics
test.wgsl:1:1: error: WGSL has no 'enum' here
    1 | enum Mode { A, B }
      | ^^^^
      = help: declare a 'const' for each value

=== a reference parameter
fn f(x: &f32) {}
--- diagnostics
test.wgsl:1:9: error: expected a type, but found '&'
    1 | fn f(x: &f32) {}
      |         ^
      = help: a pointer's type is written 'ptr<function, f32>'

=== an array type in brackets
var<private> a: [f32; 4];
--- diagnostics
test.wgsl:1:17: error: expected a type, but found '['
    1 | var<private> a: [f32; 4];
      |                 ^
      = help: an array's type is written 'array<f32, 4>'
test.wgsl:1:23: error: expected a declaration, but found '4'
    1 | var<private> a: [f32; 4];
      |                       ^

=== an array size after the name
fn f() { var a[4]: f32; }
--- diagnostics
test.wgsl:1:15: error: expected ';', but found '['
    1 | fn f() { var a[4]: f32; }
      |               ^
      = help: an array's type is written 'array<f32, 4>'

=== an array size after the type
fn f() { var a: f32[4]; }
--- diagnostics
test.wgsl:1:20: error: expected ';', but found '['
    1 | fn f() { var a: f32[4]; }
      |                    ^
      = help: an array's type is written 'array<f32, 4>'

=== an array value in brackets
fn f() { let a = [1, 2, 3]; }
--- diagnostics
test.wgsl:1:18: error: expected an expression, but found '['
    1 | fn f() { let a = [1, 2, 3]; }
      |                  ^
      = help: an array is made by a call: 'array(1, 2, 3)'

=== a struct value with named members
struct S { a: f32 }
fn f() { let s = S { a: 1.0 }; }
--- diagnostics
test.wgsl:2:20: error: expected ';', but found '{'
    2 | fn f() { let s = S { a: 1.0 }; }
      |                    ^
      = help: a struct is made by a call, with its members in order, as in 'Light(position, color)'

=== a constructor called new
fn f() { let v = vec3f::new(1.0, 2.0, 3.0); }
--- diagnostics
test.wgsl:1:23: error: expected ';', but found '::'
    1 | fn f() { let v = vec3f::new(1.0, 2.0, 3.0); }
      |                       ^^
      = help: to make a value, call the type itself, as in 'vec3f(1, 2, 3)'

=== a suffix that is a type
const a = 1u32;
--- diagnostics
test.wgsl:1:13: error: expected ';', but found '32'
    1 | const a = 1u32;
      |             ^^
      = help: a suffix is one letter, as in '1u', '1i' and '1.0f'

=== a float suffix that is a type
const a = 1.0f32;
--- diagnostics
test.wgsl:1:15: error: expected ';', but found '32'
    1 | const a = 1.0f32;
      |               ^^
      = help: a suffix is one letter, as in '1u', '1i' and '1.0f'

=== a tuple
fn f() { let t = (1, 2); }
--- diagnostics
test.wgsl:1:20: error: expected ')', but found ','
    1 | fn f() { let t = (1, 2); }
      |                    ^
      = help: WGSL has no tuples; use a struct, or a vector: 'vec2(a, b)'

=== a C function
void main() {}
--- diagnostics
test.wgsl:1:1: error: a declaration starts with a keyword, not with a type
    1 | void main() {}
      | ^^^^^^^^^
      = help: write 'fn main(...)', with any result type after '->'

=== a C variable
fn f() { vec3f v = vec3f(1); }
--- diagnostics
test.wgsl:1:10: error: a declaration starts with a keyword, not with a type
    1 | fn f() { vec3f v = vec3f(1); }
      |          ^^^^^^^
      = help: write 'var v: TYPE', or 'let v = ...' if it never changes

=== a C variable with a template
fn f() { vec3<f32> v = vec3f(1); }
--- diagnostics
test.wgsl:1:20: error: expected an assignment, but found 'v'
    1 | fn f() { vec3<f32> v = vec3f(1); }
      |                    ^
      = help: to declare a variable, write 'var name: Type'

=== a result type after a colon
fn f(): f32 { return 1; }
--- diagnostics
test.wgsl:1:7: error: expected '{', but found ':'
    1 | fn f(): f32 { return 1; }
      |       ^
      = help: a function's result type follows '->'
      = note: a body needs braces, even around one statement

=== an out parameter
fn f(out x: f32) {}
--- diagnostics
test.wgsl:1:6: error: a parameter cannot be written to
    1 | fn f(out x: f32) {}
      |      ^^^
      = help: take a pointer, as in 'name: ptr<function, f32>'

=== a uniform declaration
uniform mat4 model;
--- diagnostics
test.wgsl:1:1: error: WGSL has no 'uniform' here
    1 | uniform mat4 model;
      | ^^^^^^^
      = help: write '@group(0) @binding(0) var<uniform> name: Type;'

=== an input declaration
in vec3 normal;
--- diagnostics
test.wgsl:1:1: error: WGSL has no 'in' here
    1 | in vec3 normal;
      | ^^
      = help: an entry point's inputs are its parameters and its outputs are its result, each with a '@location(N)'

=== a layout qualifier
layout(location = 0) in vec3 normal;
--- diagnostics
test.wgsl:1:1: error: WGSL has no 'layout' here
    1 | layout(location = 0) in vec3 normal;
      | ^^^^^^
      = help: write '@group(0) @binding(0) var<uniform> ...', or '@location(0)' on a parameter

=== a constant buffer
cbuffer Scene { float4x4 view; };
--- diagnostics
test.wgsl:1:1: error: WGSL has no 'cbuffer' here
    1 | cbuffer Scene { float4x4 view; };
      | ^^^^^^^
      = help: declare a struct, and then '@group(0) @binding(0) var<uniform> name: Struct;'

=== a semantic
struct V { position: vec4f : SV_Position }
--- diagnostics
test.wgsl:1:28: error: expected ',' or '}', but found ':'
    1 | struct V { position: vec4f : SV_Position }
      |                            ^
      = help: in place of a semantic, put '@location(0)' or '@builtin(position)' before the name

=== numthreads
[numthreads(8, 8, 1)] fn main() {}
--- diagnostics
test.wgsl:1:1: error: expected a declaration, but found '['
    1 | [numthreads(8, 8, 1)] fn main() {}
      | ^
      = help: attributes start with '@', as in '@compute @workgroup_size(8, 8)' or '@location(0)'

=== unroll
fn f() { [unroll] for (var i = 0; i < 4; i++) {} }
--- diagnostics
test.wgsl:1:10: error: WGSL has no attributes in brackets
    1 | fn f() { [unroll] for (var i = 0; i < 4; i++) {} }
      |          ^^^^^^^^
      = help: remove it; the driver decides how to compile loops and branches

=== groupshared
groupshared float tile[64];
--- diagnostics
test.wgsl:1:1: error: WGSL has no 'groupshared' here
    1 | groupshared float tile[64];
      | ^^^^^^^^^^^
      = help: write 'var<workgroup> name: Type;'

=== static const
static const float PI = 3.14;
--- diagnostics
test.wgsl:1:1: error: WGSL has no 'static' here
    1 | static const float PI = 3.14;
      | ^^^^^^
      = help: write 'const name = ...;' or, for one that changes, 'var<private> name: Type;'

=== a case with no braces
fn f(n: i32) { switch n { case 0: return; default: {} } }
--- diagnostics
test.wgsl:1:35: error: expected '{', but found the keyword 'return'
    1 | fn f(n: i32) { switch n { case 0: return; default: {} } }
      |                                   ^^^^^^
      = note: a body needs braces, even around one statement

=== a body with no braces
fn f(c: bool) { if (c) return; }
--- diagnostics
test.wgsl:1:24: error: expected '{', but found the keyword 'return'
    1 | fn f(c: bool) { if (c) return; }
      |                        ^^^^^^
      = note: a body needs braces, even around one statement

=== elif
fn f(c: bool) { if c {} elif !c {} }
--- diagnostics
test.wgsl:1:25: error: WGSL has no 'elif' here
    1 | fn f(c: bool) { if c {} elif !c {} }
      |                         ^^^^
      = help: write 'else if'

=== a prefix increment
fn f() { var i = 0; ++i; }
--- diagnostics
test.wgsl:1:21: error: expected a statement, but found '++'
    1 | fn f() { var i = 0; ++i; }
      |                     ^^
      = help: '++' is a statement of its own, and follows its operand

=== an increment in an expression
fn f() { var i = 0; let j = i++; }
--- diagnostics
test.wgsl:1:30: error: expected ';', but found '++'
    1 | fn f() { var i = 0; let j = i++; }
      |                              ^^
      = help: '++' is a statement of its own, and follows its operand

=== two variables in one declaration
fn f() { var a = 1, b = 2; }
--- diagnostics
test.wgsl:1:19: error: expected ';', but found ','
    1 | fn f() { var a = 1, b = 2; }
      |                   ^
      = help: give each declaration or assignment a statement of its own

=== unary plus
const a = +1;
--- diagnostics
test.wgsl:1:11: error: expected an expression, but found '+'
    1 | const a = +1;
      |           ^
      = help: WGSL has no unary '+'; remove it

=== an arrow
struct S { a: f32 }
fn f(p: ptr<function, S>) { let x = p->a; }
--- diagnostics
test.wgsl:2:38: error: expected ';', but found '->'
    2 | fn f(p: ptr<function, S>) { let x = p->a; }
      |                                      ^^
      = help: write '.', which also reaches through a pointer

=== an overloaded function
fn g(x: f32) {}
fn g(x: i32) {}
--- diagnostics
test.wgsl:2:4: error: 'g' is declared twice
    2 | fn g(x: i32) {}
      |    ^
test.wgsl:1:4: note: the first declaration is here
    1 | fn g(x: f32) {}
      |    -
      = help: WGSL has no overloading, so give each function a name of its own

=== a default argument
fn g(x: f32 = 1.0) {}
--- diagnostics
test.wgsl:1:13: error: expected ',' or ')', but found '='
    1 | fn g(x: f32 = 1.0) {}
      |             ^
      = help: a parameter has no default; pass it in every call
