#include "processors.h"

typedef enum { INTEGER, MEMORY, ADDER, MULTIPLIER, HI_LO_UNIT, DIVIDER, UNITS } Unit;

typedef struct {
  // The cycles until the result can be used, and until the unit takes the next operation.
  uint8_t latency, repeat;
  Unit unit;
} Timing;

static uint64_t later(uint64_t a, uint64_t b) { return a > b ? a : b; }

static uint64_t operands_ready(const uint64_t *ready, Operation operation) {
  uint64_t cycle = 0;
  for (int i = 0; i < 3; i++)
    if (operation.operands[i])
      cycle = later(cycle, ready[operation.operands[i]]);
  return cycle;
}

// It starts one instruction a cycle, in order.
uint64_t run_on_r4400(Operation operation, bool is_taken) {
  static const Timing timings[KINDS] = {
      [SIMPLE] = {1, 1, INTEGER},
      [BRANCH] = {1, 1, INTEGER},
      [JUMP] = {1, 1, INTEGER},
      [LOAD] = {3, 1, MEMORY},
      [LOAD_REAL] = {3, 1, MEMORY},
      [STORE] = {1, 1, MEMORY},
      [MULTIPLY] = {10, 10, HI_LO_UNIT},
      [MULTIPLY_64] = {20, 20, HI_LO_UNIT},
      [DIVIDE] = {69, 69, HI_LO_UNIT},
      [DIVIDE_64] = {133, 133, HI_LO_UNIT},
      [TRANSFER] = {3, 1, INTEGER},
      [MOVE_REAL] = {1, 1, ADDER},
      [ADD_REAL] = {4, 3, ADDER},
      [MULTIPLY_REAL] = {8, 4, MULTIPLIER},
      [MULTIPLY_ADD] = {12, 4, MULTIPLIER},
      [DIVIDE_SINGLE] = {23, 22, DIVIDER},
      [DIVIDE_DOUBLE] = {36, 35, DIVIDER},
      [ROOT_SINGLE] = {54, 53, ADDER},
      [ROOT_DOUBLE] = {112, 111, ADDER},
  };
  static uint64_t cycle, ready[REGISTERS], free_from[UNITS];
  const Timing timing = timings[operation.kind];
  cycle = later(later(cycle + 1, free_from[timing.unit]), operands_ready(ready, operation));
  ready[operation.result] = cycle + timing.latency;
  free_from[timing.unit] = cycle + timing.repeat;
  // Two instructions after the delay slot are fetched and thrown away.
  return cycle += is_taken ? 2 : 0;
}

enum { WIDTH = 4, WINDOW = 32, COUNTERS = 512, HORIZON = 4096, REFILL = 3 };

// The first cycle from `cycle` on in which one of the unit's pipelines is free. It is then taken.
static uint64_t reserve(Unit unit, uint64_t cycle) {
  static struct {
    uint64_t cycle;
    int users;
  } slots[UNITS][HORIZON];
  for (;; cycle++) {
    typeof(**slots) *slot = &slots[unit][cycle % HORIZON];
    if (slot->cycle != cycle)
      slot->cycle = cycle, slot->users = 0;
    if (slot->users++ < (unit == INTEGER ? 2 : 1))
      return cycle;
  }
}

// Whether the branch's counter of two bits was wrong.
static bool mispredicts(uint64_t address, bool is_taken) {
  static uint8_t counters[COUNTERS];
  uint8_t *counter = &counters[address / 8 % COUNTERS];
  const bool predicted = *counter >= 2;
  *counter += is_taken ? *counter < 3 : -(*counter > 0);
  return predicted != is_taken;
}

// It fetches four instructions a cycle, and starts any of the last 32 whose operands are ready.
uint64_t run_on_r10000(Operation operation, bool is_taken, uint64_t address) {
  static const Timing timings[KINDS] = {
      [SIMPLE] = {1, 1, INTEGER},
      [BRANCH] = {1, 1, INTEGER},
      [JUMP] = {1, 1, INTEGER},
      [LOAD] = {2, 1, MEMORY},
      [LOAD_REAL] = {3, 1, MEMORY},
      [STORE] = {1, 1, MEMORY},
      [MULTIPLY] = {6, 6, HI_LO_UNIT},
      [MULTIPLY_64] = {10, 10, HI_LO_UNIT},
      [DIVIDE] = {35, 35, HI_LO_UNIT},
      [DIVIDE_64] = {67, 67, HI_LO_UNIT},
      [TRANSFER] = {3, 1, INTEGER},
      [MOVE_REAL] = {2, 1, MULTIPLIER},
      [ADD_REAL] = {2, 1, ADDER},
      [MULTIPLY_REAL] = {2, 1, MULTIPLIER},
      [MULTIPLY_ADD] = {4, 1, MULTIPLIER},
      [DIVIDE_SINGLE] = {12, 14, DIVIDER},
      [DIVIDE_DOUBLE] = {19, 21, DIVIDER},
      [ROOT_SINGLE] = {18, 20, DIVIDER},
      [ROOT_DOUBLE] = {33, 35, DIVIDER},
  };
  static uint64_t count, fetched, retired, ready[REGISTERS], free_from[UNITS], ends[WINDOW];
  const Timing timing = timings[operation.kind];
  // `fetched` counts in quarters of a cycle.
  uint64_t *end = &ends[count++ % WINDOW];
  fetched = later(fetched + 1, *end * WIDTH);

  uint64_t start = later(fetched / WIDTH, operands_ready(ready, operation));
  if (timing.repeat > 1) {
    start = later(start, free_from[timing.unit]);
    free_from[timing.unit] = start + timing.repeat;
  } else {
    start = reserve(timing.unit, start);
  }
  ready[operation.result] = start + timing.latency;
  *end = retired = later(retired, start + timing.latency);

  const bool waits = operation.kind == BRANCH ? mispredicts(address, is_taken)
                                              : operation.kind == JUMP && operation.operands[0];
  if (waits)
    fetched = later(fetched, (start + REFILL) * WIDTH);
  else if (is_taken)
    fetched = (fetched / WIDTH + 2) * WIDTH - 1;
  return retired;
}
