Where the WGSL writer puts comments and blank lines.

=== around declarations, members and statements
// A header.
// It has two lines.

enable f16, subgroups; // After a directive.
// Above a directive.
diagnostic(off, derivative_uniformity);


/* Above
 * a struct. /* Nested. */ */
struct S { // After a brace.
    a: f32, // After a member.

    // Above a member.
    b: array<f32, 2> // After the last, which has no comma.
    // Below the last.
}; // After a spare semicolon.
const a = 1;
var<private> b: S; /* Between neighbours. */ const c = 2;

// Free-standing.

fn f() {
    // The first.
    var x = 1;;



    x++; // One.
    // Two.

    // Three.
    if x > 0 { // Then.
    } // Not yet else.
    // Still not.
    else if x < 0 { /* Nothing. */ } else {
        // Only this.
    }
    loop {
        break;

        // Above continuing.
        continuing { x--; } // After it.

        // The loop's last.
    }
    switch x {
        // Above a case.
        case 1, /* Or. */ 2, { }

        default /* No colon. */ { }
    }
}
// The end.
--- wgsl
// A header.
// It has two lines.

enable f16, subgroups; // After a directive.
// Above a directive.
diagnostic(off, derivative_uniformity);

/* Above
 * a struct. /* Nested. */ */
struct S { // After a brace.
  a: f32, // After a member.

  // Above a member.
  b: array<f32, 2>, // After the last, which has no comma.
  // Below the last.
} // After a spare semicolon.

const a = 1;
var<private> b: S; /* Between neighbours. */

const c = 2;

// Free-standing.

fn f() {
  // The first.
  var x = 1;

  x++; // One.
  // Two.

  // Three.
  if x > 0 { // Then.
  } // Not yet else.
  // Still not.
  else if x < 0 { /* Nothing. */ } else {
    // Only this.
  }
  loop {
    break;

    // Above continuing.
    continuing {
      x--;
    } // After it.

    // The loop's last.
  }
  switch x {
    // Above a case.
    case 1, /* Or. */ 2: {}

    default: /* No colon. */ {}
  }
}
// The end.

=== between any two tokens
enable /*1*/ f16 /*2*/ , /*3*/ ;
@ /*4*/ group /*5*/ ( /*6*/ 0 /*7*/ , /*8*/ ) @binding(0) // 9
var /*10*/ < /*11*/ storage /*12*/ > /*13*/ s /*14*/ : /*15*/ array /*16*/ < /*17*/ vec2f /*18*/ > ;
fn /*19*/ g /*20*/ ( /*21*/ ) /*22*/ -> /*23*/ f32 /*24*/ { return /*25*/ 1 /*26*/ ; }
fn f(a: f32, // 27
     // 28
     b: f32 // 29
) {
  let c = s /*30*/ [ /*31*/ 0 /*32*/ ] /*33*/ . /*34*/ x / /*35*/ - /*36*/ ( /*37*/ a /*38*/ );
  let d = a // 39
    + b + // 40
    c;
  let e = // 41
    max(/*42*/ a, /*43*/ b /*44*/);
  _ = g( // 45
  );
  for /*46*/ ( /*47*/ ; /*48*/ ; /*49*/ ) /*50*/ { break /*51*/ ; }
}
--- wgsl
enable /*1*/ f16 /*2*/ /*3*/;

@ /*4*/ group /*5*/ (/*6*/ 0 /*7*/ /*8*/) @binding(0) // 9
var /*10*/ < /*11*/ storage /*12*/ > /*13*/ s /*14*/ : /*15*/ array /*16*/ < /*17*/ vec2f /*18*/ >;

fn /*19*/ g /*20*/ (/*21*/) /*22*/ -> /*23*/ f32 /*24*/ {
  return /*25*/ 1 /*26*/;
}

fn f(
  a: f32, // 27
  // 28
  b: f32, // 29
) {
  let c = s /*30*/ [/*31*/ 0 /*32*/] /*33*/ . /*34*/ x / /*35*/ - /*36*/ (/*37*/ a /*38*/);
  let d = a // 39
      + b + // 40
      c;
  let e = // 41
      max(/*42*/ a, /*43*/ b /*44*/);
  _ = g( // 45
  );
  for /*46*/ (/*47*/; /*48*/; /*49*/) /*50*/ {
    break /*51*/;
  }
}

=== only comments
/* One. */ // Two.

// Three, with no line break at the end.\
--- escapes
--- wgsl
/* One. */ // Two.

// Three, with no line break at the end.

