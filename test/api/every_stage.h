// A shader and a pipeline that together reach every stage of the library.

#pragma once

#include <string.h>

#include "umber/umber.h"

// It has a warning too.
static const char shader[] = "diagnostic(warning, derivative_uniformity);"
                             "override scale = 0.1;"
                             "@group(0) @binding(0) var video: texture_external;"
                             "@group(0) @binding(1) var texels: texel_buffer<rg8snorm, read>;"
                             "fn load(t: texel_buffer<rg8snorm, read>, p: ptr<function, f32>) -> "
                             "vec4f { return textureLoad(t, u32(*p)); }"
                             "@vertex fn vs(@location(0) x: vec2f) -> @builtin(position) vec4f {"
                             "  var a = array(x.x, 1.1e-3f / 3, f32(16777219), sin(1.5) * scale);"
                             "  return load(texels, &a[u32(x.y)]) + textureLoad(video, vec2(0));"
                             "}"
                             "@fragment fn fs(@location(0) x: f32) { if x > 0 { _ = dpdx(x); } }";

static const char pipeline_json[] =
    "{\"texelBuffers\": {\"mode\": \"storage-buffer\"}, \"bindings\": {\"compact\": true},"
    " \"renameAll\": true, \"embedBindingTable\": true,"
    " \"vertexPulling\": {\"group\": 1, \"buffers\": [{\"arrayStride\": 4,"
    " \"attributes\": [{\"format\": \"float16x2\", \"offset\": 0, \"shaderLocation\": 0}]}]}}";

static inline bool same_spirv(umber_spirv a, umber_spirv b) {
  return a.word_count == b.word_count &&
         memcmp(a.words, b.words, a.word_count * sizeof *a.words) == 0;
}
