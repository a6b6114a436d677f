// The message for a name that nothing declares, once for each name. It offers WGSL's word for
// another language's, or else the nearest spelling.

#include "base/suggest.h"
#include "resolver/resolver.h"

// Names from GLSL, HLSL, Rust and early WGSL.
static const struct {
  char wrong[sizeof "GroupMemoryBarrierWithGroupSync"],
      right[sizeof "@builtin(global_invocation_id)"];
} foreign_names[] = {
    {"float", "f32"},
    {"double", "f32"},
    {"half", "f16"},
    {"int", "i32"},
    {"uint", "u32"},
    {"lerp", "mix"},
    {"frac", "fract"},
    {"rsqrt", "inverseSqrt"},
    {"inversesqrt", "inverseSqrt"},
    {"smoothStep", "smoothstep"},
    {"fmod", "a % b"},
    {"mul", "a * b"},
    {"mad", "fma"},
    {"ddx", "dpdx"},
    {"ddy", "dpdy"},
    {"dFdx", "dpdx"},
    {"dFdy", "dpdy"},
    {"texture", "textureSample"},
    {"texture2D", "textureSample"},
    {"tex2D", "textureSample"},
    {"textureLod", "textureSampleLevel"},
    {"texelFetch", "textureLoad"},
    {"imageLoad", "textureLoad"},
    {"imageStore", "textureStore"},
    {"textureSize", "textureDimensions"},
    {"sampler2D", "texture_2d<f32>"},
    {"Texture2D", "texture_2d<f32>"},
    {"SamplerState", "sampler"},
    {"barrier", "workgroupBarrier"},
    {"asfloat", "bitcast<f32>"},
    {"asuint", "bitcast<u32>"},
    {"asint", "bitcast<i32>"},
    {"floatBitsToUint", "bitcast<u32>"},
    {"uintBitsToFloat", "bitcast<f32>"},
    {"push_constant", "immediate"},
    {"gl_Position", "@builtin(position)"},
    {"gl_FragCoord", "@builtin(position)"},
    {"gl_VertexIndex", "@builtin(vertex_index)"},
    {"gl_GlobalInvocationID", "@builtin(global_invocation_id)"},
    {"gl_LocalInvocationID", "@builtin(local_invocation_id)"},
    {"gl_VertexID", "@builtin(vertex_index)"},
    {"gl_InstanceIndex", "@builtin(instance_index)"},
    {"gl_InstanceID", "@builtin(instance_index)"},
    {"gl_FrontFacing", "@builtin(front_facing)"},
    {"gl_FragDepth", "@builtin(frag_depth)"},
    {"lessThan", "a < b"},
    {"lessThanEqual", "a <= b"},
    {"greaterThan", "a > b"},
    {"greaterThanEqual", "a >= b"},
    {"equal", "a == b"},
    {"notEqual", "a != b"},
    {"clip", "if x < 0 { discard; }"},
    {"rcp", "1 / x"},
    {"countbits", "countOneBits"},
    {"bitCount", "countOneBits"},
    {"InterlockedAdd", "atomicAdd(&a, b)"},
    {"InterlockedMin", "atomicMin(&a, b)"},
    {"InterlockedMax", "atomicMax(&a, b)"},
    {"GroupMemoryBarrierWithGroupSync", "workgroupBarrier"},
    {"usize", "u32"},
    {"isize", "i32"},
    {"Vec2", "vec2f"},
    {"Vec3", "vec3f"},
    {"Vec4", "vec4f"},
    {"Mat3", "mat3x3f"},
    {"Mat4", "mat4x4f"},
};

static const char only_32_bits[] = "WGSL's numbers are 'i32', 'u32', 'f32' and 'f16'";

// Names for which WGSL has no word of its own.
static const struct {
  const char *name, *help;
} absent_names[] = {
    {"void", "for a function that returns nothing, leave out '->' and the type"},
    {"inverse",
     "WGSL has no inverse of a matrix; pass it in from the host, or compute it yourself"},
    {"gl_FragColor", "return the color from the entry point: 'fn main() -> @location(0) vec4f'"},
    {"f64", only_32_bits},
    {"i64", only_32_bits},
    {"u64", only_32_bits},
    {"i16", only_32_bits},
    {"u16", only_32_bits},
    {"i8", only_32_bits},
    {"u8", only_32_bits},
};

