import { createWriteStream } from "node:fs";
import { open, writeFile, type FileHandle } from "node:fs/promises";
import path from "node:path";
import { finished } from "node:stream/promises";
import { WorkError } from "../../base/errors.js";
import { shellQuote } from "../../base/process/shell.js";
import { commandsFor } from "./batches.js";
import { Cksum } from "./cksum.js";
import { remoteFailure } from "./errors.js";
import { wordFor } from "./listing.js";
import type { RemoteShell } from "./shell.js";

const CHUNK = 1 << 18;

export interface Wanted {
  /** Its path within the remote folder. */
  name: string;
  /** For a link, what comes is its line from `ls -l`. */
  isLink: boolean;
  isReadable: boolean;
}

/**
 * Takes files through one command, and returns their verified copies in `temporary`. They travel
 * end to end, since IRIX's tar loses long names, and their checksums and sizes come on stderr.
 */
export async function download(
  shell: RemoteShell,
  folder: string,
  wanted: readonly Wanted[],
  temporary: string,
): Promise<string[]> {
  if (wanted.length === 0) return [];
  const words = wanted.map(({ name, isLink }, index) => wordFor(isLink ? `link${index}` : name));
  const script = [
    `cd ${shellQuote(folder)} || exit 1`,
    ...wanted.flatMap(({ name, isLink, isReadable }, index) => {
      if (isLink) return `ls -ld ${wordFor(name)} >${words[index]} || exit 1`;
      return isReadable ? [] : `chmod u+r ${wordFor(name)} || exit 1`;
    }),
    ...commandsFor(words, (list) => `cksum ${list} >>sums && cat ${list} || exit 1`),
    "cat sums >&2",
  ];
  const spool = path.join(temporary, "all");
  const stdout = createWriteStream(spool);
  const { status, stderr } = await shell
    .run(script.join("\n"), { stdout })
    .finally(() => finished(stdout.end()));
  const what = `cannot bring back what the program wrote on ${shell.name}`;
  if (status !== 0) throw remoteFailure(what, stderr);

  const damaged = new WorkError("transfer-failed", `${what}: it arrived damaged`, {
    hint: "No file here was changed. A child of the program may still have been writing.",
  });
  const sums = [...stderr.matchAll(/^\\?(\d+)\s+(\d+)\s+\.\/\.\//gm)];
  if (sums.length !== wanted.length) throw damaged;
  const all = await open(spool);
  try {
    const copies: string[] = [];
    for (const [, crc, size] of sums) {
      const [copy, sum] = [path.join(temporary, String(copies.length)), new Cksum()];
      await writeFile(copy, take(all, Number(size), sum));
      if (sum.text() !== `${crc} ${size}`) throw damaged;
      copies.push(copy);
    }
    return copies;
  } finally {
    await all.close();
  }
}

async function* take(file: FileHandle, size: number, sum: Cksum): AsyncGenerator<Buffer> {
  while (sum.size < size) {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(Math.min(CHUNK, size - sum.size)));
    if (bytesRead === 0) return;
    sum.add(buffer.subarray(0, bytesRead));
    yield buffer.subarray(0, bytesRead);
  }
}
