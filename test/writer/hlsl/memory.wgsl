Variables, buffers, atomics and pointers.

=== each kind of variable
requires texel_buffers;
enable umber_unsized_binding_array;
@group(0) @binding(0) var<uniform> uniforms: array<vec4f, 3>;
@group(0) @binding(1) var<storage> input: u32;
@group(0) @binding(2) var<storage, read_write> output: u32;
@group(1) @binding(0) var plain: sampler;
@group(1) @binding(1) var comparing: sampler_comparison;
@group(1) @binding(2) var read_only: texture_storage_2d<rgba8unorm, read>;
@group(1) @binding(3) var write_only: texture_storage_3d<rgba8snorm, write>;
@group(1) @binding(4) var words: texel_buffer<r32uint, read_write>;
@group(1) @binding(5) var texels: texel_buffer<rg16sint, read>;
@group(2) @binding(0) var some: binding_array<texture_depth_cube_array, 4>;
@group(2) @binding(4) var any_number: binding_array<texture_storage_1d<rgba8unorm, write>>;
var<immediate> constants: mat3x2f;
@compute @workgroup_size(1) fn main() {
  _ = uniforms[0]; _ = input; _ = output; _ = plain; _ = comparing; _ = read_only; _ = write_only;
  _ = words; _ = texels; _ = some[0]; _ = any_number[0]; _ = constants[0];
}
--- pipeline
{"immediates": {"group": 3, "binding": 7},
 "bindings": {"marks": [{"at": {"group": 0, "binding": 2}, "volatile": true}]}}
--- text
// dxc -HV 2018 -T cs_6_0 -E main

cbuffer uniforms_block_ : register(b0, space0) { uint4 uniforms_[3]; };
ByteAddressBuffer input_ : register(t1, space0);
globallycoherent RWByteAddressBuffer output_ : register(u2, space0);
SamplerState plain_ : register(s0, space1);
SamplerComparisonState comparing_ : register(s1, space1);
Texture2D<float4> read_only_ : register(t2, space1);
RWTexture3D<snorm float4> write_only_ : register(u3, space1);
RWBuffer<uint> words_ : register(u4, space1);
Buffer<int4> texels_ : register(t5, space1);
TextureCubeArray<float> some_[4] : register(t0, space2);
RWTexture1D<unorm float4> any_number_[] : register(u4, space2);
cbuffer constants_block_ : register(b7, space3) { uint4 constants_[2]; };

void main_() {
}

[numthreads(1, 1, 1)]
void main() {
  main_();
}

=== no uniform buffer of over 64 KiB
@group(0) @binding(0) var<uniform> rows: array<vec4f, 4097>;
@fragment fn main() -> @location(0) vec4f { return rows[0]; }
--- diagnostics
test.wgsl:1:36: error: HLSL has no uniform buffer of over 64 KiB
    1 | @group(0) @binding(0) var<uniform> rows: array<vec4f, 4097>;
      |                                    ^^^^

=== a storage buffer has WGSL's offsets, and its padding is left alone
enable f16;
struct S { a: i32, b: vec3f, c: mat2x3f, d: vec3h, e: u32 }
@group(0) @binding(0) var<storage> input: S;
@group(0) @binding(1) var<storage, read_write> output: S;
@compute @workgroup_size(1) fn main() { output = input; }
--- text
// dxc -HV 2018 -T cs_6_2 -E main -enable-16bit-types

ByteAddressBuffer input_ : register(t0, space0);
RWByteAddressBuffer output_ : register(u1, space0);

struct S_ {
  int a_;
  float3 b_;
  float2x3 c_;
  float16_t3 d_;
  uint e_;
};

void main_() {
  S_ _1 = {asint(input_.Load(0u)), asfloat(input_.Load3(16u)), float2x3(asfloat(input_.Load3(32u)), asfloat(input_.Load3(48u))), input_.Load<float16_t3>(64u), input_.Load(72u)};
  output_.Store(0u, asuint(_1.a_));
  output_.Store3(16u, asuint(_1.b_));
  float2x3 _2 = _1.c_;
  output_.Store3(32u, asuint(_2[0]));
  output_.Store3(48u, asuint(_2[1]));
  output_.Store<float16_t3>(64u, _1.d_);
  output_.Store(72u, _1.e_);
}

