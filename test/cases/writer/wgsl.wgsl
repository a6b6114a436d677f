What the WGSL writer prints.

=== every kind of declaration and statement
enable f16; requires readonly_and_readwrite_storage_textures; diagnostic(off,other.rule);
alias A=array<vec2<f32>,4>; struct S{@size(16) a:f32,b:A}
@id(3) override o:f32=1; const c=2; const_assert c>1;
@group(0)@binding(c) var<storage,read_write> s:S;
@diagnostic(off,derivative_uniformity) @fragment
fn f(@builtin(position) p:vec4f,@location(0)@interpolate(flat,either) i:i32)->@builtin(frag_depth,less) f32{
var x=i; x+=1; x--; _=g(&x); g(&x);
if(x>0){discard;}else if x<0{}else{{return 0;}}
switch(x){case 1,2:{break;}case 3,default{}}
loop{if x>3{continue;}continuing{x++;break if x>9;}}
for(var j=0;j<2;j++){} for(;;){break;} @diagnostic(info,subgroup_uniformity) while x>0{x>>=1;}
return s.b[1].x*o;}
fn g(p:ptr<function,i32>)->i32{return *p;}
--- wgsl
enable f16;
requires readonly_and_readwrite_storage_textures;
diagnostic(off, other.rule);

alias A = array<vec2<f32>, 4>;

struct S {
  @size(16) a: f32,
  b: A,
}

@id(3) override o: f32 = 1;

const c = 2;

const_assert c > 1;
@group(0) @binding(c) var<storage, read_write> s: S;

@diagnostic(off, derivative_uniformity) @fragment
fn f(
  @builtin(position) p: vec4f, @location(0) @interpolate(flat, either) i: i32,
) -> @builtin(frag_depth, less) f32 {
  var x = i;
  x += 1;
  x--;
  _ = g(&x);
  g(&x);
  if (x > 0) {
    discard;
  } else if x < 0 {} else {
    {
      return 0;
    }
  }
  switch (x) {
    case 1, 2: {
      break;
    }
    case 3, default: {}
  }
  loop {
    if x > 3 {
      continue;
    }
    continuing {
      x++;
      break if x > 9;
    }
  }
  for (var j = 0; j < 2; j++) {}
  for (;;) {
    break;
  }
  @diagnostic(info, subgroup_uniformity) while x > 0 {
    x >>= 1;
  }
  return s.b[1].x * o;
}

fn g(p: ptr<function, i32>) -> i32 {
  return *p;
}

=== the author's parentheses stay, and none are added
fn g(a: bool, b: bool) {}
fn f(a: i32, b: i32, c: bool, p: ptr<function, vec2i>) {
  _ = ((a + (b * a)) - (a - b));
  _ = ((a & b) & (a | b)) == (a << 1);
  _ = (c && (a < b)) || (c || c);
  _ = -(-a) - (-(a + b)) / (*p).x;
  g((a < b), (b > a));
  g((1 < b), (b > a));
  g(c && (a < b), (a >> 1) == b);
  g((a < b), (c || b > a));
  _ = a < (b >> 1);
  var v: array<i32, (8 >> 1)>;
}
--- wgsl
fn g(a: bool, b: bool) {}

fn f(a: i32, b: i32, c: bool, p: ptr<function, vec2i>) {
  _ = ((a + (b * a)) - (a - b));
  _ = ((a & b) & (a | b)) == (a << 1);
  _ = (c && (a < b)) || (c || c);
  _ = -(-a) - (-(a + b)) / (*p).x;
  g((a < b), (b > a));
  g((1 < b), (b > a));
  g(c && (a < b), (a >> 1) == b);
  g((a < b), (c || b > a));
  _ = a < (b >> 1);
  var v: array<i32, (8 >> 1)>;
}

=== literals keep their spelling
enable f16;
const a = vec4(0.1, 1e-7, 1.5e300, 123456789.0);
const b = vec4(0.1f, 0x1.fffffep127f, 0x1p-149f, 16777216f);
const c = vec2(0.1h, 65504h);
const d = 0xFF00u + 0Xffu;
--- wgsl
enable f16;

