// Keys that were chosen to collide are found quickly, or else refused.

#include <criterion/criterion.h>
#include <stdio.h>

#include "base/context.h"

typedef struct {
  umber_status status;
  char message[100];
} Outcome;

static Outcome run(void (*work)(Context *, void *)) {
  Context context;
  context_init(&context, NULL);
  Outcome outcome = {context_run(&context, work, NULL)};
  FOR_EACH(const Message, message, &context.diagnostics.messages)
    snprintf(outcome.message, sizeof outcome.message, "%s", message->text.data);
  arena_destroy(&context.kept, &context.allocator);
  arena_destroy(&context.scratch, &context.allocator);
  return outcome;
}

// The word that hash_mix(0, word) turns into this hash.
static uint64_t unmix(uint64_t hash) { return (hash ^ hash >> 32) * UINT64_C(0xF1DE83E19937733D); }

static uint64_t key_with_hash(uint32_t step, uint32_t slot) {
  return unmix(unmix(key_pair(step, slot)));
}

enum { CROWD = 2000 };

static void crowd_one_slot(Context *context, void *data) {
  (void)data;
  Interner interner = {0};
  Map map = {0};
  for (uint32_t id = 1; id <= CROWD; id++) {
    interner_add(&context->scratch, &interner, id << 16, id);
    map_set(&context->scratch, &map, key_with_hash(2 * id, 0), id);
  }
  uint32_t probe_count = 0;
  for (uint32_t id = 1; id <= CROWD; id++) {
    Probe probe = interner_probe(id << 16);
    cr_assert_eq(interner_next(&interner, &probe), id);
    cr_assert_eq(map_get(&map, key_with_hash(2 * id, 0)), id);
    probe_count += MAX_INTERNER_PROBES - probe.slots_left;
  }
  cr_expect_lt(probe_count, 4 * CROWD);
}

Test(map, keys_that_start_in_one_slot_part_ways) {
  cr_expect_eq(run(crowd_one_slot).status, UMBER_OK);
}

// Many more keys start in the first sixteenth of the table than it has room for.
static void crowd_one_stretch(Context *context, void *data) {
  (void)data;
  Interner interner = {0};
  Map map = {0};
  for (uint32_t id = 1; id <= 100000; id++) {
    uint64_t hash = hash_mix(hash_mix(0, id), 0) & ~UINT64_C(0x3C000);
    interner_add(&context->scratch, &interner, (uint32_t)hash, id);
    map_set(&context->scratch, &map, unmix(unmix(hash)), id);
  }
}

Test(map, keys_leave_a_full_stretch) { cr_expect_eq(run(crowd_one_stretch).status, UMBER_OK); }

static void intern_one_hash(Context *context, void *data) {
  (void)data;
  Interner interner = {0};
  for (uint32_t id = 1; id <= CROWD; id++) interner_add(&context->scratch, &interner, 7, id);
}

static void map_one_probe(Context *context, void *data) {
  (void)data;
  Map map = {0};
  for (uint32_t id = 1; id <= CROWD; id++) {
    uint64_t key = key_with_hash(1, id << 16);
    cr_assert_eq(map_get(&map, key), 0);
    map_set(&context->scratch, &map, key, id);
  }
}

Test(map, keys_that_share_a_whole_probe_are_refused) {
  cr_expect_str_eq(run(intern_one_hash).message, "the hash collision limit of 64 is exceeded");
  cr_expect_str_eq(run(map_one_probe).message, "the hash collision limit of 128 is exceeded");
}
