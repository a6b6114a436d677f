// Makes SDL's shaders from what umber's headers hold, in the language that the device takes.

#ifndef STAGES_H
#define STAGES_H

#include <SDL3/SDL.h>

#include "sky.wesl.h" // Any of the headers defines umber_stage_code.

typedef struct {
  const umber_stage_code *spirv, *msl, *hlsl;
  const char *name; // Of its DXIL file.
} Stage;

// `name` is a header's prefix and an entry point, such as sky_shade.
#define STAGE(name) ((Stage){&name##_spirv, &name##_msl, &name##_hlsl, #name})

SDL_GPUShaderFormat offered_formats(void);

// Null on failure, which SDL_GetError explains.
SDL_GPUShader *make_shader(SDL_GPUDevice *device, SDL_GPUShaderStage kind, Stage stage);

#endif
