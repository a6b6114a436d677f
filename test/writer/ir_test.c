// The IR's printer, and its verifier, which must refuse an IR that has been damaged.

#include <criterion/criterion.h>

#include "ir/ir.h"
#include "support/compile.h"

Test(ir, prints_guards_and_names) {
  TestResult result =
      test_compile("@group(0) @binding(0) var<storage, read_write> totals: array<i32, 8>;"
                   "@compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {"
                   "  let unused = id.y * 2; let at = id.x; if at > 1 { totals[at] += 2; }"
                   "}",
                   (umber_pipeline_desc){.output = UMBER_OUTPUT_IR});
  const char *want = "fn 1 main(%1 id: vec3<u32>) {\n"
                     "  %2 at: u32 = extract.0 %1\n"
                     "  %3: bool = greater %2, 1u\n"
                     "  if %3\n"
                     "    %4: u32 = min %2, 7u\n"
                     "    %5: &i32 = element @0 totals, %4\n"
                     "    %6: i32 = load %5\n"
                     "    %7: u32 = bitcast %6\n"
                     "    %8: u32 = add %7, 2u\n"
                     "    %9: i32 = bitcast %8\n"
                     "    store %5, %9\n"
                     "  end_if\n"
                     "  return\n"
                     "}\n";
  const char *text = umber_pipeline_text(result.pipeline).data;
  cr_expect(strstr(text, want), "%s", text);
}

Test(ir, needs_an_entry_point) {
  TestResult result =
      test_compile("const a = 1;", (umber_pipeline_desc){.output = UMBER_OUTPUT_IR});
  cr_expect(strstr(result.diagnostics, "needs an entry point"), "%s", result.diagnostics);
}

// fn(%1: bool, %2: u32) -> u32 { if %1 { %4 = add %2, %2; return %4 } return %2 }
typedef struct {
  IrInstruction instructions[8];
  IrValue operands[5];
} Sample;

static Sample make_sample(void) {
  return (Sample){{{0},
                   {IR_PARAMETER, 1, 0, IR_BOOL},
                   {IR_PARAMETER, 3, 0, IR_U32},
                   {IR_IF, 0, 1, IR_VOID, 0, 6},
                   {IR_ADD, 1, 2, IR_U32, 1},
                   {IR_RETURN, 0, 1, IR_VOID, 3},
                   {IR_END_IF, 0, 0, IR_VOID},
                   {IR_RETURN, 0, 1, IR_VOID, 4}},
                  {{1}, {2}, {2}, {4}, {2}}};
}

static void verify_sample(Context *context, void *data) {
  Sample *sample = data;
  IrFunction function = {.result = IR_U32, .first = 1, .end = COUNT_OF(sample->instructions)};
  Ir ir = {.instructions = {sample->instructions, function.end},
           .operands = {sample->operands, COUNT_OF(sample->operands)},
           .functions = {&function, 1}};
  ir_init(&ir, &context->scratch);
  ir_verify(context, &ir);
}

// `fault` is empty for none.
static void expect_fault(Sample sample, const char *fault) {
  Context context;
  context_init(&context, NULL);
  bool is_valid = context_run(&context, verify_sample, &sample) == UMBER_OK;
  const char *message = is_valid ? "" : context.diagnostics.messages.items[0].text.data;
  cr_expect(is_valid == !*fault && strstr(message, fault), "'%s' is not '%s'", message, fault);
  arena_destroy(&context.scratch, &context.allocator);
  arena_destroy(&context.kept, &context.allocator);
}

#define EXPECT_FAULT(damage, fault)                                                                \
  do {                                                                                             \
    Sample sample = make_sample();                                                                 \
    sample.damage;                                                                                 \
    expect_fault(sample, fault);                                                                   \
  } while (0)

Test(ir, the_verifier_finds_each_kind_of_damage) {
  expect_fault(make_sample(), "");
  EXPECT_FAULT(operands[2].index = 1, "ADD has the wrong types");
  EXPECT_FAULT(operands[2].index = 4, "does not come before it");
  EXPECT_FAULT(operands[4].index = 4, "out of scope");
  EXPECT_FAULT(instructions[4].operand_count = 1, "wrong number of operands");
  EXPECT_FAULT(instructions[4].use_count = 0, "counts no use");
  EXPECT_FAULT(instructions[3].literal = 7, "not where its region says");
  EXPECT_FAULT(instructions[6].op = IR_END_SWITCH, "wrong kind of region");
  EXPECT_FAULT(instructions[5].op = IR_BREAK, "BREAK is out of place");
  EXPECT_FAULT(instructions[7].op = IR_COMPLEMENT;
               sample.instructions[7].type = IR_U32, "one return");
}
