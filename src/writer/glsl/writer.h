// What the files of the GLSL writer share.

#ifndef UMBER_WRITER_GLSL_WRITER_H
#define UMBER_WRITER_GLSL_WRITER_H

#include "writer/text/writer.h"

typedef enum {
  GLSL_BLEND_FUNC_EXTENDED,
  GLSL_CLIP_CULL_DISTANCE,
  GLSL_CONSERVATIVE_DEPTH,
  GLSL_GEOMETRY_SHADER,
  GLSL_TEXTURE_SHADOW_LOD,
  GLSL_EXTENSION_COUNT,
} GlslExtension;

typedef struct {
  bool is_desktop;
  uint32_t extensions;     // A bit for each GlslExtension that the text uses.
  uint32_t constant_depth; // How many constant expressions enclose what is being written.
  Map std430_structs;      // From a struct to how std430 lays it out: see buffers.c.
} Glsl;

static inline Glsl *glsl_of(const TextWriter *w) { return w->state; }

static inline void glsl_use_extension(TextWriter *w, GlslExtension extension) {
  glsl_of(w)->extensions |= 1U << extension;
}

// The stages of a program share one name space for their blocks and uniforms, so each stage starts
// those names with its own prefix.
static inline const char *glsl_stage_prefix(const TextWriter *w) {
  static const char *const prefixes[] = {
      [IR_STAGE_VERTEX] = "vs_", [IR_STAGE_FRAGMENT] = "fs_", [IR_STAGE_COMPUTE] = ""};
  return prefixes[w->entry_point->stage];
}

// --- features.c ----------------------------------------------------------------------------------

// Reports the first use of each feature that the language lacks. The other files may assume that
// there was none.
void glsl_check_features(Context *context, const Ir *ir, bool is_desktop);

// --- language.c ----------------------------------------------------------------------------------

extern const TextLanguage glsl_language;

// --- buffers.c -----------------------------------------------------------------------------------

void glsl_declare_buffer(TextWriter *w, uint32_t variable_index);

// --- stage_io.c ----------------------------------------------------------------------------------

void glsl_declare_stage_value(TextWriter *w, uint32_t variable_index);

// Declines unless the STORE is to a built-in variable whose type is not WGSL's.
OUT_OF_LINE TextPrecedence glsl_put_builtin_store(TextWriter *w, IrValue store);

// --- textures.c ----------------------------------------------------------------------------------

typedef struct {
  const char *name; // The layout qualifier.
  bool is_in_es;
} GlslImageFormat;

GlslImageFormat glsl_image_format(Word format);

void glsl_declare_texture(TextWriter *w, uint32_t variable_index);
OUT_OF_LINE TextPrecedence glsl_put_texture_operation(TextWriter *w, IrValue value);
uint32_t glsl_sample_traits(TextWriter *w, IrValue sample);

// --- zero.c --------------------------------------------------------------------------------------

TextPrecedence glsl_put_zero(TextWriter *w, IrTypeId type);

// Whether it is a zero that is too long to spell, so that glsl_put_zeroing must write it.
bool glsl_is_long_zero(const TextWriter *w, IrValue value);

// Statements that set a variable to zero.
void glsl_put_zeroing(TextWriter *w, IrValue variable);

#endif
