// Hands out the buffer that the caller of a reentrant function has lent.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

struct Arena {
  char *next;
  size_t room;
  bool overflowed;
};

static inline void *arena_take(struct Arena *arena, size_t size, size_t alignment) {
  size_t padding = -(uintptr_t)arena->next % alignment;
  arena->overflowed |= padding + size > arena->room;
  if (arena->overflowed)
    return NULL;
  arena->next += padding + size;
  arena->room -= padding + size;
  return arena->next - size;
}

// Replaces a string with a copy of it.
static inline void arena_keep(struct Arena *arena, char **text) {
  char *copy = *text ? arena_take(arena, strlen(*text) + 1, 1) : NULL;
  *text = copy ? strcpy(copy, *text) : NULL;
}
