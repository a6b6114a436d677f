const max_lights = 2u;

struct Light {
  direction: vec3f, // Towards the light.
  color: vec3f,
}

struct Lighting {
  ambient: vec3f,
  lights: array<Light, max_lights>,
}

@group(1) @binding(0) public var<uniform> lighting: Lighting;

fn light_on(normal: vec3f) -> vec3f {
  var sum = lighting.ambient;
  for (var i = 0u; i < max_lights; i++) {
    let light = lighting.lights[i];
    sum += light.color * max(dot(normal, light.direction), 0);
  }
  return sum;
}
