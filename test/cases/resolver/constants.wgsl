Constant evaluation. test/gpu/ compares it with what runs.

=== integers wrap, and abstract ones are wide
const_assert 2147483647i + 1i == -2147483647i - 1i && 0u - 1u == 0xffffffff;
const_assert (1 << 40) >> 38 == 4 && -8i >> 1 == -4 && -7 / 2 == -3 && -7 % 2 == -1;
const_assert u32(-1i) == 0xffffffff && ~0u == 0xffffffff && (5 ^ 3) == 6;
const_assert i32(1e20f) == 2147483520 && u32(1e20f) == 4294967040 && i32(1e20) == 2147483647;

=== floats round at each step
enable f16;
const_assert 16777216f + 1f == 16777216f && 16777216.0 + 1.0 == 16777217.0 && 2048h + 1h == 2048h;
const_assert bitcast<u32>(vec2h(1, -2)) == 0xc0003c00 && all(bitcast<vec2h>(0x3c00u) == vec2h(1, 0));

=== vectors, matrices and structs
struct S { a: vec2f, b: array<i32, 2> }
const m = mat2x3(1, 2, 3, 4, 5, 6);
const_assert all(m * vec2(1, 10) == vec3(41, 52, 63)) && all(vec3(1, 10, 100) * m == vec2(321, 654));
const_assert all((transpose(m) * m)[1] == vec2(32, 77)) && (2 * m - m)[1].z == 6;
const_assert determinant(mat3x3(2, 0, 1, 1, 3, 2, 1, 1, 4)) == 18;
const_assert S().b[1] == 0 && S(vec2(1), array(2, 3)).b[1] == 3 && all(vec4(vec2(1), 2, 3).wzx == vec3(3, 2, 1));
const_assert frexp(12.0).exp == 4 && modf(-1.5).fract == -0.5;

=== the skipped side is not evaluated
const_assert !(false && 1 / 0 == 1) && (true || sqrt(-1.0) > 0);

=== but it is checked, and its array counts are evaluated
const a = false && 1u == 1i;
const b = true || array<bool, 1 - 2>()[0];
--- diagnostics
test.wgsl:1:20: error: '==' cannot be applied to 'u32' and 'i32'
    1 | const a = false && 1u == 1i;
      |                    ^^^^^^^^
      = help: convert it: 'u32(...)'
test.wgsl:2:31: error: a count must be at least 1, but this is -1
    2 | const b = true || array<bool, 1 - 2>()[0];
      |                               ^^^^^

=== results that do not fit
const a = 9223372036854775807 + 1;
const b = 1i << 31;
const c = 1e38f * 10;
const d = (-2147483647i - 1) / -1;
const e: u32 = -1;
const f = sqrt(-1.0);
const g = normalize(vec2f());
const h = pack2x16float(vec2(1e6));
const i = bitcast<f32>(0x7f800000u);
const j = bitcast<u32>(-1);
const k = 1.0 / 0.0;
--- diagnostics
test.wgsl:1:11: error: the result of '+' does not fit in 'abstract-int'
    1 | const a = 9223372036854775807 + 1;
      |           ^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:2:11: error: the result of '<<' does not fit in 'i32'
    2 | const b = 1i << 31;
      |           ^^^^^^^^
test.wgsl:3:11: error: the result of '*' does not fit in 'f32'
    3 | const c = 1e38f * 10;
      |           ^^^^^^^^^^
test.wgsl:4:11: error: the result of '/' does not fit in 'i32'
    4 | const d = (-2147483647i - 1) / -1;
      |           ^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:5:16: error: the value -1 does not fit in 'u32'
    5 | const e: u32 = -1;
      |                ^^
test.wgsl:6:11: error: 'sqrt' is not defined for this value
    6 | const f = sqrt(-1.0);
      |           ^^^^^^^^^^
test.wgsl:7:11: error: cannot normalize a vector whose length is zero
    7 | const g = normalize(vec2f());
      |           ^^^^^^^^^^^^^^^^^^
test.wgsl:8:11: error: the value 1000000.0 does not fit in 'f16'
    8 | const h = pack2x16float(vec2(1e6));
      |           ^^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:9:11: error: the result of 'bitcast' does not fit in 'f32'
    9 | const i = bitcast<f32>(0x7f800000u);
      |           ^^^^^^^^^^^^^^^^^^^^^^^^^
