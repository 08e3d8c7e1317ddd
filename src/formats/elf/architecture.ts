import type { Header } from "./header.js";

export const EM_MIPS = 8;
const EF_MIPS_ABI2 = 0x20;

const otherMachines: Record<number, string> = {
  2: "sparc",
  3: "i686",
  4: "m68k",
  20: "powerpc",
  21: "powerpc64",
  40: "arm",
  43: "sparc64",
  62: "x86_64",
  183: "aarch64",
  243: "riscv",
};
// Indexed by the top four bits of e_flags.
const mipsIsas = [
  ...["mips1", "mips2", "mips3", "mips4", "mips5", "mips32", "mips64"],
  ...["mips32r2", "mips64r2", "mips32r6", "mips64r6"],
];

/** What a file's code is for, in the words of recipes. */
export interface Architecture {
  /** Files can share a process only if this is equal: "n32", "n32el", "x86_64". */
  abi: string;
  isa: string | undefined;
}

export function architectureOf({ machine, bits, byteOrder, flags }: Header): Architecture {
  if (machine !== EM_MIPS) {
    return { abi: otherMachines[machine] ?? `machine ${machine}`, isa: undefined };
  }
  const narrow = flags & EF_MIPS_ABI2 ? "n32" : "o32";
  const suffix = byteOrder === "little" ? "el" : "";
  return { abi: (bits === 64 ? "n64" : narrow) + suffix, isa: mipsIsas[flags >>> 28] };
}