[numthreads(1, 1, 1)]
void main() {
  main_();
}

=== an index is clamped to the view
@group(0) @binding(0) var<storage> input: array<vec2f>;
@group(0) @binding(1) var<storage, read_write> output: array<u32>;
@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) i: u32) {
  output[i] = bitcast<u32>(input[i].y);
}
--- has
output_.Store(min(i_, rw_byte_length_(output_) / 4u - 1u) * 4u,
input_.Load(min(i_, byte_length_(input_) / 8u - 1u) * 8u + 4u)

=== atomics
@group(0) @binding(0) var<storage, read_write> a: atomic<i32>;
var<workgroup> b: atomic<u32>;
@compute @workgroup_size(1) fn main() {
  let loaded = atomicLoad(&a);
  atomicStore(&a, loaded);
  atomicSub(&a, loaded);
  atomicMin(&a, loaded);
  let sum = atomicAdd(&b, 1);
  atomicMax(&b, sum);
  atomicAnd(&b, sum);
  atomicOr(&b, sum);
  atomicXor(&b, sum);
  let old = atomicExchange(&b, sum);
  if atomicCompareExchangeWeak(&b, old, 7).exchanged { atomicStore(&b, 9); }
}
--- pipeline: {"disableWorkgroupInit": true}
--- text
// dxc -HV 2018 -T cs_6_0 -E main

RWByteAddressBuffer a_ : register(u0, space0);
groupshared uint b_;

struct Result_ {
  uint old_value_;
  bool exchanged_;
};

void main_() {
  int loaded_;
  a_.InterlockedOr(0u, int(0), loaded_);
  int unused_;
  a_.InterlockedExchange(0u, loaded_, unused_);
  a_.InterlockedAdd(0u, int(0u - asuint(loaded_)));
  a_.InterlockedMin(0u, loaded_);
  uint sum_;
  InterlockedAdd(b_, 1u, sum_);
  InterlockedMax(b_, sum_);
  InterlockedAnd(b_, sum_);
  InterlockedOr(b_, sum_);
  InterlockedXor(b_, sum_);
  uint old_;
  InterlockedExchange(b_, sum_, old_);
  uint _1;
  InterlockedCompareExchange(b_, old_, 7u, _1);
  Result_ _2 = {_1, _1 == old_};
  if (_2.exchanged_) {
    uint unused_2_;
    InterlockedExchange(b_, 9u, unused_2_);
  }
}

[numthreads(1, 1, 1)]
void main() {
  main_();
}

=== atomics of 64 bits
enable atomic_vec2u_min_max;
@group(0) @binding(0) var<storage, read_write> a: array<atomic<vec2u>, 2>;
@compute @workgroup_size(1) fn main() {
  atomicStoreMin(&a[0], vec2(1, 2));
  atomicStoreMax(&a[1], vec2(3, 4));
}
--- version: 606
--- has
return uint64_t(words.x) | (uint64_t(words.y) << 32u);
a_.InterlockedMin64(0u, join_words_(uint2(1u, 2u)));
a_.InterlockedMax64(8u, join_words_(uint2(3u, 4u)));

=== workgroup memory is cleared, and barriers
var<workgroup> total: u32;
@compute @workgroup_size(2) fn main() {
  total++;
  storageBarrier();
  workgroupBarrier();
  textureBarrier();
}
--- has
groupshared uint total_;
DeviceMemoryBarrierWithGroupSync();
GroupMemoryBarrierWithGroupSync();
DeviceMemoryBarrierWithGroupSync();
total_ = 0u;
GroupMemoryBarrierWithGroupSync();

=== only a pointer that is written is copied back, and never one to shared memory
var<private> own: array<u32, 2>;
var<workgroup> common_words: array<u32, 2>;
fn copy(to: ptr<function, u32>, source: ptr<private, u32>) { *to = *source; }
fn set_shared(to: ptr<workgroup, u32>, value: u32) { *to = value; }
@compute @workgroup_size(2) fn main(@builtin(local_invocation_index) i: u32) {
  var word: u32;
  copy(&word, &own[i]);
  set_shared(&common_words[i], word);
}
--- has
void copy_(inout uint to_, uint source_)
uint word_ = 0u;
! set_shared_(inout
