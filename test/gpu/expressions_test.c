// Random expressions give the same value as constants, as overrides, and at run time. They use the
// operations that WGSL defines exactly.

#include <criterion/criterion.h>
#include <stdio.h>

#include "gpu/harness/gpu.h"
#include "support/compile.h"
#include "support/numbers.h"

enum { ROUNDS = 12, EXPRESSIONS = 40, INPUTS = 4, DEPTH = 4 };

// A capital stands for a smaller expression: I an i32, U a u32, F a small whole f32, B a bool.
static const char *const forms[][28] = {
    ['I' - 'A'] = {"(I + I)",
                   "(I - I)",
                   "(I * I)",
                   "(I / I)",
                   "(I % I)",
                   "(I & I)",
                   "(I | I)",
                   "(I ^ I)",
                   "(-I)",
                   "(~I)",
                   "(I >> (U % 32))",
                   "abs(I)",
                   "sign(I)",
                   "min(I, I)",
                   "max(I, I)",
                   "i32(U)",
                   "i32(F)",
                   "select(I, I, B)",
                   "dot(vec2(I, I), vec2(I, 3))",
                   "extractBits(I, U % 16, U % 17)",
                   "array(I, I, 7)[U % 3]",
                   "i32(f32(I))",
                   "(vec3(I, 1, I) % I).z",
                   "unpack4xI8(U).y"},
    ['U' - 'A'] = {"(U + U)",
                   "(U - U)",
                   "(U * U)",
                   "(U / U)",
                   "(U % U)",
                   "(U & U)",
                   "(U ^ U)",
                   "(~U)",
                   "(U >> (U % 32))",
                   "((U & 255) << (U % 24))",
                   "min(U, U)",
                   "clamp(U, 5, 4000000000)",
                   "u32(I)",
                   "u32(B)",
                   "u32(F)",
                   "bitcast<u32>(I)",
                   "select(1u, U, B)",
                   "insertBits(U, U, U % 16, U % 17)",
                   "u32(f32(U))",
                   "pack4xU8(vec4(U, 1, U, 2))",
                   "vec4(U, 1, 2, U).wzx[U & 1]"},
    ['F' - 'A'] = {"(F + F)", "(F - F)", "(-F)", "abs(F)", "min(F, F)", "floor(F * 0.25)",
                   "round(F * 0.5)", "f32(I % 999)", "select(F, 2, B)",
                   "(mat2x2(F, 1, 2, F) * vec2(1, 2)).y", "step(F, F)", "modf(F * 0.125).whole"},
    ['B' - 'A'] = {"(I < I)", "(U >= U)", "(F == F)", "(I != I)", "(B && B)", "(B || B)", "(B & B)",
                   "(!B)", "bool(U)", "any(vec2(I, I) > vec2(I))"},
};

static bool is_hole(const char *at) {
  return strchr("IUFB", *at) && !(at[1] >= '0' && at[1] <= 'z');
}

static void generate(FILE *out, char type, int depth, uint32_t *seed) {
  if (depth == 0) {
    fprintf(out, "%c%u", type | 0x20, random_bits(seed) % INPUTS);
    return;
  }
  const char *form;
  do form = forms[type - 'A'][random_bits(seed) % 28];
  while (!form);
  for (const char *at = form; *at; at++) {
    if (is_hole(at))
      generate(out, *at, (int)(random_bits(seed) % (uint32_t)depth), seed);
    else
      fputc(*at, out);
  }
}

// The inputs of every type come from the same four words.
static const char *shader(const char *kind, const uint32_t *words, const char *body) {
  const char *inputs = "";
  for (uint32_t i = 0; i < INPUTS; i++) {
    const char *word =
        strcmp(kind, "let") == 0 ? test_format("words[%u]", i) : test_format("%uu", words[i]);
    inputs = test_format(
        "%s %s u%u = %s; %s i%u = i32(u%u); %s f%u = f32(i%u %% 500); %s b%u = i%u < 0;", inputs,
        kind, i, strcmp(kind, "override") == 0 ? "0u" : word, kind, i, i, kind, i, i, kind, i, i);
  }
  bool is_global = strcmp(kind, "override") == 0;
  return test_format("@group(0) @binding(0) var<storage> words: array<u32>;"
                     "@group(0) @binding(1) var<storage, read_write> results: array<u32>; %s"
                     "@compute @workgroup_size(1) fn main() { %s\n%s }",
                     is_global ? inputs : "", is_global ? "" : inputs, body);
}

// Skips those that are errors as constants, such as a division by zero.
static const char *make_body(const uint32_t *words, uint32_t *seed) {
  const char *body = "";
  for (uint32_t count = 0; count < EXPRESSIONS;) {
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    generate(out, "IU"[count % 2], DEPTH, seed);
    fclose(out);
    const char *line = test_format("results[%u] = u32(%s);\n", count, (char *)test_keep(text));
    if (test_check(shader("const", words, line))[0]) continue;
    body = test_format("%s%s", body, line);
    count++;
  }
  return body;
}

static const uint32_t *run(const char *kind, const uint32_t *words, const char *body) {
  umber_constant constants[INPUTS];
  for (uint32_t i = 0; i < INPUTS; i++)
    constants[i] = (umber_constant){umber_str(test_format("u%u", i)), words[i]};
  umber_pipeline_desc desc = {.constants = constants,
                              .constant_count = strcmp(kind, "override") == 0 ? INPUTS : 0};
  GpuBinding bindings[] = {
      {0, 0, 0, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, gpu_buffer(words, INPUTS * sizeof *words)},
      {0, 1, 0, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, gpu_buffer(NULL, EXPRESSIONS * sizeof *words)}};
  gpu_dispatch(&(GpuDispatch){gpu_compile(shader(kind, words, body), desc), {bindings, 2}});
  return bindings[1].buffer->bytes;
}

Test(expressions, constants_overrides_and_run_time_agree) {
  static const uint32_t edges[] = {0, 1, 31, 0x7fffffff, 0x80000000, 0xffffffff};
  for (uint32_t round = 0, seed = 1; round < ROUNDS; round++) {
    uint32_t words[INPUTS] = {edges[round % 6], random_bits(&seed) % 100};
    for (uint32_t i = 2; i < INPUTS; i++) words[i] = random_bits(&seed);
    const char *body = make_body(words, &seed);
    const uint32_t *folded = run("const", words, body), *given = run("override", words, body),
                   *ran = run("let", words, body);
    for (uint32_t i = 0; i < EXPRESSIONS; i++)
      cr_assert(folded[i] == given[i] && folded[i] == ran[i], "result %u is %u, %u and %u in:\n%s",
                i, folded[i], given[i], ran[i], shader("const", words, body));
    gpu_release_all();
  }
}
