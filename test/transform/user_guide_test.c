// The first page of docs/transforms.md works as typed.

#include <criterion/criterion.h>

#include "support/files.h"
#include "support/shell.h"

Test(user_guide, shows_the_sample_and_what_it_prints) {
  const char *page = test_read_file("docs/transforms.md").data;
  const char *program = test_read_file("samples/transforms/dim.c").data;
  cr_expect(strstr(page, test_format("```c\n%s```", program)));
  ShellResult result = test_shell("sample_dim");
  cr_assert_eq(result.status, 0, "%s", result.out);
  cr_expect(strstr(page, test_format("```\n%s```", result.out)), "it prints\n%s", result.out);
}
