#include "frame.h"

#include <stddef.h>
#include <string.h>

enum { MOST_INSTRUCTIONS = 1 << 18, MOST_BRANCHES = 1024 };

enum kind { UNKNOWN, CONSTANT, ON_STACK };

/// What is known at one instruction. A value on the stack counts from the entry's stack pointer.
struct state {
  const uint32_t *at;
  uint8_t kinds[32];
  int32_t values[32];
  struct slot ra, fp;
};

static void set(struct state *state, int target, enum kind kind, uint32_t value) {
  if (target != 0)
    state->kinds[target] = (uint8_t)kind, state->values[target] = (int32_t)value;
}

static enum kind kind_of_sum(enum kind a, enum kind b) {
  return a == CONSTANT ? b : b == CONSTANT ? a : UNKNOWN;
}

static void note_store(struct state *state, int base, int source, int16_t offset, uint8_t size) {
  struct slot *slot = source == RA ? &state->ra : source == FP ? &state->fp : NULL;
  if (slot && !slot->size && state->kinds[base] == ON_STACK)
    *slot = (struct slot){state->values[base] + offset, size};
}

static void apply_special(struct state *state, uint32_t word) {
  int s = word >> 21 & 31, t = word >> 16 & 31, d = word >> 11 & 31, operation = word & 63;
  enum kind left = (enum kind)state->kinds[s], right = (enum kind)state->kinds[t];
  uint32_t a = (uint32_t)state->values[s], b = (uint32_t)state->values[t];
  if (operation == 0x21 || operation == 0x2d || (operation == 0x25 && t == 0)) // addu, daddu, move
    set(state, d, kind_of_sum(left, right), a + b);
  else if ((operation == 0x23 || operation == 0x2f) && right == CONSTANT) // subu, dsubu
    set(state, d, left, a - b);
  else if ((operation == 0x00 || operation == 0x38) && right == CONSTANT) // sll, dsll
    set(state, d, CONSTANT, b << (word >> 6 & 31));
  else if (operation < 0x30 || operation > 0x36) // The traps have a code in that field.
    set(state, d, UNKNOWN, 0);
}

static void apply(struct state *state, uint32_t word) {
  int opcode = (int)(word >> 26), s = word >> 21 & 31, t = word >> 16 & 31;
  int16_t immediate = (int16_t)word;
  enum kind kind = (enum kind)state->kinds[s];
  if (opcode == 0)
    apply_special(state, word);
  else if (opcode == 0x09 || opcode == 0x19) // addiu, daddiu
    set(state, t, kind, (uint32_t)state->values[s] + (uint32_t)immediate);
  else if (opcode == 0x0d && kind == CONSTANT) // ori
    set(state, t, CONSTANT, (uint32_t)state->values[s] | (word & 0xffff));
  else if (opcode == 0x0f) // lui
    set(state, t, CONSTANT, word << 16);
  else if (opcode == 0x2b || opcode == 0x3f) // sw, sd
    note_store(state, s, t, immediate, opcode == 0x2b ? 4 : 8);
  else if ((opcode >= 0x08 && opcode <= 0x0e) || (opcode >= 0x20 && opcode <= 0x27) ||
           opcode == 0x37) // The rest of the arithmetic, and the loads.
    set(state, t, UNKNOWN, 0);
}

enum flow { STRAIGHT, CALL, BRANCH, BRANCH_LIKELY, ALWAYS, RETURN, INDIRECT };

static enum flow flow_of(uint32_t word) {
  int opcode = (int)(word >> 26), s = word >> 21 & 31, t = word >> 16 & 31;
  if (opcode == 0 && (word & 63) == 8)
    return s == RA ? RETURN : INDIRECT;
  if ((opcode == 0 && (word & 63) == 9) || opcode == 3 || (opcode == 1 && (t & 0x1c) == 0x10))
    return CALL;
  if (opcode == 2)
    return INDIRECT;
  if (opcode == 4 && s == t)
    return ALWAYS;
  if ((opcode == 1 && t < 4) || (opcode == 17 && s == 8))
    return t & 2 ? BRANCH_LIKELY : BRANCH;
  return opcode >= 4 && opcode <= 7     ? BRANCH
         : opcode >= 20 && opcode <= 23 ? BRANCH_LIKELY
                                        : STRAIGHT;
}

static bool frame_of(const struct state *state, struct frame *frame) {
  int base = state->kinds[SP] == ON_STACK ? SP : FP;
  *frame = (struct frame){base, state->values[base], state->ra, state->fp};
  return state->kinds[base] == ON_STACK && frame->offset <= 0;
}

bool read_frame(const uint32_t *start, const uint32_t *end, const uint32_t *target, bool guess,
                struct frame *frame) {
  // These are too large for a stack that may be nearly full.
  static uint8_t seen[MOST_INSTRUCTIONS / 8];
  static struct state waiting[MOST_BRANCHES], state, body;
  if (end - start > MOST_INSTRUCTIONS)
    end = start + MOST_INSTRUCTIONS;
  memset(seen, 0, (size_t)(end - start + 7) / 8);
  memset(&state, 0, sizeof state);
  state.at = start, state.kinds[0] = CONSTANT, state.kinds[SP] = ON_STACK;
  body = waiting[0] = state;

  for (size_t count = 1; count > 0;) {
    for (state = waiting[--count]; state.at >= start && state.at < end;) {
      size_t index = (size_t)(state.at - start);
      // The delay slot of a call has run before the callee, and may have moved the stack pointer.
      if (state.at == target && flow_of(*target) == CALL && target + 1 < end)
        apply(&state, target[1]);
      if (state.at == target)
        return frame_of(&state, frame);
      if (seen[index / 8] & 1 << index % 8)
        break;
      seen[index / 8] |= (uint8_t)(1 << index % 8);
      const uint32_t word = *state.at++;
      enum flow flow = flow_of(word);
      if (flow == STRAIGHT) {
        apply(&state, word);
        continue;
      }
      if (state.at == end || state.at == target)
        return state.at == target && frame_of(&state, frame);
      const uint32_t *delay = state.at++;
      if (flow != BRANCH_LIKELY)
        apply(&state, *delay);
      if ((flow == CALL || flow == INDIRECT) && !body.ra.size && state.kinds[SP] == ON_STACK &&
          state.values[SP] <= body.values[SP])
        body = state;
      if ((flow == BRANCH || flow == BRANCH_LIKELY || flow == ALWAYS) && count < MOST_BRANCHES) {
        waiting[count] = state;
        waiting[count].at = delay + (int16_t)word;
        if (flow == BRANCH_LIKELY)
          apply(&waiting[count], *delay);
        count++;
      }
      if (flow >= ALWAYS)
        break;
    }
  }
  // Where a frame has a pointer of its own, the stack pointer may have moved since.
  if (body.kinds[FP] == ON_STACK && body.fp.size && body.values[FP] == body.values[SP])
    body.kinds[SP] = UNKNOWN;
  return guess && frame_of(&body, frame);
}
