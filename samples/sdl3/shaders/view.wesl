// What every shader knows of the view. The host fills one C struct for all of them.

struct View {
  fog_color: vec3f,
  aspect: f32, // The width over the height.
  fog_end: f32,
}

@group(0) @binding(0) public var<uniform> view: View;

// The camera is at the origin, and looks along z.
fn project(position: vec3f) -> vec4f {
  const near = 0.1;
  return vec4f(2 * position.x / view.aspect, 2 * position.y, position.z - near, position.z);
}
