// Draws two balls before a sky, the right one in fog, and saves the picture: balls [FILE.bmp]
//
// Every slot, location, count and uniform struct comes from the headers that umber makes.

#include <stdlib.h>

#include "lit.wesl.clear.h"
#include "lit.wesl.foggy.h"
#include "sky.wesl.h"
#include "stages.h"

enum { WIDTH = 256, HEIGHT = 128, RINGS = 24, SECTORS = 48, VERTEX_COUNT = 6 * RINGS * SECTORS };

#define COLOR_FORMAT SDL_GPU_TEXTUREFORMAT_R8G8B8A8_UNORM

typedef struct {
  float normal[3], uv[2];
} Vertex;

// What a variant of lit.wesl asks of the host. The clear one's fragment stage does not use the
// view.
typedef struct {
  SDL_GPUGraphicsPipeline *pipeline;
  Uint32 vertex_view, ball, lighting, paint;
} Material;

// The headers share their structs, so these serve every shader.
static const sky_View view = {
    .fog_color = {0.8F, 0.8F, 0.75F}, .aspect = (float)WIDTH / HEIGHT, .fog_end = 6};
static const lit_clear_Lighting lighting = {
    .ambient = {0.15F, 0.15F, 0.2F},
    .lights = {{.direction = {-0.48F, 0.64F, -0.6F}, .color = {0.9F, 0.85F, 0.7F}},
               {.direction = {1, 0, 0}, .color = {0.1F, 0.2F, 0.4F}}}};

static SDL_GPUDevice *device;

static void require(bool has_worked) {
  if (has_worked) return;
  SDL_Log("%s", SDL_GetError());
  exit(1);
}

static void *checked(void *object) {
  require(object != NULL);
  return object;
}

// --- Pipelines -----------------------------------------------------------------------------------

static SDL_GPUGraphicsPipeline *make_pipeline(Stage place, Stage shade,
                                              SDL_GPUVertexInputState input) {
  SDL_GPUGraphicsPipelineCreateInfo info = {
      .vertex_shader = checked(make_shader(device, SDL_GPU_SHADERSTAGE_VERTEX, place)),
      .fragment_shader = checked(make_shader(device, SDL_GPU_SHADERSTAGE_FRAGMENT, shade)),
      .vertex_input_state = input,
      .rasterizer_state = {.cull_mode = SDL_GPU_CULLMODE_BACK, .enable_depth_clip = true},
      .target_info = {&(SDL_GPUColorTargetDescription){COLOR_FORMAT}, 1}};
  SDL_GPUGraphicsPipeline *pipeline = checked(SDL_CreateGPUGraphicsPipeline(device, &info));
  SDL_ReleaseGPUShader(device, info.vertex_shader);
  SDL_ReleaseGPUShader(device, info.fragment_shader);
  return pipeline;
}

static SDL_GPUGraphicsPipeline *make_lit_pipeline(Stage place, Stage shade, Uint32 normal_location,
                                                  Uint32 uv_location) {
  SDL_GPUVertexBufferDescription buffer = {.pitch = sizeof(Vertex)};
  SDL_GPUVertexAttribute attributes[] = {
      {normal_location, buffer.slot, SDL_GPU_VERTEXELEMENTFORMAT_FLOAT3, offsetof(Vertex, normal)},
      {uv_location, buffer.slot, SDL_GPU_VERTEXELEMENTFORMAT_FLOAT2, offsetof(Vertex, uv)}};
  return make_pipeline(
      place, shade, (SDL_GPUVertexInputState){&buffer, 1, attributes, SDL_arraysize(attributes)});
}

