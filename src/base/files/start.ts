import { closeSync, openSync, readSync, type PathLike } from "node:fs";

/** The first bytes of a file, or all of a shorter one. */
export function startOf(file: PathLike, length: number): Buffer {
  const [start, descriptor] = [Buffer.alloc(length), openSync(file, "r")];
  try {
    return start.subarray(0, readSync(descriptor, start));
  } finally {
    closeSync(descriptor);
  }
}
