Each texture builtin. The GPU tests check their values.

=== sampling
@group(0) @binding(0) var s: sampler;
@group(0) @binding(1) var line: texture_1d<f32>;
@group(0) @binding(2) var plane: texture_2d<f32>;
@group(0) @binding(3) var layers: texture_2d_array<f32>;
@group(0) @binding(4) var volume: texture_3d<f32>;
@group(0) @binding(5) var cubes: texture_cube_array<f32>;
@fragment fn main(@location(0) at: vec3f, @location(1) @interpolate(flat) n: u32) -> @location(0) vec4f {
  var sum = textureSample(line, s, at.x);
  sum += textureSample(layers, s, at.xy, n, vec2(1, -2));
  sum += textureSampleBias(plane, s, at.xy, at.z);
  sum += textureSampleLevel(cubes, s, at, n, 2);
  sum += textureSampleGrad(volume, s, at, at.xxx, at.yyy, vec3(3));
  sum += textureGather(0, plane, s, at.xy) + textureGather(1, plane, s, at.xy, vec2(1));
  sum += textureGather(2, layers, s, at.xy, n) + textureGather(3, cubes, s, at, n);
  return sum + textureSampleBaseClampToEdge(plane, s, at.xy);
}
--- text
// dxc -HV 2018 -T ps_6_0 -E main

SamplerState s_ : register(s0, space0);
Texture1D<float4> line_ : register(t1, space0);
Texture2D<float4> plane_ : register(t2, space0);
Texture2DArray<float4> layers_ : register(t3, space0);
Texture3D<float4> volume_ : register(t4, space0);
TextureCubeArray<float4> cubes_ : register(t5, space0);

uint2 texture_size_(Texture2D<float4> image, uint level) {
  uint2 size;
  uint count;
  image.GetDimensions(level, size.x, size.y, count);
  return size;
}

struct Inputs {
  float3 at_ : TEXCOORD0;
  nointerpolation uint n_ : TEXCOORD1;
};

struct Outputs {
  float4 result_ : SV_Target0;
};

float4 main_(float3 at_, uint n_) {
  float4 sum_ = line_.Sample(s_, at_.x);
  sum_ += layers_.Sample(s_, float3(at_.xy, float(min(n_, 1048576u))), int2(int(1), int(-2)));
  sum_ += plane_.SampleBias(s_, at_.xy, clamp(at_.z, -16.0f, 15.99f));
  sum_ += cubes_.SampleLevel(s_, float4(at_, float(min(n_, 1048576u))), 2.0f);
  sum_ += volume_.SampleGrad(s_, at_, at_.xxx, at_.yyy, (int3)int(3));
  sum_ += plane_.GatherRed(s_, at_.xy) + plane_.GatherGreen(s_, at_.xy, (int2)int(1));
  sum_ += layers_.GatherBlue(s_, float3(at_.xy, float(min(n_, 1048576u)))) + cubes_.GatherAlpha(s_, float4(at_, float(min(n_, 1048576u))));
  float2 _1 = 0.5f / float2(texture_size_(plane_, 0u));
  return sum_ + plane_.SampleLevel(s_, min(max(at_.xy, _1), 1.0f - _1), 0.0f);
}

Outputs main(Inputs inputs) {
  Outputs outputs;
  outputs.result_ = main_(inputs.at_, inputs.n_);
  return outputs;
}

