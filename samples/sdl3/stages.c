// Vulkan takes the SPIR-V and Metal the MSL. Direct3D 12 takes what DXC made of the HLSL.

#include "stages.h"

static SDL_GPUShaderCreateInfo describe(const umber_stage_code *code, SDL_GPUShaderFormat format,
                                        SDL_GPUShaderStage kind) {
  return (SDL_GPUShaderCreateInfo){.code = code->code,
                                   .code_size = code->code_size,
                                   .entrypoint = code->entry_point,
                                   .format = format,
                                   .stage = kind,
                                   .num_samplers = code->num_samplers,
                                   .num_storage_textures = code->num_storage_textures,
                                   .num_storage_buffers = code->num_storage_buffers,
                                   .num_uniform_buffers = code->num_uniform_buffers};
}

SDL_GPUShaderFormat offered_formats(void) {
#ifdef HAVE_DXIL
  return SDL_GPU_SHADERFORMAT_SPIRV | SDL_GPU_SHADERFORMAT_MSL | SDL_GPU_SHADERFORMAT_DXIL;
#else
  return SDL_GPU_SHADERFORMAT_SPIRV | SDL_GPU_SHADERFORMAT_MSL;
#endif
}

static SDL_GPUShader *make_from_dxil(SDL_GPUDevice *device, SDL_GPUShaderStage kind, Stage stage) {
  SDL_GPUShaderCreateInfo info = describe(stage.hlsl, SDL_GPU_SHADERFORMAT_DXIL, kind);
  char path[4096];
  SDL_snprintf(path, sizeof path, "%s%s.dxil", SDL_GetBasePath(), stage.name);
  void *dxil = SDL_LoadFile(path, &info.code_size);
  info.code = dxil;
  SDL_GPUShader *shader = dxil ? SDL_CreateGPUShader(device, &info) : NULL;
  SDL_free(dxil);
  return shader;
}

SDL_GPUShader *make_shader(SDL_GPUDevice *device, SDL_GPUShaderStage kind, Stage stage) {
  SDL_GPUShaderFormat formats = SDL_GetGPUShaderFormats(device);
  if (formats & SDL_GPU_SHADERFORMAT_DXIL) return make_from_dxil(device, kind, stage);
  SDL_GPUShaderCreateInfo info = formats & SDL_GPU_SHADERFORMAT_MSL
                                     ? describe(stage.msl, SDL_GPU_SHADERFORMAT_MSL, kind)
                                     : describe(stage.spirv, SDL_GPU_SHADERFORMAT_SPIRV, kind);
  return SDL_CreateGPUShader(device, &info);
}
