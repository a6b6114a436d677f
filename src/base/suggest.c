// Measures nearness as an edit distance, in which a change of case costs half as much as any other
// edit, and changing only case is always near.

#include "base/suggest.h"

enum { LONGEST = 64, EDIT_COST = 2, CASE_COST = 1, MOST_LETTERS_COMPARED = 1 << 20 };

static uint32_t change_cost(char a, char b) {
  if (a == b) return 0;
  return to_lower_case(a) == to_lower_case(b) ? CASE_COST : EDIT_COST;
}

// Counts insertions, deletions, changes and swaps of neighbours. Stops early at `bound`.
static uint32_t edit_distance(umber_string a, umber_string b, uint32_t bound) {
  uint32_t rows[3][LONGEST + 1];
  for (uint32_t j = 0; j <= b.length; j++) rows[0][j] = j * EDIT_COST;

  for (uint32_t i = 1; i <= a.length; i++) {
    uint32_t *row = rows[i % 3];
    const uint32_t *above = rows[(i + 2) % 3];
    const uint32_t *two_above = rows[(i + 1) % 3];
    uint32_t least = row[0] = i * EDIT_COST;
    for (uint32_t j = 1; j <= b.length; j++) {
      uint32_t changed = above[j - 1] + change_cost(a.data[i - 1], b.data[j - 1]);
      row[j] = MIN(changed, MIN(above[j], row[j - 1]) + EDIT_COST);
      if (i > 1 && j > 1 && a.data[i - 1] == b.data[j - 2] && a.data[i - 2] == b.data[j - 1])
        row[j] = MIN(row[j], two_above[j - 2] + EDIT_COST);
      least = MIN(least, row[j]);
    }
    if (least >= bound + EDIT_COST) return bound;
  }
  return rows[a.length % 3][b.length];
}

static bool is_same_but_for_case(umber_string a, umber_string b) {
  if (a.length != b.length || string_equal(a, b)) return false;
  for (size_t i = 0; i < a.length; i++)
    if (to_lower_case(a.data[i]) != to_lower_case(b.data[i])) return false;
  return true;
}

Suggestion suggest_for(umber_string wrong) {
  // One edit for every three letters. A shorter name may differ only in case.
  uint32_t edits = (uint32_t)MIN(wrong.length, LONGEST) / 3;
  return (Suggestion){.wrong = wrong, .distance = MAX(edits * EDIT_COST, CASE_COST) + 1};
}

void suggest_offer(Suggestion *suggestion, umber_string candidate) {
  umber_string wrong = suggestion->wrong;
  suggestion->offer_count++;
  if (suggestion->letters_compared > MOST_LETTERS_COMPARED) return;
  if (wrong.length > LONGEST || candidate.length > LONGEST) return;
  size_t gap = MAX(wrong.length, candidate.length) - MIN(wrong.length, candidate.length);
  if (gap * EDIT_COST >= suggestion->distance) return;

  suggestion->letters_compared += wrong.length * candidate.length;
  uint32_t distance = is_same_but_for_case(wrong, candidate)
                          ? CASE_COST
                          : edit_distance(wrong, candidate, suggestion->distance);
  if (distance == 0 || distance >= suggestion->distance) return;
  suggestion->best = candidate;
  suggestion->distance = distance;
}

void suggest_offer_words(Suggestion *suggestion, Word first, Word last) {
  for (uint32_t word = first; word <= last; word++) suggest_offer(suggestion, word_text(word));
}

bool suggest_report(Context *context, const Suggestion *suggestion) {
  umber_string best = suggestion->best;
  if (best.length) diag_help(context, "did you mean '%.*s'?", (int)best.length, best.data);
  context_spend(context, suggestion->offer_count + suggestion->letters_compared / SCANNED_PER_STEP,
                NO_SPAN);
  return best.length > 0;
}
