// "Did you mean": finds the nearest of the spellings that are offered. One suggestion compares only
// so many letters, and then stays with the best so far.

#ifndef UMBER_BASE_SUGGEST_H
#define UMBER_BASE_SUGGEST_H

#include "base/context.h"

typedef struct {
  umber_string wrong;
  umber_string best; // Empty until something is near enough.
  uint32_t distance; // What an offer has to beat.
  uint64_t offer_count, letters_compared;
} Suggestion;

Suggestion suggest_for(umber_string wrong);
void suggest_offer(Suggestion *suggestion, umber_string candidate);

// Offers the names from `first` to `last`, both included.
void suggest_offer_words(Suggestion *suggestion, Word first, Word last);

// Adds the best offer, if any, as a help to the last diagnostic. Returns whether there was one.
// It charges the search to the work limit.
bool suggest_report(Context *context, const Suggestion *suggestion);

#endif
