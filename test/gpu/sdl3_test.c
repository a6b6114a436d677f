// The sdl3 preset with SDL itself, off screen: two dispatches, and a draw that uses every kind of
// slot. The device is SDL's default, which is Vulkan 1.0.

#include <criterion/criterion.h>

#ifndef UMBER_HAVE_SDL3

Test(sdl3, preset) { cr_skip_test("SDL3 is not installed"); }

#else

#include <SDL3/SDL.h>
#include <criterion/redirect.h>
#include <dlfcn.h>

#include "support/compile.h"
#include "umber/reflection.h"

// The bindings are scattered on purpose. The dispatch paints the texture that the draw samples.
static const char wgsl[] =
    "@group(3) @binding(1) var<uniform> gain: f32;"
    "@group(0) @binding(7) var<storage> ramp: array<f32>;"
    "@group(2) @binding(2) var painted: texture_storage_2d<rgba32float, write>;"
    "@group(1) @binding(0) var<storage, read_write> extra: f32;"
    "@compute @workgroup_size(2) fn paint(@builtin(local_invocation_index) i: u32) {"
    "  textureStore(painted, vec2(i, 0), vec4(ramp[i] * gain));"
    "  extra = 128;"
    "}"
    "@group(0) @binding(0) var<uniform> depths: array<vec4f, 256>;" // As large as SDL allows.
    "@vertex fn place(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {"
    "  return vec4(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, depths[255].w * offset, 1);"
    "}"
    "@group(1) @binding(5) var<storage> offset: f32;"
    "@group(0) @binding(2) var shadow: texture_depth_2d;"
    "@group(0) @binding(3) var unsampled: texture_2d<f32>;"
    "@group(1) @binding(6) var plain: texture_storage_2d<rgba32float, read>;"
    "@group(2) @binding(0) var picture: texture_2d<f32>;"
    "@group(2) @binding(1) var clamping: sampler;"
    "@group(2) @binding(3) var repeating: sampler;"
    "@fragment fn shade(@builtin(position) p: vec4f) -> @location(0) vec4f {"
    "  if p.x > 1 {"
    "    return vec4(textureLoad(shadow, vec2(0), 0), textureLoad(unsampled, vec2(0), 0).x, p.xy);"
    "  }"
    "  return vec4(textureSampleLevel(picture, clamping, vec2(1.25), 0).x,"
    "              textureSampleLevel(picture, repeating, vec2(1.25), 0).x,"
    "              textureLoad(plain, vec2(1, 0)).x + offset, p.z * gain);"
    "}";

static SDL_GPUDevice *device;

static void *checked(void *object) {
  cr_assert_not_null(object, "%s", SDL_GetError());
  return object;
}

static const umber_sdl3_counts *compile(const char *entry, umber_spirv *spirv) {
  TestResult result = test_compile(
      wgsl, (umber_pipeline_desc){.entry_point = umber_str(entry),
                                  .reflect = true,
                                  .spirv_version = UMBER_SPIRV_VERSION_1_0,
                                  .bindings = &(umber_bindings){.preset = UMBER_PRESET_SDL3}});
  cr_assert_eq(result.status, UMBER_OK, "%s", result.diagnostics);
  *spirv = result.spirv;
  return umber_pipeline_reflection(result.pipeline)->entry_points[0]->sdl3;
}

static SDL_GPUShader *make_shader(const char *entry, SDL_GPUShaderStage stage) {
  umber_spirv spirv;
  const umber_sdl3_counts *counts = compile(entry, &spirv);
  return checked(SDL_CreateGPUShader(
      device, &(SDL_GPUShaderCreateInfo){spirv.word_count * 4, (const Uint8 *)spirv.words, entry,
                                         SDL_GPU_SHADERFORMAT_SPIRV, stage, counts->samplers,
                                         counts->storage_textures, counts->storage_buffers,
                                         counts->uniform_buffers}));
}

static SDL_GPUTexture *make_texture(uint32_t width, SDL_GPUTextureUsageFlags usage) {
  return checked(SDL_CreateGPUTexture(
      device,
      &(SDL_GPUTextureCreateInfo){SDL_GPU_TEXTURETYPE_2D, SDL_GPU_TEXTUREFORMAT_R32G32B32A32_FLOAT,
                                  usage, width, 1, 1, 1}));
}