// The arguments are a header's prefix, as its variables and as its macros have it.
#define MAKE_MATERIAL(name, NAME)                                                                  \
  ((Material){make_lit_pipeline(STAGE(name##_place), STAGE(name##_shade),                          \
                                NAME##_PLACE_NORMAL_LOCATION, NAME##_PLACE_UV_LOCATION),           \
              NAME##_PLACE_VIEW_SLOT, NAME##_PLACE_BALL_SLOT, NAME##_SHADE_LIGHTING_SLOT,          \
              NAME##_SHADE_PAINT_NEAREST_SLOT})

// --- The ball ------------------------------------------------------------------------------------

static Vertex ball_vertex(int ring, int sector) {
  float u = (float)sector / SECTORS, v = (float)ring / RINGS;
  float around = 2 * SDL_PI_F * u, radius = SDL_sinf(SDL_PI_F * v);
  return (Vertex){{radius * SDL_cosf(around), SDL_cosf(SDL_PI_F * v), radius * SDL_sinf(around)},
                  {4 * u + 0.25F, 2 * v + 0.25F}};
}

static SDL_GPUTransferBuffer *stage_bytes(const void *bytes, Uint32 size) {
  SDL_GPUTransferBuffer *staging = checked(SDL_CreateGPUTransferBuffer(
      device, &(SDL_GPUTransferBufferCreateInfo){SDL_GPU_TRANSFERBUFFERUSAGE_UPLOAD, size}));
  SDL_memcpy(checked(SDL_MapGPUTransferBuffer(device, staging, false)), bytes, size);
  SDL_UnmapGPUTransferBuffer(device, staging);
  return staging;
}

static SDL_GPUBuffer *upload_ball(SDL_GPUCopyPass *pass) {
  static const int corners[6][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
  static Vertex vertices[VERTEX_COUNT];
  for (int i = 0; i < VERTEX_COUNT; i++) {
    const int *corner = corners[i % 6];
    vertices[i] = ball_vertex(i / 6 / SECTORS + corner[0], i / 6 % SECTORS + corner[1]);
  }
  SDL_GPUBuffer *buffer = checked(SDL_CreateGPUBuffer(
      device, &(SDL_GPUBufferCreateInfo){SDL_GPU_BUFFERUSAGE_VERTEX, sizeof vertices}));
  SDL_GPUTransferBuffer *staging = stage_bytes(vertices, sizeof vertices);
  SDL_UploadToGPUBuffer(pass, &(SDL_GPUTransferBufferLocation){staging},
                        &(SDL_GPUBufferRegion){buffer, 0, sizeof vertices}, false);
  SDL_ReleaseGPUTransferBuffer(device, staging);
  return buffer;
}

static SDL_GPUTexture *make_texture(SDL_GPUTextureUsageFlags usage, Uint32 width, Uint32 height) {
  return checked(
      SDL_CreateGPUTexture(device, &(SDL_GPUTextureCreateInfo){SDL_GPU_TEXTURETYPE_2D, COLOR_FORMAT,
                                                               usage, width, height, 1, 1}));
}

static SDL_GPUTexture *upload_paint(SDL_GPUCopyPass *pass) {
  static const Uint8 checks[4][4] = {
      {230, 60, 40, 255}, {255, 255, 255, 255}, {255, 255, 255, 255}, {230, 60, 40, 255}};
  SDL_GPUTexture *texture = make_texture(SDL_GPU_TEXTUREUSAGE_SAMPLER, 2, 2);
  SDL_GPUTransferBuffer *staging = stage_bytes(checks, sizeof checks);
  SDL_UploadToGPUTexture(pass, &(SDL_GPUTextureTransferInfo){staging},
                         &(SDL_GPUTextureRegion){texture, .w = 2, .h = 2, .d = 1}, false);
  SDL_ReleaseGPUTransferBuffer(device, staging);
  return texture;
}

// --- Drawing -------------------------------------------------------------------------------------

typedef struct {
  SDL_GPUGraphicsPipeline *sky;
  Material clear, foggy;
  SDL_GPUBufferBinding vertices;
  SDL_GPUTextureSamplerBinding paint;
} Scene;

static Scene make_scene(SDL_GPUCommandBuffer *commands) {
  Scene scene = {0};
  scene.sky = make_pipeline(STAGE(sky_place), STAGE(sky_shade), (SDL_GPUVertexInputState){0});
  scene.clear = MAKE_MATERIAL(lit_clear, LIT_CLEAR);
  scene.foggy = MAKE_MATERIAL(lit_foggy, LIT_FOGGY);
  scene.paint.sampler = checked(SDL_CreateGPUSampler(device, &(SDL_GPUSamplerCreateInfo){0}));
  SDL_GPUCopyPass *pass = SDL_BeginGPUCopyPass(commands);
  scene.vertices.buffer = upload_ball(pass);
  scene.paint.texture = upload_paint(pass);
  SDL_EndGPUCopyPass(pass);
  return scene;
}

static void release_scene(const Scene *scene) {
  SDL_ReleaseGPUGraphicsPipeline(device, scene->sky);
  SDL_ReleaseGPUGraphicsPipeline(device, scene->clear.pipeline);
  SDL_ReleaseGPUGraphicsPipeline(device, scene->foggy.pipeline);
  SDL_ReleaseGPUBuffer(device, scene->vertices.buffer);
  SDL_ReleaseGPUTexture(device, scene->paint.texture);
  SDL_ReleaseGPUSampler(device, scene->paint.sampler);
}

static void draw_ball(SDL_GPUCommandBuffer *commands, SDL_GPURenderPass *pass, const Scene *scene,
                      const Material *material, float x) {
  lit_clear_Ball ball = {.center = {x, 0, 4}, .radius = 1.4F};
  SDL_BindGPUGraphicsPipeline(pass, material->pipeline);
  SDL_BindGPUVertexBuffers(pass, 0, &scene->vertices, 1);
  SDL_BindGPUFragmentSamplers(pass, material->paint, &scene->paint, 1);
  SDL_PushGPUVertexUniformData(commands, material->vertex_view, &view, sizeof view);
  SDL_PushGPUVertexUniformData(commands, material->ball, &ball, sizeof ball);
  SDL_PushGPUFragmentUniformData(commands, material->lighting, &lighting, sizeof lighting);
  SDL_DrawGPUPrimitives(pass, VERTEX_COUNT, 1, 0, 0);
}

static void draw(SDL_GPUCommandBuffer *commands, const Scene *scene, SDL_GPUTexture *target) {
  SDL_GPURenderPass *pass = SDL_BeginGPURenderPass(
      commands, &(SDL_GPUColorTargetInfo){target, .load_op = SDL_GPU_LOADOP_CLEAR}, 1, NULL);
  SDL_BindGPUGraphicsPipeline(pass, scene->sky);
  SDL_PushGPUFragmentUniformData(commands, SKY_SHADE_VIEW_SLOT, &view, sizeof view);
  SDL_DrawGPUPrimitives(pass, SKY_VERTEX_COUNT, 1, 0, 0);

  draw_ball(commands, pass, scene, &scene->clear, -1.6F);
  SDL_PushGPUFragmentUniformData(commands, LIT_FOGGY_SHADE_VIEW_SLOT, &view, sizeof view);
  draw_ball(commands, pass, scene, &scene->foggy, 1.6F);
  SDL_EndGPURenderPass(pass);
}

static void submit_and_save(SDL_GPUCommandBuffer *commands, SDL_GPUTexture *target,
                            const char *path) {
  SDL_GPUTransferBuffer *staging = checked(SDL_CreateGPUTransferBuffer(
      device, &(SDL_GPUTransferBufferCreateInfo){SDL_GPU_TRANSFERBUFFERUSAGE_DOWNLOAD,
                                                 4 * WIDTH * HEIGHT}));
  SDL_GPUCopyPass *pass = SDL_BeginGPUCopyPass(commands);
  SDL_DownloadFromGPUTexture(pass, &(SDL_GPUTextureRegion){target, .w = WIDTH, .h = HEIGHT, .d = 1},
                             &(SDL_GPUTextureTransferInfo){staging});
  SDL_EndGPUCopyPass(pass);
  require(SDL_SubmitGPUCommandBuffer(commands) && SDL_WaitForGPUIdle(device));

  void *pixels = checked(SDL_MapGPUTransferBuffer(device, staging, false));
  SDL_Surface *picture =
      checked(SDL_CreateSurfaceFrom(WIDTH, HEIGHT, SDL_PIXELFORMAT_RGBX32, pixels, 4 * WIDTH));
  require(SDL_SaveBMP(picture, path));
  SDL_DestroySurface(picture);
  SDL_UnmapGPUTransferBuffer(device, staging);
  SDL_ReleaseGPUTransferBuffer(device, staging);
}

int main(int argc, char **argv) {
  require(SDL_Init(SDL_INIT_VIDEO));
  device = checked(SDL_CreateGPUDevice(offered_formats(), true, NULL));
  SDL_GPUTexture *target = make_texture(SDL_GPU_TEXTUREUSAGE_COLOR_TARGET, WIDTH, HEIGHT);
  SDL_GPUCommandBuffer *commands = checked(SDL_AcquireGPUCommandBuffer(device));
  Scene scene = make_scene(commands);
  draw(commands, &scene, target);
  submit_and_save(commands, target, argc > 1 ? argv[1] : "balls.bmp");

  release_scene(&scene);
  SDL_ReleaseGPUTexture(device, target);
  SDL_DestroyGPUDevice(device);
  SDL_Quit();
  return 0;
}
