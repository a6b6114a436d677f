// A mesh with one directional light, and a colour for each instance from a texel buffer.
requires texel_buffers;

struct Scene {
  view_projection: mat4x4f,
  to_light: vec3f,
  ambient: f32,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var palette: texel_buffer<rgba8unorm, read>;

struct Surface {
  @builtin(position) position: vec4f,
  @location(0) normal: vec3f,
  @location(1) color: vec3f,
}

@vertex
fn place(
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) center: vec3f,
  @builtin(instance_index) instance: u32,
) -> Surface {
  let color = textureLoad(palette, instance).rgb;
  return Surface(scene.view_projection * vec4(position + center, 1), normal, color);
}

@fragment
fn shade(surface: Surface) -> @location(0) vec4f {
  let facing = max(dot(normalize(surface.normal), scene.to_light), 0);
  let lit = surface.color * (scene.ambient + facing) + 0.3 * pow(facing, 48);
  return vec4(sqrt(saturate(lit)), 1);
}
