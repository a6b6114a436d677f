// The typed lists of values that fill resources, and that probes compare with.

#pragma once

#include <stddef.h>

typedef struct Datum Datum;

typedef struct {
  Datum *items;
  size_t count;
  size_t size; // In bytes.
} Data;

Data data_parse(const char *text);

// The packed values, then filler up to `size`.
void *data_bytes(Data data, size_t size);

typedef struct {
  double absolute, ulps;
} Tolerance;

// Fails unless the bytes start with the data.
void data_probe(Data data, const void *bytes, size_t size, Tolerance tolerance);
