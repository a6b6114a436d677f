// The table of workarounds, the sets that it gives, and its copy in the manual.

#include <criterion/criterion.h>

#include "support/files.h"

Test(workarounds, a_driver_gets_its_own_set) {
  enum { AMD = 0x1002, NVIDIA = 0x10DE, QUALCOMM = 0x5143, AMD_WINDOWS = 1, RADV = 3 };
  umber_workarounds mesa =
      UMBER_WORKAROUND_FLOAT_SIGN_BY_BITS | UMBER_WORKAROUND_SCALAR_LENGTH_AS_ABS;
  umber_workarounds windows = UMBER_WORKAROUND_COLLAPSE_SUBGROUP_MIN_MAX;
  cr_expect_eq(umber_workarounds_for_driver(AMD, RADV), mesa);
  cr_expect_eq(umber_workarounds_for_driver(AMD, AMD_WINDOWS), windows);
  cr_expect_eq(umber_workarounds_for_driver(AMD, 0), mesa | windows);
  cr_expect_eq(umber_workarounds_named(umber_str("amd")), mesa | windows);
  cr_expect_eq(umber_workarounds_for_driver(QUALCOMM, 8), 0xF);
  cr_expect_eq(umber_workarounds_for_driver(NVIDIA, 4), 0);
  cr_expect_eq(umber_workarounds_named(umber_str("nvidia")), 0);
}

Test(workarounds, the_manual_has_the_same_table) {
  const char *rows = "|---|---|---|---|\n";
  const umber_workaround_info *info;
  for (size_t i = 0; (info = umber_workaround_at(i)); i++) {
    cr_expect_eq(info->workaround, UINT64_C(1) << i);
    cr_expect_eq(umber_workarounds_named(info->name), info->workaround);
    const char *vendors = "";
    for (size_t j = 0; j < info->vendor_count; j++)
      vendors = test_format("%s%s`%s`", vendors, j ? ", " : "", info->vendors[j]->data);
    rows = test_format("%s| `%s` | %s | %s | %s |\n", rows, info->name.data, vendors,
                       info->fault.data, info->remedy.data);
  }
  const char *page = test_read_file("docs/drivers.md").data;
  cr_expect_not_null(strstr(page, test_format("%s\n", rows)), "the table should be:\n%s", rows);
}
