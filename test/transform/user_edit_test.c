// Edits through umber/transform.h, and the modules that they give.

#include <stdlib.h>
#include <sys/mman.h>

#include "user.h"

// --- Each kind of edit ---------------------------------------------------------------------------

Test(user_edit, expressions_keep_their_grouping_and_inner_edits) {
  umber_transform *t = begin("fn f(a: f32, b: f32) -> f32 { return a + sqrt(b); }");
  umber_edit_replace(
      t, at(t, "a + sqrt(b)"),
      UMBER_CODE(t, "$x * $k", {"x", code_at(t, "a + sqrt(b)")}, {"k", umber_code_float(t, -0.5)}));
  umber_edit_replace(t, at(t, "sqrt"), UMBER_CODE(t, "abs"));
  expect_result(t, "fn f(a: f32, b: f32) -> f32 { return (a + abs(b)) * -0.5; }");
}

Test(user_edit, operands_can_swap) {
  umber_transform *t = begin("const k = 1.0 - 2.0;");
  umber_edit_replace(t, at(t, "1.0"), code_at(t, "2.0"));
  umber_edit_replace(t, at(t, "2.0"), code_at(t, "1.0"));
  expect_result(t, "const k = 2.0 - 1.0;");
}

Test(user_edit, statements) {
  umber_transform *t = begin("fn f() { var a = 1; a = 2; a = 3; if a > 0 { a = 4; } }");
  const umber_code *a = code_at(t, "a");
  umber_edit_insert_before(t, at(t, "a = 2"), UMBER_CODE(t, "$a++;", {"a", a}));
  umber_edit_insert_before(t, at(t, "a = 2"), UMBER_CODE(t, "$a--;", {"a", a}));
  umber_edit_remove(t, at(t, "a = 2"));
  umber_edit_insert_after(t, at(t, "a = 2"), UMBER_CODE(t, "_ = $a; // $unused", {"a", a}));
  umber_edit_replace(
      t, at(t, "a = 3"),
      UMBER_CODE(t, "for (; $a < 0;) { $s; }", {"a", a}, {"s", code_at(t, "a = 3")}));
  umber_edit_append(t, at(t, "if"), UMBER_PART_ELSE, UMBER_CODE(t, "return;"));
  umber_edit_prepend(t, at(t, "{ a = 4; }"), UMBER_PART_STATEMENT, UMBER_CODE(t, "discard;"));
  expect_result(t, "fn f() { var a = 1; a++; a--; _ = a; // $unused "
                   "for (; a < 0;) { a = 3; } if a > 0 { discard; a = 4; } else { return; } }");
}

Test(user_edit, a_parameter_and_a_member_with_their_arguments) {
  umber_transform *t = begin("struct S { n: u32 } fn g(s: S) {} fn f() { g(S(1)); }");
  const umber_code *member = umber_code_name(t, umber_str("n"));
  const umber_code *parameter = umber_code_name(t, umber_str("s"));
  umber_edit_append(t, at(t, "S"), UMBER_PART_MEMBER, UMBER_CODE(t, "$m: f32", {"m", member}));
  umber_edit_append(t, at(t, "S(1)"), UMBER_PART_ARGUMENT, umber_code_float(t, 2));
  umber_edit_prepend(t, at(t, "g"), UMBER_PART_PARAMETER,
                     UMBER_CODE(t, "$p: i32", {"p", parameter}));
  umber_edit_insert_before(t, at(t, "S(1)"), umber_code_integer(t, -3));
  umber_edit_append(t, at(t, "{}"), UMBER_PART_STATEMENT,
                    UMBER_CODE(t, "_ = $s.$m + f32($p);", {"s", code_at(t, "s")}, {"m", member},
                               {"p", parameter}));
  expect_result(t, "struct S { n: u32, n_1: f32, } fn g(s_1: i32, s: S) { _ = s.n_1 + f32(s_1); } "
                   "fn f() { g(-3, S(1, 2.0)); }");
}

