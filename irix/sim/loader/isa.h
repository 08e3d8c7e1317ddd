// Which of MIPS I to IV first had an instruction. src/check/instructions.ts agrees.
#pragma once

#include <stdint.h>

/// From 1 for MIPS I. 5 stands for all that came after MIPS IV.
inline int isaOf(uint32_t word) {
  // Each digit is the first ISA with that value of the field.
  static constexpr char opcodes[] =
      "1111111111111111111422223333555511111113111133132114322321153223";
  static constexpr char special[] =
      "1411151111441152111135331111333311111111551133332222252535333533";
  static constexpr char regimm[] = "11225555222225251122555555555555";
  static constexpr char fpuMoves[] = "13151315";
  static constexpr char fpuOperations[] =
      "1111211133332222544454455555555511551355555555551111111111111111";
  static constexpr char fpuIndexed[] =
      "4455555544555554555555555555555544555555445555554455555544555555";

  unsigned opcode = word >> 26, rs = word >> 21 & 31, operation = word & 63;
  switch (opcode) {
  case 0: // A rotation is a right shift with one more bit, which older processors ignore.
    if ((operation == 2 || operation == 58 || operation == 62) && rs == 1)
      return 5;
    if ((operation == 6 || operation == 22) && (word >> 6 & 31) == 1)
      return 5;
    return special[operation] - '0';
  case 1:
    return regimm[word >> 16 & 31] - '0';
  case 17:
    if (rs < 8)
      return fpuMoves[rs] - '0';
    // Before MIPS IV there is one condition code.
    if (rs == 8)
      return word & 0x1c0000 ? 4 : word & 0x20000 ? 2 : 1;
    if (rs >> 1 == 8 && operation >= 48 && word & 0x40)
      return 5;
    if (rs >> 1 == 8)
      return operation >= 48 && word & 0x700 ? 4 : fpuOperations[operation] - '0';
    if ((rs != 20 && rs != 21) || operation >> 1 != 16)
      return 5;
    return rs == 20 ? 1 : 3;
  case 19:
    return fpuIndexed[operation] - '0';
  default:
    return opcodes[opcode] - '0';
  }
}

/// jr and jalr of a register other than $0, b and bal. Code ends with one, and data seldom has one.
inline bool isJump(uint32_t word) {
  if ((word & 0xfc1f07fe) == 8)
    return word >> 21 != 0;
  return word >> 16 == 0x1000 || word >> 16 == 0x0411;
}
