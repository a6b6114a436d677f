Every texture function. Bounds checks are off where they would hide the call: guards.wgsl has those.

=== each pair is one uniform, and has its own copy of a function
@group(0) @binding(0) var t: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;
@group(0) @binding(2) var sharp_sampler: sampler;
fn look(image: texture_2d<f32>, s: sampler, uv: vec2f) -> vec4f { return textureSample(image, s, uv); }
@fragment fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  return look(t, smooth_sampler, uv) + look(t, sharp_sampler, uv);
}
--- text
#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D fs_t_;
layout(binding = 1) uniform highp sampler2D fs_t_2_;
layout(location = 0) in vec2 varying0;
layout(location = 0) out vec4 color0;

vec4 look_(vec2 uv_) {
  return texture(fs_t_, uv_);
}

vec4 look_2_(vec2 uv_) {
  return texture(fs_t_2_, uv_);
}

vec4 main_(vec2 uv_) {
  return look_(uv_) + look_2_(uv_);
}

void main() {
  color0 = main_(varying0);
}

=== sampling and gathering
@group(0) @binding(0) var row: texture_1d<f32>;
@group(0) @binding(1) var flat: texture_2d<f32>;
@group(0) @binding(2) var layers: texture_2d_array<f32>;
@group(0) @binding(3) var volume: texture_3d<f32>;
@group(0) @binding(4) var cube: texture_cube<f32>;
@group(0) @binding(5) var numbers: texture_2d<u32>;
@group(1) @binding(0) var s: sampler;
@fragment fn main(@location(0) p: vec3f) -> @location(0) vec4f {
  var sum = textureSample(row, s, p.x);
  sum += textureSample(flat, s, p.xy, vec2(1, -1));
  sum += textureSample(layers, s, p.xy, 2);
  sum += textureSampleBias(cube, s, p, 0.5);
  sum += textureSampleBias(flat, s, p.xy, 0.5, vec2(1));
  sum += textureSampleLevel(volume, s, p, 1.5);
  sum += textureSampleLevel(volume, s, p, 1.5, vec3(2));
  sum += textureSampleGrad(cube, s, p, p, p);
  sum += textureSampleGrad(flat, s, p.xy, p.yz, p.zx, vec2(3));
  sum += textureSampleBaseClampToEdge(flat, s, p.xy);
  sum += textureGather(2, cube, s, p);
  return sum + vec4f(textureGather(1, numbers, s, p.xy, vec2(4)));
}
--- pipeline: {"disableRobustness": true}
--- text
#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D fs_row_;
layout(binding = 1) uniform highp sampler2D fs_flat_;
layout(binding = 2) uniform highp sampler2DArray fs_layers_;
layout(binding = 3) uniform highp sampler3D fs_volume_;
layout(binding = 4) uniform highp samplerCube fs_cube_;
layout(binding = 5) uniform highp usampler2D fs_numbers_;
layout(location = 0) in vec3 varying0;
layout(location = 0) out vec4 color0;

vec4 main_(vec3 p_) {
  vec4 sum_ = texture(fs_row_, vec2(p_.x, 0.5));
  sum_ += textureOffset(fs_flat_, p_.xy, ivec2(1, -1));
  sum_ += texture(fs_layers_, vec3(p_.xy, float(2)));
  sum_ += texture(fs_cube_, p_, clamp(0.5, -16.0, 15.99));
  sum_ += textureOffset(fs_flat_, p_.xy, ivec2(1), clamp(0.5, -16.0, 15.99));
  sum_ += textureLod(fs_volume_, p_, 1.5);
  sum_ += textureLodOffset(fs_volume_, p_, 1.5, ivec3(2));
  sum_ += textureGrad(fs_cube_, p_, p_, p_);
  sum_ += textureGradOffset(fs_flat_, p_.xy, p_.yz, p_.zx, ivec2(3));
  vec2 _1 = 0.5 / vec2(uvec2(textureSize(fs_flat_, 0)));
  sum_ += textureLod(fs_flat_, min(max(p_.xy, _1), 1.0 - _1), 0.0);
  sum_ += textureGather(fs_cube_, p_, 2);
  return sum_ + vec4(textureGatherOffset(fs_numbers_, p_.xy, ivec2(4), 1));
}

void main() {
  color0 = main_(varying0);
}

