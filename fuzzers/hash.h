#pragma once

#include <stddef.h>
#include <stdint.h>

// FNV-1a, continuing from `hash`.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
