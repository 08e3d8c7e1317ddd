// Runs o32 programs on SGI's rld and libc under qemu-irix, and counts their instructions.
import { spawn } from "node:child_process";
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";

export const { XTC_QEMU_IRIX, XTC_IRIX_ROOT } = process.env;
if (!XTC_QEMU_IRIX || !XTC_IRIX_ROOT) {
  console.error(
    "This needs XTC_QEMU_IRIX and XTC_IRIX_ROOT. docs/contributing.md says what they name.",
  );
  process.exit(2);
}

export const TRIPLE = "mips-sgi-irix6.5";

/** Starts the file `program` of a folder, with a record of what it runs. */
export function startLogged(prefix, cwd) {
  const libraries = ["-E", `LD_LIBRARY_PATH=${prefix}/${TRIPLE}/lib`];
  const args = [
    "-L",
    XTC_IRIX_ROOT,
    ...libraries,
    "-d",
    "in_asm,exec,nochain",
    "-D",
    "log",
    "./program",
  ];
  return spawn(XTC_QEMU_IRIX, args, { cwd, env: {}, stdio: ["pipe", "pipe", "inherit"] });
}

/** Gives the address and the length of each block that ran. qemu lists a block's code only once. */
export async function* blocksRun(cwd) {
  const lengths = new Map();
  let block;
  for await (const line of createInterface(createReadStream(`${cwd}/log`))) {
    if (line.startsWith("IN:")) {
      block = undefined;
    } else if (line.startsWith("0x")) {
      if (block === undefined) lengths.set((block = parseInt(line, 16)), 0);
      lengths.set(block, lengths.get(block) + 1);
    } else if (line.startsWith("Trace")) {
      const address = parseInt(line.split("/")[1], 16);
      yield [address, lengths.get(address)];
    }
  }
}
