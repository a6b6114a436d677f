#include "resolver/formats.h"

#include <spirv/unified1/spirv.h>

#define ROW(name) [WORD_##name - FIRST_TEXEL_FORMAT]

enum { OPTIONAL = FORMAT_TIER1 | FORMAT_EXTENDED };

static const TexelFormat formats[] = {
    ROW(r8unorm) = {CHANNEL_UNORM, {8}, SpvImageFormatR8, OPTIONAL},
    ROW(r8snorm) = {CHANNEL_SNORM, {8}, SpvImageFormatR8Snorm, OPTIONAL},
    ROW(r8uint) = {CHANNEL_UINT, {8}, SpvImageFormatR8ui, OPTIONAL},
    ROW(r8sint) = {CHANNEL_SINT, {8}, SpvImageFormatR8i, OPTIONAL},
    ROW(rg8unorm) = {CHANNEL_UNORM, {8, 8}, SpvImageFormatRg8, OPTIONAL},
    ROW(rg8snorm) = {CHANNEL_SNORM, {8, 8}, SpvImageFormatRg8Snorm, OPTIONAL},
    ROW(rg8uint) = {CHANNEL_UINT, {8, 8}, SpvImageFormatRg8ui, OPTIONAL},
    ROW(rg8sint) = {CHANNEL_SINT, {8, 8}, SpvImageFormatRg8i, OPTIONAL},
    ROW(rgba8unorm) = {CHANNEL_UNORM, {8, 8, 8, 8}, SpvImageFormatRgba8, 0},
    ROW(rgba8snorm) = {CHANNEL_SNORM, {8, 8, 8, 8}, SpvImageFormatRgba8Snorm, 0},
    ROW(rgba8uint) = {CHANNEL_UINT, {8, 8, 8, 8}, SpvImageFormatRgba8ui, 0},
    ROW(rgba8sint) = {CHANNEL_SINT, {8, 8, 8, 8}, SpvImageFormatRgba8i, 0},
    ROW(bgra8unorm) = {CHANNEL_UNORM, {8, 8, 8, 8}, SpvImageFormatRgba8, FORMAT_BGRA},
    ROW(r16unorm) = {CHANNEL_UNORM, {16}, SpvImageFormatR16, OPTIONAL},
    ROW(r16snorm) = {CHANNEL_SNORM, {16}, SpvImageFormatR16Snorm, OPTIONAL},
    ROW(r16uint) = {CHANNEL_UINT, {16}, SpvImageFormatR16ui, OPTIONAL},
    ROW(r16sint) = {CHANNEL_SINT, {16}, SpvImageFormatR16i, OPTIONAL},
    ROW(r16float) = {CHANNEL_FLOAT, {16}, SpvImageFormatR16f, OPTIONAL},
    ROW(rg16unorm) = {CHANNEL_UNORM, {16, 16}, SpvImageFormatRg16, OPTIONAL},
    ROW(rg16snorm) = {CHANNEL_SNORM, {16, 16}, SpvImageFormatRg16Snorm, OPTIONAL},
    ROW(rg16uint) = {CHANNEL_UINT, {16, 16}, SpvImageFormatRg16ui, OPTIONAL},
    ROW(rg16sint) = {CHANNEL_SINT, {16, 16}, SpvImageFormatRg16i, OPTIONAL},
    ROW(rg16float) = {CHANNEL_FLOAT, {16, 16}, SpvImageFormatRg16f, OPTIONAL},
    ROW(rgba16unorm) = {CHANNEL_UNORM, {16, 16, 16, 16}, SpvImageFormatRgba16, OPTIONAL},
    ROW(rgba16snorm) = {CHANNEL_SNORM, {16, 16, 16, 16}, SpvImageFormatRgba16Snorm, OPTIONAL},
    ROW(rgba16uint) = {CHANNEL_UINT, {16, 16, 16, 16}, SpvImageFormatRgba16ui, 0},
    ROW(rgba16sint) = {CHANNEL_SINT, {16, 16, 16, 16}, SpvImageFormatRgba16i, 0},
    ROW(rgba16float) = {CHANNEL_FLOAT, {16, 16, 16, 16}, SpvImageFormatRgba16f, 0},
    ROW(r32uint) = {CHANNEL_UINT, {32}, SpvImageFormatR32ui, 0},
    ROW(r32sint) = {CHANNEL_SINT, {32}, SpvImageFormatR32i, 0},
    ROW(r32float) = {CHANNEL_FLOAT, {32}, SpvImageFormatR32f, 0},
    ROW(rg32uint) = {CHANNEL_UINT, {32, 32}, SpvImageFormatRg32ui, FORMAT_EXTENDED},
    ROW(rg32sint) = {CHANNEL_SINT, {32, 32}, SpvImageFormatRg32i, FORMAT_EXTENDED},
    ROW(rg32float) = {CHANNEL_FLOAT, {32, 32}, SpvImageFormatRg32f, FORMAT_EXTENDED},
    ROW(rgba32uint) = {CHANNEL_UINT, {32, 32, 32, 32}, SpvImageFormatRgba32ui, 0},
    ROW(rgba32sint) = {CHANNEL_SINT, {32, 32, 32, 32}, SpvImageFormatRgba32i, 0},
    ROW(rgba32float) = {CHANNEL_FLOAT, {32, 32, 32, 32}, SpvImageFormatRgba32f, 0},
    ROW(rgb10a2unorm) = {CHANNEL_UNORM, {10, 10, 10, 2}, SpvImageFormatRgb10A2, OPTIONAL},
    ROW(rgb10a2uint) = {CHANNEL_UINT, {10, 10, 10, 2}, SpvImageFormatRgb10a2ui, OPTIONAL},
    ROW(rg11b10ufloat) = {CHANNEL_FLOAT, {11, 11, 10}, SpvImageFormatR11fG11fB10f, OPTIONAL},
};

const TexelFormat *texel_format(Word name) { return &formats[name - FIRST_TEXEL_FORMAT]; }

ScalarKind channel_scalar(ChannelKind channel) {
  if (channel == CHANNEL_UINT) return SCALAR_U32;
  return channel == CHANNEL_SINT ? SCALAR_I32 : SCALAR_F32;
}

uint32_t texel_size(const TexelFormat *format) {
  return (uint32_t)(format->bits[0] + format->bits[1] + format->bits[2] + format->bits[3]) / 8;
}