// A depth texture can only be filled by a render pass.
static SDL_GPUTexture *make_shadow(SDL_GPUCommandBuffer *commands, float depth) {
  SDL_GPUTexture *texture = checked(SDL_CreateGPUTexture(
      device, &(SDL_GPUTextureCreateInfo){SDL_GPU_TEXTURETYPE_2D, SDL_GPU_TEXTUREFORMAT_D32_FLOAT,
                                          SDL_GPU_TEXTUREUSAGE_DEPTH_STENCIL_TARGET |
                                              SDL_GPU_TEXTUREUSAGE_SAMPLER,
                                          1, 1, 1, 1}));
  SDL_EndGPURenderPass(SDL_BeginGPURenderPass(
      commands, NULL, 0, &(SDL_GPUDepthStencilTargetInfo){texture, depth, SDL_GPU_LOADOP_CLEAR}));
  return texture;
}

static SDL_GPUBuffer *make_buffer(SDL_GPUBufferUsageFlags usage) {
  return checked(SDL_CreateGPUBuffer(device, &(SDL_GPUBufferCreateInfo){usage, 16}));
}

static SDL_GPUSampler *make_sampler(SDL_GPUSamplerAddressMode mode) {
  return checked(SDL_CreateGPUSampler(device, &(SDL_GPUSamplerCreateInfo){.address_mode_u = mode}));
}

static SDL_GPUBuffer *upload_ramp(SDL_GPUCommandBuffer *commands) {
  SDL_GPUBuffer *ramp = make_buffer(SDL_GPU_BUFFERUSAGE_COMPUTE_STORAGE_READ);
  SDL_GPUTransferBuffer *staging = checked(SDL_CreateGPUTransferBuffer(
      device, &(SDL_GPUTransferBufferCreateInfo){SDL_GPU_TRANSFERBUFFERUSAGE_UPLOAD, 8}));
  memcpy(SDL_MapGPUTransferBuffer(device, staging, false), (float[]){1, 2}, 8);
  SDL_UnmapGPUTransferBuffer(device, staging);
  SDL_GPUCopyPass *pass = SDL_BeginGPUCopyPass(commands);
  SDL_UploadToGPUBuffer(pass, &(SDL_GPUTransferBufferLocation){staging},
                        &(SDL_GPUBufferRegion){ramp, 0, 8}, false);
  SDL_EndGPUCopyPass(pass);
  return ramp;
}

static void paint(SDL_GPUCommandBuffer *commands, SDL_GPUTexture *texture, SDL_GPUBuffer *extra,
                  float gain) {
  umber_spirv spirv;
  const umber_sdl3_counts *counts = compile("paint", &spirv);
  SDL_GPUComputePipeline *pipeline = checked(SDL_CreateGPUComputePipeline(
      device, &(SDL_GPUComputePipelineCreateInfo){
                  spirv.word_count * 4, (const Uint8 *)spirv.words, "paint",
                  SDL_GPU_SHADERFORMAT_SPIRV, counts->samplers, counts->storage_textures,
                  counts->storage_buffers, counts->readwrite_storage_textures,
                  counts->readwrite_storage_buffers, counts->uniform_buffers, 2, 1, 1}));
  SDL_GPUBuffer *ramp = upload_ramp(commands);
  SDL_GPUComputePass *pass =
      SDL_BeginGPUComputePass(commands, &(SDL_GPUStorageTextureReadWriteBinding){texture}, 1,
                              &(SDL_GPUStorageBufferReadWriteBinding){extra}, 1);
  SDL_BindGPUComputePipeline(pass, pipeline);
  SDL_BindGPUComputeStorageBuffers(pass, 0, &ramp, 1);
  SDL_PushGPUComputeUniformData(commands, 0, &gain, sizeof gain);
  SDL_DispatchGPUCompute(pass, 1, 1, 1);
  SDL_EndGPUComputePass(pass);
}

