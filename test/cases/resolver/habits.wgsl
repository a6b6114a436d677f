Mistakes that come from the habits of GLSL, HLSL and Rust. Each message should lead to the fix.

=== an atomic without &
@group(0) @binding(0) var<storage, read_write> counter: atomic<u32>;
fn f() { atomicAdd(counter, 1); }
--- diagnostics
test.wgsl:2:20: error: 'atomicAdd' takes a pointer, but this is 'atomic<u32>'
    2 | fn f() { atomicAdd(counter, 1); }
      |                    ^^^^^^^
      = help: take its address: '&counter'

=== a 4x4 matrix times a vec3
fn f(m: mat4x4f, v: vec3f) { let p = m * v; }
--- diagnostics
test.wgsl:1:38: error: '*' cannot be applied to 'mat4x4<f32>' and 'vec3<f32>'
    1 | fn f(m: mat4x4f, v: vec3f) { let p = m * v; }
      |                                      ^^^^^
      = note: the vector needs 4 components, one for each column
      = help: extend it: 'vec4(v, 1)' for a point, or end in 0 for a direction

=== a vector as a condition
fn f(a: vec3f, b: vec3f) { if a == b {} }
--- diagnostics
test.wgsl:1:31: error: a condition must be 'bool', but this is 'vec3<bool>'
    1 | fn f(a: vec3f, b: vec3f) { if a == b {} }
      |                               ^^^^^^
      = help: it has an answer for each component; write 'all(...)' or 'any(...)'

=== a number as a condition
fn f(n: i32) { if n {} }
--- diagnostics
test.wgsl:1:19: error: a condition must be 'bool', but this is 'i32'
    1 | fn f(n: i32) { if n {} }
      |                   ^
      = help: convert it: 'bool(n)'

=== atan with two arguments
fn f(x: f32, y: f32) { let a = atan(y, x); }
--- diagnostics
test.wgsl:1:32: error: no overload of 'atan' takes (f32, f32)
    1 | fn f(x: f32, y: f32) { let a = atan(y, x); }
      |                                ^^^^^^^^^^
      = help: write 'atan2(y, x)'

=== a power with two stars
fn f(a: f32, b: f32) { let c = a ** b; }
--- diagnostics
test.wgsl:1:35: error: '*' needs a pointer, but this is 'f32'
    1 | fn f(a: f32, b: f32) { let c = a ** b; }
      |                                   ^^^
      = help: WGSL has no '**'; for a power, write 'pow(base, exponent)'

=== a power with a caret
fn f(a: f32) { let c = a ^ 2.0; }
--- diagnostics
test.wgsl:1:24: error: '^' cannot be applied to 'f32' and 'abstract-float'
    1 | fn f(a: f32) { let c = a ^ 2.0; }
      |                        ^^^^^^^
      = help: '^' is exclusive or; for a power, write 'pow(a, 2.0)'

=== bitcast of a negative literal
const a = bitcast<u32>(-1);
--- diagnostics
test.wgsl:1:24: error: the value -1 does not fit in 'u32'
    1 | const a = bitcast<u32>(-1);
      |                        ^^
      = help: with no suffix it is taken as 'u32'; give a negative number the suffix 'i', as in 'bitcast<u32>(-1i)'

=== assigning to a let
fn f() { let x = 1; x = 2; }
--- diagnostics
test.wgsl:1:21: error: cannot assign to a value of type 'i32'
    1 | fn f() { let x = 1; x = 2; }
      |                     ^
test.wgsl:1:14: note: 'x' is a 'let', so it never changes
    1 | fn f() { let x = 1; x = 2; }
      |              -
      = help: declare it with 'var'

=== assigning to a parameter
fn f(x: f32) { x = 2; }
--- diagnostics
test.wgsl:1:16: error: cannot assign to a value of type 'f32'
    1 | fn f(x: f32) { x = 2; }
      |                ^
test.wgsl:1:6: note: 'x' is a parameter, so it never changes
    1 | fn f(x: f32) { x = 2; }
      |      -
      = help: copy it to a 'var'

=== a for with let
fn f() { for (let i = 0; i < 4; i++) {} }
--- diagnostics
test.wgsl:1:33: error: cannot increment a value of type 'i32'
    1 | fn f() { for (let i = 0; i < 4; i++) {} }
      |                                 ^
test.wgsl:1:19: note: 'i' is a 'let', so it never changes
    1 | fn f() { for (let i = 0; i < 4; i++) {} }
      |                   -
      = help: declare it with 'var'

=== usize
fn f(i: usize) {}
--- diagnostics
test.wgsl:1:9: error: unknown name 'usize'
    1 | fn f(i: usize) {}
      |         ^^^^^
      = help: in WGSL, write 'u32'