Test(user_edit, attributes_and_directives) {
  umber_transform *t =
      begin("@group(0) @binding(1) var<storage> b: u32; @must_use fn f() -> u32 { return b; }");
  umber_edit_replace(t, at(t, "@group(0)"), UMBER_CODE(t, "@group(5)"));
  umber_edit_replace(t, at(t, "1"), umber_code_integer(t, 6));
  umber_edit_append(t, at(t, "b"), UMBER_PART_ACCESS_MODE, UMBER_CODE(t, "read_write"));
  umber_edit_remove(t, at(t, "@must_use"));
  umber_edit_append(t, umber_transform_root(t), UMBER_PART_DECLARATION,
                    UMBER_CODE(t, "enable f16; const h = 1.5h;"));
  expect_result(t, "enable f16; @group(5) @binding(6) var<storage, read_write> b: u32; "
                   "fn f() -> u32 { return b; } const h = 1.5h;");
}

Test(user_edit, a_new_declaration_takes_over_the_uses) {
  umber_transform *t = begin("fn f(x: array<vec2u, 2>) -> u32 { return x[1].y; }");
  const umber_node *x = at(t, "x");
  umber_edit_remove(t, x);
  umber_edit_insert_before(t, at(t, "return x[1].y"),
                           UMBER_CODE(t, "let $x = $T();", {"x", umber_code_node(t, x)},
                                      {"T", umber_code_type(t, umber_node_type(x))}));
  expect_result(t, "fn f() -> u32 { let x = array<vec2<u32>, 2>(); return x[1].y; }");
}

Test(user_edit, lists_and_cases) {
  umber_transform *t = begin("fn f(n: i32) { switch n { default {} } }");
  const umber_code *numbers[] = {umber_code_integer(t, 1), umber_code_integer(t, 2)};
  umber_edit_insert_before(
      t, at(t, "default"),
      UMBER_CODE(t, "case $all { _ = vec2($all); }", {"all", umber_code_list(t, numbers, 2)}));
  expect_result(t, "fn f(n: i32) { switch n { case 1, 2: { _ = vec2(1, 2); } default: {} } }");
}

Test(user_edit, a_wrapper_may_have_more_inputs_and_another_output) {
  umber_transform *t =
      begin("@fragment fn main(@location(0) a: f32) -> @location(0) f32 { return a; }");
  const umber_node *entry = at(t, "main");
  const umber_code *facing = umber_code_name(t, umber_str("b"));
  umber_edit_append(t, entry, UMBER_PART_PARAMETER,
                    UMBER_CODE(t, "@builtin(front_facing) $f: bool", {"f", facing}));
  umber_edit_replace(t, umber_node_child(entry, UMBER_PART_TYPE), UMBER_CODE(t, "vec2f"));
  umber_edit_wrap_entry_point(t, entry,
                              UMBER_CODE(t, "return vec2($call, f32($f));",
                                         {"call", umber_code_wrapped_call(t)}, {"f", facing}));
  expect_result(t, "fn main_inner(a: f32, b: bool) -> f32 { return a; } "
                   "@fragment fn main(@location(0) a: f32, @builtin(front_facing) b: bool) -> "
                   "@location(0) vec2f { return vec2(main_inner(a, b), f32(b)); }");
}

// --- Hygiene -------------------------------------------------------------------------------------

Test(user_edit, nothing_captures_or_is_captured) {
  umber_transform *t = begin("const k = 5; fn f(min: i32) -> i32 { let v = 1; return v + k; }");
  const umber_code *inner = UMBER_CODE(t, "min($x, 9)", {"x", code_at(t, "v + k")});
  umber_edit_replace(
      t, at(t, "return v + k"),
      UMBER_CODE(t, "let v = 2; let k = 3; return $inner * v * k;", {"inner", inner}));
  umber_edit_append(t, umber_transform_root(t), UMBER_PART_DECLARATION,
                    UMBER_CODE(t, "const k = 6; const_assert k == 6;"));
  expect_result(t, "const k = 5; fn f(min_1: i32) -> i32 { let v = 1; let v_1 = 2; let k_2 = 3; "
                   "return min(v + k, 9) * v_1 * k_2; } const k_1 = 6; const_assert k_1 == 6;");
}

