// A file's name is the user's text, and must stay inside its `#line` directive's string.

#include <criterion/criterion.h>

#include "support/compile.h"

Test(line_directives, a_file_name_stays_text) {
  static const char name[] = "a\"b\\c?\?/d\n#define e\xe2\x80\xa8\xff\xc3\xa9.wgsl";
  TestResult result = test_module(
      (umber_module_desc){.source = umber_str("@compute @workgroup_size(1) fn run() {}"),
                          .file_name = umber_str(name)});
  umber_pipeline_desc desc = {.size = sizeof desc, .output = UMBER_OUTPUT_MSL, .debug_info = true};
  umber_pipeline *pipeline = NULL;
  cr_assert_eq(umber_pipeline_create(result.module, &desc, &pipeline), UMBER_OK);
  const char *text = umber_pipeline_text(pipeline).data;
  cr_expect_eq(test_count(text, "\n#line 1 \"a_b/c__/d_#define e__\xc3\xa9.wgsl\"\n"), 1, "%s",
               text);
  umber_pipeline_destroy(pipeline);
}
