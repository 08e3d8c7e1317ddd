// Appends each pair of a call's place and its callee to the file $CALLS, the first time it is seen.
// It is for a program that is built with -finstrument-functions-after-inlining, at fixed addresses.
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { BITS = 20, SLOTS = 1 << BITS };

static _Atomic uint64_t seen[SLOTS];

static void record(void *place, void *callee) {
  static const char *file;
  if (!file && !(file = getenv("CALLS")))
    return;
  // Some tests close every descriptor, so none is kept.
  int descriptor = open(file, O_WRONLY | O_APPEND | O_CREAT, 0600);
  dprintf(descriptor, "%p %p\n", place, callee);
  close(descriptor);
}

void __cyg_profile_func_enter(void *callee, void *place) {
  uint64_t pair = (uint64_t)place << 32 | (uint32_t)(uint64_t)callee;
  unsigned slot = pair * 0x9e3779b97f4a7c15 >> (64 - BITS);
  while (seen[slot] && seen[slot] != pair)
    slot = (slot + 1) % SLOTS;
  if (seen[slot])
    return;
  seen[slot] = pair;
  record(place, callee);
}

void __cyg_profile_func_exit(void *callee, void *place) {}
