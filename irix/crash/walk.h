// Walks the stack of a thread that has crashed. The simulator and the library for real machines
// share it. It allocates nothing, and reads no address that it has not tested.
#pragma once

#include "image.h"

struct registers {
  uintptr_t pc, sp, fp, ra;
};

/// `address` is that of the instruction that failed, or of a call. Without an image, it leads
/// nowhere. `function` has a start of 0 if that is unknown.
typedef void visit_frame(uintptr_t address, const struct image *image,
                         const struct function *function);

void walk_stack(struct registers registers, visit_frame *visit);
