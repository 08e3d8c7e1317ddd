/** LLVM's tests that pin the very code which the patches correct. */
export const backEndDifferences = [
  // A 32-bit argument is now sign-extended.
  "cconv/return-struct.ll",
  "dynamic-stack-realignment.ll",
  "indirect-jump-hazard/long-calls.ll",
  "long-calls.ll",
  // mflo and mfhi no longer fill the delay slot of a return, before MIPS32.
  "llvm-ir/sdiv.ll",
  "llvm-ir/srem.ll",
  "llvm-ir/udiv.ll",
  "llvm-ir/urem.ll",
  // Nor does a move to or from the FPU, before MIPS IV.
  "llvm-ir/fptosi.ll",
  "llvm-ir/select-dbl.ll",
  "llvm-ir/select-flt.ll",
].map((name) => `CodeGen/Mips/${name}`);
