// On a small stack, long flat input compiles, and input past a limit names it.

#include <criterion/criterion.h>
#include <pthread.h>

#include "cli/memory.h"
#include "support/compile.h"

// The sanitizers make frames several times larger.
#ifdef UMBER_SANITIZED
enum { STACK_SIZE = 4 << 20 };
#else
enum { STACK_SIZE = 512 << 10 };
#endif

// `open` is repeated, then comes `middle`, and `close` is repeated. `#` counts, and `$` is # + 1.
typedef struct {
  const char *name, *head, *open, *middle, *close, *tail;
  int count;
  const char *limit; // Null if it must compile.
} Shape;

#define MAIN "var<private> x: i32; @compute @workgroup_size(1) fn main() { var v = vec2(x);"

static const Shape shapes[] = {
    {"a sum", MAIN "x = x", " + x", ";}", "", "", 10000},
    {"a chain of &&", MAIN "_ = x > 0", " && x > #", ";}", "", "", 10000},
    {"else if", MAIN, "if x == # { x = $; } else ", "{}}", "", "", 1000},
    {"calls", "fn f0() { workgroupBarrier(); }", "fn f$() { f#(); }", MAIN "f#(); }", "", "",
     10000},
    {"constants in reverse order", MAIN "x = c0; }", "const c# = c$;", "const c# = 1;", "", "",
     20000},
    {"swizzles", MAIN "v", ".yx", "= v; }", "", "", 20000},
    {"comments", MAIN "}", "/*", "", "*/", "", 100000},
    {"a long name and number", MAIN "let a", "aaaaaaaaaa", " = 0.", "1234567890", "; }", 100000},
    {"a huge zero", MAIN "x = array<array<i32, 30000>, 30000>()[9][9]; }", "", "", "", "", 0},
    {"constants that double", "const c0 = 1;", "const c$ = array(c#, c#);",
     MAIN "const a: i32 = c0; }", "", "", 28},
    {"calls that double", "fn f0() {}", "fn f$() { f#(); f#(); }", MAIN "f#(); }", "", "", 100},
    {"the deepest brackets", MAIN "x = ", "abs(x + ", "x", ")", ";}", 510},
    {"the deepest blocks", MAIN "workgroupBarrier();", "for (var i = 0; i < x; i++) { v.x++;", "",
     "}", "}", 254},
    {"the deepest types", MAIN "var a: ", "array<", "i32", ", 1>", "; let b = a; }", 255},
    {"brackets", MAIN "x = ", "(", "x", ")", ";}", 100000, "expression nesting"},
    {"unary operators", MAIN "x = ", "~", "x;}", "", "", 100000, "expression nesting"},
    {"template lists", "alias A = ", "array<", "i32", ">", ";", 100000, "expression nesting"},
    {"blocks", MAIN, "{", "", "}", "}", 100000, "statement nesting"},
    {"types", "alias A0 = i32;", "alias A$ = array<A#, 1>;", "", "", "", 1000, "type nesting"},
    {"structs that double", "struct S0 { a: i32 }", "struct S$ { a: S#, b: S# }",
     MAIN "var s: S#; }", "", "", 26, "type size"},
    {"parameters", "fn f(", "p#: i32,", ") {}", "", "", 256, "parameter"},
    {"members", "struct S {", "m#: i32,", "}", "", "", 16384, "struct member"},
    {"selectors", MAIN "switch x { case ", "#,", "default {} } }", "", "", 16384, "case selector"},
    {"arguments", "const a = array(", "1,", ");", "", "", 32768, "constructor argument"},
    {"errors on one line", MAIN, "x = y#;", "}", "", "", 100000, "diagnostics"},
    {"source", "", "// sixteen bytes", "\n", "", "", 1 << 20, "source size"},
    {"an entry point's name", "@fragment fn f", "aaaaaaaaaa", "() {}", "", "", 30000,
     "instruction length"},
    {"pointers that double", "struct S0 { a: i32 } fn f0(p: ptr<private, S0>) {}",
     "struct S$ { a: S#, b: S# } fn f$(p: ptr<private, S$>) { f#(&p.a); f#(&p.b); }",
     "var<private> s: S#;" MAIN "f#(&s); }", "", "", 20, "specialized copies"},
};