static bool is_dimension(char c) { return c >= '2' && c <= '4'; }

// For `float3`, `float4x4`, `ivec2`, `mat4` and the like. Otherwise null.
static const char *translate_sized_type(Arena *arena, umber_string name) {
  static const struct {
    char stem[6], suffix[7];
  } stems[] = {{"float", "f"}, {"half", "h"}, {"int", "i"},       {"uint", "u"}, {"bool", "<bool>"},
               {"ivec", "i"},  {"uvec", "u"}, {"bvec", "<bool>"}, {"mat", "f"}};
  for (size_t i = 0; i < COUNT_OF(stems); i++) {
    size_t length = strlen(stems[i].stem);
    if (name.length <= length || memcmp(name.data, stems[i].stem, length) != 0) continue;
    const char *size = name.data + length, *suffix = stems[i].suffix;
    if (!is_dimension(size[0])) continue;
    if (name.length == length + 3 && size[1] == 'x' && is_dimension(size[2]))
      return arena_format(arena, "mat%.3s%s", size, suffix);
    if (name.length != length + 1) continue;
    if (name.data[0] == 'm') return arena_format(arena, "mat%cx%cf", *size, *size);
    return arena_format(arena, "vec%c%s", *size, suffix);
  }
  return NULL;
}

static const char *translate(Arena *arena, umber_string name) {
  for (size_t i = 0; i < COUNT_OF(foreign_names); i++)
    if (string_equal(name, umber_str(foreign_names[i].wrong))) return foreign_names[i].right;
  return translate_sized_type(arena, name);
}

static const char *help_for_foreign_name(Arena *arena, umber_string name) {
  for (size_t i = 0; i < COUNT_OF(absent_names); i++)
    if (string_equal(name, umber_str(absent_names[i].name))) return absent_names[i].help;
  const char *ours = translate(arena, name);
  return ours ? arena_format(arena, "in WGSL, write '%s'", ours) : NULL;
}

// Whether arguments follow, so that `pos` is not taken for `pow`.
static bool looks_called(const Resolver *r, const Expr *ident) {
  enum { LOOKAHEAD = 8 };
  Span after = {ident->span.end, ident->span.end + LOOKAHEAD};
  umber_string text = sources_text(&r->context->sources, after);
  size_t i = 0;
  while (i < text.length && text.data[i] == ' ') i++;
  return i < text.length && (text.data[i] == '(' || text.data[0] == '<');
}

static void suggest_name(Resolver *r, const Expr *ident) {
  const Names *names = r->context->names;
  Suggestion suggestion = suggest_for(name_text(names, ident->ident.name));
  Range locals = ast_global(r->ast, r->global)->decls;
  context_spend(r->context, range_count(locals), ident->span);
  FOR_IDS(DeclId, id, locals) {
    const Decl *decl = ast_decl(r->ast, id);
    if (decl->is_global || decl->kind == DECL_MEMBER) continue;
    bool is_earlier = decl->span.start < ident->span.start;
    if (is_earlier) suggest_offer(&suggestion, name_text(names, decl->name));
    if (decl->name.index != ident->ident.name.index) continue;
    diag_note(r->context, decl->span,
              is_earlier ? "this declaration is not in scope there"
                         : "it is declared only later, here");
    return;
  }
  FOR_EACH(const Global, global, &r->ast->globals)
    suggest_offer(&suggestion, name_text(names, ast_decl(r->ast, global_decl(global))->name));
  suggest_offer_words(&suggestion, FIRST_PREDECLARED,
                      looks_called(r, ident) ? LAST_BUILTIN : LAST_ENUMERANT);
  suggest_report(r->context, &suggestion);
}

void report_unknown_name(Resolver *r, ExprId id) {
  const Expr *ident = ast_expr(r->ast, id);
  NameId name = ident->ident.name;
  if (name_is_reserved(name)) return; // The parser has reported it.
  if (!map_add_key(&r->context->scratch, &r->unknown_names, name.index)) return;

  diag_error(r->context, ident->span, "unknown name '%s'", show_name(r->context, name));
  const char *help =
      help_for_foreign_name(&r->context->scratch, name_text(r->context->names, name));
  if (help)
    diag_help(r->context, "%s", help);
  else
    suggest_name(r, ident);
}
