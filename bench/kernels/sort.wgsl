// Sorts each run of 256 numbers, with a bitonic network.
@group(0) @binding(0) var<storage> input: array<f32>;
@group(0) @binding(1) var<storage, read_write> output: array<f32>;
var<workgroup> keys: array<f32, 256>;

@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  keys[lane] = input[id.x];
  for (var run = 2u; run <= 256; run <<= 1) {
    for (var gap = run / 2; gap > 0; gap /= 2) {
      workgroupBarrier();
      let other = lane ^ gap;
      if other > lane && (keys[lane] > keys[other]) == ((lane & run) == 0) {
        let key = keys[lane];
        keys[lane] = keys[other];
        keys[other] = key;
      }
    }
  }
  workgroupBarrier();
  output[id.x] = keys[lane];
}
