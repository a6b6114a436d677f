#include "base/sort.h"

#include <criterion/criterion.h>

#include "base/context.h"
#include "support/numbers.h"

Test(sort, equal_keys_keep_their_order_at_any_length) {
  enum { LONGEST = 150 };
  Context context;
  context_init(&context, NULL);
  uint32_t seed = 1;
  for (uint32_t count = 0; count <= LONGEST; count++) {
    SortItem items[LONGEST];
    uint64_t keys[LONGEST];
    for (uint32_t i = 0; i < count; i++)
      items[i] = (SortItem){keys[i] = random_bits(&seed) % 20, i};
    sort_items(&context.scratch, items, count);

    for (uint32_t i = 0; i < count; i++) cr_assert_eq(items[i].key, keys[items[i].value]);
    for (uint32_t i = 1; i < count; i++)
      cr_assert_lt(items[i - 1].key * LONGEST + items[i - 1].value,
                   items[i].key * LONGEST + items[i].value);
  }
  arena_destroy(&context.scratch, &context.allocator);
}
