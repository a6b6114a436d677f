// A probe that cannot fail would make every other test worthless.

#include "gpu/runner/data.h"

#include <criterion/criterion.h>

#include "cli/memory.h"
#include "gpu/harness/gpu.h"

typedef struct {
  const char *got, *want;
  Tolerance tolerance;
  const char *reason;
} ProbeCase;

static void probe_case(void *data) {
  const ProbeCase *c = data;
  Data got = data_parse(c->got);
  data_probe(data_parse(c->want), data_bytes(got, got.size), got.size, c->tolerance);
}

Test(runner, wrong_values_and_malformed_data_fail, .fini = gpu_release_all) {
  ProbeCase cases[] = {
      {"u32 1 2", "u32 1 3", .reason = "value 1 (byte 4) is 2 (0x2), not 3"},
      {"i8 -1", "i8 0|1", .reason = "is -1 (0xff), not 0 or its alternatives"},
      {"f32 nan", "f32 0", {1e30, 1e30}, "is nan"},
      {"f32 1", "f32 nan", .reason = "not nan"},
      {"f32 1", "f32 1.0000002", {.ulps = 1}, "1 of 1 values differ"},
      {"f16 -1", "f16 1", {.ulps = 4}, "is -1 (0xbc00), not 1"},
      {"u8 10", "u8 12", {.absolute = 1}, "is 10"},
      {"u32 1", "u32 1 _", .reason = "the probe has 8 bytes, but only 4 exist"},
      {"u32 1", "u32", .reason = "the probe has no data"},
      {"u32 1", "1", .reason = "must start with a type"},
      {"u32 1", "u8 256", .reason = "256 does not fit u8"},
      {"u32 1", "u32 1.5", .reason = "1.5 does not fit u32"},
      {"u32 1", "u32 1u", .reason = "unexpected 'u'"},
      {"u32 1", "u32 (1", .reason = "a group has no ')'"},
      {"u32 0|1", "u32 1", .reason = "only a probe can offer a choice"},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    const char *reason;
    cr_expect(gpu_attempt(probe_case, &cases[i], &reason) == GPU_FAILED, "%s", cases[i].want);
    cr_expect(strstr(reason, cases[i].reason), "%s gave: %s", cases[i].want, reason);
  }
}
