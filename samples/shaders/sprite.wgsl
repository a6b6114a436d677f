// A textured sprite with an alpha test, and a depth of its own.
struct Sprite {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
  @location(1) tint: vec4f,
}

struct Pixel {
  @location(0) color: vec4f,
  @builtin(frag_depth) depth: f32,
}

@group(0) @binding(0) var<uniform> transform: mat3x2f;
@group(1) @binding(3) var atlas: texture_2d<f32>;
@group(1) @binding(7) var bilinear: sampler;

@vertex
fn place(@location(0) corner: vec2f, @location(1) uv: vec2f, @location(2) tint: vec4f) -> Sprite {
  return Sprite(vec4(transform * vec3(corner, 1), 0.5, 1), uv, tint);
}

@fragment
fn shade(sprite: Sprite) -> Pixel {
  let color = textureSample(atlas, bilinear, sprite.uv) * sprite.tint;
  if color.a < 0.5 {
    discard;
  }
  return Pixel(color, sprite.position.z - 0.01 * color.r);
}