const a = vec4(0.1, 1e-7, 1.5e300, 123456789.0);
const b = vec4(0.1f, 0x1.fffffep127f, 0x1p-149f, 16777216f);
const c = vec2(0.1h, 65504h);
const d = 0xFF00u + 0Xffu;

=== a literal that a transform made does not take the spelling of the one that it replaced
@group(0x0) @binding(0x1) var<uniform> u: f32;
@fragment fn f() { _ = u * 1e-3; }
--- pipeline: {"bindings": {"remap": [{"from": {"group": 0, "binding": 1}, "to": {"group": 0, "binding": 2}}]}}
--- wgsl
@group(0x0) @binding(2) var<uniform> u: f32;

@fragment fn f() {
  _ = u * 1e-3;
}

=== minifying leaves only the parentheses that are needed
fn g(a: bool, b: bool) {}
fn f(a: i32, b: i32, c: bool, p: ptr<function, vec2i>) {
  _ = ((a + (b * a)) - (a - b));
  _ = ((a & b) & (a | b)) == (a << 1);
  _ = (c && (a < b)) || (c || c);
  _ = -(-a) - (-(a + b)) / (*p).x;
  g((a < b), (b > a));
  g((1 < b), (b > a));
  g(c && (a < b), (a >> 1) == b);
  g((a < b), (c || b > a));
  _ = a < (b >> 1);
  var v: array<i32, (8 >> 1)>;
}
@fragment fn main() { var v: vec2i; f(1, 2, true, &v); }
--- pipeline: {"minify": true}
--- wgsl
fn a(c:bool,d:bool){}fn b(c:i32,d:i32,e:bool,f:ptr<function,vec2i>){_=c+d*c-(c-d);_=(c&d&(c|d))==c<<1;_=(e&&c<d)||(e||e);_=- -c- -(c+d)/(*f).x;a((c<d),d>c);a(1<d,d>c);a((e&&c<d),c>>1==d);a(c<d,e||d>c);_=c<(d>>1);var g:array<i32,(8>>1)>;}@fragment fn main(){var c:vec2i;b(1,2,true,&c);}

=== minified
struct Item { value: f32, count: u32 }
override scale = 1.0;
@group(0) @binding(0) var<storage, read_write> items: array<Item>;
fn halve(p: ptr<function, f32>) -> f32 { return 1f / *p - -2.0; }
@compute @workgroup_size(1) fn a() {
  var first = items[0].value;
  switch items[0].count { default: { items[1].value = halve(&first) * scale + modf(first).fract; } }
}
--- pipeline: {"minify": true}
--- wgsl
struct b{b:f32,c:u32}const c:f32=1.;@group(0)@binding(0)var<storage,read_write>d:array<b>;fn e(f:ptr<function,f32>)->f32{return 1f/ *f- -2.;}@compute@workgroup_size(1)fn a(){var f=d[0].b;switch d[0].c{default{d[1].b=e(&f)*c+modf(f).fract;}}}

=== minifying picks the shortest form of each literal
enable f16;
@fragment fn f() {
  _ = array(0.0, 0.5, 1.0, 100.0, 1000.0, 0.001, 0.0001, 1.5e10, 1e23, 123456.789, 5e-324);
  _ = array(0x1p-20, 0x.1, 0x1.8p100, 0xff.ff, 0x1.fffffffffffffp1023);
  _ = array(0f, 1.0f, 100f, 1000f, 0.1f, 0x1p-20f, 0x1.fffffep127f, 7.038531e-26f, 1e-45f);
  _ = array(0.1h, 3.14h, 0.333251953125h, 65504h, 0x1p-24h);
  _ = array(0x10, 999999999999, 0xffffffffff, 0x7fffffffffffffff);
  _ = 0xffffffffu;
}
--- pipeline: {"minify": true}
--- wgsl
enable f16;@fragment fn f(){_=array(0.,.5,1.,1e2,1e3,.001,1e-4,15e9,1e23,123456.789,5e-324);_=array(0x1p-20,0x.1,0x3p99,0xff.ff,0x1fffffffffffffp971);_=array(0f,1f,100f,1e3f,.1f,0x1p-20f,34028234e31f,7038531e-32f,1e-45f);_=array(.1h,3.14h,.3333h,65504h,6e-8h);_=array(16,999999999999,0xffffffffff,0x7fffffffffffffff);_=4294967295u;}
