// What the two files that write debug information share.

#ifndef UMBER_WRITER_SPIRV_DEBUG_H
#define UMBER_WRITER_SPIRV_DEBUG_H

#include <spirv/unified1/NonSemanticShaderDebugInfo100.h>

#include "base/sources.h"
#include "writer/spirv/writer.h"

struct DebugInfo {
  Locator *locator;
  Id *files; // For each source file: its OpString, or its DebugSource.

  // The last line that was written, which holds to the end of its block.
  Id block;
  uint32_t file, line;

  // The rest is for NonSemantic.Shader.DebugInfo.100, and 0 without it.
  Id instruction_set, unit, no_expression;
  Id *types;     // For each IR type.
  Id *functions; // For each IR function.
  Id scope;      // The function that is being written.
};

// --- debug.c -------------------------------------------------------------------------------------

// An OpString. A long text is cut short.
Id string_id(Writer *w, umber_string text);

// An instruction of the non-semantic set. Its operands are all ids, so a number is a constant.
Id put_debug(Writer *w, Words *section, uint32_t op, const Id *operands, uint32_t count);

#define DEBUG_OP(name) NonSemanticShaderDebugInfo100Debug##name
#define DECLARE_DEBUG(w, name, ...)                                                                \
  put_debug(w, &(w)->sections.globals, DEBUG_OP(name), WORDS(__VA_ARGS__))
#define CODE_DEBUG(w, name, ...)                                                                   \
  put_debug(w, &(w)->sections.code, DEBUG_OP(name), WORDS(__VA_ARGS__))

// --- debug_symbols.c: only for the non-semantic set ----------------------------------------------

void describe_function(Writer *w, uint32_t index);
void describe_local(Writer *w, IrValue value, umber_string name);
void describe_module(Writer *w); // Its variables and entry points, once the functions are written.

#endif
