Calls to builtin and user functions.

=== the wrong argument
fn f(v: vec3f, i: i32, u: u32) {
  _ = mix(v, v, i);
  _ = sin(i);
  _ = sign(u);
  _ = cross(v.xy, v.xy);
  _ = max(v);
  _ = bitcast<vec2f>(u);
  _ = bitcast(u);
  _ = arrayLength(v);
}
--- diagnostics
test.wgsl:2:7: error: no overload of 'mix' takes (vec3<f32>, vec3<f32>, i32)
    2 |   _ = mix(v, v, i);
      |       ^^^^^^^^^^^^
test.wgsl:2:17: note: argument 3 should be 'vec3<f32>'
    2 |   _ = mix(v, v, i);
      |                 -
      = note: there is mix(T, T, T), where T is f32 or f16
      = note: there is mix(vecN<T>, vecN<T>, vecN<T>), where T is f32 or f16
      = note: there is mix(vecN<T>, vecN<T>, T), where T is f32 or f16
test.wgsl:3:7: error: no overload of 'sin' takes (i32)
    3 |   _ = sin(i);
      |       ^^^^^^
test.wgsl:3:11: note: argument 1 cannot be 'i32'
    3 |   _ = sin(i);
      |           -
      = note: there is sin(T), where T is f32 or f16
      = note: there is sin(vecN<T>), where T is f32 or f16
      = help: convert it: 'f32(i)'
test.wgsl:4:7: error: no overload of 'sign' takes (u32)
    4 |   _ = sign(u);
      |       ^^^^^^^
test.wgsl:4:12: note: argument 1 cannot be 'u32'
    4 |   _ = sign(u);
      |            -
      = note: there is sign(T), where T is i32, f32 or f16
      = note: there is sign(vecN<T>), where T is i32, f32 or f16
test.wgsl:5:7: error: no overload of 'cross' takes (vec2<f32>, vec2<f32>)
    5 |   _ = cross(v.xy, v.xy);
      |       ^^^^^^^^^^^^^^^^^
test.wgsl:5:13: note: argument 1 should be 'vec3<f32>'
    5 |   _ = cross(v.xy, v.xy);
      |             ----
      = note: there is cross(vec3<T>, vec3<T>), where T is f32 or f16
      = help: extend it, as in 'vec3(v.xy, 1)'
test.wgsl:6:7: error: no overload of 'max' takes (vec3<f32>)
    6 |   _ = max(v);
      |       ^^^^^^
      = note: there is max(T, T), where T is i32, u32, f32 or f16
      = note: there is max(vecN<T>, vecN<T>), where T is i32, u32, f32 or f16
test.wgsl:7:7: error: no overload of 'bitcast<vec2<f32>>' takes (u32)
    7 |   _ = bitcast<vec2f>(u);
      |       ^^^^^^^^^^^^^^^^^
      = note: both types must be numeric scalars or vectors, of the same size
test.wgsl:8:7: error: 'bitcast' needs a type, as in 'bitcast<u32>(...)'
    8 |   _ = bitcast(u);
      |       ^^^^^^^
test.wgsl:9:7: error: no overload of 'arrayLength' takes (vec3<f32>)
    9 |   _ = arrayLength(v);
      |       ^^^^^^^^^^^^^^
test.wgsl:9:19: note: argument 1 cannot be 'vec3<f32>'
    9 |   _ = arrayLength(v);
      |                   -
      = note: there is arrayLength(ptr<AS, array<E>>)

=== textures
@group(0) @binding(0) var t: texture_2d<f32>;
@group(0) @binding(1) var ti: texture_2d<i32>;
@group(0) @binding(2) var s: sampler;
fn f(uv: vec2f, o: vec2i) {
  _ = textureLoad(t, uv, 0);
  _ = textureSample(ti, s, uv);
  _ = textureSample(s, uv);
  _ = textureSample(t, s, uv, o);
  _ = textureSample(t, s, uv, vec2(8));
  _ = textureGather(4, t, s, uv);
}
--- diagnostics
test.wgsl:5:7: error: no overload of 'textureLoad' takes (texture_2d<f32>, vec2<f32>, abstract-int)
    5 |   _ = textureLoad(t, uv, 0);
      |       ^^^^^^^^^^^^^^^^^^^^^
