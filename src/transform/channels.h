// The WGSL that converts between a value and one channel of a vertex or texel format.

#ifndef UMBER_TRANSFORM_CHANNELS_H
#define UMBER_TRANSFORM_CHANNELS_H

#include "base/texel_formats.h"
#include "transform/rewrite.h"

// The value of `bits` bits of a u32, from bit `first` up.
Code decode_channel(Rewrite *r, ChannelKind kind, Code word, uint32_t first, uint32_t bits);

// A u32 whose low bits hold the value, clamped and rounded. Its other bits are zero.
Code encode_channel(Rewrite *r, ChannelKind kind, Code value, uint32_t bits);

#endif