static void draw(SDL_GPUCommandBuffer *commands, SDL_GPUTexture *target, SDL_GPUTexture *picture,
                 SDL_GPUTexture *plain, SDL_GPUBuffer *offset) {
  SDL_GPUGraphicsPipeline *pipeline = checked(SDL_CreateGPUGraphicsPipeline(
      device,
      &(SDL_GPUGraphicsPipelineCreateInfo){
          make_shader("place", SDL_GPU_SHADERSTAGE_VERTEX),
          make_shader("shade", SDL_GPU_SHADERSTAGE_FRAGMENT),
          .rasterizer_state.enable_depth_clip = true,
          .target_info = {
              &(SDL_GPUColorTargetDescription){SDL_GPU_TEXTUREFORMAT_R32G32B32A32_FLOAT}, 1}}));
  SDL_GPUTextureSamplerBinding pairs[] = {
      {picture, make_sampler(SDL_GPU_SAMPLERADDRESSMODE_CLAMP_TO_EDGE)},
      {picture, make_sampler(SDL_GPU_SAMPLERADDRESSMODE_REPEAT)},
      {make_shadow(commands, 0.75F), make_sampler(SDL_GPU_SAMPLERADDRESSMODE_REPEAT)}};
  const float depths[256][4] = {[255][3] = 1.0F / 512};
  SDL_GPURenderPass *pass = SDL_BeginGPURenderPass(
      commands, &(SDL_GPUColorTargetInfo){target, .load_op = SDL_GPU_LOADOP_CLEAR}, 1, NULL);
  SDL_BindGPUGraphicsPipeline(pass, pipeline);
  SDL_BindGPUFragmentSamplers(pass, 0, pairs, 3);
  SDL_BindGPUFragmentStorageTextures(pass, 0, (SDL_GPUTexture *[]){plain, plain}, 2);
  SDL_BindGPUVertexStorageBuffers(pass, 0, &offset, 1);
  SDL_BindGPUFragmentStorageBuffers(pass, 0, &offset, 1);
  SDL_PushGPUVertexUniformData(commands, 0, depths, sizeof depths);
  SDL_PushGPUFragmentUniformData(commands, 0, &(float){8}, sizeof(float));
  SDL_DrawGPUPrimitives(pass, 3, 1, 0, 0);
  SDL_EndGPURenderPass(pass);
}

static const float *finish(SDL_GPUCommandBuffer *commands, SDL_GPUTexture *target) {
  SDL_GPUTransferBuffer *staging = checked(SDL_CreateGPUTransferBuffer(
      device, &(SDL_GPUTransferBufferCreateInfo){SDL_GPU_TRANSFERBUFFERUSAGE_DOWNLOAD, 32}));
  SDL_GPUCopyPass *pass = SDL_BeginGPUCopyPass(commands);
  SDL_DownloadFromGPUTexture(pass, &(SDL_GPUTextureRegion){target, .w = 2, .h = 1, .d = 1},
                             &(SDL_GPUTextureTransferInfo){staging});
  SDL_EndGPUCopyPass(pass);
  cr_assert(SDL_SubmitGPUCommandBuffer(commands) && SDL_WaitForGPUIdle(device), "%s",
            SDL_GetError());
  return SDL_MapGPUTransferBuffer(device, staging, false);
}

// Without this, silence from the layers would mean nothing.
static void require_validation_layers(void) {
  void *layer = dlopen("libVkLayer_khronos_validation.so", RTLD_LAZY | RTLD_NOLOAD);
  if (!layer) cr_skip_test("Vulkan's validation layers are not installed");
  dlclose(layer);
}

// In SDL's debug mode, the validation layers print to standard output.
Test(sdl3, preset, .init = cr_redirect_stdout) {
  SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "offscreen");
  cr_assert(SDL_Init(SDL_INIT_VIDEO), "%s", SDL_GetError());
  device = checked(SDL_CreateGPUDevice(SDL_GPU_SHADERFORMAT_SPIRV, true, NULL));
  require_validation_layers();
  SDL_GPUTexture *picture =
      make_texture(2, SDL_GPU_TEXTUREUSAGE_COMPUTE_STORAGE_WRITE | SDL_GPU_TEXTUREUSAGE_SAMPLER);
  SDL_GPUTexture *plain = make_texture(2, SDL_GPU_TEXTUREUSAGE_COMPUTE_STORAGE_WRITE |
                                              SDL_GPU_TEXTUREUSAGE_GRAPHICS_STORAGE_READ);
  SDL_GPUTexture *target = make_texture(2, SDL_GPU_TEXTUREUSAGE_COLOR_TARGET);
  SDL_GPUBuffer *extra = make_buffer(SDL_GPU_BUFFERUSAGE_COMPUTE_STORAGE_WRITE |
                                     SDL_GPU_BUFFERUSAGE_GRAPHICS_STORAGE_READ);

  SDL_GPUCommandBuffer *commands = checked(SDL_AcquireGPUCommandBuffer(device));
  paint(commands, picture, extra, 3);
  paint(commands, plain, extra, 5);
  draw(commands, target, picture, plain, extra);
  const float *pixels = finish(commands, target);
  static const float want[] = {6, 3, 10 + 128, 0.25F * 8, 0.75F, 5, 1.5F, 0.5F};
  for (size_t i = 0; i < sizeof want / sizeof *want; i++)
    cr_expect_eq(pixels[i], want[i], "component %zu is %g, not %g", i, pixels[i], want[i]);
  fflush(stdout);
  cr_expect_stdout_eq_str("");
}

#endif
