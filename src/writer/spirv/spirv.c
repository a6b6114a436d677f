// Writes each entry point, and joins the sections into a module.

#include "writer/spirv/spirv.h"

#include "writer/spirv/core.h"

enum { HEADER_WORDS = 5, MAX_ID_BOUND = 0x3FFFFF };

// About what the functions will take, so that their sections seldom move.
static void reserve_sections(Writer *w) {
  enum { WORDS_PER_EXPR = 4 };
  uint64_t total = 0, largest = 0;
  FOR_EACH(const DeclId, decl, &w->shader->entries.items[0]->reached) {
    if (ast_decl(w->ast, *decl)->kind != DECL_FUNCTION) continue;
    uint64_t words = (uint64_t)range_count(ast_global(w->ast, *decl)->exprs) * WORDS_PER_EXPR;
    total += words;
    largest = MAX(largest, words);
  }
  ARRAY_RESERVE(w->arena, &w->functions, total + 256);
  ARRAY_RESERVE(w->arena, &w->code, largest + 256);
  ARRAY_RESERVE(w->arena, &w->globals, 512);
}

static Words write_preamble(Writer *w) {
  Words words = {0};
  need_capability(w, SpvCapabilityShader);
  put_capabilities(w, &words);
  if (w->glsl)
    put_with_string(w, &words, SpvOpExtInstImport, WORDS(w->glsl), umber_str("GLSL.std.450"), NULL);
  put_words(w, &words, SpvOpMemoryModel, WORDS(SpvAddressingModelLogical, SpvMemoryModelGLSL450));
  return words;
}

static umber_spirv join_sections(Writer *w, Arena *arena) {
  Words preamble = write_preamble(w);
  Words *sections[] = {&preamble,       &w->entry_points, &w->execution_modes, &w->debug_names,
                       &w->decorations, &w->globals,      &w->functions};
  uint64_t count = HEADER_WORDS;
  for (size_t i = 0; i < COUNT_OF(sections); i++) count += sections[i]->count;
  if (count * sizeof(uint32_t) > w->context->limits[UMBER_LIMIT_OUTPUT_SIZE])
    context_exceed(w->context, UMBER_LIMIT_OUTPUT_SIZE, NO_SPAN);
  if (w->next_id > MAX_ID_BOUND)
    context_exceed_fixed(w->context, "SPIR-V id", MAX_ID_BOUND, NO_SPAN);

  ARRAY_RELEASE(w->arena, &w->code);
  uint32_t *words = arena_array(arena, (size_t)count, sizeof *words), *at = words + HEADER_WORDS;
  memcpy(words, (const uint32_t[]){SpvMagicNumber, w->version, 0, w->next_id, 0},
         HEADER_WORDS * sizeof *words);
  for (size_t i = 0; i < COUNT_OF(sections); i++) {
    if (sections[i]->count) memcpy(at, sections[i]->items, sections[i]->count * sizeof *words);
    at += sections[i]->count;
    ARRAY_RELEASE(w->arena, sections[i]);
  }
  return (umber_spirv){words, (size_t)count};
}

SpirvOutput write_spirv(Context *context, const Shader *shader, const umber_pipeline_desc *desc,
                        Arena *arena) {
  Core core = {0};
  Writer w = {.context = context,
              .arena = &context->scratch,
              .shader = shader,
              .module = shader->module,
              .ast = &shader->module->ast,
              .desc = desc,
              .version = desc->spirv_version ? desc->spirv_version : UMBER_SPIRV_VERSION_1_3,
              .next_id = 1,
              .core = &core};
  reserve_sections(&w);
  for (uint32_t i = 0; i < shader->entries.count; i++)
    write_entry_point(&w, shader->entries.items[i]);
  decorate_resources(&w);
  umber_spirv code = join_sections(&w, arena);
  return (SpirvOutput){code, w.features};
}
