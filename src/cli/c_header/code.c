// Each stage's code as an array, and the struct that gives it with what SDL asks about it.

#include <ctype.h>

#include "cli/c_header/header.h"
#include "cli/choices.h"

// Headers of different releases may meet in one file, so this struct can never change.
void claim_stage_type(Header *h) {
  claim_in_scope(h, h->taken, "UMBER_HAS_STAGE_CODE");
  claim_in_scope(h, h->taken, "umber_stage_code");
}

void print_stage_type(Header *h) {
  fputs(
      "\n#ifndef UMBER_HAS_STAGE_CODE\n"
      "#define UMBER_HAS_STAGE_CODE\n"
      "typedef struct umber_stage_code {\n"
      "  const void *code; // Text is followed by a NUL, which code_size leaves out.\n"
      "  size_t code_size; // In bytes.\n"
      "  const char *entry_point;\n"
      "  uint32_t least_version; // MSL 2.3 is 203, and shader model 6.2 is 602.\n"
      "  // With the sdl3 preset. In a compute stage, the storage counts are the read-only ones.\n"
      "  uint32_t num_samplers, num_storage_textures, num_storage_buffers, num_uniform_buffers;\n"
      "  uint32_t num_readwrite_storage_textures, num_readwrite_storage_buffers;\n"
      "} umber_stage_code;\n"
      "#endif\n",
      h->out);
}

// These two return the code's size in bytes.
static size_t print_words(Header *h, const char *name, umber_spirv spirv) {
  enum { WORDS_PER_LINE = 8 };
  fprintf(h->out, "\nstatic const uint32_t %s[%zu] = {", name, spirv.word_count);
  for (size_t i = 0; i < spirv.word_count && (i % WORDS_PER_LINE || header_has_room(h)); i++) {
    fprintf(h->out, "%s0x%08x,", i % WORDS_PER_LINE ? " " : "\n    ", spirv.words[i]);
  }
  fputs("\n};\n", h->out);
  return spirv.word_count * sizeof *spirv.words;
}

// As numbers, since compilers limit the length of a string.
static size_t print_bytes(Header *h, const char *name, umber_string text) {
  enum { BYTES_PER_LINE = 20 };
  fprintf(h->out, "\nstatic const unsigned char %s[%zu] = {", name, text.length + 1);
  for (size_t i = 0; i <= text.length && (i % BYTES_PER_LINE || header_has_room(h)); i++) {
    fprintf(h->out, "%s%u,", i % BYTES_PER_LINE ? " " : "\n    ", (unsigned char)text.data[i]);
  }
  fputs("\n};\n", h->out);
  return text.length;
}

static void print_string(Header *h, const char *text) {
  fputc('"', h->out);
  for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
    fprintf(h->out, isalnum(*at) || *at == '_' ? "%c" : "\\%03o", *at);
  }
  fputc('"', h->out);
}

static void print_stage_code(Header *h, const Part *part, const umber_entry_point *entry,
                             const char *array, size_t size) {
  const char *words = header_text(h, "%s_%s", entry->name.data, name_of_target(part->target));
  umber_sdl3_counts counts = entry->sdl3 ? *entry->sdl3 : (umber_sdl3_counts){0};
  fprintf(h->out, "static const umber_stage_code %s = {\n    %s, %zu, ", claim_variable(h, words),
          array, size);
  print_string(h, (entry->emitted_name.length ? entry->emitted_name : entry->name).data);
  fprintf(h->out, ", %u, %u, %u, %u, %u, %u, %u};\n", entry->least_version, counts.samplers,
          counts.storage_textures, counts.storage_buffers, counts.uniform_buffers,
          counts.readwrite_storage_textures, counts.readwrite_storage_buffers);
}

void print_code(Header *h, const Part *part, const char *array) {
  const umber_reflection *reflection = part->reflection;
  if (!header_has_room(h)) return;
  if (!array) {
    array = claim_variable(h, header_text(h, "%s_%s_code", reflection->entry_points[0]->name.data,
                                          name_of_target(part->target)));
  }
  size_t size = part->target == UMBER_TARGET_SPIRV
                    ? print_words(h, array, umber_pipeline_spirv(part->pipeline))
                    : print_bytes(h, array, umber_pipeline_text(part->pipeline));
  for (size_t i = 0; i < reflection->entry_point_count && header_has_room(h); i++) {
    print_stage_code(h, part, reflection->entry_points[i], array, size);
  }
}
