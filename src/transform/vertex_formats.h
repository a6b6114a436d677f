// WebGPU's vertex formats, one row each, and the WGSL that decodes them.

#ifndef UMBER_TRANSFORM_VERTEX_FORMATS_H
#define UMBER_TRANSFORM_VERTEX_FORMATS_H

#include "base/texel_formats.h"
#include "transform/pieces.h"

// The public enum is released, so its values are fixed and new formats go last.
enum { VERTEX_FORMAT_END = UMBER_VERTEX_FORMAT_SNORM10_10_10_2 + 1 };

typedef struct {
  char name[sizeof "unorm10-10-10-2"];
  uint8_t channel; // ChannelKind
  uint8_t bits;    // Of each component. With 10, the last has 2.
  uint8_t count;
  bool is_bgra;
} VertexFormat;

const VertexFormat *vertex_format(umber_vertex_format format);

// How many bytes an input of this width reads.
uint32_t vertex_bytes_used(const VertexFormat *format, uint32_t width);

// `words` are the attribute's own, from its first byte. Each is used once.
Code decode_vertex(Rewrite *r, const VertexFormat *format, const Code *words, TypeId type);

#endif
