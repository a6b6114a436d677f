// Three rings: their vertices, their colours and the camera.

#pragma once

#include <math.h>
#include <umber/reflection.h>

#define PI 3.14159265F

enum { SEGMENTS = 64, SIDES = 32, VERTICES = 6 * SEGMENTS * SIDES, RINGS = 3 };

// 12 bytes, in place of 24 as floats.
typedef struct {
  int16_t position[4];
  uint32_t normal;
} Vertex;

static const umber_vertex_attribute per_vertex[] = {
    {UMBER_VERTEX_FORMAT_SNORM16X4, offsetof(Vertex, position), 0},
    {UMBER_VERTEX_FORMAT_SNORM10_10_10_2, offsetof(Vertex, normal), 1}};
static const umber_vertex_attribute per_ring = {UMBER_VERTEX_FORMAT_FLOAT32X3, 0, 2};
static const umber_vertex_buffer layouts[] = {
    {sizeof(Vertex), UMBER_STEP_MODE_VERTEX, per_vertex, 2},
    {sizeof(float[3]), UMBER_STEP_MODE_INSTANCE, &per_ring, 1}};

static const float centers[RINGS][3] = {{-2.2F, 0, 0}, {0, 0, 0}, {2.2F, 0, 0}};
static const uint8_t palette[RINGS][4] = {
    {150, 45, 12, 255}, {210, 140, 30, 255}, {25, 95, 110, 255}};

// The matrix, by columns, looks down at the rings. Then come the light's direction and the ambient.
static const float scene[20] = {0.29F, 0, 0, 0, 0,    0.62F, -0.2F,  0,    0,     -0.62F,
                                -0.2F, 0, 0, 0, 0.5F, 1,     -0.48F, 0.8F, 0.36F, 0.06F};

static inline Vertex ring_vertex(int segment, int side) {
  float around = 2 * PI * (float)segment / SEGMENTS, across = 2 * PI * (float)side / SIDES;
  float middle[3] = {cosf(around), 0, sinf(around)};
  float normal[3] = {middle[0] * cosf(across), sinf(across), middle[2] * cosf(across)};
  Vertex vertex = {0};
  for (int i = 0; i < 3; i++) {
    vertex.position[i] = (int16_t)(32767 * (0.7F * middle[i] + 0.29F * normal[i]));
    vertex.normal |= ((uint32_t)lroundf(511 * normal[i]) & 1023) << 10 * i;
  }
  return vertex;
}

typedef struct {
  const void *bytes;
  size_t size;
} Contents;

// Reflection says what each binding is for, wherever it ended up.
static inline Contents contents_for(const umber_binding *binding) {
  if (binding->role == UMBER_ROLE_EMULATED_TEXEL_BUFFER) return (Contents){palette, sizeof palette};
  if (binding->role == UMBER_ROLE_DECLARED) return (Contents){scene, sizeof scene};
  if (binding->slot == 1) return (Contents){centers, sizeof centers};
  static Vertex mesh[VERTICES];
  for (int i = 0; i < VERTICES; i++)
    mesh[i] = ring_vertex(i / 6 / SIDES + (0x32 >> i % 6 & 1), i / 6 % SIDES + (0x2C >> i % 6 & 1));
  return (Contents){mesh, sizeof mesh};
}