static void expand(FILE *out, const char *text, int number) {
  for (; *text; text++) {
    if (*text == '#' || *text == '$')
      fprintf(out, "%d", number + (*text == '$'));
    else
      fputc(*text, out);
  }
}

static const char *generate(const Shape *shape) {
  TextStream text;
  stream_open(&text);
  fputs(shape->head, text.file);
  for (int i = 0; i < shape->count; i++) expand(text.file, shape->open, i);
  expand(text.file, shape->middle, shape->count);
  for (int i = 0; i < shape->count; i++) expand(text.file, shape->close, i);
  fputs(shape->tail, text.file);
  return test_keep(stream_close(&text));
}

typedef struct {
  const char *source;
  char message[200]; // The last one, if there is any.
} Job;

static void keep_message(Job *job, umber_diagnostics diagnostics) {
  if (diagnostics.count)
    snprintf(job->message, sizeof job->message, "%s",
             diagnostics.items[diagnostics.count - 1]->message.data);
}

// Renaming makes a clone, so that every walker runs.
static void *compile(void *data) {
  Job *job = data;
  umber_module *module;
  umber_module_create(&(umber_module_desc){sizeof(umber_module_desc), umber_str(job->source)},
                      &module);
  keep_message(job, umber_module_diagnostics(module));
  for (umber_output output = UMBER_OUTPUT_SPIRV; !job->message[0] && output <= UMBER_OUTPUT_AST;
       output++) {
    umber_pipeline *pipeline;
    umber_pipeline_create(
        module, &(umber_pipeline_desc){sizeof(umber_pipeline_desc), output, .rename_all = true},
        &pipeline);
    keep_message(job, umber_pipeline_diagnostics(pipeline));
    umber_pipeline_destroy(pipeline);
  }
  umber_module_destroy(module);
  return NULL;
}

Test(limits, fixed_and_default) {
  pthread_attr_t small_stack;
  pthread_attr_init(&small_stack);
  pthread_attr_setstacksize(&small_stack, STACK_SIZE);
  for (const Shape *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++) {
    Job job = {generate(shape)};
    pthread_t thread;
    cr_assert_eq(pthread_create(&thread, &small_stack, compile, &job), 0);
    pthread_join(thread, NULL);
    if (shape->limit)
      cr_expect_not_null(strstr(job.message, test_format("%s limit", shape->limit)), "%s: '%s'",
                         shape->name, job.message);
    else
      cr_expect_str_empty(job.message, "%s: %s", shape->name, job.message);
  }
}

Test(limits, the_host_can_change_them) {
  static const char *const names[] = {"source size",        "memory", "type size",  "work",
                                      "specialized copies", NULL,     "output size"};
  const char *source = "fn f(p: ptr<function, i32>) {} @fragment fn main() { var a: i32; var b = "
                       "array(1); f(&a); f(&b[0]); }";
  for (umber_limit_kind kind = 0; kind < COUNT_OF(names); kind++) {
    if (!names[kind]) continue;
    umber_limit limit = {kind, 0};
    TestResult result =
        kind == UMBER_LIMIT_SOURCE_SIZE
            ? test_module((umber_module_desc){
                  .source = umber_str(source), .limits = &limit, .limit_count = 1})
            : test_compile(source, (umber_pipeline_desc){.limits = &limit, .limit_count = 1});
    cr_expect_eq(result.status, UMBER_REJECTED, "%s", names[kind]);
    cr_expect_not_null(strstr(result.diagnostics, names[kind]), "%s", result.diagnostics);
  }
}

