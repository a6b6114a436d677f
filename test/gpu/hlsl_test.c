// DXC accepts the text of each case in test/writer/hlsl/, under the flags of its first line.

#include <criterion/criterion.h>

#include "gpu/harness/hlsl.h"
#include "support/case_file.h"
#include "support/compile.h"

static void validate_case(Case *c) {
  const CaseSection *pipeline = case_section(c, "pipeline");
  umber_pipeline_desc desc =
      test_pipeline_json(pipeline ? test_format("%s%s", pipeline->argument, pipeline->body) : NULL);
  desc.output = UMBER_OUTPUT_HLSL;
  dxc_validate(umber_pipeline_text(gpu_compile(c->shader, desc)).data);
  gpu_release_all();
}

Test(hlsl, dxc_accepts_the_writers_cases) {
  if (!gpu_runs_hlsl()) cr_skip_test("there is no DXC: set UMBER_DXC to its command");
  TestFiles files = test_list_files("test/writer/hlsl", ".wgsl");
  cr_assert(files.count);
  for (size_t i = 0; i < files.count; i++) {
    CaseFile file = case_file_read(files.paths[i]);
    for (Case *c = file.cases; c < file.cases + file.count; c++)
      if (!case_section(c, "diagnostics")) validate_case(c);
  }
}