=== depth
@group(0) @binding(0) var s: sampler;
@group(0) @binding(1) var less: sampler_comparison;
@group(0) @binding(2) var plane: texture_depth_2d;
@group(0) @binding(3) var cube: texture_depth_cube;
@fragment fn main(@location(0) at: vec3f) -> @location(0) vec4f {
  var sum = textureSample(plane, s, at.xy) + textureSampleLevel(cube, s, at, 1);
  sum += textureSampleCompare(plane, less, at.xy, at.z, vec2(1));
  sum += textureSampleCompareLevel(cube, less, at, 0.5);
  return sum + textureGather(plane, s, at.xy) + textureGatherCompare(cube, less, at, 0.5);
}
--- has
Texture2D<float> plane_ : register(t2, space0);
plane_.Sample(s_, at_.xy) + cube_.SampleLevel(s_, at_, float(
plane_.SampleCmp(less_, at_.xy, at_.z, (int2)int(1))
cube_.SampleCmpLevelZero(less_, at_, 0.5f)
plane_.GatherRed(s_, at_.xy)
cube_.GatherCmp(less_, at_, 0.5f)

=== loads and stores
requires texel_buffers;
@group(0) @binding(0) var layers: texture_2d_array<u32>;
@group(0) @binding(1) var samples: texture_multisampled_2d<u32>;
@group(0) @binding(2) var read_only: texture_storage_1d<rgba8uint, read>;
@group(0) @binding(3) var one_word: texture_storage_2d<r32uint, read_write>;
@group(0) @binding(4) var volume: texture_storage_3d<rgba16uint, write>;
@group(0) @binding(5) var texels: texel_buffer<rg8uint, read>;
@compute @workgroup_size(1) fn main(@builtin(global_invocation_id) at: vec3u) {
  var sum = textureLoad(layers, at.xy, at.z, 2);
  sum += textureLoad(samples, at.xy, at.z);
  sum += textureLoad(read_only, at.x);
  sum += textureLoad(one_word, at.xy);
  sum += textureLoad(texels, at.x);
  textureStore(one_word, at.xy, sum);
  textureStore(volume, at, sum);
}
--- pipeline: {"disableRobustness": true}
--- text
// dxc -HV 2018 -T cs_6_0 -E main

Texture2DArray<uint4> layers_ : register(t0, space0);
Texture2DMS<uint4> samples_ : register(t1, space0);
Texture1D<uint4> read_only_ : register(t2, space0);
RWTexture2D<uint> one_word_ : register(u3, space0);
RWTexture3D<uint4> volume_ : register(u4, space0);
Buffer<uint4> texels_ : register(t5, space0);

struct Inputs {
  uint3 global_invocation_id : SV_DispatchThreadID;
};

void main_(uint3 at_) {
  uint4 sum_ = layers_.Load(int4(uint3(at_.xy, at_.z), 2u));
  sum_ += samples_.Load(int2(at_.xy), at_.z);
  sum_ += read_only_.Load(int2(at_.x, 0));
  sum_ += uint4(one_word_.Load(int2(at_.xy)), 0, 0, 1);
  sum_ += texels_.Load(int(at_.x));
  one_word_[at_.xy] = sum_.x;
  volume_[at_] = min(sum_, (uint4)0xffffu);
}

[numthreads(1, 1, 1)]
void main(Inputs inputs) {
  main_(inputs.global_invocation_id);
}

=== a load and a store stay in bounds
@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var copy: texture_storage_2d<rgba16float, write>;
@compute @workgroup_size(1) fn main(@builtin(global_invocation_id) at: vec3u) {
  textureStore(copy, at.xy, textureLoad(source, at.xy, at.z));
}
--- text
// dxc -HV 2018 -T cs_6_0 -E main

Texture2D<float4> source_ : register(t0, space0);
RWTexture2D<float4> copy_ : register(u1, space0);

uint texture_levels_(Texture2D<float4> image) {
  uint2 size;
  uint count;
  image.GetDimensions(0u, size.x, size.y, count);
  return count;
}

uint2 texture_size_(Texture2D<float4> image, uint level) {
  uint2 size;
  uint count;
  image.GetDimensions(level, size.x, size.y, count);
  return size;
}

uint2 texture_size_2_(RWTexture2D<float4> image) {
  uint2 size;
  image.GetDimensions(size.x, size.y);
  return size;
}

struct Inputs {
  uint3 global_invocation_id : SV_DispatchThreadID;
};

void main_(uint3 at_) {
  uint2 _1 = at_.xy;
  uint _2 = min(at_.z, texture_levels_(source_) - 1u);
  float4 _3 = source_.Load(int3(min(at_.xy, texture_size_(source_, _2) - 1u), _2));
  if (all(_1 < texture_size_2_(copy_))) {
    copy_[_1] = _3;
  }
}

[numthreads(1, 1, 1)]
void main(Inputs inputs) {
  main_(inputs.global_invocation_id);
}

=== queries
requires texel_buffers;
@group(0) @binding(0) var cubes: texture_cube_array<f32>;
@group(0) @binding(1) var samples: texture_depth_multisampled_2d;
@group(0) @binding(2) var texels: texel_buffer<r8uint, read>;
@fragment fn main() -> @location(0) vec2u {
  return textureDimensions(cubes, 1) + textureNumLayers(cubes) + textureNumLevels(cubes) +
         textureDimensions(samples) + textureNumSamples(samples) + textureDimensions(texels);
}
--- pipeline: {"disableRobustness": true}
--- text
// dxc -HV 2018 -T ps_6_0 -E main

TextureCubeArray<float4> cubes_ : register(t0, space0);
Texture2DMS<float> samples_ : register(t1, space0);
Buffer<uint4> texels_ : register(t2, space0);

uint3 texture_size_(TextureCubeArray<float4> image, uint level) {
  uint3 size;
  uint count;
  image.GetDimensions(level, size.x, size.y, size.z, count);
  return size;
}

uint texture_levels_(TextureCubeArray<float4> image) {
  uint3 size;
  uint count;
  image.GetDimensions(0u, size.x, size.y, size.z, count);
  return count;
}

uint2 texture_size_2_(Texture2DMS<float> image) {
  uint2 size;
  uint count;
  image.GetDimensions(size.x, size.y, count);
  return size;
}

uint texture_samples_(Texture2DMS<float> image) {
  uint2 size;
  uint count;
  image.GetDimensions(size.x, size.y, count);
  return count;
}

uint texture_size_3_(Buffer<uint4> image) {
  uint size;
  image.GetDimensions(size);
  return size;
}

struct Outputs {
  uint2 result_ : SV_Target0;
};

uint2 main_() {
  return texture_size_(cubes_, 1u).xy + texture_size_(cubes_, 0u).z + texture_levels_(cubes_) + texture_size_2_(samples_) + texture_samples_(samples_) + texture_size_3_(texels_);
}

Outputs main() {
  Outputs outputs;
  outputs.result_ = main_();
  return outputs;
}

=== only an index that may vary is marked
@group(0) @binding(0) var images: binding_array<texture_2d<f32>, 4>;
@group(1) @binding(0) var s: sampler;
fn look(image: texture_2d<f32>) -> vec4f { return textureSample(image, s, vec2f()); }
@fragment fn main(@location(0) @interpolate(flat) i: u32) -> @location(0) vec4f {
  return look(images[i]) + look(images[2]);
}
--- has
images_[NonUniformResourceIndex(index_)].Sample(
images_[index_].Sample(
look_(min(i_, 3u)) + look_2_(2u)

=== residency
enable umber_sparse_residency;
@group(0) @binding(0) var s: sampler;
@group(0) @binding(1) var volume: texture_3d<f32>;
@group(0) @binding(2) var cube: texture_cube<f32>;
@fragment fn main(@location(0) at: vec3f) -> @location(0) vec4f {
  let a = textureSampleSparse(volume, s, at);
  let b = textureSampleLevelSparse(cube, s, at, 1);
  return select(a.texel, b.texel, sparseTexelsResident(b.code));
}
--- has
a_.texel_ = volume_.Sample(s_, at_, (int3)0, 0.0f, status_);
a_.code_ = int(CheckAccessFullyMapped(status_));
b_.texel_ = cube_.SampleLevel(s_, at_, 1.0f, status_2_);
bool(b_.code_)
