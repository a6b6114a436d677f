// Generates each shape of shader at a usual size and at ten times that, and compares their costs.
// `scaling SHAPE COUNT` prints one instead.

#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "measure.h"

// `item` is repeated. In it, `#` is its number and `$` the next. In `tail`, `#` is the count.
typedef struct {
  const char *name, *head, *item, *tail;
} Shape;

#define DATA                                                                                       \
  "@group(0) @binding(0) var<storage, read_write> o: array<u32>;\n@group(0) @binding(1) "          \
  "var<uniform> u: u32;\n"
#define MAIN "@compute @workgroup_size(1) fn main() {\n"
#define END "workgroupBarrier(); }\n"

static const Shape shapes[] = {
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

static void expand(FILE *out, const char *text, long number) {
  for (; *text; text++) {
    if (*text == '#' || *text == '$')
      fprintf(out, "%ld", number + (*text == '$'));
    else
      fputc(*text, out);
  }
}

static void generate(FILE *out, const Shape *shape, long count) {
  fputs(shape->head, out);
  for (long i = 0; i < count; i++) expand(out, shape->item, i);
  expand(out, shape->tail, count);
}

typedef struct {
  char *text;
  size_t length, peak;
  double seconds;
} Trial;

static Trial begin_trial(const Shape *shape, long count) {
  Trial trial = {.seconds = INFINITY};
  FILE *out = open_memstream(&trial.text, &trial.length);
  generate(out, shape, count);
  fclose(out);
  if (umber_compile(trial.text, trial.length, &trial.peak)) return trial;
  fprintf(stderr, "'%s' is rejected at %ld\n", shape->name, count);
  exit(1);
}

static void measure(const Shape *shape) {
  enum { USUAL_COUNT = 500, RUNS = 120, RUNS_PER_TURN = 4 };
  Trial trials[2] = {begin_trial(shape, USUAL_COUNT), begin_trial(shape, 10 * USUAL_COUNT)};
  for (int run = 0; run < RUNS; run++) {
    Trial *trial = &trials[run / RUNS_PER_TURN % 2];
    double start = seconds_now();
    umber_compile(trial->text, trial->length, NULL);
    trial->seconds = fmin(trial->seconds, seconds_now() - start);
  }
  printf("%-14s %9.0f %9.0f %7.1f %7.1f\n", shape->name, trials[0].seconds * 1e6,
         trials[1].seconds * 1e6, trials[1].seconds / trials[0].seconds,
         (double)trials[1].peak / (double)trials[0].peak);
  free(trials[0].text);
  free(trials[1].text);
}

int main(int argc, char **argv) {
  // Left alone, malloc keeps the small size's pages between runs but not the large size's, and the
  // ratio would be that of warm memory to page faults.
  mallopt(M_TRIM_THRESHOLD, 1 << 30);
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  if (argc < 3)
    printf("%-14s %9s %9s %7s %7s\n", "shape", "500, us", "5000, us", "time x", "heap x");
  for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
    if (argc < 3) measure(&shapes[i]);
    if (argc == 3 && strcmp(argv[1], shapes[i].name) == 0)
      generate(stdout, &shapes[i], strtol(argv[2], NULL, 10));
  }
  return 0;
}