=== f64
fn f(x: f64) {}
--- diagnostics
test.wgsl:1:9: error: unknown name 'f64'
    1 | fn f(x: f64) {}
      |         ^^^
      = help: WGSL's numbers are 'i32', 'u32', 'f32' and 'f16'

=== void
fn f() -> void {}
--- diagnostics
test.wgsl:1:11: error: unknown name 'void'
    1 | fn f() -> void {}
      |           ^^^^
      = help: for a function that returns nothing, leave out '->' and the type
test.wgsl:1:17: error: 'f' can reach its end without returning a value
    1 | fn f() -> void {}
      |                 ^
test.wgsl:1:11: note: its return type is here
    1 | fn f() -> void {}
      |           ----

=== an increment of a float
fn f() { var x = 0.0; x++; }
--- diagnostics
test.wgsl:1:23: error: '++' needs an 'i32' or a 'u32', but this is 'f32'
    1 | fn f() { var x = 0.0; x++; }
      |                       ^^^
      = help: write '+= 1'

=== a float times an integer
fn f(x: f32, n: i32) { let y = x * n; }
--- diagnostics
test.wgsl:1:32: error: '*' cannot be applied to 'f32' and 'i32'
    1 | fn f(x: f32, n: i32) { let y = x * n; }
      |                                ^^^^^
      = help: convert it: 'f32(n)'

=== signed and unsigned
fn f(a: i32, b: u32) { let c = a < b; }
--- diagnostics
test.wgsl:1:32: error: '<' cannot be applied to 'i32' and 'u32'
    1 | fn f(a: i32, b: u32) { let c = a < b; }
      |                                ^^^^^
      = help: convert it: 'i32(b)'

=== a shift by a signed number
fn f(a: i32, b: i32) { let c = a << b; }
--- diagnostics
test.wgsl:1:32: error: '<<' cannot be applied to 'i32' and 'i32'
    1 | fn f(a: i32, b: i32) { let c = a << b; }
      |                                ^^^^^^
      = help: convert it: 'u32(b)'

=== a float index
fn f(a: array<f32, 4>, x: f32) { let c = a[x]; }
--- diagnostics
test.wgsl:1:44: error: an index must be 'i32' or 'u32', but this is 'f32'
    1 | fn f(a: array<f32, 4>, x: f32) { let c = a[x]; }
      |                                            ^
      = help: convert it: 'u32(x)'

=== max of a vector and a scalar
fn f(v: vec3f) { let c = max(v, 0.0); }
--- diagnostics
test.wgsl:1:26: error: no overload of 'max' takes (vec3<f32>, abstract-float)
    1 | fn f(v: vec3f) { let c = max(v, 0.0); }
      |                          ^^^^^^^^^^^
test.wgsl:1:33: note: argument 2 should be 'vec3<f32>'
    1 | fn f(v: vec3f) { let c = max(v, 0.0); }
      |                                 ---
      = note: there is max(T, T), where T is i32, u32, f32 or f16
      = note: there is max(vecN<T>, vecN<T>), where T is i32, u32, f32 or f16
      = help: convert it: 'vec3<f32>(...)'

=== clamp of a vector between scalars
fn f(v: vec3f) { let c = clamp(v, 0.0, 1.0); }
--- diagnostics
test.wgsl:1:26: error: no overload of 'clamp' takes (vec3<f32>, abstract-float, abstract-float)
    1 | fn f(v: vec3f) { let c = clamp(v, 0.0, 1.0); }
      |                          ^^^^^^^^^^^^^^^^^^
test.wgsl:1:35: note: argument 2 should be 'vec3<f32>'
    1 | fn f(v: vec3f) { let c = clamp(v, 0.0, 1.0); }
      |                                   ---
      = note: there is clamp(T, T, T), where T is i32, u32, f32 or f16
      = note: there is clamp(vecN<T>, vecN<T>, vecN<T>), where T is i32, u32, f32 or f16
      = help: convert it: 'vec3<f32>(...)'

=== a vector compared with a scalar
fn f(v: vec3f) { let c = v < 0.5; }
--- diagnostics
test.wgsl:1:26: error: '<' cannot be applied to 'vec3<f32>' and 'abstract-float'
    1 | fn f(v: vec3f) { let c = v < 0.5; }
      |                          ^^^^^^^
      = help: convert it: 'vec3<f32>(...)'

=== logic on vectors
fn f(a: vec2<bool>, b: vec2<bool>) { let c = a && b; }
--- diagnostics
test.wgsl:1:46: error: an operand of '&&' must be 'bool', but this is 'vec2<bool>'
    1 | fn f(a: vec2<bool>, b: vec2<bool>) { let c = a && b; }
      |                                              ^
      = help: it has an answer for each component; write 'all(a)' or 'any(a)'

