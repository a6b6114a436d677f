// Filters a 256 x 256 picture with 7 x 7 weights.
@group(0) @binding(0) var<storage> input: array<f32>;
@group(0) @binding(1) var<storage, read_write> output: array<f32>;
const N = 256;
const weights = array(0.03, 0.11, 0.22, 0.28, 0.22, 0.11, 0.03);

@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let at = vec2(i32(id.x) % N, i32(id.x) / N);
  var sum = 0.0;
  for (var y = -3; y <= 3; y++) {
    for (var x = -3; x <= 3; x++) {
      let near = clamp(at + vec2(x, y), vec2(0), vec2(N - 1));
      sum += input[near.y * N + near.x] * weights[x + 3] * weights[y + 3];
    }
  }
  output[id.x] = sum;
}