=== comparing, with gradients where ES has no other function
@group(0) @binding(0) var flat: texture_depth_2d;
@group(0) @binding(1) var layers: texture_depth_2d_array;
@group(0) @binding(2) var cube: texture_depth_cube;
@group(1) @binding(0) var s: sampler_comparison;
@fragment fn main(@location(0) p: vec4f) -> @location(0) vec4f {
  var sum = textureSampleCompare(flat, s, p.xy, p.w);
  sum += textureSampleCompare(layers, s, p.xy, 1, p.w);
  sum += textureSampleCompare(layers, s, p.xy, 1, p.w, vec2(1));
  sum += textureSampleCompare(cube, s, p.xyz, p.w);
  sum += textureSampleCompareLevel(flat, s, p.xy, p.w, vec2(2));
  sum += textureSampleCompareLevel(layers, s, p.xy, 1, p.w, vec2(3));
  sum += textureSampleCompareLevel(cube, s, p.xyz, p.w);
  return sum + textureGatherCompare(layers, s, p.xy, 1, p.w, vec2(4));
}
--- pipeline: {"disableRobustness": true}
--- text
#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2DShadow fs_flat_;
layout(binding = 1) uniform highp sampler2DArrayShadow fs_layers_;
layout(binding = 2) uniform highp samplerCubeShadow fs_cube_;
layout(location = 0) in vec4 varying0;
layout(location = 0) out vec4 color0;

vec4 main_(vec4 p_) {
  float sum_ = texture(fs_flat_, vec3(p_.xy, p_.w));
  sum_ += texture(fs_layers_, vec4(vec3(p_.xy, float(1)), p_.w));
  float _1 = p_.w;
  vec3 _2 = vec3(p_.xy, float(1));
  sum_ += textureGradOffset(fs_layers_, vec4(_2, _1), dFdx(_2.xy), dFdy(_2.xy), ivec2(1));
  sum_ += texture(fs_cube_, vec4(p_.xyz, p_.w));
  sum_ += textureLodOffset(fs_flat_, vec3(p_.xy, p_.w), 0.0, ivec2(2));
  sum_ += textureGradOffset(fs_layers_, vec4(vec3(p_.xy, float(1)), p_.w), vec2(0.0), vec2(0.0), ivec2(3));
  sum_ += textureGrad(fs_cube_, vec4(p_.xyz, p_.w), vec3(0.0), vec3(0.0));
  return sum_ + textureGatherOffset(fs_layers_, vec3(p_.xy, float(1)), p_.w, ivec2(4));
}

void main() {
  color0 = main_(varying0);
}

=== a depth texture that is not compared is a texture of floats
@group(0) @binding(0) var depth: texture_depth_2d;
@group(0) @binding(1) var samples: texture_depth_multisampled_2d;
@group(1) @binding(0) var s: sampler;
@fragment fn main(@location(0) p: vec2f) -> @location(0) vec4f {
  var sum = textureSample(depth, s, p);
  sum += textureSampleLevel(depth, s, p, 1);
  sum += textureLoad(depth, vec2(1), 2);
  sum += textureLoad(samples, vec2(1), 3);
  return sum + textureGather(depth, s, p);
}
--- pipeline: {"disableRobustness": true}
--- text
#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D fs_depth_;
layout(binding = 1) uniform highp sampler2DMS fs_samples_;
layout(location = 0) in vec2 varying0;
layout(location = 0) out vec4 color0;

vec4 main_(vec2 p_) {
  float sum_ = texture(fs_depth_, p_).x;
  sum_ += textureLod(fs_depth_, p_, float(1)).x;
  sum_ += texelFetch(fs_depth_, ivec2(uvec2(1u)), 2).x;
  sum_ += texelFetch(fs_samples_, ivec2(uvec2(1u)), 3).x;
  return sum_ + textureGather(fs_depth_, p_);
}

void main() {
  color0 = main_(varying0);
}

=== images, and a swizzle for bgra8unorm
@group(0) @binding(0) var row: texture_storage_1d<rgba32sint, read>;
@group(0) @binding(1) var layers: texture_storage_2d_array<bgra8unorm, write>;
@group(0) @binding(2) var volume: texture_storage_3d<r32uint, read_write>;
@compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {
  textureStore(layers, id.xy, id.z, vec4f(textureLoad(row, id.x)));
  textureStore(volume, id, textureLoad(volume, id) + 1);
}
--- pipeline: {"disableRobustness": true}
--- text
#version 310 es
precision highp float;
precision highp int;

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;
layout(rgba32i, binding = 0) readonly uniform highp iimage2D row_;
layout(rgba8, binding = 1) writeonly uniform highp image2DArray layers_;
layout(r32ui, binding = 2) uniform highp uimage3D volume_;