Test(user_edit, an_abstract_expression_keeps_the_type_that_it_was_given) {
  umber_transform *t = begin("fn f() -> f32 { return 1; }");
  umber_edit_replace(t, at(t, "1"), UMBER_CODE(t, "$x / 2", {"x", code_at(t, "1")}));
  expect_result(t, "fn f() -> f32 { return f32(1) / 2; }");
}

Test(user_edit, a_call_without_effects_may_be_repeated) {
  umber_transform *t =
      begin("fn g() -> i32 { var a = 1; a++; return a; } fn f() { _ = true && g() > 0; }");
  umber_edit_replace(t, at(t, "g()"), UMBER_CODE(t, "$x * $x", {"x", code_at(t, "g()")}));
  expect_result(
      t, "fn g() -> i32 { var a = 1; a++; return a; } fn f() { _ = true && g() * g() > 0; }");
}

// --- The result ----------------------------------------------------------------------------------

static const char scaled[] = "override scale: f32;\n"
                             "@fragment fn main() -> @location(0) f32 { return 2 * scale; }\n";

static void halve(umber_transform *t) {
  const umber_node *body = umber_node_child(
      umber_node_find(umber_transform_root(t), umber_str("main")), UMBER_PART_BODY);
  const umber_node *value =
      umber_node_child(umber_node_child(body, UMBER_PART_STATEMENT), UMBER_PART_VALUE);
  umber_edit_replace(t, value, UMBER_CODE(t, "$x / 2", {"x", umber_code_node(t, value)}));
}

// Overwrites what it frees, so that a dangling pointer shows without a sanitizer.
typedef struct {
  size_t calls, failing_call, held;
} Heap;

static void *allocate(void *user, size_t size) {
  Heap *heap = user;
  bool fails = ++heap->calls == heap->failing_call;
  heap->held += fails ? 0 : size;
  return fails ? NULL : malloc(size);
}

static void release(void *user, void *block, size_t size) {
  for (volatile char *byte = block; byte != (char *)block + size; byte++) *byte = 0x55;
  ((Heap *)user)->held -= size;
  free(block);
}

// Destroys the module and the transform.
static umber_status halve_module(umber_module **module) {
  umber_transform *t;
  umber_module *first = *module;
  umber_status created =
      umber_transform_create(first, &(umber_transform_desc){sizeof(umber_transform_desc)}, &t);
  halve(t);
  umber_status status = umber_transform_apply(t, module);
  umber_transform_destroy(t);
  umber_module_destroy(first);
  return created == UMBER_OK ? status : created;
}

static umber_status halve_twice(Heap *heap, umber_module **module) {
  umber_module_desc desc = {sizeof desc, umber_str(scaled), .file_name = umber_str("test.wgsl"),
                            .allocator = &(umber_allocator){allocate, release, heap}};
  umber_status status = umber_module_create(&desc, module);
  for (int i = 0; i < 2 && status == UMBER_OK; i++) status = halve_module(module);
  return status;
}

Test(user_edit, the_result_stands_alone_and_serves_every_output) {
  static Heap heap;
  umber_module *module;
  cr_assert_eq(halve_twice(&heap, &module), UMBER_OK);
  umber_transform *t = transform_of(test_keep(module));
  expect_result(
      t,
      "override scale: f32; @fragment fn main() -> @location(0) f32 { return 2 * scale / 2 / 2; }");
  cr_expect_eq(umber_node_range(at(t, "2 * scale")).line, 2);
  cr_expect_str_eq(umber_node_file(at(t, "2 * scale"))->name.data, "test.wgsl");
  cr_expect_str_eq(umber_node_file(at(t, "$x / 2"))->name.data, "<transform, snippet 1>");

  umber_pipeline_desc desc = {.constants = &(umber_constant){umber_str("scale"), 3},
                              .constant_count = 1};
  cr_expect_null(test_spirv_complaint(umber_pipeline_spirv(pipeline_of(module, desc)), 0));
  static const umber_output texts[] = {UMBER_OUTPUT_MSL, UMBER_OUTPUT_HLSL, UMBER_OUTPUT_GLSL};
  for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
    desc.output = texts[i];
    cr_expect(strstr(umber_pipeline_text(pipeline_of(module, desc)).data, "1.5"));
  }
}

