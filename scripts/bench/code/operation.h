// What the models of the processors need to know of a MIPS instruction.
#pragma once

#include <stdint.h>

typedef enum {
  SIMPLE,
  BRANCH,
  JUMP,
  LOAD,
  LOAD_REAL,
  STORE,
  MULTIPLY,
  MULTIPLY_64,
  DIVIDE,
  DIVIDE_64,
  TRANSFER,
  MOVE_REAL,
  ADD_REAL,
  MULTIPLY_REAL,
  MULTIPLY_ADD,
  DIVIDE_SINGLE,
  DIVIDE_DOUBLE,
  ROOT_SINGLE,
  ROOT_DOUBLE,
  KINDS
} Kind;

// The general registers come first. Number 0 stands for none.
enum { FIRST_REAL = 32, HI_LO = 64, CONDITION, REGISTERS };

typedef struct {
  uint8_t kind, result, operands[3];
} Operation;

Operation decode(uint32_t word);
