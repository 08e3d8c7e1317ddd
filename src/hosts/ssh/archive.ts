import { open } from "node:fs/promises";
import { WorkError } from "../../base/errors.js";
import { onDisk, withBytesShown } from "../../base/files/names.js";
import { Cksum } from "./cksum.js";

const BLOCK = 512;
const RECORD = 20 * BLOCK;
const CHUNK = 1 << 18;
const MAX_SIZE = 8 ** 11 - 1;
const MAX_TIME = 2 ** 31 - 1;

/** Writes plain files in the V7 format of tar, since IRIX's tar reads neither GNU's nor pax. */
export class TarWriter {
  private length = 0;

  /** Yields a member's bytes, and returns its checksum. `name` is ASCII, and under 100 bytes. */
  async *member(
    name: string,
    source: string | Buffer,
    time = Date.now() / 1000,
  ): AsyncGenerator<Buffer, string> {
    const sum = new Cksum();
    if (typeof source !== "string") {
      yield header(name, source.length, time);
      sum.add(source);
      yield source;
    } else {
      const file = await open(onDisk(source));
      try {
        const { size } = await file.stat();
        if (size > MAX_SIZE) throw unsendable(source, "has 8 GiB or more", "Split it.");
        yield header(name, size, time);
        while (sum.size < size) {
          const chunk = Buffer.alloc(Math.min(CHUNK, size - sum.size));
          const { bytesRead } = await file.read(chunk);
          if (bytesRead === 0) throw unsendable(source, "shrank as it was read", "Try again.");
          sum.add(chunk.subarray(0, bytesRead));
          yield chunk.subarray(0, bytesRead);
        }
      } finally {
        await file.close();
      }
    }
    const padding = paddingOf(sum.size, BLOCK);
    this.length += BLOCK + sum.size + padding;
    yield Buffer.alloc(padding);
    return sum.text();
  }

  /** An old tar reads whole records only. */
  end(): Buffer {
    return Buffer.alloc(2 * BLOCK + paddingOf(this.length + 2 * BLOCK, RECORD));
  }
}

function header(name: string, size: number, time: number): Buffer {
  const block = Buffer.alloc(BLOCK);
  const octal = (value: number, at: number, digits: number): number =>
    block.write(value.toString(8).padStart(digits, "0"), at);
  block.write(name);
  octal(0o600, 100, 7);
  octal(0, 108, 7);
  octal(0, 116, 7);
  octal(size, 124, 11);
  octal(Math.min(Math.max(Math.floor(time), 0), MAX_TIME), 136, 11);
  block.fill(" ", 148, 156);
  const sum = block.reduce((total, byte) => total + byte, 0);
  octal(sum, 148, 6);
  block[154] = 0;
  return block;
}

function paddingOf(size: number, unit: number): number {
  return (unit - (size % unit)) % unit;
}

function unsendable(file: string, reason: string, hint: string): WorkError {
  return new WorkError("transfer-failed", `cannot send ${withBytesShown(file)}: it ${reason}`, {
    hint,
  });
}
