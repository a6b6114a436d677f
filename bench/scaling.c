// Generates each shape of shader at a usual size and at ten times that, and compares their costs.
// `scaling SHAPE COUNT` prints one instead.
//
// The usual shapes must compile. The hostile ones may instead be refused for passing a limit.

#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "measure.h"

// `item` is repeated, and after `tail` so is `second_item`, if there is one.
// In an item `#` is its number, `$` the next, and `%` a name that crowds the hash table. Elsewhere
// `#` is the count. Anywhere, `~` is a name whose length grows with the count, and `^` is `.a` as
// many times as the count.
typedef struct {
  const char *name, *head, *item, *tail, *second_item;
  umber_pipeline_desc options;
  long divisor; // Of the count, for a shape whose cost could double with each item.
} Shape;

#define DATA                                                                                       \
  "@group(0) @binding(0) var<storage, read_write> o: array<u32>;\n@group(0) @binding(1) "          \
  "var<uniform> u: u32;\n"
#define MAIN "@compute @workgroup_size(1) fn main() {\n"
#define END "workgroupBarrier(); }\n"

static const Shape usual_shapes[] = {
    {"expression", DATA MAIN "o[0] = u", " + o[#]", ";\n" END},
    {"else-if", DATA MAIN "var x = 0u;\n", "if u == # { x = $; } else ",
     "{ x = 1; } o[0] = x;\n" END},
    {"calls", DATA "fn f0(x: u32) -> u32 { workgroupBarrier(); return x; }\n",
     "fn f$(x: u32) -> u32 { return f#(x) + 1; }\n", MAIN "o[0] = f#(u);\n" END},
    {"reverse-order", DATA MAIN "o[0] = c0;\n" END, "const c# = c$ + 1;\n", "const c# = 0;\n"},
    {"lets", DATA MAIN "let a0 = u;\n", "let a$ = a# * 3 + u;\n", "o[0] = a#;\n" END},
    {"variables", DATA MAIN "var a0 = u;\n", "var a$ = a#; a# += 1;\n", "o[0] = a#;\n" END},
    {"branches", DATA MAIN "var a0 = u;\n", "var a$ = u; if a# > # { a$ = a#; }\n",
     "o[0] = a#;\n" END},
    {"loops", DATA MAIN "var a0 = u;\n", "var a$ = u; while a$ < a# { a$ += 2; }\n",
     "o[0] = a#;\n" END},
    {"breaks", DATA MAIN "var a = u; loop {\n", "var b# = a; a += #; if b# > u { break; }\n",
     "} o[0] = a;\n" END},
    {"structs", DATA, "struct S# { a: u32, b: vec2f } var<private> p#: S#;\n",
     MAIN "o[0] = p0.a;\n" END},
    {"entry-points", DATA "fn f(x: u32) { o[x] = u; }\n",
     "@compute @workgroup_size(1) fn e#() { f(#); }\n", ""},
};

#define ENTRY "@compute @workgroup_size(1) fn e#() { f(); }\n"
#define DOUBLING "struct S$ { a: S#, b: S# }\n"
#define TIMES_4(text) text text text text
#define TIMES_16(text) TIMES_4(TIMES_4(text))
#define FOUR_PARAMETERS(x) x "0: P, " x "1: P, " x "2: P, " x "3: P, "
#define REFLECTION                                                                                 \
  { .output = UMBER_OUTPUT_NONE, .reflect = true }

static const umber_clamp_frag_depth depth_range = {.immediate_offset = 4};

// clang-format off
static const Shape hostile_shapes[] = {
    {"crowded-names", MAIN, "let % = 1;\n", END},
    // Each buffer needs its own copy of g, in which each call passes 16 long access chains.
    {"deep-pointers",
     "alias P = ptr<storage, u32>; struct S0 { a: u32 }\n"
     "fn f(" FOUR_PARAMETERS("a") FOUR_PARAMETERS("b")
     FOUR_PARAMETERS("c") FOUR_PARAMETERS("d") ") {}\n",
     "struct S$ { a: S# }\n",
     "alias S = S#; fn g(q: ptr<storage, S>) { let p = &q.a^;\n"
     TIMES_16(TIMES_4("f(" TIMES_16("p,") ");\n")) "}\n"
     "fn h0() {}\n" MAIN "h#(); }\n",
     "@group(0) @binding(#) var<storage> b#: S; fn h$() { h#(); g(&b#); }\n", .divisor = 20},
    {"entries-by-body", "fn f() {\n", TIMES_16("{}") "\n", "}\n", ENTRY},
    {"reflect-entries", DATA "fn f() {\n", "o[0] += 1;\n", "}\n", ENTRY, .options = REFLECTION},
    {"reflect-long-name", "@group(0) @binding(0) var<storage> ~: u32; fn f() { _ = ~; }\n", ENTRY, "",
     .options = REFLECTION},
    {"depth-immediates", "",
     "var<immediate> i#: f32; @fragment fn e#() -> @builtin(frag_depth) f32 { return i#; }\n", "",
     .options = {.clamp_frag_depth = &depth_range}},
    {"zero-nested", "struct S0 { a: atomic<u32> }\n", DOUBLING,
     "var<workgroup> w: S#;\n" MAIN "_ = &w; }\n", .divisor = 250},
    {"copy-nested", "struct S0 { a: vec3f }\n", DOUBLING,
     "@group(0) @binding(0) var<storage> a: S#;\n"
     "@group(0) @binding(1) var<storage, read_write> b: S#;\n" MAIN "b = a; }\n", .divisor = 300},
};
// clang-format on

