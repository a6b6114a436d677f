// JSON strings for texts that may not be UTF-8, such as a file's name or a flag.

#pragma once

#include <jansson.h>

#include "umber/umber.h"

// The bytes that JSON cannot carry become U+FFFD. Null without memory.
json_t *any_text_json(umber_string text);
