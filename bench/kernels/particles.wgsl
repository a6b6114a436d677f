// Moves each particle under the pull of the first 32.
struct Particle { position: vec3f, mass: f32, velocity: vec3f, age: f32 }
@group(0) @binding(0) var<storage> input: array<Particle>;
@group(0) @binding(1) var<storage, read_write> output: array<Particle>;

fn pull(particle: Particle, other: Particle) -> vec3f {
  let way = other.position - particle.position;
  let square = dot(way, way);
  if square < 1e-6 { return vec3(0); }
  return way * other.mass / (square + 0.1);
}

@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= arrayLength(&input) { return; }
  var particle = input[id.x];
  for (var i = 0u; i < min(32, arrayLength(&input)); i++) {
    particle.velocity += 0.01 * pull(particle, input[i]);
  }
  particle.position += 0.01 * particle.velocity;
  particle.age += 0.01;
  output[id.x] = particle;
}