=== not of an integer
fn f(a: u32) { let c = !a; }
--- diagnostics
test.wgsl:1:24: error: '!' cannot be applied to 'u32'
    1 | fn f(a: u32) { let c = !a; }
      |                        ^^
      = help: compare it with zero instead

=== a vector cut by a constructor
fn f(v: vec4f) { let c = vec3f(v); }
--- diagnostics
test.wgsl:1:26: error: cannot make 'vec3<f32>' from (vec4<f32>)
    1 | fn f(v: vec4f) { let c = vec3f(v); }
      |                          ^^^^^^^^
      = note: it takes one scalar, or 3 components in all
      = help: take its first components: 'v.xyz'

=== a vector cut by assignment
fn f(v: vec4f) { let c: vec3f = v; }
--- diagnostics
test.wgsl:1:33: error: the initializer must be 'vec3<f32>', but this is 'vec4<f32>'
    1 | fn f(v: vec4f) { let c: vec3f = v; }
      |                                 ^
      = help: take its first components: 'v.xyz'

=== a scalar as a vector
fn f() { let c: vec3f = 0.0; }
--- diagnostics
test.wgsl:1:25: error: the initializer must be 'vec3<f32>', but this is 'abstract-float'
    1 | fn f() { let c: vec3f = 0.0; }
      |                         ^^^
      = help: convert it: 'vec3<f32>(...)'

=== a matrix cut by a constructor
fn f(m: mat4x4f) { let c = mat3x3f(m); }
--- diagnostics
test.wgsl:1:28: error: cannot make 'mat3x3<f32>' from (mat4x4<f32>)
    1 | fn f(m: mat4x4f) { let c = mat3x3f(m); }
      |                            ^^^^^^^^^^
      = note: it takes 3 columns of 3 components, or 9 scalars
      = help: pass its columns: 'm[0].xyz, m[1].xyz, ...'

=== an identity matrix from a scalar
const m = mat4x4f(1.0);
--- diagnostics
test.wgsl:1:11: error: cannot make 'mat4x4<f32>' from (abstract-float)
    1 | const m = mat4x4f(1.0);
      |           ^^^^^^^^^^^^
      = note: it takes 4 columns of 4 components, or 16 scalars
      = help: a scalar does not fill the diagonal; write out every column

=== integers in a float vector
fn f(a: i32, b: i32) { let v = vec2f(a, b); }
--- diagnostics
test.wgsl:1:32: error: cannot make 'vec2<f32>' from (i32, i32)
    1 | fn f(a: i32, b: i32) { let v = vec2f(a, b); }
      |                                ^^^^^^^^^^^
test.wgsl:1:38: note: argument 1 should be 'f32'
    1 | fn f(a: i32, b: i32) { let v = vec2f(a, b); }
      |                                      -
      = help: convert it: 'f32(a)'

=== stpq
fn f(v: vec4f) { let c = v.st; }
--- diagnostics
test.wgsl:1:28: error: 'vec4<f32>' has no member 'st'
    1 | fn f(v: vec4f) { let c = v.st; }
      |                            ^^
      = note: a vector's components are 'x', 'y', 'z' and 'w', or 'r', 'g', 'b' and 'a'

=== a swizzle of a scalar
fn f(x: f32) { let c = x.xxx; }
--- diagnostics
test.wgsl:1:26: error: 'f32' has no member 'xxx'
    1 | fn f(x: f32) { let c = x.xxx; }
      |                          ^^^
      = help: to repeat a scalar, write 'vec3(...)'

=== inverse
fn f(m: mat4x4f) { let c = inverse(m); }
--- diagnostics
test.wgsl:1:28: error: unknown name 'inverse'
    1 | fn f(m: mat4x4f) { let c = inverse(m); }
      |                            ^^^^^^^
      = help: WGSL has no inverse of a matrix; pass it in from the host, or compute it yourself

=== lessThan
fn f(a: vec3f, b: vec3f) { let c = lessThan(a, b); }
--- diagnostics
test.wgsl:1:36: error: unknown name 'lessThan'
    1 | fn f(a: vec3f, b: vec3f) { let c = lessThan(a, b); }
      |                                    ^^^^^^^^
      = help: in WGSL, write 'a < b'

=== clip
fn f(a: f32) { clip(a); }
--- diagnostics
test.wgsl:1:16: error: unknown name 'clip'
    1 | fn f(a: f32) { clip(a); }
      |                ^^^^
      = help: in WGSL, write 'if x < 0 { discard; }'

=== InterlockedAdd
var<workgroup> n: atomic<u32>;
fn f() { InterlockedAdd(n, 1); }
--- diagnostics
test.wgsl:2:10: error: unknown name 'InterlockedAdd'
    2 | fn f() { InterlockedAdd(n, 1); }
      |          ^^^^^^^^^^^^^^
      = help: in WGSL, write 'atomicAdd(&a, b)'
