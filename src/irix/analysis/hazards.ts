import type { Code } from "./code.js";

const [MFHI, MTHI, MFLO, MTLO] = [0x10, 0x11, 0x12, 0x13];
const FIRST_MULTIPLY = 0x18;
const multiplies = ["mult", "multu", "div", "divu", "dmult", "dmultu", "ddiv", "ddivu"];
const JR_RA = 0x03e00008;
const NEIGHBOURHOOD = 32 * 4;

/** Where control can go after a branch's delay slot. */
interface Branch {
  /** An offset in the same code, where that is known. */
  target?: number;
  fallsThrough: boolean;
}

/** Finds each write to HI or LO that executes within two instructions of a read. */
export function* hiLoHazards(code: Code): Generator<string> {
  const { words } = code;
  const end = words.bytes.length;
  for (let at = 0; at < end; at += 4) {
    const read = words.u32(at);
    // mfhi or mflo, with every unused field zero and a register other than $0.
    if ((read & 0xffff07fd) !== MFHI || read < 0x800) continue;
    for (const next of executedAfter(code, at)) {
      const write = next >= 0 && next < end ? writeAt(words.u32(next), read & 0x3f) : undefined;
      if (write === undefined || !looksLikeCode(code, at)) continue;
      const name = (read & 0x3f) === MFHI ? "mfhi" : "mflo";
      yield `${write} at ${code.place(next)} follows ${name} at ${code.place(at)}`;
      break;
    }
  }
}

/** The offsets of the instructions that can be first or second after the one at `at`. */
function executedAfter(code: Code, at: number): number[] {
  const branch = at > 0 ? branchAt(code, at - 4) : undefined;
  const onward = !branch || branch.fallsThrough ? [at + 4, at + 8] : [];
  return branch?.target === undefined ? onward : [...onward, branch.target, branch.target + 4];
}

function branchAt({ words, address }: Code, at: number): Branch | undefined {
  const word = words.u32(at);
  const [opcode, rs, rt] = [word >>> 26, (word >>> 21) & 31, (word >>> 16) & 31];
  const target = at + 4 + ((word << 16) >> 14);
  if (opcode === 0) return (word & 0x3e) === 8 ? { fallsThrough: false } : undefined; // jr, jalr
  if (opcode === 2 || opcode === 3) {
    // j, jal. In an object file, at address 0, the target is not filled in yet.
    const absolute = (word & 0x03ffffff) * 4 - (address % 2 ** 28);
    return address === 0 ? { fallsThrough: false } : { target: absolute, fallsThrough: false };
  }
  // A branch-likely runs its slot only when it is taken.
  if (opcode >= 20 && opcode <= 23) return { target, fallsThrough: false };
  if (opcode >= 4 && opcode <= 7) return { target, fallsThrough: opcode !== 4 || rs !== rt };
  if (opcode === 17 && rs === 8) return { target, fallsThrough: !(rt & 2) }; // bc1f, bc1t
  if (opcode !== 1 || rt & 0xc) return undefined;
  const always = rs === 0 && rt & 1; // bgez and bgezal of $0
  return { target, fallsThrough: !always && !(rt & 2) };
}

/** The name of an instruction, if it spoils the result of a read. */
function writeAt(word: number, read: number): string | undefined {
  const operation = word & 0x3f;
  if ((word & 0xfc00fff8) === FIRST_MULTIPLY && word >>> 16 !== 0) {
    return multiplies[operation - FIRST_MULTIPLY];
  }
  if ((word & 0xfc1fffc0) !== 0 || word >>> 21 === 0) return undefined;
  if (read === MFHI && operation === MTHI) return "mthi";
  return read === MFLO && operation === MTLO ? "mtlo" : undefined;
}

/**
 * A text segment holds data too, and a table of small numbers can read as these instructions.
 * Real code has a return, a load, a store or an immediate operand not far away.
 */
function looksLikeCode({ words }: Code, at: number): boolean {
  const end = Math.min(words.bytes.length, at + NEIGHBOURHOOD);
  for (let near = Math.max(0, at - NEIGHBOURHOOD); near < end; near += 4) {
    const word = words.u32(near);
    if (word === JR_RA || word >>> 26 >= 8) return true;
  }
  return false;
}
