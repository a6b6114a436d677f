// Multiplies two 256 x 256 matrices, in tiles of 16 x 16.
@group(0) @binding(0) var<storage> input: array<f32>;
@group(0) @binding(1) var<storage, read_write> output: array<f32>;
const N = 256u;
var<workgroup> left: array<array<f32, 16>, 16>;
var<workgroup> right: array<array<f32, 16>, 16>;

@compute @workgroup_size(16, 16)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) lane: vec3u) {
  let row = group.x / 16 * 16 + lane.y;
  let column = group.x % 16 * 16 + lane.x;
  var sum = 0.0;
  for (var tile = 0u; tile < N; tile += 16) {
    left[lane.y][lane.x] = input[row * N + tile + lane.x];
    right[lane.y][lane.x] = input[N * N + (tile + lane.y) * N + column];
    workgroupBarrier();
    for (var k = 0u; k < 16; k++) { sum += left[lane.y][k] * right[k][lane.x]; }
    workgroupBarrier();
  }
  output[row * N + column] = sum;
}
