How the text layer nests expressions, as MSL shows it.

=== parentheses are those that precedence needs and that compilers ask for
@group(0) @binding(0) var<storage, read_write> o: vec4u;
fn floats(a: f32, b: f32, c: f32) -> f32 { return a - (b - c) * -(-a) / (b * c) + (a + b); }
fn bits(a: u32, b: u32, c: u32) -> u32 { return (a & b) | (a ^ (b + c)) | ((a + 1) << 2); }
fn bools(a: bool, b: bool, c: bool) -> bool { return (a && b && c) || (!a == b); }
@compute @workgroup_size(1) fn main() {
  o = vec4(bitcast<u32>(floats(1, 2, 3)), bits(1, 2, 3), u32(bools(true, true, false)), 0);
}
--- has
return a_ - (b_ - c_) * -(-a_) / (b_ * c_) + (a_ + b_);
return (a_ & b_) | (a_ ^ (b_ + c_)) | ((a_ + 1u) << 2u);
return (a_ && b_ && c_) || (!a_) == b_;

=== what a call may change is read before it, and calls keep their order
var<private> n: u32;
@group(0) @binding(0) var<storage, read_write> o: array<u32, 4>;
fn next() -> u32 { n++; return n; }
fn twice(x: u32) -> u32 { return x * 2; }
@compute @workgroup_size(1) fn main() {
  o[0] = n + next();
  o[1] = next() - next();
  o[2] = next() + n;
  o[3] = twice(n) + twice(o[0]);
  o[n] = next();
}
--- text
#include <metal_stdlib>
using namespace metal;

struct Globals {
  thread uint& n_;
  device array<uint, 4>& o_;
};

uint next_(thread Globals& g) {
  g.n_++;
  return g.n_;
}

uint twice_(uint x_) {
  return x_ * 2u;
}

void main_2_(thread Globals& g) {
  uint _1 = g.n_;
  g.o_[0] = _1 + next_(g);
  uint _2 = next_(g);
  g.o_[1] = _2 - next_(g);
  uint _3 = next_(g);
  g.o_[2] = _3 + g.n_;
  g.o_[3] = twice_(g.n_) + twice_(g.o_[0]);
  uint _4 = min(g.n_, 3u);
  g.o_[_4] = next_(g);
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_(
    device array<uint, 4>& o_ [[buffer(0)]]) {
  uint n_ = 0u;
  Globals g{n_, o_};
  main_2_(g);
}

=== an operand that acts is never skipped
var<private> n: u32;
@group(0) @binding(0) var<storage, read_write> o: vec3u;
fn next() -> bool { n++; return n > 1; }
fn both(a: bool) -> bool { return a & next(); }
fn pick(a: bool) -> bool { return select(next(), true, a); }
fn lazy(a: bool) -> bool { return a && next(); }
@compute @workgroup_size(1) fn main() { o = vec3u(vec3(both(false), pick(true), lazy(false))); }
--- has
bool _1 = next_(g);
return a_ && _1;
bool _1 = next_(g);
return a_ ? true : _1;
return a_ && next_(g);

=== a right side that needs statements becomes an if
var<private> n: u32;
@group(0) @binding(0) var<storage, read_write> o: u32;
fn next() -> u32 { n++; return n; }
@compute @workgroup_size(1) fn main() { o = u32(o == 1 || next() > next()); }
--- text
#include <metal_stdlib>
using namespace metal;

struct Globals {
  thread uint& n_;
  device uint& o_;
};

uint next_(thread Globals& g) {
  g.n_++;
  return g.n_;
}

void main_2_(thread Globals& g) {
  bool _1 = g.o_ == 1u;
  if (!_1) {
    uint _2 = next_(g);
    _1 = _2 > next_(g);
  }
  g.o_ = uint(_1);
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_(
    device uint& o_ [[buffer(0)]]) {
  uint n_ = 0u;
  Globals g{n_, o_};
  main_2_(g);
}

=== a derivative stays outside of a condition
@fragment fn main(@location(0) x: f32) -> @location(0) vec4f {
  return vec4(select(0, dpdx(x), x > 0));
}
--- has
float _1 = dfdx(x_);
x_ > 0.0f ? _1 : 0.0f

=== compound assignments and splats
@group(0) @binding(0) var<storage, read_write> v: vec4f;
@compute @workgroup_size(1) fn main(@builtin(local_invocation_index) i: u32) {
  var n = i;
  n++;
  n <<= 2;
  v += 1;
  v = 2 / v - f32(n);
  v %= 3;
}
--- has
n_++;
n_ <<= 2u;
g.v_ += 1.0f;
g.v_ = 2.0f / g.v_ - float(n_);
g.v_ = fmod(g.v_, float4(3.0f));

=== literals
enable f16;
struct All { a: i32, b: u32, c: f32, d: f32, e: f16 }
@group(0) @binding(0) var<storage, read_write> o: All;
@compute @workgroup_size(1) fn main() {
  o.a = -2147483648;
  o.b = 0xffffffff;
  o.c = -0.0;
  o.d = 1e30;
  o.e = 0.5;
}
--- has
(-2147483647 - 1);
0xffffffffu;
-0.0f;
1e30f;
0.5h;

=== a constant whose parts are shared is not spelt over and over
const a = array(vec4(1f), vec4(2f), vec4(3f), vec4(4f), vec4(5f));
const b = array(a, a);
const c = array(b, b);
@group(0) @binding(0) var<storage, read_write> o: vec4f;
@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) i: u32) { o = c[i][i][i]; }
--- text
#include <metal_stdlib>
using namespace metal;

constant array<float4, 5> constant_2_ = array<float4, 5>{float4(1.0f), float4(2.0f), float4(3.0f), float4(4.0f), float4(5.0f)};
constant array<array<float4, 5>, 2> constant_ = array<array<float4, 5>, 2>{constant_2_, constant_2_};
constant array<array<array<float4, 5>, 2>, 2> table_ = array<array<array<float4, 5>, 2>, 2>{constant_, constant_};

struct Globals {
  device float4& o_;
};

void main_2_(thread Globals& g, uint i_) {
  g.o_ = table_[min(i_, 1u)][min(i_, 1u)][min(i_, 4u)];
}

[[max_total_threads_per_threadgroup(8)]]
kernel void main_(
    device float4& o_ [[buffer(0)]],
    uint local_invocation_index_ [[thread_index_in_threadgroup]]) {
  Globals g{o_};
  main_2_(g, local_invocation_index_);
}

=== a long chain is cut into statements
@group(0) @binding(0) var<storage, read_write> o: f32;
fn sum(x: f32) -> f32 {
  return x + x + x + x + x + x + x + x + x + x + x + x + x + x + x + x + x + x + x + x + x + x + x +
         x + x + x + x + x + x + x;
}
@compute @workgroup_size(1) fn main() { o = sum(1); }
--- has
float _1 = x_ + x_
return _1 + x_

=== a variable is read again at each use, unless it may change in between
@group(0) @binding(0) var<storage, read_write> o: array<u32, 4>;
fn advance(p: ptr<function, u32>) -> u32 { *p += 1; return 1; }
@compute @workgroup_size(1) fn main() {
  var i = o[0];
  o[i] += 2;
  o[i] += advance(&i);
}
--- pipeline: {"disableRobustness": true}
--- has
g.o_[i_] += 2u;
uint _1 = i_;
uint _2 = g.o_[_1];
g.o_[_1] = _2 + advance_(i_);
