Whole shaders, to show how the text reads.

=== a compute shader
struct Particle { position: vec3f, speed: f32 }
@group(0) @binding(0) var<uniform> direction: vec3f;
@group(1) @binding(2) var<storage, read_write> particles: array<Particle>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  var particle = particles[id.x];
  for (var step = 0u; step < 4; step++) {
    particle.position += direction * particle.speed;
  }
  particles[id.x] = particle;
}
--- version: 600
--- text
// dxc -HV 2018 -T cs_6_0 -E main

cbuffer direction_block_ : register(b0, space0) { uint4 direction_[1]; };
RWByteAddressBuffer particles_ : register(u2, space1);

uint rw_byte_length_(RWByteAddressBuffer buffer) {
  uint size;
  buffer.GetDimensions(size);
  return size;
}

struct Particle_ {
  float3 position_;
  float speed_;
};

struct Inputs {
  uint3 global_invocation_id : SV_DispatchThreadID;
};

void main_(uint3 id_) {
  uint _1 = min(id_.x, rw_byte_length_(particles_) / 16u - 1u) * 16u;
  Particle_ _2 = {asfloat(particles_.Load3(_1)), asfloat(particles_.Load(_1 + 12u))};
  Particle_ particle_ = _2;
  for (uint step_ = 0u; step_ < 4u; step_++) {
    particle_.position_ += float3(asfloat(direction_[0].x), asfloat(direction_[0].y), asfloat(direction_[0].z)) * particle_.speed_;
  }
  uint _3 = min(id_.x, rw_byte_length_(particles_) / 16u - 1u) * 16u;
  Particle_ _4 = particle_;
  particles_.Store3(_3, asuint(_4.position_));
  particles_.Store(_3 + 12u, asuint(_4.speed_));
}

[numthreads(64, 1, 1)]
void main(Inputs inputs) {
  main_(inputs.global_invocation_id);
}

=== a fragment shader
@group(0) @binding(0) var albedo: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

@fragment
fn shade(@location(1) uv: vec2f, @location(0) tint: vec4f) -> @location(0) vec4f {
  let color = textureSample(albedo, bilinear, uv) * tint;
  if color.a < 0.5 {
    discard;
  }
  return color;
}
--- text
// dxc -HV 2018 -T ps_6_0 -E shade

Texture2D<float4> albedo_ : register(t0, space0);
SamplerState bilinear_ : register(s1, space0);

struct Inputs {
  float4 tint_ : TEXCOORD0;
  float2 uv_ : TEXCOORD1;
};

struct Outputs {
  float4 result_ : SV_Target0;
};

float4 shade_(float2 uv_, float4 tint_) {
  float4 color_ = albedo_.Sample(bilinear_, uv_) * tint_;
  if (color_.w < 0.5f) {
    discard;
  }
  return color_;
}

Outputs shade(Inputs inputs) {
  Outputs outputs;
  outputs.result_ = shade_(inputs.uv_, inputs.tint_);
  return outputs;
}

=== names that HLSL has
struct float4 { line: f32, größe: f32 }
var<private> Texture2D: float4;
fn lerp(inputs: f32) -> f32 { return mix(inputs, Texture2D.line, Texture2D.größe); }
@fragment fn linear(@location(0) outputs: f32) -> @location(0) f32 { return lerp(outputs); }
--- text
// dxc -HV 2018 -T ps_6_0 -E linear_

struct float4_ {
  float line_;
  float gr_uf6_udf_e_;
};

static float4_ Texture2D_ = (float4_)0;

struct Inputs {
  float outputs_ : TEXCOORD0;
};

struct Outputs {
  float result_ : SV_Target0;
};

float lerp_(float inputs_) {
  return lerp(inputs_, Texture2D_.line_, Texture2D_.gr_uf6_udf_e_);
}

float linear_2_(float outputs_) {
  return lerp_(outputs_);
}

Outputs linear_(Inputs inputs) {
  Outputs outputs;
  outputs.result_ = linear_2_(inputs.outputs_);
  return outputs;
}
