// SHA-256, as FIPS 180-4 defines it. The library links nothing but libc, so it has its own.

#ifndef UMBER_API_SHA256_H
#define UMBER_API_SHA256_H

#include <stddef.h>
#include <stdint.h>

enum { SHA256_BLOCK_SIZE = 64, SHA256_DIGEST_SIZE = 32 };

typedef struct {
  uint32_t state[8];
  uint64_t length;                  // Of all the bytes so far.
  uint8_t block[SHA256_BLOCK_SIZE]; // Those that do not yet fill a block.
} Sha256;

Sha256 sha256_begin(void);
void sha256_add(Sha256 *hash, const void *bytes, size_t size);
void sha256_finish(Sha256 *hash, uint8_t digest[SHA256_DIGEST_SIZE]);

#endif
