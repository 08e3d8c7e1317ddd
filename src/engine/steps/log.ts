import {
  closeSync,
  createReadStream,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  rmSync,
  writeSync,
} from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";

const TAIL_BYTES = 4096;

/** One step's log, which xtc and the step's programs both append to. */
export class StepLog {
  readonly descriptor: number;

  constructor(readonly file: string) {
    mkdirSync(path.dirname(file), { recursive: true });
    // A new file, since orphans of a killed build may still have the old one open.
    rmSync(file, { force: true });
    this.descriptor = openSync(file, "a+");
  }

  write(line: string): void {
    writeSync(this.descriptor, `${line}\n`);
  }

  size(): number {
    return fstatSync(this.descriptor).size;
  }

  /** The last of what was written from `start` on. */
  tail(start: number): string {
    const buffer = Buffer.alloc(TAIL_BYTES);
    const position = Math.max(start, this.size() - TAIL_BYTES);
    return buffer.toString("utf8", 0, readSync(this.descriptor, buffer, { position }));
  }

  linesFrom(start: number): AsyncIterable<string> {
    return createInterface({ input: createReadStream(this.file, { start }), crlfDelay: Infinity });
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