void main_(uvec3 id_) {
  imageStore(layers_, ivec3(uvec3(id_.xy, id_.z)), vec4(imageLoad(row_, ivec2(id_.x, 0))).zyxw);
  imageStore(volume_, ivec3(id_), imageLoad(volume_, ivec3(id_)) + 1u);
}

void main() {
  main_(gl_WorkGroupID);
}

=== queries, with the host's counts of levels and samples
@group(0) @binding(0) var row: texture_1d<i32>;
@group(0) @binding(1) var layers: texture_2d_array<f32>;
@group(0) @binding(2) var samples: texture_multisampled_2d<u32>;
@group(0) @binding(3) var image: texture_storage_3d<rgba8unorm, write>;
@group(1) @binding(0) var<storage, read_write> out: array<u32, 6>;
@compute @workgroup_size(1) fn main() {
  out[0] = textureDimensions(row);
  out[1] = textureDimensions(layers, 1).y;
  out[2] = textureNumLayers(layers);
  out[3] = textureNumLevels(layers);
  out[4] = textureNumSamples(samples) + textureDimensions(samples).x;
  out[5] = textureDimensions(image).z;
}
--- text
#version 310 es
precision highp float;
precision highp int;

layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;
layout(binding = 0) uniform highp isampler2D row_;
layout(binding = 1) uniform highp sampler2DArray layers_;
layout(binding = 2) uniform highp usampler2DMS samples_;
layout(rgba8, binding = 0) writeonly uniform highp image3D image_;

layout(std430, binding = 0) buffer storage0 {
  uint data[6];
} out_;

layout(std140, binding = 0) uniform uniform0 {
  uvec4 data[1];
} host_values_;

void main_() {
  out_.data[0] = uint(textureSize(row_, 0));
  out_.data[1] = uvec3(textureSize(layers_, int(min(1u, host_values_.data[0].y - 1u)))).xy.y;
  out_.data[2] = uvec3(textureSize(layers_, 0)).z;
  out_.data[3] = host_values_.data[0].y;
  out_.data[4] = host_values_.data[0].z + uvec2(textureSize(samples_)).x;
  out_.data[5] = uvec3(imageSize(image_)).z;
}

void main() {
  main_();
}

=== what only desktop GLSL has
requires texel_buffers;
@group(0) @binding(0) var cubes: texture_cube_array<f32>;
@group(0) @binding(1) var shadows: texture_depth_cube_array;
@group(0) @binding(2) var texels: texel_buffer<r32float, read>;
@group(0) @binding(3) var changed: texel_buffer<rgba16float, read_write>;
@group(0) @binding(4) var image: texture_storage_2d<rg32float, read_write>;
@group(1) @binding(0) var s: sampler;
@group(1) @binding(1) var c: sampler_comparison;
@fragment fn main(@location(0) p: vec4f) -> @location(0) vec4f {
  textureStore(changed, textureDimensions(changed), textureLoad(texels, 1));
  var sum = textureSampleCompare(shadows, c, p.xyz, 1, p.w);
  sum += textureSampleCompareLevel(shadows, c, p.xyz, 1, p.w);
  return sum + textureSample(cubes, s, p.xyz, 1) + textureLoad(image, vec2(0));
}
--- pipeline: {"glslDesktop": true, "disableRobustness": true}
--- text
#version 450 core
#extension GL_EXT_texture_shadow_lod : require

layout(binding = 0) uniform samplerCubeArray fs_cubes_;
layout(binding = 1) uniform samplerCubeArrayShadow fs_shadows_;
layout(binding = 2) uniform samplerBuffer fs_texels_;
layout(rgba16f, binding = 0) uniform imageBuffer fs_changed_;
layout(rg32f, binding = 1) uniform image2D fs_image_;
layout(location = 0) in vec4 varying0;
layout(location = 0) out vec4 color0;

vec4 main_(vec4 p_) {
  imageStore(fs_changed_, int(uint(imageSize(fs_changed_))), texelFetch(fs_texels_, int(1u)));
  float sum_ = texture(fs_shadows_, vec4(p_.xyz, float(1)), p_.w);
  sum_ += textureLod(fs_shadows_, vec4(p_.xyz, float(1)), p_.w, 0.0);
  return sum_ + texture(fs_cubes_, vec4(p_.xyz, float(1))) + imageLoad(fs_image_, ivec2(uvec2(0u)));
}

void main() {
  color0 = main_(varying0);
}
