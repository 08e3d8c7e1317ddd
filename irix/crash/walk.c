#include "walk.h"

#include "frame.h"

enum { MOST_FRAMES = 100, LONGEST_SEARCH = 1 << 16, JR_RA = 0x03e00008 };

static bool frame_in(const struct function *function, uintptr_t address, bool guess,
                     struct frame *frame) {
  return read_frame((const uint32_t *)function->start, (const uint32_t *)function->end,
                    (const uint32_t *)address, guess, frame);
}

/// A function that is neither listed nor exported starts somewhere after another's return.
static bool search_back(struct function *function, uintptr_t address, bool has_called,
                        struct frame *frame) {
  const uintptr_t first = function->start;
  function->name = NULL;
  for (uintptr_t at = address - 8; at >= first && address - at < LONGEST_SEARCH; at -= 4) {
    function->start = at + 8;
    if (*(const uint32_t *)at == JR_RA && frame_in(function, address, has_called, frame) &&
        (frame->ra.size || !has_called))
      return true;
  }
  function->start = 0;
  return false;
}

static bool find_frame(const struct image *image, uintptr_t address, bool has_called,
                       struct function *function, struct frame *frame) {
  struct function exported;
  bool is_after_export = find_exported_function(image, address, &exported);
  if (find_listed_function(image, address, function)) {
    function->name = exported.start == function->start ? exported.name : NULL;
    return frame_in(function, address, true, frame);
  }
  *function = exported;
  if (!is_after_export)
    function->start = image->start;
  else if (frame_in(function, address, false, frame))
    return true;
  if (search_back(function, address, has_called, frame))
    return true;
  *function = exported;
  return is_after_export && frame_in(function, address, true, frame);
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
    const uintptr_t entry = (frame.base == SP ? now.sp : now.fp) - (uintptr_t)(intptr_t)frame.offset;
    if (entry < now.sp || !restore(entry, frame.ra, &now.ra) || !restore(entry, frame.fp, &now.fp))
      return;
    now.sp = entry;
  }
}
