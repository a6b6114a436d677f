// Blurs each row of a texture, through a tile in workgroup memory.
const TILE = 128;
const RADIUS = 4;
const WEIGHTS = array(0.227, 0.194, 0.121, 0.054, 0.017);

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var blurred: texture_storage_2d<rgba8unorm, write>;

var<workgroup> tile: array<vec4f, TILE + 2 * RADIUS>;

@compute @workgroup_size(TILE)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let last = i32(textureDimensions(source).x) - 1;
  let start = i32(group.x) * TILE - RADIUS;
  for (var i = lane; i < TILE + 2 * RADIUS; i += TILE) {
    tile[i] = textureLoad(source, vec2(clamp(start + i32(i), 0, last), i32(group.y)), 0);
  }
  workgroupBarrier();

  let center = lane + RADIUS;
  var sum = tile[center] * WEIGHTS[0];
  for (var i = 1u; i <= RADIUS; i++) {
    sum += (tile[center - i] + tile[center + i]) * WEIGHTS[i];
  }
  textureStore(blurred, vec2(group.x * TILE + lane, group.y), sum);
}
