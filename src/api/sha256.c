// SHA-256. The one-letter names are those of FIPS 180-4, section 6.2.2.

#include "api/sha256.h"

#include <string.h>

enum { ROUNDS = 64 };

// The fractions of the cube roots of the first 64 primes.
static const uint32_t round_constants[ROUNDS] = {
    0x428A2F98, 0x71374491, 0xB5C0FBCF, 0xE9B5DBA5, 0x3956C25B, 0x59F111F1, 0x923F82A4, 0xAB1C5ED5,
    0xD807AA98, 0x12835B01, 0x243185BE, 0x550C7DC3, 0x72BE5D74, 0x80DEB1FE, 0x9BDC06A7, 0xC19BF174,
    0xE49B69C1, 0xEFBE4786, 0x0FC19DC6, 0x240CA1CC, 0x2DE92C6F, 0x4A7484AA, 0x5CB0A9DC, 0x76F988DA,
    0x983E5152, 0xA831C66D, 0xB00327C8, 0xBF597FC7, 0xC6E00BF3, 0xD5A79147, 0x06CA6351, 0x14292967,
    0x27B70A85, 0x2E1B2138, 0x4D2C6DFC, 0x53380D13, 0x650A7354, 0x766A0ABB, 0x81C2C92E, 0x92722C85,
    0xA2BFE8A1, 0xA81A664B, 0xC24B8B70, 0xC76C51A3, 0xD192E819, 0xD6990624, 0xF40E3585, 0x106AA070,
    0x19A4C116, 0x1E376C08, 0x2748774C, 0x34B0BCB5, 0x391C0CB3, 0x4ED8AA4A, 0x5B9CCA4F, 0x682E6FF3,
    0x748F82EE, 0x78A5636F, 0x84C87814, 0x8CC70208, 0x90BEFFFA, 0xA4506CEB, 0xBEF9A3F7, 0xC67178F2};

Sha256 sha256_begin(void) {
  // The fractions of the square roots of the first 8 primes.
  return (Sha256){.state = {0x6A09E667, 0xBB67AE85, 0x3C6EF372, 0xA54FF53A, 0x510E527F, 0x9B05688C,
                            0x1F83D9AB, 0x5BE0CD19}};
}

static uint32_t rotate(uint32_t word, uint32_t bits) { return word >> bits | word << (32 - bits); }

static void expand_block(const uint8_t *block, uint32_t *w) {
  for (size_t t = 0; t < 16; t++) {
    const uint8_t *at = block + 4 * t;
    w[t] = (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
  }
  for (size_t t = 16; t < ROUNDS; t++) {
    uint32_t sigma0 = rotate(w[t - 15], 7) ^ rotate(w[t - 15], 18) ^ w[t - 15] >> 3;
    uint32_t sigma1 = rotate(w[t - 2], 17) ^ rotate(w[t - 2], 19) ^ w[t - 2] >> 10;
    w[t] = sigma1 + w[t - 7] + sigma0 + w[t - 16];
  }
}

static void add_block(uint32_t *state, const uint8_t *block) {
  uint32_t w[ROUNDS];
  expand_block(block, w);
  uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
  uint32_t e = state[4], f = state[5], g = state[6], h = state[7];
  for (size_t t = 0; t < ROUNDS; t++) {
    uint32_t choice = (e & f) ^ (~e & g);
    uint32_t majority = (a & b) ^ (a & c) ^ (b & c);
    uint32_t sum0 = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22);
    uint32_t sum1 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25);
    uint32_t t1 = h + sum1 + choice + round_constants[t] + w[t];
    h = g;
    g = f;
    f = e;
    e = d + t1;
    d = c;
    c = b;
    b = a;
    a = t1 + sum0 + majority;
  }
  const uint32_t sums[8] = {a, b, c, d, e, f, g, h};
  for (size_t i = 0; i < 8; i++) state[i] += sums[i];
}

void sha256_add(Sha256 *hash, const void *bytes, size_t size) {
  for (size_t done = 0; done < size;) {
    size_t filled = (size_t)(hash->length % SHA256_BLOCK_SIZE);
    size_t room = SHA256_BLOCK_SIZE - filled;
    size_t taken = size - done < room ? size - done : room;
    memcpy(hash->block + filled, (const uint8_t *)bytes + done, taken);
    hash->length += taken;
    done += taken;
    if (taken == room) add_block(hash->state, hash->block);
  }
}

void sha256_finish(Sha256 *hash, uint8_t digest[SHA256_DIGEST_SIZE]) {
  uint8_t bit_count[8];
  for (size_t i = 0; i < 8; i++) bit_count[i] = (uint8_t)(hash->length * 8 >> (56 - 8 * i));
  sha256_add(hash, "\x80", 1);
  while (hash->length % SHA256_BLOCK_SIZE != SHA256_BLOCK_SIZE - sizeof bit_count)
    sha256_add(hash, "", 1);
  sha256_add(hash, bit_count, sizeof bit_count);
  for (size_t i = 0; i < SHA256_DIGEST_SIZE; i++)
    digest[i] = (uint8_t)(hash->state[i / 4] >> (24 - 8 * (i % 4)));
}
