// One triangle that covers the picture: the fog's colour below, and blue above.

public import package::view::view;

const vertex_count = 3u;

struct Sky {
  @builtin(position) position: vec4f,
  @location(0) height: f32,
}

@vertex
fn place(@builtin(vertex_index) corner: u32) -> Sky {
  let at = vec2f(f32(corner & 1) * 4 - 1, f32(corner & 2) * 2 - 1);
  return Sky(vec4f(at, 0, 1), at.y);
}

@fragment
fn shade(sky: Sky) -> @location(0) vec4f {
  return vec4f(mix(view.fog_color, vec3f(0.2, 0.4, 0.8), saturate(sky.height)), 1);
}
