// Inputs that several cases share.

export const lit = `struct Light { color: vec3f, direction: vec3f, power: f32, kind: u32 }
@group(0) @binding(2) var<uniform> light: Light;
@fragment fn main(@location(0) angle: f32) -> @location(0) vec4f {
  let wave = sin(angle);

  let fall = exp2(light.power);
  return vec4(light.color * wave, fall);
}
`;

export const twoStages = `@vertex fn place() -> @builtin(position) vec4f { return vec4(0.25); }
@fragment fn shade() -> @location(0) vec4f { return vec4(0.75); }
`;

// It has an operand of each kind that the disassembler spells in its own way.
export const oddOperands = `enable f16;
// "A quote", a \\ and a 🎨, for the source that debug information embeds.
struct Data { count: atomic<i32>, half: vec4h, wide: array<f32> }
@group(0) @binding(0) var<storage, read_write> größe: Data;
@group(0) @binding(1) var image: texture_2d<f32>;
@group(0) @binding(2) var nearest: sampler;
@compute @workgroup_size(2, 3) fn main() {
  switch atomicAdd(&größe.count, -7) {
    case -2147483647, 3: { größe.half *= vec4h(0.1, -65504, 6e-8, -0.0); }
    default: { größe.wide[0] *= 3.4028234e38f; größe.wide[1] *= 1e-45f; größe.wide[2] *= 0.1f; }
  }
  for (var i = 0u; i < 4000000000u; i++) {
    let color = textureSampleGrad(image, nearest, vec2(0.5), vec2(1.0), vec2(2.0), vec2(1, -1));
    größe.wide[i] = select(sqrt(color.x), 1, color.y > 0 && i > 1);
  }
}
`;