// --- Generating ----------------------------------------------------------------------------------

// The hash that src/base/names.c gives a name of eight letters.
static uint32_t hash_of_name(const char *name) {
  uint64_t hash = UINT64_C(8) << 56;
  for (int i = 0; i < 8; i++) hash ^= (uint64_t)name[i] << 8 * i;
  for (int round = 0; round < 2; round++) {
    hash *= UINT64_C(0x9E3779B97F4A7C15);
    hash ^= hash >> 32;
  }
  return (uint32_t)hash;
}

typedef struct {
  FILE *out;
  long count;
  uint32_t names_tried;
} Generator;

// All of these start in the first 64 of every 16,384 slots.
static void put_crowded_name(Generator *g) {
  char name[16];
  do snprintf(name, sizeof name, "n%07x", g->names_tried++);
  while (hash_of_name(name) % 16384 >= 64);
  fputs(name, g->out);
}

static void expand(Generator *g, const char *text, long number) {
  enum { LETTERS_PER_ITEM = 60 };
  for (; text && *text; text++) {
    switch (*text) {
    case '#': fprintf(g->out, "%ld", number); break;
    case '$': fprintf(g->out, "%ld", number + 1); break;
    case '%': put_crowded_name(g); break;
    case '~':
      for (long i = 0; i < g->count * LETTERS_PER_ITEM; i++) fputc('n', g->out);
      break;
    case '^':
      for (long i = 0; i < g->count; i++) fputs(".a", g->out);
      break;
    default: fputc(*text, g->out); break;
    }
  }
}

static void generate(FILE *out, const Shape *shape, long count) {
  Generator g = {out, shape->divisor ? count / shape->divisor : count};
  expand(&g, shape->head, g.count);
  for (long i = 0; i < g.count; i++) expand(&g, shape->item, i);
  expand(&g, shape->tail, g.count);
  for (long i = 0; i < g.count; i++) expand(&g, shape->second_item, i);
}

// --- Measuring -----------------------------------------------------------------------------------

typedef struct {
  char *text;
  size_t length, peak;
  double seconds;
  Outcome outcome;
} Trial;

static Trial begin_trial(const Shape *shape, long count, bool is_hostile) {
  Trial trial = {.seconds = INFINITY};
  FILE *out = open_memstream(&trial.text, &trial.length);
  generate(out, shape, count);
  fclose(out);
  trial.outcome =
      umber_compile_with((umber_string){trial.text, trial.length}, shape->options, &trial.peak);
  if (trial.outcome == COMPILED || (is_hostile && trial.outcome == PAST_A_LIMIT)) return trial;
  fprintf(stderr, "'%s' is rejected at %ld\n", shape->name, count);
  exit(1);
}

static void measure(const Shape *shape, bool is_hostile) {
  enum { USUAL_COUNT = 500, RUNS = 120, RUNS_PER_TURN = 4, MOST_SECONDS = 2 };
  Trial trials[2] = {begin_trial(shape, USUAL_COUNT, is_hostile),
                     begin_trial(shape, 10 * USUAL_COUNT, is_hostile)};
  Trial *small = &trials[0], *large = &trials[1];
  double deadline = seconds_now() + MOST_SECONDS;
  for (int run = 0; run < RUNS && (isinf(large->seconds) || seconds_now() < deadline); run++) {
    Trial *trial = &trials[run / RUNS_PER_TURN % 2];
    double start = seconds_now();
    umber_compile_with((umber_string){trial->text, trial->length}, shape->options, NULL);
    trial->seconds = fmin(trial->seconds, seconds_now() - start);
  }
  printf("%-17s %9.0f %9.0f %7.1f %7.1f %9.1f%s\n", shape->name, small->seconds * 1e6,
         large->seconds * 1e6, large->seconds / small->seconds,
         (double)large->peak / (double)small->peak, (double)large->peak / 1e6,
         large->outcome == PAST_A_LIMIT ? "  refused at a limit" : "");
  free(small->text);
  free(large->text);
}

static void run_shape(const Shape *shape, bool is_hostile, int argc, char **argv) {
  if (argc < 3) measure(shape, is_hostile);
  if (argc == 3 && strcmp(argv[1], shape->name) == 0)
    generate(stdout, shape, strtol(argv[2], NULL, 10));
}

int main(int argc, char **argv) {
  // Left alone, malloc keeps the small size's pages between runs but not the large size's, and the
  // ratio would be that of warm memory to page faults.
  mallopt(M_TRIM_THRESHOLD, 1 << 30);
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  if (argc < 3)
    printf("%-17s %9s %9s %7s %7s %9s\n", "shape", "500, us", "5000, us", "time x", "heap x",
           "5000, MB");
  for (size_t i = 0; i < sizeof usual_shapes / sizeof *usual_shapes; i++)
    run_shape(&usual_shapes[i], false, argc, argv);
  for (size_t i = 0; i < sizeof hostile_shapes / sizeof *hostile_shapes; i++)
    run_shape(&hostile_shapes[i], true, argc, argv);
  return 0;
}
