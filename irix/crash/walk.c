#include "walk.h"

#include "frame.h"

enum { MOST_FRAMES = 100, LONGEST_SEARCH = 1 << 16 };

static bool frame_in(const struct function *function, uintptr_t address, bool guess,
                     struct frame *frame) {
  return read_frame((const uint32_t *)function->start, (const uint32_t *)function->end,
                    (const uint32_t *)address, guess, frame);
}

/// The last instruction before `address` that makes room on the stack, or 0.
static uintptr_t find_prologue(uintptr_t first, uintptr_t address) {
  for (uintptr_t at = address - 4; at >= first && address - at < LONGEST_SEARCH; at -= 4)
    if ((*(const uint32_t *)at & 0xbfff8000) == 0x27bd8000) // addiu or daddiu $sp, $sp, -N
      return at;
  return 0;
}

/// Finds the frame of a function that is neither listed nor exported, by the nearest prologue.
static bool search_back(struct function *function, uintptr_t address, bool has_called,
                        struct frame *frame) {
  const uintptr_t first = function->start, nearest = find_prologue(first, address);
  // A large frame is made in two steps, and the first saves the return address.
  const uintptr_t starts[] = {nearest, nearest ? find_prologue(first, nearest) : 0};
  function->name = NULL;
  for (int i = 0; i < 2; i++)
    if ((function->start = starts[i]) && frame_in(function, address, false, frame) &&
        frame->ra.size)
      return true;
  if ((function->start = nearest) && frame_in(function, address, has_called, frame))
    return true;
  // No branch leads here from a prologue, so this is a leaf that has none.
  function->start = 0;
  *frame = (struct frame){.base = SP};
  return !has_called;
}

static bool find_frame(const struct image *image, uintptr_t address, bool has_called,
                       struct function *function, struct frame *frame) {
  struct function exported;
  enum placement placement = find_exported_function(image, address, &exported);
  if (find_listed_function(image, address, function)) {
    function->name = exported.start == function->start ? exported.name : NULL;
    return frame_in(function, address, true, frame);
  }
  *function = exported;
  if (placement != OUTSIDE && frame_in(function, address, placement == INSIDE, frame))
    return true;
  return search_back(function, address, has_called, frame);
}

static bool restore(uintptr_t entry, struct slot slot, uintptr_t *value) {
  uintptr_t place = entry + (uintptr_t)(intptr_t)slot.offset;
  if (!slot.size)
    return true;
  if (place % slot.size || !is_readable(place))
    return false;
  *value = slot.size == 8 ? (uintptr_t)*(const uint64_t *)place : *(const uint32_t *)place;
  return true;
}

void walk_stack(struct registers now, visit_frame *visit) {
  struct image image = {0};
  for (int depth = 0; depth < MOST_FRAMES; depth++) {
    const bool has_called = depth > 0;
    const uintptr_t address = has_called ? now.ra - 8 : now.pc;
    struct function function = {0};
    struct frame frame;
    if (address % 4 || !find_image(address, &image)) {
      if (has_called)
        return;
      // After a call through a bad pointer, the registers are still the caller's.
      visit(address, NULL, &function);
      continue;
    }
    bool is_known = find_frame(&image, address, has_called, &function, &frame);
    visit(address, &image, &function);
    if (!is_known || (has_called && !frame.ra.size))
      return;
    const uintptr_t entry =
        (frame.base == SP ? now.sp : now.fp) - (uintptr_t)(intptr_t)frame.offset;
    if (entry < now.sp || !restore(entry, frame.ra, &now.ra) || !restore(entry, frame.fp, &now.fp))
      return;
    now.sp = entry;
  }
}