Test(user_edit, any_allocation_may_fail) {
  for (size_t call = 1;; call++) {
    Heap heap = {.failing_call = call};
    umber_module *module;
    umber_status status = halve_twice(&heap, &module);
    umber_module_destroy(module);
    cr_assert_eq(heap.held, 0, "failing allocation %zu leaks", call);
    cr_assert_eq(status, heap.calls >= call ? UMBER_OUT_OF_MEMORY : UMBER_OK, "allocation %zu",
                 call);
    if (status == UMBER_OK) return;
  }
}

static _Alignas(1 << 16) char pages[1 << 20];

static void *allocate_in_pages(void *user, size_t size) {
  size_t *used = user, start = *used;
  *used += (size + 15) / 16 * 16;
  return *used <= sizeof pages ? pages + start : NULL;
}

static void keep_in_pages(void *user, void *block, size_t size) {
  (void)user, (void)block, (void)size;
}

// So other threads may use it meanwhile.
Test(user_edit, the_first_module_is_never_written) {
  static size_t used;
  static Heap heap;
  umber_module_desc module_desc = {.source = umber_str(scaled),
                                   .allocator =
                                       &(umber_allocator){allocate_in_pages, keep_in_pages, &used}};
  umber_module *module = test_module(module_desc).module;
  cr_assert_eq(mprotect(pages, sizeof pages, PROT_READ), 0);
  umber_transform *t;
  umber_transform_desc desc = {sizeof desc,
                               .allocator = &(umber_allocator){allocate, release, &heap}};
  cr_assert_eq(umber_transform_create(module, &desc, &t), UMBER_OK);
  halve(test_keep(t));
  cr_expect_eq(umber_node_range(at(t, "2 * scale")).line, 2);
  cr_expect_neq(applied(t), module);
}

Test(user_edit, long_chains_do_not_use_the_stack) {
  enum { LINKS = 50000 };
  static const char sum[] = " + a", arm[] = " else if a > 0 {}";
  char *source = test_keep(calloc(LINKS + 10, sizeof sum + sizeof arm));
  char *end = stpcpy(source, "fn f(a: i32) { if a");
  for (int i = 0; i < LINKS; i++) end = stpcpy(end, sum);
  end = stpcpy(end, " > 0 {}");
  for (int i = 0; i < LINKS; i++) end = stpcpy(end, arm);
  stpcpy(end, "}");
  umber_transform *t = transform_of(applied(begin(source)));
  size_t uses = 0;
  for (const umber_node *use = umber_node_first_use(at(t, "a")); use;
       use = umber_node_next_use(use))
    uses++;
  cr_expect_eq(uses, 2 * LINKS + 1);
}

static bool load_library(void *user, const umber_load_request *request, umber_load_result *result) {
  (void)user, (void)request;
  result->text = umber_str("\nfn gain() -> f32 { return 3.5; }");
  result->file_name = umber_str("library.wesl");
  return true;
}

Test(user_edit, nodes_of_a_linked_module_know_their_files) {
  static const char source[] = "import package::library::gain;\n"
                               "@fragment fn main() -> @location(0) f32 { return gain(); }";
  umber_module_desc desc = {
      .source = umber_str(source), .wesl = true, .loader = &(umber_loader){load_library}};
  umber_transform *t = transform_of(test_module(desc).module);
  umber_edit_replace(t, at(t, "3.5"), UMBER_CODE(t, "-$x", {"x", code_at(t, "3.5")}));
  umber_module *result = applied(t);
  const umber_node *literal = at(transform_of(result), "3.5");
  cr_expect_str_eq(umber_node_file(literal)->name.data, "library.wesl");
  cr_expect_eq(umber_node_range(literal).line, 2);
  cr_expect(
      strstr(test_disassemble(umber_pipeline_spirv(pipeline_of(result, (umber_pipeline_desc){0}))),
             " -3.5"));
}
