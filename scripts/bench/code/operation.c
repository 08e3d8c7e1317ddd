#include "operation.h"

typedef struct {
  uint8_t rs, rt, rd, sa, function;
} Fields;

static Operation decode_special(Fields f) {
  switch (f.function) {
  case 0x01:
    return (Operation){SIMPLE, f.rd, {f.rs, f.rd, CONDITION}};
  case 0x08 ... 0x09:
    return (Operation){JUMP, f.rd, {f.rs}};
  case 0x0a ... 0x0b:
    return (Operation){SIMPLE, f.rd, {f.rs, f.rt, f.rd}};
  case 0x10:
  case 0x12:
    return (Operation){SIMPLE, f.rd, {HI_LO}};
  case 0x11:
  case 0x13:
    return (Operation){SIMPLE, HI_LO, {f.rs}};
  case 0x18 ... 0x1f: {
    static const Kind kinds[] = {MULTIPLY, DIVIDE, MULTIPLY_64, DIVIDE_64};
    return (Operation){kinds[f.function >> 1 & 3], HI_LO, {f.rs, f.rt}};
  }
  case 0x30 ... 0x36:
    return (Operation){SIMPLE, 0, {f.rs, f.rt}};
  default:
    return (Operation){SIMPLE, f.rd, {f.rs, f.rt}};
  }
}

static Operation decode_real(Fields f) {
  const uint8_t ft = FIRST_REAL + f.rt, fs = FIRST_REAL + f.rd, fd = FIRST_REAL + f.sa;
  const int is_single = f.rs == 16;
  if (f.rs < 4)
    return (Operation){TRANSFER, f.rt, {fs}};
  if (f.rs < 8)
    return (Operation){TRANSFER, fs, {f.rt}};
  if (f.rs == 8)
    return (Operation){BRANCH, 0, {CONDITION}};
  switch (f.function) {
  case 0x00 ... 0x01:
    return (Operation){ADD_REAL, fd, {fs, ft}};
  case 0x02:
    return (Operation){MULTIPLY_REAL, fd, {fs, ft}};
  case 0x03:
    return (Operation){is_single ? DIVIDE_SINGLE : DIVIDE_DOUBLE, fd, {fs, ft}};
  case 0x04:
    return (Operation){is_single ? ROOT_SINGLE : ROOT_DOUBLE, fd, {fs}};
  case 0x05 ... 0x07:
  case 0x11 ... 0x13:
    return (Operation){MOVE_REAL, fd, {fs}};
  case 0x30 ... 0x3f:
    return (Operation){ADD_REAL, CONDITION, {fs, ft}};
  default:
    return (Operation){ADD_REAL, fd, {fs}};
  }
}

Operation decode(uint32_t word) {
  const Fields f = {word >> 21 & 31, word >> 16 & 31, word >> 11 & 31, word >> 6 & 31, word & 63};
  switch (word >> 26) {
  case 0x00:
    return decode_special(f);
  case 0x01:
    // The upper half of these are calls.
    return f.rt & 16 ? (Operation){JUMP, 31, {f.rs}} : (Operation){BRANCH, 0, {f.rs}};
  case 0x02 ... 0x03:
    return (Operation){JUMP, 0, {0}};
  case 0x04 ... 0x07:
  case 0x14 ... 0x17:
    return (Operation){f.rs || f.rt ? BRANCH : JUMP, 0, {f.rs, f.rt}};
  case 0x11:
    return decode_real(f);
  case 0x13:
    if (f.function < 8)
      return (Operation){LOAD_REAL, FIRST_REAL + f.sa, {f.rs, f.rt}};
    if (f.function < 16)
      return (Operation){STORE, 0, {f.rs, f.rt, FIRST_REAL + f.rd}};
    return (Operation){
        MULTIPLY_ADD, FIRST_REAL + f.sa, {FIRST_REAL + f.rs, FIRST_REAL + f.rt, FIRST_REAL + f.rd}};
  case 0x1a ... 0x1b:
  case 0x20 ... 0x27:
  case 0x30:
  case 0x34:
  case 0x37:
    return (Operation){LOAD, f.rt, {f.rs}};
  case 0x31:
  case 0x35:
    return (Operation){LOAD_REAL, FIRST_REAL + f.rt, {f.rs}};
  case 0x28 ... 0x2e:
  case 0x38:
  case 0x3c:
  case 0x3f:
    return (Operation){STORE, 0, {f.rs, f.rt}};
  case 0x39:
  case 0x3d:
    return (Operation){STORE, 0, {f.rs, FIRST_REAL + f.rt}};
  default:
    return (Operation){SIMPLE, f.rt, {f.rs}};
  }
}