=== a comment ends at every kind of line break
const a = 1; // CR\x0Dconst b = 2; // CRLF\x0D\x0Aconst c = 3; // VT\x0Bconst d = 4; // FF\x0Cconst e = 5; // NEL\xC2\x85const f = 6; // LS\xE2\x80\xA8const g = 7; // PS\xE2\x80\xA9const h = 8;
/* CRLF\x0D\x0ACR\x0Dconst i = 9; // */ const j = 10; // /* const k = 11; \x5C
/*/ still open */ const l = 12; /**/ /***/
--- escapes
--- wgsl
const a = 1; // CR
const b = 2; // CRLF
const c = 3; // VT
const d = 4; // FF
const e = 5; // NEL
const f = 6; // LS
const g = 7; // PS
const h = 8;
/* CRLF
CR
const i = 9; // */ const j = 10; // /* const k = 11; \
/*/ still open */ const l = 12; /**/ /***/

=== a dropped declaration takes its comments, and leaves those that stand free
// The licence.

// About unused.
fn unused() { // Inside unused.
} // After unused.

// --- Constants ---

const a = 1; // About a.
const b = 2; // About b.

const c = 3; // About c.
const d = 4; // About d.

// About main.
@compute @workgroup_size(b, d)
fn main() {}

// About other.
@compute @workgroup_size(1) fn other() {}

// The end.
--- entry-point: main
--- wgsl
// The licence.

// --- Constants ---

const b = 2; // About b.

const d = 4; // About d.

// About main.
@compute @workgroup_size(b, d)
fn main() {}

// The end.

=== a replacement inherits comments, and new code has none
// The size.
@id(1) override size = 0x10u; // Threads.
override scale = (0x2 /* Twice. */ + 1e0);

// The frame.
@group(0) @binding(0)
var frame: texture_external; // From the camera.

// Reads it.
fn fetch(
  // What to read.
  t: texture_external, // Any frame.
  at: vec2u, // Where.
) -> vec2u {
  return textureDimensions(t) + at; // The far corner.
}

@fragment fn main() -> @builtin(frag_depth) f32 {
  // The depth.
  return max(
    f32(fetch(frame, vec2u(size)).x), // Wide.
    scale, // At least.
  ); // Done.
}
--- pipeline
{"constants": {"1": 32}, "clampFragDepth": {"immediateOffset": 0}}
--- wgsl
// The size.
const size = 32u; // Threads.
const scale: f32 = (0x2 /* Twice. */ + 1e0);

struct TransferFunction {
  g: f32,
  a: f32,
  b: f32,
  c: f32,
  d: f32,
  e: f32,
  @size(8) f: f32,
}

struct ExternalTextureParams {
  yuv_to_rgb: mat3x4f,
  gamut: mat3x3f,
  decode: TransferFunction,
  encode: TransferFunction,
  sample_transform: mat2x3f,
  load_transform: mat2x3f,
  plane0_rect: vec4f,
  plane1_rect: vec4f,
  size: vec2u,
  plane_count: u32,
  converts_gamut: u32,
}

// The frame.
@group(0) @binding(0)
var frame: texture_2d<f32>; // From the camera.
@group(0) @binding(1) var frame_plane1: texture_2d<f32>;
@group(0) @binding(2) var<uniform> frame_params: ExternalTextureParams;

// Reads it.
fn fetch(
  // What to read.
  t: texture_2d<f32>, // Any frame.
  t_plane1: texture_2d<f32>, t_params: ExternalTextureParams,
  at: vec2u, // Where.
) -> vec2u {
  return t_params.size + at; // The far corner.
}

struct Immediates {
  min_depth: f32,
  max_depth: f32,
}

var<immediate> immediates: Immediates;

@fragment fn main() -> @builtin(frag_depth) f32 {
  // The depth.
  return clamp(
    max(
      f32(fetch(frame, frame_plane1, frame_params, vec2u(size)).x), // Wide.
      scale, // At least.
    ),
    immediates.min_depth,
    immediates.max_depth,
  ); // Done.
}

=== statements put at the start of a function leave its comments in place
@vertex
fn main(
  @location(0) position: vec4f, // Pulled.
) -> @builtin(position) vec4f { // The body.
  // Unchanged.
  return position;
}
--- pipeline
{"vertexPulling": {"group": 1, "buffers": [{"arrayStride": 16, "attributes": [{"format": "float32x4", "offset": 0, "shaderLocation": 0}]}]}}
--- wgsl
@group(1) @binding(0) var<storage> vertex_buffer0: array<u32>;

fn vertex_word0(i: u32) -> u32 {
  var word = 0u;
  if arrayLength(&vertex_buffer0) != 0u {
    word = vertex_buffer0[i];
  }
  return word;
}

