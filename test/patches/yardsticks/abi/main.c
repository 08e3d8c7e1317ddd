// Makes each call in both directions, with random bytes, and prints every value that changes.
#include "abi.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Alignas(32) unsigned char sent[VALUES][ROOM], received[VALUES][ROOM];

static void fill(int value, const struct type *type) {
  for (unsigned i = 0; i < gcc_layouts[type->index].size; i++) {
    sent[value][i] = type->kind == '_' ? rand() >> 7 & 1 : rand() >> 7;
    received[value][i] = ~sent[value][i];
  }
}

static int arrived(int value, const struct type *type) {
  unsigned size = gcc_layouts[type->index].size;
  if (memcmp(&ours_layouts[type->index], &gcc_layouts[type->index], sizeof(struct layout)))
    return 0;
  if (type->kind == '-') {
    type->clear_padding(sent[value]);
    type->clear_padding(received[value]);
    return memcmp(sent[value], received[value], size) == 0;
  }
  unsigned char wide[8];
  memset(wide, type->kind == 's' && sent[value][0] >> 7 ? 0xff : 0, 8);
  memcpy(wide + 8 - size, sent[value], size);
  return memcmp(wide, received[value], 8) == 0;
}

int main(void) {
  setbuf(stdout, NULL);
  for (int n = 0; n < signature_count; n++)
    for (int caller = 0; caller < 2; caller++) {
      const struct type *const *types = signatures[n].types;
      for (int value = 0; value < VALUES; value++)
        if (types[value])
          fill(value, types[value]);
      signatures[n].callers[caller]();
      for (int value = 0; value < VALUES; value++)
        if (types[value] && !arrived(value, types[value]))
          printf("f%d, called by %s: value %d, %s\n", n, caller ? "GCC" : "ours", value,
                 types[value]->name);
    }
  printf("%d signatures\n", signature_count);
}
