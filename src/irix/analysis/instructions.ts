/** Stands for MIPS V, MIPS32 and all that came later, and for an encoding that no ISA has. */
export const BEYOND_MIPS4 = 5;

// Each digit is the first ISA with that value of the field. 5 is BEYOND_MIPS4.
const OPCODES = "11111111 11111111 11142222 33335555 11111113 11113313 21143223 21153223";
const SPECIAL = "14111511 11441152 11113533 11113333 11111111 55113333 22222525 35333533";
const REGIMM = "11225555 22222525 11225555 55555555";
const FPU_MOVES = "13151315";
const FPU_OPERATIONS = "11112111 33332222 54445445 55555555 11551355 55555555 11111111 11111111";
const FPU_INDEXED = "44555555 44555554 55555555 55555555 44555555 44555555 44555555 44555555";

const levels = (digits: string): number[] => Array.from(digits.replaceAll(" ", ""), Number);
const opcodes = levels(OPCODES);
const special = levels(SPECIAL);
const regimm = levels(REGIMM);
const fpuMoves = levels(FPU_MOVES);
const fpuOperations = levels(FPU_OPERATIONS);
const fpuIndexed = levels(FPU_INDEXED);

/** The first ISA, from 1 for MIPS I, that has an instruction. irix/sim/loader/isa.h agrees. */
export function isaOf(word: number): number {
  const opcode = word >>> 26;
  const operation = word & 0x3f;
  if (opcode === 0) return isRotate(word) ? BEYOND_MIPS4 : (special[operation] ?? 0);
  if (opcode === 1) return regimm[(word >>> 16) & 31] ?? 0;
  if (opcode === 17) return fpuIsaOf(word);
  return (opcode === 19 ? fpuIndexed[operation] : opcodes[opcode]) ?? 0;
}

/** A rotation is a right shift with one more bit, which older processors ignore. */
function isRotate(word: number): boolean {
  const operation = word & 0x3f;
  if (operation === 2 || operation === 58 || operation === 62) return ((word >>> 21) & 31) === 1;
  return (operation === 6 || operation === 22) && ((word >>> 6) & 31) === 1;
}

function fpuIsaOf(word: number): number {
  const format = (word >>> 21) & 31;
  const operation = word & 0x3f;
  if (format < 8) return fpuMoves[format] ?? 0;
  // Before MIPS IV there is one condition code.
  if (format === 8) return word & 0x1c0000 ? 4 : word & 0x20000 ? 2 : 1;
  if (format === 16 || format === 17) {
    if (operation >= 48 && word & 0x40) return BEYOND_MIPS4;
    return operation >= 48 && word & 0x700 ? 4 : (fpuOperations[operation] ?? 0);
  }
  if ((format !== 20 && format !== 21) || operation >> 1 !== 16) return BEYOND_MIPS4;
  return format === 20 ? 1 : 3;
}

/**
 * jr and jalr of a register other than $0, b and bal. Code ends with one, and data seldom has one.
 */
export function isJump(word: number): boolean {
  if ((word & 0xfc1f07fe) === 8) return word >>> 21 !== 0;
  return word >>> 16 === 0x1000 || word >>> 16 === 0x0411;
}