test.wgsl:5:22: note: argument 2 should be 'vec2<i32>'
    5 |   _ = textureLoad(t, uv, 0);
      |                      --
      = note: there is textureLoad(texture, coords: vec2<i32>, level: i32)
      = help: convert it: 'vec2<i32>(uv)'
test.wgsl:6:21: error: 'textureSample' does not work on 'texture_2d<i32>'
    6 |   _ = textureSample(ti, s, uv);
      |                     ^^
      = help: to read one texel, use 'textureLoad'
test.wgsl:7:7: error: 'textureSample' needs a texture, but is given (sampler, vec2<f32>)
    7 |   _ = textureSample(s, uv);
      |       ^^^^^^^^^^^^^^^^^^^^
test.wgsl:8:31: error: an offset must be a const-expression
    8 |   _ = textureSample(t, s, uv, o);
      |                               ^
      = note: 'o' has no value until run time
test.wgsl:9:31: error: an offset must be at most 7, but this is 8
    9 |   _ = textureSample(t, s, uv, vec2(8));
      |                               ^^^^^^^
test.wgsl:10:21: error: the component must be at most 3, but this is 4
   10 |   _ = textureGather(4, t, s, uv);
      |                     ^

=== results that must be used
@must_use fn g() -> i32 { return 1; }
fn f() { g(); min(1, 2); vec2(1); }
--- diagnostics
test.wgsl:2:10: error: the result of 'g' must be used
    2 | fn f() { g(); min(1, 2); vec2(1); }
      |          ^^^
      = help: to throw it away, write '_ = ' before the call
test.wgsl:2:15: error: the result of 'min' must be used
    2 | fn f() { g(); min(1, 2); vec2(1); }
      |               ^^^^^^^^^
      = help: to throw it away, write '_ = ' before the call
test.wgsl:2:26: error: the result of 'vec2' must be used
    2 | fn f() { g(); min(1, 2); vec2(1); }
      |                          ^^^^^^^
      = help: to throw it away, write '_ = ' before the call

=== where user functions cannot be called
fn g() -> i32 { return 1; }
const a = g();
@fragment fn main() {}
fn f() { main(); }
--- diagnostics
test.wgsl:2:11: error: 'g' can be called only inside a function
    2 | const a = g();
      |           ^^^
test.wgsl:1:4: note: 'g' is declared here
    1 | fn g() -> i32 { return 1; }
      |    -
test.wgsl:4:10: error: 'main' is an entry point, and cannot be called
    4 | fn f() { main(); }
      |          ^^^^^^
test.wgsl:3:14: note: 'main' is declared here
    3 | @fragment fn main() {}
      |              ----

=== signatures
fn a(x: array<i32>) {}
fn b() -> atomic<i32> { loop { return 1; } }
fn c(@location(0) x: f32) {}
@must_use fn d() {}
@compute fn e() {}
@workgroup_size(1) fn f() {}
@compute @workgroup_size(1i, 1u) fn g() {}
@vertex @fragment @location(0) fn h() {}
--- diagnostics
test.wgsl:1:9: error: a parameter cannot have type 'array<i32>'
    1 | fn a(x: array<i32>) {}
      |         ^^^^^^^^^^
      = help: pass a pointer to it
test.wgsl:2:11: error: a function cannot return 'atomic<i32>'
    2 | fn b() -> atomic<i32> { loop { return 1; } }
      |           ^^^^^^^^^^^
test.wgsl:2:39: error: the returned value must be 'atomic<i32>', but this is 'abstract-int'
    2 | fn b() -> atomic<i32> { loop { return 1; } }
      |                                       ^
