// Declares the parameter block of an external texture, and the functions that read its planes.
// Hosts fill the block by its layout, which docs/transforms.md gives, so that may never change.

#include "transform/external_helpers.h"

static const char declarations[] =
    "struct $Curve { g: f32, a: f32, b: f32, c: f32, d: f32, e: f32, @size(8) f: f32 }"

    "struct $Params {"
    "  yuv_to_rgb: mat3x4f, gamut: mat3x3f, decode: $Curve, encode: $Curve,"
    "  sample_transform: mat2x3f, load_transform: mat2x3f,"
    "  plane0_rect: vec4f, plane1_rect: vec4f,"
    "  size: vec2u, plane_count: u32, converts_gamut: u32,"
    "}"

    "fn $transfer(v: vec3f, t: $Curve) -> vec3f {"
    "  let curved = pow(t.a * abs(v) + t.b, vec3(t.g)) + t.e;"
    "  return sign(v) * select(curved, t.c * abs(v) + t.f, abs(v) < vec3(t.d));"
    "}"

    "fn $color(params: $Params, first: vec4f, second: vec4f) -> vec4f {"
    "  var color = first;"
    "  if params.plane_count > 1 {"
    "    color = vec4(vec4(first.r, second.rg, 1) * params.yuv_to_rgb, 1);"
    "  }"
    "  if params.converts_gamut == 0 { return color; }"
    "  return vec4($transfer(params.gamut * $transfer(color.rgb, params.decode), params.encode),"
    "              color.a);"
    "}"

    "fn $load(plane0: texture_2d<f32>, plane1: texture_2d<f32>, params: $Params,"
    "         coords: vec2u) -> vec4f {"
    "  let visible = vec2f(min(coords, params.size - 1));"
    "  let texel = vec2u(round(vec3(visible, 1) * params.load_transform));"
    "  let chroma = texel * textureDimensions(plane1) / textureDimensions(plane0);"
    "  return $color(params, textureLoad(plane0, texel, 0), textureLoad(plane1, chroma, 0));"
    "}"

    "fn $sample(plane0: texture_2d<f32>, plane1: texture_2d<f32>, params: $Params,"
    "           s: sampler, coords: vec2f) -> vec4f {"
    "  let uv = vec3(coords, 1) * params.sample_transform;"
    "  let first = textureSampleLevel("
    "      plane0, s, clamp(uv, params.plane0_rect.xy, params.plane0_rect.zw), 0);"
    "  let second = textureSampleLevel("
    "      plane1, s, clamp(uv, params.plane1_rect.xy, params.plane1_rect.zw), 0);"
    "  return $color(params, first, second);"
    "}";

ExternalHelpers add_external_helpers(Rewrite *r, DeclId near) {
  Code curve = new_name(r, "TransferFunction");
  Code transfer = new_name(r, "transfer");
  Code color = new_name(r, "external_color");
  ExternalHelpers helpers;
  helpers.params_type = new_name(r, "ExternalTextureParams");
  helpers.load = new_name(r, "load_external");
  helpers.sample = new_name(r, "sample_external");
  add_globals(r, near,
              CODE(r, declarations, {"Curve", curve}, {"Params", helpers.params_type},
                   {"transfer", transfer}, {"color", color}, {"load", helpers.load},
                   {"sample", helpers.sample}));
  return helpers;
}
