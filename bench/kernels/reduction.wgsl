// Sums the input: first down a column for each invocation, and then across each workgroup.
@group(0) @binding(0) var<storage> input: array<f32>;
@group(0) @binding(1) var<storage, read_write> output: array<f32>;
var<workgroup> sums: array<f32, 256>;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  var sum = 0.0;
  for (var i = group.x * 256 + lane; i < arrayLength(&input); i += 65536) { sum += input[i]; }
  sums[lane] = sum;
  for (var width = 128u; width > 0; width >>= 1) {
    workgroupBarrier();
    if lane < width { sums[lane] += sums[lane + width]; }
  }
  if lane == 0 { output[group.x] = sums[0]; }
}