test.wgsl:3:6: error: '@location' cannot be used here, since 'c' is not an entry point
    3 | fn c(@location(0) x: f32) {}
      |      ^^^^^^^^^^^^
      = help: remove it, or mark the function '@vertex', '@fragment' or '@compute'
test.wgsl:4:1: error: '@must_use' cannot be applied to a function that returns nothing
    4 | @must_use fn d() {}
      | ^^^^^^^^^
test.wgsl:5:13: error: the compute entry point 'e' needs a '@workgroup_size'
    5 | @compute fn e() {}
      |             ^
test.wgsl:6:1: error: '@workgroup_size' is only for compute entry points
    6 | @workgroup_size(1) fn f() {}
      | ^^^^^^^^^^^^^^^^^^
      = help: add '@compute'
test.wgsl:7:30: error: '@workgroup_size' cannot mix 'i32' and 'u32'
    7 | @compute @workgroup_size(1i, 1u) fn g() {}
      |                              ^^
test.wgsl:7:26: note: this is 'i32'
    7 | @compute @workgroup_size(1i, 1u) fn g() {}
      |                          --
test.wgsl:8:9: error: a function cannot be both '@vertex' and '@fragment'
    8 | @vertex @fragment @location(0) fn h() {}
      |         ^^^^^^^^^
test.wgsl:8:19: error: '@location' cannot be applied to a function
    8 | @vertex @fragment @location(0) fn h() {}
      |                   ^^^^^^^^^^^^
      = note: it is for struct members, and the parameters and return types of entry points
test.wgsl:8:35: error: the vertex entry point 'h' must return a '@builtin(position)'
    8 | @vertex @fragment @location(0) fn h() {}
      |                                   ^

=== pointers that only read may alias
fn g(a: ptr<function, i32>, b: ptr<function, i32>) -> i32 { return *a + *b; }
fn f() { var x = 1; _ = g(&x, &x); }

=== aliases
var<private> global: i32;
fn swap(a: ptr<function, i32>, b: ptr<function, i32>) { *a = *b; }
fn add(p: ptr<private, i32>) { *p += read_global(); }
fn read_global() -> i32 { return global; }
fn f() {
  var pair: array<i32, 2>;
  let second = &pair[1];
  swap(&pair[0], second);
  add(&global);
}
--- diagnostics
test.wgsl:8:18: error: two arguments of 'swap' point into 'pair'
    8 |   swap(&pair[0], second);
      |                  ^^^^^^
test.wgsl:8:8: note: the other is here
    8 |   swap(&pair[0], second);
      |        --------
test.wgsl:2:4: note: 'swap' writes through 'a' and reads through 'b'
    2 | fn swap(a: ptr<function, i32>, b: ptr<function, i32>) { *a = *b; }
      |    ----
test.wgsl:9:7: error: this pointer aliases 'global', which the call also uses by name
    9 |   add(&global);
      |       ^^^^^^^
test.wgsl:3:4: note: 'add', with the functions that it calls, writes through the pointer and reads 'global'
    3 | fn add(p: ptr<private, i32>) { *p += read_global(); }
      |    ---
      = help: pass a pointer to a local copy, or use only one of the two names

=== a view's size counts as 0 until it is known
@group(0) @binding(0) var<storage> bytes: buffer<16>;
fn f(size: u32) {
  _ = bufferArrayView<array<u32>>(&bytes, 16, size);
  _ = bufferArrayView<array<u32>>(&bytes, 20, size);
  _ = bufferArrayView<array<mat4x4f>>(&bytes, 0, size);
}
--- diagnostics
test.wgsl:4:7: error: the view ends at byte 20, but the buffer has only 16
    4 |   _ = bufferArrayView<array<u32>>(&bytes, 20, size);
      |       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:5:7: error: the view ends at byte 64, but the buffer has only 16
    5 |   _ = bufferArrayView<array<mat4x4f>>(&bytes, 0, size);
      |       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
