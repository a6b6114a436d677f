// Multiplies every number in a buffer.
override factor = 2.0;

@group(0) @binding(0) var<storage, read_write> numbers: array<f32>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x < arrayLength(&numbers) {
    numbers[id.x] *= factor;
  }
}
