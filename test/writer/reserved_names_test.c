// An entry point keeps its name, so it must not take one that the writer's own patterns call.

#include <criterion/criterion.h>
#include <ctype.h>

#include "support/compile.h"
#include "writer/hlsl/internal.h"
#include "writer/msl/writer.h"

static size_t word_length(const char *text) {
  size_t length = 0;
  while (isalnum((unsigned char)text[length]) || text[length] == '_') length++;
  return length;
}

static void expect_refused(umber_output output, umber_string name) {
  umber_pipeline_desc desc = {.output = output, .emitted_name = name};
  TestResult result = test_compile("@compute @workgroup_size(1) fn f() {}", desc);
  cr_expect(strstr(result.diagnostics, "cannot be called"), "%.*s", (int)name.length, name.data);
}

// A letter after `$` or `@` is a placeholder, and a word after `.` is a member.
static size_t refuse_words_of(umber_output output, const char *pattern) {
  size_t count = 0;
  for (const char *at = pattern; *at;) {
    size_t length = word_length(at);
    if (isalpha((unsigned char)*at)) {
      expect_refused(output, (umber_string){at, length});
      count++;
    }
    at += strchr("$@.", *at) ? 1 + word_length(at + 1) : MAX(length, 1);
  }
  return count;
}

static void refuse_all_words(umber_output output, const TextLanguage *language) {
  size_t count = 0;
  for (size_t op = 0; op < IR_OP_COUNT; op++)
    if (language->ops[op].pattern) count += refuse_words_of(output, language->ops[op].pattern);
  cr_expect_gt(count, 50);
}

Test(reserved_names, msl) { refuse_all_words(UMBER_OUTPUT_MSL, &msl_language); }
Test(reserved_names, hlsl) { refuse_all_words(UMBER_OUTPUT_HLSL, &hlsl_language); }

Test(reserved_names, a_name_that_is_only_like_one_is_kept) {
  static const char *const names[] = {"t", "tanh2", "clz4", "sin2x2", "mixer"};
  static const umber_output outputs[] = {UMBER_OUTPUT_MSL, UMBER_OUTPUT_HLSL};
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    const char *source = test_format("@compute @workgroup_size(1) fn %s() {}", names[i]);
    for (size_t k = 0; k < COUNT_OF(outputs); k++) {
      const char *text = test_compile(source, (umber_pipeline_desc){.output = outputs[k]}).text;
      cr_expect(strstr(text, test_format(" %s()", names[i])), "%s", text);
    }
  }
}
