// The table of "Texel Formats".

#include "base/texel_formats.h"

#define ROW(name) [WORD_##name - FIRST_TEXEL_FORMAT]

enum { OPTIONAL = FORMAT_TIER1 | FORMAT_EXTENDED };

static const TexelFormat formats[] = {
    ROW(r8unorm) = {CHANNEL_UNORM, {8}, OPTIONAL},
    ROW(r8snorm) = {CHANNEL_SNORM, {8}, OPTIONAL},
    ROW(r8uint) = {CHANNEL_UINT, {8}, OPTIONAL},
    ROW(r8sint) = {CHANNEL_SINT, {8}, OPTIONAL},
    ROW(rg8unorm) = {CHANNEL_UNORM, {8, 8}, OPTIONAL},
    ROW(rg8snorm) = {CHANNEL_SNORM, {8, 8}, OPTIONAL},
    ROW(rg8uint) = {CHANNEL_UINT, {8, 8}, OPTIONAL},
    ROW(rg8sint) = {CHANNEL_SINT, {8, 8}, OPTIONAL},
    ROW(rgba8unorm) = {CHANNEL_UNORM, {8, 8, 8, 8}, 0},
    ROW(rgba8snorm) = {CHANNEL_SNORM, {8, 8, 8, 8}, 0},
    ROW(rgba8uint) = {CHANNEL_UINT, {8, 8, 8, 8}, 0},
    ROW(rgba8sint) = {CHANNEL_SINT, {8, 8, 8, 8}, 0},
    ROW(bgra8unorm) = {CHANNEL_UNORM, {8, 8, 8, 8}, FORMAT_BGRA},
    ROW(r16unorm) = {CHANNEL_UNORM, {16}, OPTIONAL},
    ROW(r16snorm) = {CHANNEL_SNORM, {16}, OPTIONAL},
    ROW(r16uint) = {CHANNEL_UINT, {16}, OPTIONAL},
    ROW(r16sint) = {CHANNEL_SINT, {16}, OPTIONAL},
    ROW(r16float) = {CHANNEL_FLOAT, {16}, OPTIONAL},
    ROW(rg16unorm) = {CHANNEL_UNORM, {16, 16}, OPTIONAL},
    ROW(rg16snorm) = {CHANNEL_SNORM, {16, 16}, OPTIONAL},
    ROW(rg16uint) = {CHANNEL_UINT, {16, 16}, OPTIONAL},
    ROW(rg16sint) = {CHANNEL_SINT, {16, 16}, OPTIONAL},
    ROW(rg16float) = {CHANNEL_FLOAT, {16, 16}, OPTIONAL},
    ROW(rgba16unorm) = {CHANNEL_UNORM, {16, 16, 16, 16}, OPTIONAL},
    ROW(rgba16snorm) = {CHANNEL_SNORM, {16, 16, 16, 16}, OPTIONAL},
    ROW(rgba16uint) = {CHANNEL_UINT, {16, 16, 16, 16}, 0},
    ROW(rgba16sint) = {CHANNEL_SINT, {16, 16, 16, 16}, 0},
    ROW(rgba16float) = {CHANNEL_FLOAT, {16, 16, 16, 16}, 0},
    ROW(r32uint) = {CHANNEL_UINT, {32}, 0},
    ROW(r32sint) = {CHANNEL_SINT, {32}, 0},
    ROW(r32float) = {CHANNEL_FLOAT, {32}, 0},
    ROW(rg32uint) = {CHANNEL_UINT, {32, 32}, FORMAT_EXTENDED},
    ROW(rg32sint) = {CHANNEL_SINT, {32, 32}, FORMAT_EXTENDED},
    ROW(rg32float) = {CHANNEL_FLOAT, {32, 32}, FORMAT_EXTENDED},
    ROW(rgba32uint) = {CHANNEL_UINT, {32, 32, 32, 32}, 0},
    ROW(rgba32sint) = {CHANNEL_SINT, {32, 32, 32, 32}, 0},
    ROW(rgba32float) = {CHANNEL_FLOAT, {32, 32, 32, 32}, 0},
    ROW(rgb10a2unorm) = {CHANNEL_UNORM, {10, 10, 10, 2}, OPTIONAL},
    ROW(rgb10a2uint) = {CHANNEL_UINT, {10, 10, 10, 2}, OPTIONAL},
    ROW(rg11b10ufloat) = {CHANNEL_FLOAT, {11, 11, 10}, OPTIONAL},
};
_Static_assert(COUNT_OF(formats) == LAST_ENUMERANT - FIRST_TEXEL_FORMAT + 1, "a row for each");

const TexelFormat *texel_format(Word name) { return &formats[name - FIRST_TEXEL_FORMAT]; }

ScalarKind channel_scalar(ChannelKind channel) {
  if (channel == CHANNEL_UINT) return SCALAR_U32;
  return channel == CHANNEL_SINT ? SCALAR_I32 : SCALAR_F32;
}

uint32_t texel_size(const TexelFormat *format) {
  return (uint32_t)(format->bits[0] + format->bits[1] + format->bits[2] + format->bits[3]) / 8;
}
