// DES, as FIPS 46 has it, and the hash of passwords that is built on it. glibc has neither.
#include <stdint.h>
#include <string.h>

#include "serve.h"

// Bits are numbered from 1, at the top.
static constexpr char initial[] = {58, 50, 42, 34, 26, 18, 10, 2, 60, 52, 44, 36, 28, 20, 12, 4,
                                   62, 54, 46, 38, 30, 22, 14, 6, 64, 56, 48, 40, 32, 24, 16, 8,
                                   57, 49, 41, 33, 25, 17, 9,  1, 59, 51, 43, 35, 27, 19, 11, 3,
                                   61, 53, 45, 37, 29, 21, 13, 5, 63, 55, 47, 39, 31, 23, 15, 7};
static constexpr char afterBoxes[] = {16, 7, 20, 21, 29, 12, 28, 17, 1,  15, 23,
                                      26, 5, 18, 31, 10, 2,  8,  24, 14, 32, 27,
                                      3,  9, 19, 13, 30, 6,  22, 11, 4,  25};
static constexpr char keyChoice[] = {57, 49, 41, 33, 25, 17, 9,  1,  58, 50, 42, 34, 26, 18,
                                     10, 2,  59, 51, 43, 35, 27, 19, 11, 3,  60, 52, 44, 36,
                                     63, 55, 47, 39, 31, 23, 15, 7,  62, 54, 46, 38, 30, 22,
                                     14, 6,  61, 53, 45, 37, 29, 21, 13, 5,  28, 20, 12, 4};
static constexpr char roundChoice[] = {
    14, 17, 11, 24, 1,  5,  3,  28, 15, 6,  21, 10, 23, 19, 12, 4,  26, 8,  16, 7,  27, 20, 13, 2,
    41, 52, 31, 37, 47, 55, 30, 40, 51, 45, 33, 48, 44, 49, 39, 56, 34, 53, 46, 42, 50, 36, 29, 32};

/// Each row of an S-box, with a digit for each column.
static constexpr uint64_t boxes[8][4] = {
    {0xe4d12fb83a6c5907, 0x0f74e2d1a6cb9538, 0x41e8d62bfc973a50, 0xfc8249175b3ea06d},
    {0xf18e6b34972dc05a, 0x3d47f28ec01a69b5, 0x0e7ba4d158c6932f, 0xd8a13f42b67c05e9},
    {0xa09e63f51dc7b428, 0xd709346a285ecbf1, 0xd6498f30b12c5ae7, 0x1ad069874fe3b52c},
    {0x7de3069a1285bc4f, 0xd8b56f03472c1ae9, 0xa690cb7df13e5284, 0x3f06a1d8945bc72e},
    {0x2c417ab6853fd0e9, 0xeb2c47d150fa3986, 0x421bad78f9c5630e, 0xb8c71e2d6f09a453},
    {0xc1af92680d34e75b, 0xaf427c9561de0b38, 0x9ef528c3704a1db6, 0x432c95fabe17608d},
    {0x4b2ef08d3c975a61, 0xd0b7491ae35c2f86, 0x14bdc37eaf680592, 0x6bd814a7950fe23c},
    {0xd2846fb1a93e50c7, 0x1fd8a374c56b0e92, 0x7b419ce206adf358, 0x21e74a8dfc90356b}};

template <size_t count>
static uint64_t pick(uint64_t bits, int width, const char (&places)[count]) {
  uint64_t result = 0;
  for (int place : places)
    result = result << 1 | (bits >> (width - place) & 1);
  return result;
}

static uint64_t roundKeys[16];

static void schedule(uint64_t key) {
  constexpr uint64_t lowestOfHalves = 1 << 28 | 1;
  key = pick(key, 64, keyChoice);
  for (int round = 0; round < 16; round++) {
    for (int turns = round < 2 || round == 8 || round == 15 ? 1 : 2; turns; turns--)
      key = (key << 1 & ~lowestOfHalves & ~(1ULL << 56)) | (key >> 27 & lowestOfHalves);
    roundKeys[round] = pick(key, 56, roundChoice);
  }
}

/// Each bit of `salt` exchanges a pair of bits of the expansion, 24 places apart.
static uint32_t mix(uint32_t half, uint64_t key, uint32_t salt) {
  uint64_t wrapped = uint64_t(half & 1) << 33 | uint64_t(half) << 1 | half >> 31, expanded = 0;
  for (int box = 0; box < 8; box++)
    expanded = expanded << 6 | (wrapped >> (28 - 4 * box) & 63);
  uint64_t exchanged = (expanded ^ expanded >> 24) & salt;
  expanded ^= exchanged ^ exchanged << 24 ^ key;
  uint32_t result = 0;
  for (int box = 0; box < 8; box++) {
    unsigned six = expanded >> (42 - 6 * box) & 63;
    result =
        result << 4 | (boxes[box][(six >> 4 & 2) | (six & 1)] >> (60 - 4 * (six >> 1 & 15)) & 15);
  }
  return pick(result, 32, afterBoxes);
}

static uint64_t cipher(uint64_t block, uint32_t salt, bool backwards) {
  block = pick(block, 64, initial);
  for (int round = 0; round < 16; round++)
    block =
        block << 32 | (block >> 32 ^ mix(block, roundKeys[backwards ? 15 - round : round], salt));
  block = block << 32 | block >> 32;
  uint64_t result = 0;
  for (int i = 0; i < 64; i++)
    result |= (block >> (63 - i) & 1) << (64 - initial[i]);
  return result;
}

static uint64_t packed(const char *bits) {
  uint64_t result = 0;
  for (int i = 0; i < 64; i++)
    result = result << 1 | (bits[i] & 1);
  return result;
}

SERVE(void, setkey, const char *bits) { schedule(packed(bits)); }

SERVE(void, encrypt, char *bits, int backwards) {
  uint64_t block = cipher(packed(bits), 0, backwards);
  for (int i = 0; i < 64; i++)
    bits[i] = block >> (63 - i) & 1;
}

SERVE(char *, crypt, const char *password, const char *setting) {
  static constexpr char digits[] =
      "./0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  static char hash[14];
  uint64_t key = 0, block = 0;
  for (int i = 0; i < 8; i++)
    key = key << 8 | (*password ? *password++ << 1 & 0xff : 0);
  schedule(key);

  strncpy(hash, setting, 2);
  uint32_t salt = 0;
  for (int bit = 0; bit < 12; bit++)
    salt |= ((strchrnul(digits, hash[bit / 6]) - digits) >> bit % 6 & 1) << (23 - bit);
  for (int i = 0; i < 25; i++)
    block = cipher(block, salt, false);
  for (int i = 2; i < 13; i++, block <<= 6)
    hash[i] = digits[block >> 58];
  return hash;
}
