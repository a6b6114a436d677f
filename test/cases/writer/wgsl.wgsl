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
  @builtin(position) p: vec4f,
  @location(0) @interpolate(flat, either) i: i32,
) -> @builtin(frag_depth, less) f32 {
  var x = i;
  x += 1;
  x--;
  _ = g(&x);
  g(&x);
  if x > 0 {
    discard;
  } else if x < 0 {} else {
    {
      return 0;
    }
  }
  switch x {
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

=== only the parentheses that are needed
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
  _ = a + b * a - (a - b);
  _ = (a & b & (a | b)) == a << 1;
  _ = (c && a < b) || (c || c);
  _ = - -a - -(a + b) / (*p).x;
  g((a < b), b > a);
  g(1 < b, b > a);
  g((c && a < b), a >> 1 == b);
  g(a < b, c || b > a);
  _ = a < (b >> 1);
  var v: array<i32, (8 >> 1)>;
}

=== literals read back to the same bits
enable f16;
const a = vec4(0.1, 1e-7, 1.5e300, 123456789.0);
const b = vec4(0.1f, 0x1.fffffep127f, 0x1p-149f, 16777216f);
const c = vec2(0.1h, 65504h);
const d = 0xffffffffu;
--- wgsl
enable f16;

const a = vec4(0.1, 1e-7, 1.5e300, 123456789.0);
const b = vec4(0.1f, 3.402823466e38f, 1e-45f, 16777216.0f);
const c = vec2(0.0999755859375h, 65504.0h);
const d = 4294967295u;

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
