// The storage texel formats, one row each.

#ifndef UMBER_BASE_TEXEL_FORMATS_H
#define UMBER_BASE_TEXEL_FORMATS_H

#include "base/names.h"
#include "base/number.h"

typedef enum {
  CHANNEL_UNORM,
  CHANNEL_SNORM,
  CHANNEL_UINT,
  CHANNEL_SINT,
  CHANNEL_FLOAT
} ChannelKind;

enum {
  FORMAT_TIER1 = 1 << 0,    // Needs texture_formats_tier1.
  FORMAT_EXTENDED = 1 << 1, // Needs Vulkan's shaderStorageImageExtendedFormats.
  FORMAT_BGRA = 1 << 2,     // Blue is stored first. SPIR-V has no such format.
};

typedef struct {
  uint8_t channel; // ChannelKind
  uint8_t bits[4]; // Of each stored channel, from the lowest bit up. 0 if absent.
  uint8_t flags;
} TexelFormat;

// A format is identified by its name, such as WORD_rgba8unorm.
const TexelFormat *texel_format(Word name);

ScalarKind channel_scalar(ChannelKind channel); // As the shader sees it.
uint32_t texel_size(const TexelFormat *format); // In bytes.

#endif
