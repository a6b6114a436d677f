// c_header_test.c includes the header that the build makes of this shader.
struct Light { int: f32, position: vec3f, größe: vec2u, NULL_: i32 }
struct Scene { this_: u32, double: array<Light, 2>, turn: mat3x3f, @align(64) linux: f32 }
struct Results { padding_4: u32, values: array<vec4f> }

@group(1) @binding(2) var<storage> scene: Scene;
@group(0) @binding(5) var<storage, read_write> results: Results;

@compute @workgroup_size(1)
fn main() {
  let light = scene.double[1];
  results.values[0] = vec4(light.int, light.position.z, f32(light.größe.y), f32(light.NULL_));
  results.values[1] = vec4(f32(scene.this_), scene.turn[2].y, scene.linux, 0);
}
