// The WGSL that converts between a value and one channel of a vertex or texel format.

#ifndef UMBER_TRANSFORM_CHANNELS_H
#define UMBER_TRANSFORM_CHANNELS_H

#include "base/texel_formats.h"
#include "transform/rewrite.h"

// The value of `bits` bits of a u32, from bit `first` up.
const char *decode_channel(Rewrite *r, ChannelKind kind, const char *word, uint32_t first,
                           uint32_t bits);

// A u32 whose low bits hold the value, clamped and rounded. Its other bits are zero.
const char *encode_channel(Rewrite *r, ChannelKind kind, const char *value, uint32_t bits);

#endif