// Whatever umber writes, it can read. Where that would nest too deeply, it says so instead.
Test(limits, written_wgsl_can_be_read_back) {
  // The first four nest no deeper in print, where parentheses that are not needed can go.
  // Substituting an override can add conversions to the next two, and minifying puts the last one's
  // parentheses around the deep side.
  static const Shape nested[] = {
      {"a value", MAIN "x = ", "abs(", "x", ")", ";}", 511},
      {"a target", "var<private> a: array<i32, 2>;" MAIN, "a[", "0", "]", "= 1;}", 512},
      {"unary operators", MAIN "x = ", "-(x + ", "x", ")", ";}", 255},
      {"parentheses", "override o = 0;" MAIN "x = ", "(", "vec2(0, 0)[o]", ")", ";}", 510},
      {"overrides", "override o = true;" MAIN "x = ", "select(0, i32(", "1", "), o)", ";}", 255},
      {"indices", "override o = 0;" MAIN "x = ", "vec2(0, 0)[", "o", "]", ";}", 510},
      {"a comparison", MAIN "x = ", "i32((x) < x >> u32(", "x", "))", ";}", 255},
  };
  int refusal_count = 0;
  for (const Shape *row = nested; row < nested + COUNT_OF(nested); row++) {
    for (int third = 1; third <= 3; third++) {
      Shape shape = *row;
      shape.count = row->count * third / 3;
      const char *source = generate(&shape);
      cr_assert_str_empty(test_check(source), "%s", shape.name);
      bool is_last = row + 1 == nested + COUNT_OF(nested);
      umber_pipeline_desc desc = {.output = UMBER_OUTPUT_WGSL, .minify = is_last};
      TestResult result = test_compile(source, desc);
      if (result.status == UMBER_OK) {
        cr_expect_str_empty(test_check(result.text), "%s, %d deep", shape.name, shape.count);
        continue;
      }
      refusal_count++;
      cr_expect(row - nested >= 4 && third > 1, "%s is refused at %d", shape.name, shape.count);
      cr_expect_not_null(strstr(result.diagnostics, "nesting limit"), "%s", result.diagnostics);
    }
  }
  cr_expect_gt(refusal_count, 0);
}

// These take the square of their count, if each item keeps its working memory.
Test(limits, memory_grows_with_the_input) {
  static const Shape frugal[] = {
      {"warnings along a call chain",
       "diagnostic(warning, derivative_uniformity); var<private> p: i32; fn f0() { _ = dpdx(1.); }",
       "fn f$() { f#(); if p > 0 { f#(); } }", "", "", "", 4000},
      {"entry points that share inputs", "struct S {", "@location(#) m#: f32,", "}",
       "@fragment fn e#(s: S) {}", "", 1500},
  };
  umber_limit limit = {UMBER_LIMIT_MEMORY, 24 << 20};
  for (const Shape *shape = frugal; shape < frugal + COUNT_OF(frugal); shape++) {
    umber_module_desc desc = {
        .source = umber_str(generate(shape)), .limits = &limit, .limit_count = 1};
    cr_expect_eq(test_module(desc).status, UMBER_OK, "%s", shape->name);
  }
}

// The work in these grows with the product of two counts, so it must be charged.
Test(limits, products_are_charged_as_work) {
  static const Shape products[] = {
      {"entry points times what they reach", "fn f0() {}", "fn f$() { f#(); }", "fn g() { f#(); }",
       "@fragment fn e#() { g(); }", "", 300},
      {"returns times pointer parameters", "fn f(", "p#: ptr<function, i32>,",
       ") { workgroupBarrier();", "if true { return; } if true { return; }", "}", 250},
      {"uses times the depth of an abstract array", "const c0 = 1; alias A0 = i32;",
       "const c$ = array(c#); alias A$ = array<A#, 1>;",
       "alias A = A#; const c = c#; fn f(a: A, b: A, d: A) {} fn g() {",
       "f(c, c, c); f(c, c, c); f(c, c, c);", "}", 250},
      {"unknown names times known ones", "", "const a_long_name_like_the_others_# = 0;", "",
       "const c# = a_long_name_like_the_other_#;", "", 90},
  };
  umber_limit limit = {UMBER_LIMIT_WORK, 100000};
  for (const Shape *shape = products; shape < products + COUNT_OF(products); shape++) {
    umber_module_desc desc = {
        .source = umber_str(generate(shape)), .limits = &limit, .limit_count = 1};
    TestResult result = test_module(desc);
    const char *diagnostics = result.diagnostics;
    if (result.status == UMBER_OK) {
      umber_pipeline_desc pipeline = {.limits = &limit, .limit_count = 1};
      diagnostics = test_compile(desc.source.data, pipeline).diagnostics;
    }
    cr_expect_not_null(strstr(diagnostics, "work limit"), "%s: %.200s", shape->name, diagnostics);
  }
}
