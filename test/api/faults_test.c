// The library inside a host that runs out of memory, or has changed the C environment.

#include <criterion/criterion.h>
#include <fenv.h>
#include <locale.h>
#include <stdlib.h>

#include "every_stage.h"
#include "support/compile.h"
#include "support/shell.h"
#include "umber/reflection.h"

static umber_pipeline_desc full_pipeline(umber_output output) {
  umber_pipeline_desc desc = test_pipeline_json(pipeline_json);
  desc.size = sizeof desc;
  desc.output = output;
  desc.reflect = desc.keep_steps = true;
  return desc;
}

// --- Allocations that fail -----------------------------------------------------------------------

typedef struct {
  size_t calls, failing_call, held;
} Heap;

static void *allocate(void *user, size_t size) {
  Heap *heap = user;
  if (++heap->calls == heap->failing_call) return NULL;
  heap->held += size;
  return malloc(size);
}

static void release(void *user, void *block, size_t size) {
  ((Heap *)user)->held -= size;
  free(block);
}

// `attempt` makes an object with the allocator, destroys it, and returns the status.
static void fail_each_allocation(umber_status (*attempt)(const umber_allocator *, const void *),
                                 const void *data, umber_status wanted) {
  for (size_t call = 1;; call++) {
    Heap heap = {.failing_call = call};
    umber_status status = attempt(&(umber_allocator){allocate, release, &heap}, data);
    cr_assert_eq(heap.held, 0, "failing allocation %zu leaks", call);
    cr_assert_eq(status, heap.calls >= call ? UMBER_OUT_OF_MEMORY : wanted, "allocation %zu", call);
    if (heap.calls >= call) continue;
    cr_assert_gt(call, 1);
    return;
  }
}

static umber_status attempt_module(const umber_allocator *allocator, const void *source) {
  umber_module *module;
  umber_status status = umber_module_create(
      &(umber_module_desc){sizeof(umber_module_desc), umber_str(source), .allocator = allocator},
      &module);
  umber_module_destroy(module);
  return status;
}

static const umber_module *shared_module;

static umber_status attempt_pipeline(const umber_allocator *allocator, const void *data) {
  umber_pipeline_desc desc = *(const umber_pipeline_desc *)data;
  umber_pipeline *pipeline;
  desc.allocator = allocator;
  umber_status status = umber_pipeline_create(shared_module, &desc, &pipeline);
  umber_pipeline_destroy(pipeline);
  return status;
}

static umber_status attempt_table(const umber_allocator *allocator, const void *data) {
  const umber_spirv *spirv = data;
  umber_binding_table *table;
  umber_binding_table_desc desc = {sizeof desc, spirv->words, spirv->word_count * 4, allocator};
  umber_status status = umber_binding_table_read(&desc, &table);
  umber_binding_table_destroy(table);
  return status;
}

Test(faults, every_allocation_may_fail) {
  fail_each_allocation(attempt_module, shader, UMBER_OK);
  fail_each_allocation(attempt_module, "fn f() { let a = b; var c: i32 = 1.5; }", UMBER_REJECTED);
  TestResult first = test_compile(shader, full_pipeline(UMBER_OUTPUT_SPIRV));
  shared_module = first.module;
  for (umber_output output = UMBER_OUTPUT_SPIRV; output <= UMBER_OUTPUT_AST; output++)
    fail_each_allocation(attempt_pipeline, (umber_pipeline_desc[]){full_pipeline(output)},
                         UMBER_OK);
  fail_each_allocation(attempt_pipeline,
                       &(umber_pipeline_desc){sizeof(umber_pipeline_desc), .entry_point = {"v", 1}},
                       UMBER_REJECTED);
  fail_each_allocation(attempt_table, &first.spirv, UMBER_OK);

  umber_pipeline *again;
  cr_assert_eq(umber_pipeline_create(shared_module,
                                     (umber_pipeline_desc[]){full_pipeline(UMBER_OUTPUT_SPIRV)},
                                     &again),
               UMBER_OK);
  cr_expect(same_spirv(umber_pipeline_spirv(again), first.spirv));
  umber_pipeline_destroy(again);
}

// --- The environment -----------------------------------------------------------------------------

static void expect_usual_output(TestResult spirv, TestResult wgsl) {
  cr_expect(same_spirv(test_compile(shader, full_pipeline(UMBER_OUTPUT_SPIRV)).spirv, spirv.spirv));
  cr_expect_str_eq(test_compile(shader, full_pipeline(UMBER_OUTPUT_WGSL)).text, wgsl.text);
}

Test(faults, the_rounding_mode_changes_nothing) {
  TestResult spirv = test_compile(shader, full_pipeline(UMBER_OUTPUT_SPIRV)),
             wgsl = test_compile(shader, full_pipeline(UMBER_OUTPUT_WGSL));
  static const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  for (size_t i = 0; i < sizeof modes / sizeof *modes; i++) {
    fesetround(modes[i]);
    expect_usual_output(spirv, wgsl);
    cr_expect_eq(fegetround(), modes[i]);
  }
}

Test(faults, a_decimal_comma_changes_nothing) {
  TestResult spirv = test_compile(shader, full_pipeline(UMBER_OUTPUT_SPIRV)),
             wgsl = test_compile(shader, full_pipeline(UMBER_OUTPUT_WGSL));
  const char *folder = test_folder();
  if (test_shell("localedef -i de_DE -f ISO-8859-1 '%s/comma'", folder).status)
    cr_skip_test("localedef has no de_DE");
  setenv("LOCPATH", folder, 1);
  cr_assert_not_null(setlocale(LC_NUMERIC, "comma"));
  cr_assert_str_eq(localeconv()->decimal_point, ",");
  expect_usual_output(spirv, wgsl);
  cr_expect_str_empty(test_check("const_assert 1.2345678901234567890e-30 > 1.2e-30;"));
}