test.wgsl:2:25: error: 'atomic<u32>' cannot be used as a value
    2 | fn f() { InterlockedAdd(n, 1); }
      |                         ^
      = help: read it with 'atomicLoad(&...)'

=== gl_FragColor
fn f() { gl_FragColor = vec4f(1); }
--- diagnostics
test.wgsl:1:10: error: unknown name 'gl_FragColor'
    1 | fn f() { gl_FragColor = vec4f(1); }
      |          ^^^^^^^^^^^^
      = help: return the color from the entry point: 'fn main() -> @location(0) vec4f'

=== reading an atomic
var<workgroup> n: atomic<u32>;
fn f() { let a = n; }
--- diagnostics
test.wgsl:2:18: error: 'atomic<u32>' cannot be used as a value
    2 | fn f() { let a = n; }
      |                  ^
      = help: read it with 'atomicLoad(&...)'

=== adding to an atomic
var<workgroup> n: atomic<u32>;
fn f() { n += 1; }
--- diagnostics
test.wgsl:2:10: error: cannot assign to memory of type 'atomic<u32>'
    2 | fn f() { n += 1; }
      |          ^
      = help: use 'atomicStore' or another atomic function

=== arrayLength without &
@group(0) @binding(0) var<storage> data: array<f32>;
fn f() { let n = arrayLength(data); }
--- diagnostics
test.wgsl:2:30: error: 'arrayLength' takes a pointer, but this is 'array<f32>'
    2 | fn f() { let n = arrayLength(data); }
      |                              ^^^^
      = help: take its address: '&data'

=== a pointer argument without &
fn g(p: ptr<function, f32>) {}
fn f() { var x = 1.0; g(x); }
--- diagnostics
test.wgsl:2:25: error: the argument for 'p' must be 'ptr<function, f32>', but this is 'f32'
    2 | fn f() { var x = 1.0; g(x); }
      |                         ^
      = help: take its address with '&'
test.wgsl:1:6: note: the parameter is declared here
    1 | fn g(p: ptr<function, f32>) {}
      |      -

=== a pointer used as its value
fn f(p: ptr<function, f32>) { let x = p + 1.0; }
--- diagnostics
test.wgsl:1:39: error: '+' cannot be applied to 'ptr<function, f32>' and 'abstract-float'
    1 | fn f(p: ptr<function, f32>) { let x = p + 1.0; }
      |                                       ^^^^^^^
      = help: read through the pointer: '*p'

=== sampling with no sampler
@group(0) @binding(0) var t: texture_2d<f32>;
fn f(uv: vec2f) { let c = textureSample(t, uv); }
--- diagnostics
test.wgsl:2:27: error: no overload of 'textureSample' takes (texture_2d<f32>, vec2<f32>)
    2 | fn f(uv: vec2f) { let c = textureSample(t, uv); }
      |                           ^^^^^^^^^^^^^^^^^^^^
      = note: there is textureSample(texture, sampler: sampler, coords: vec2<f32>)
      = note: there is textureSample(texture, sampler: sampler, coords: vec2<f32>, offset: vec2<i32>)

=== indexing a texture
@group(0) @binding(0) var t: texture_2d<f32>;
fn f(at: vec2i) { let c = t[at]; }
--- diagnostics
test.wgsl:2:27: error: 'texture_2d<f32>' cannot be indexed
    2 | fn f(at: vec2i) { let c = t[at]; }
      |                           ^
      = help: use 'textureLoad' or 'textureStore'

=== a global with no address space
var time: f32;
--- diagnostics
test.wgsl:1:5: error: the module-scope variable 'time' needs an address space
    1 | var time: f32;
      |     ^^^^
      = help: write 'var<private>', or 'const' if it never changes

=== select in the order of ?:
fn f(c: bool) { let x = select(c, 1.0, 2.0); }
--- diagnostics
test.wgsl:1:25: error: no overload of 'select' takes (bool, abstract-float, abstract-float)
    1 | fn f(c: bool) { let x = select(c, 1.0, 2.0); }
      |                         ^^^^^^^^^^^^^^^^^^^
      = help: the condition comes last: 'select(if_false, if_true, condition)'

=== a name in the wrong case
const max_lights = 4;
const n = MAX_LIGHTS;
--- diagnostics
test.wgsl:2:11: error: unknown name 'MAX_LIGHTS'
    2 | const n = MAX_LIGHTS;
      |           ^^^^^^^^^^
      = help: did you mean 'max_lights'?

=== a variable is not taken for a builtin function
fn f() -> f32 { return pos; }
--- diagnostics
test.wgsl:1:24: error: unknown name 'pos'
    1 | fn f() -> f32 { return pos; }
      |                        ^^^
