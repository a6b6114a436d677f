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
@compute @workgroup_size(1) fn main() { o = All(-2147483648, 0xffffffff, -0.0, 1e30, 0.5); }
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
@compute @workgroup_size(1) fn main(@builtin(local_invocation_index) i: u32) { o = c[i][i][i]; }
--- text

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