@vertex
fn main(@builtin(vertex_index) vertex_index: u32) -> @builtin(position) vec4f { // The body.
  let start0 = vertex_index * 4u;
  let position = bitcast<vec4f>(vec4u(
    vertex_word0(start0),
    vertex_word0(start0 + 1u),
    vertex_word0(start0 + 2u),
    vertex_word0(start0 + 3u),
  ));
  // Unchanged.
  return position;
}

=== a function's copies do not repeat its comments
requires texel_buffers;
@group(0) @binding(0) var a: texel_buffer<rgba8unorm, read>; // First.
@group(0) @binding(1) var b: texel_buffer<rgba8unorm, read>; // Second.

// Reads one.
fn fetch(t: texel_buffer<rgba8unorm, read>) -> vec4f {
  // Another name.
  let u = t; // For it.

  return (textureLoad(u, 0x1)); // Its texel.
} // Read.

@fragment fn main() -> @location(0) vec4f {
  return fetch(a) + // One.
      fetch(b);
}
--- pipeline: {"texelBuffers": {"mode": "storage-buffer"}}
--- wgsl
@group(0) @binding(0) var<storage, read> a: array<u32>; // First.

fn a_length() -> u32 {
  return arrayLength(&a);
}

fn a_load(index: u32) -> vec4f {
  let i = min(index, a_length() - 1);
  let word0 = a[i];
  return vec4(
    f32(extractBits(word0, 0, 8)) / 255,
    f32(extractBits(word0, 8, 8)) / 255,
    f32(extractBits(word0, 16, 8)) / 255,
    f32(extractBits(word0, 24, 8)) / 255,
  );
}

@group(0) @binding(1) var<storage, read> b: array<u32>; // Second.

fn b_length() -> u32 {
  return arrayLength(&b);
}

fn b_load(index: u32) -> vec4f {
  let i = min(index, b_length() - 1);
  let word0 = b[i];
  return vec4(
    f32(extractBits(word0, 0, 8)) / 255,
    f32(extractBits(word0, 8, 8)) / 255,
    f32(extractBits(word0, 16, 8)) / 255,
    f32(extractBits(word0, 24, 8)) / 255,
  );
}

// Reads one.
fn fetch() -> vec4f {
  // Another name.
  _ = &a; // For it.

  return (a_load(u32(i32(0x1)))); // Its texel.
} // Read.

fn fetch_1() -> vec4f {
  _ = &b;

  return (b_load(u32(i32(0x1))));
}

@fragment fn main() -> @location(0) vec4f {
  return fetch() + // One.
      fetch_1();
}

=== minifying drops comments
// About f.
@fragment fn f() { /* Nothing. */ _ = (0x10); }
--- pipeline: {"minify": true}
--- wgsl
@fragment fn f(){_=16;}

=== a removed parameter takes its comments
struct Io { @builtin(position) position: vec4f }
@vertex
fn main(
  // Above the first.
  @location(0) a: vec2<f32>, // After the first.
  // Above the second.
  @builtin(instance_index) instance: u32, // After the second.
  /* Before the third. */ @location(1) b: vec2f // After the third.
  // Below them all.
) -> /* The result. */ Io {
  return Io(vec4(a, b));
}
--- pipeline
{"vertexPulling": {"group": 1, "buffers": [{"arrayStride": 0, "attributes": [
  {"format": "float32", "offset": 0, "shaderLocation": 0},
  {"format": "float32", "offset": 0, "shaderLocation": 1}]}]}}
--- wgsl
struct Io {
  @builtin(position) position: vec4f,
}

@group(1) @binding(0) var<storage> vertex_buffer0: array<u32>;

fn vertex_word0(i: u32) -> u32 {
  var word = 0u;
  if arrayLength(&vertex_buffer0) != 0u {
    word = vertex_buffer0[i];
  }
  return word;
}

@vertex
fn main(
  // Above the second.
  @builtin(instance_index) instance: u32, // After the second.
  // Below them all.
) -> /* The result. */ Io {
  let a = vec2f(bitcast<f32>(vertex_word0(0u)), 0);
  let b = vec2f(bitcast<f32>(vertex_word0(0u)), 0);
  return Io(vec4(a, b));
}

=== renaming drops comments, which would give the old names away
// The secret.
const secret = (0x2A); // About secret.
@fragment fn f() { /* Reads secret. */
  _ = secret;

  _ = secret;
}
--- pipeline: {"renameAll": true}
--- wgsl
const a = (0x2A);

@fragment fn f() {
  _ = a;

  _ = a;
}