test.wgsl:10:24: error: the value -1 does not fit in 'u32'
   10 | const j = bitcast<u32>(-1);
      |                        ^^
      = help: with no suffix it is taken as 'u32'; give a negative number the suffix 'i', as in 'bitcast<u32>(-1i)'
test.wgsl:11:11: error: this divides by zero
   11 | const k = 1.0 / 0.0;
      |           ^^^^^^^^^

=== one constant operand is enough, even in dead code
fn f(x: u32, y: f32) {
  if false { _ = x / 0; }
  _ = x << 32;
  _ = clamp(x, 3, 2);
  _ = extractBits(x, 30, 3);
  _ = smoothstep(1.0, 1.0, y);
  _ = ldexp(y, 129);
}
--- diagnostics
test.wgsl:2:22: error: this divides by zero
    2 |   if false { _ = x / 0; }
      |                      ^
test.wgsl:3:12: error: cannot shift 32 bits by 32
    3 |   _ = x << 32;
      |            ^^
test.wgsl:4:16: error: the low bound is above the high bound
    4 |   _ = clamp(x, 3, 2);
      |                ^^^^
test.wgsl:5:26: error: the offset plus the count is 33, but there are only 32 bits
    5 |   _ = extractBits(x, 30, 3);
      |                          ^
test.wgsl:6:18: error: the two edges are equal
    6 |   _ = smoothstep(1.0, 1.0, y);
      |                  ^^^^^^^^
test.wgsl:7:16: error: the exponent must be at most 128, but this is 129
    7 |   _ = ldexp(y, 129);
      |                ^^^

=== a concrete argument that is not the result's type leaves a constant abstract
enable f16;
const huge = ldexp(1.0, 200i);
const_assert huge == 0x1p200;
const_assert all(ldexp(vec2(1, 3), vec2i(1000, -1000)) == vec2(0x1p1000, 0x3p-1000));
const half: f16 = ldexp(1.0, -1i);
const_assert (1 << 40u) == 0x10000000000;
const_assert select(0, 1 << 40, true) == 0x10000000000;
const_assert array(1e300, 2e300)[1i] == 2e300;

=== an exponent that is not constant makes ldexp f32
enable f16;
override o: i32;
const beyond = ldexp(1.0, 1025i);
fn f(e: i32) {
  let a: f16 = ldexp(1.0, e);
  let b: f16 = ldexp(1.0, o);
  let c = ldexp(1e300, e);
  let d = ldexp(1.0, 200i);
}
--- diagnostics
test.wgsl:3:27: error: the exponent must be at most 1024, but this is 1025
    3 | const beyond = ldexp(1.0, 1025i);
      |                           ^^^^^
test.wgsl:5:16: error: the initializer must be 'f16', but this is 'f32'
    5 |   let a: f16 = ldexp(1.0, e);
      |                ^^^^^^^^^^^^^
      = help: convert it: 'f16(...)'
test.wgsl:6:16: error: the initializer must be 'f16', but this is 'f32'
    6 |   let b: f16 = ldexp(1.0, o);
      |                ^^^^^^^^^^^^^
      = help: convert it: 'f16(...)'
test.wgsl:7:17: error: the value 1e300 does not fit in 'f32'
    7 |   let c = ldexp(1e300, e);
      |                 ^^^^^
test.wgsl:8:11: error: the value 1.6069380442589903e60 does not fit in 'f32'
    8 |   let d = ldexp(1.0, 200i);
      |           ^^^^^^^^^^^^^^^^

=== a phony assignment takes an abstract value as it is
const mask = 0xFFFFFFFF;
@compute @workgroup_size(1) fn main() {
  _ = mask;
  _ = 1e300;
  _ = vec2(1 << 40, 0);
  _ = array(mat2x2(1e300, 0, 0, 0));
  _ = frexp(1e300);
}

=== a phony assignment stays abstract through a transform
override n = 1u;
@compute @workgroup_size(n) fn main() { _ = 0xFFFFFFFF; _ = ldexp(1.0, 200i); }
--- constants: n=2
--- wgsl
const n = 2u;

@compute @workgroup_size(n) fn main() {
  _ = 0xFFFFFFFF;
  _ = ldexp(1.0, 200i);
}
