import { open } from "node:fs/promises";
import { WorkError } from "../../base/errors.js";
import { onDisk, withBytesShown } from "../../base/files/names.js";
import { BLOCK } from "../../formats/tar/header.js";
import { tarEnd, tarHeader, tarPadding } from "../../formats/tar/write.js";
import { Cksum } from "./cksum.js";

const CHUNK = 1 << 18;
const MAX_SIZE = 8 ** 11 - 1;

/** Streams plain files as a tar file that IRIX reads. */
export class TarWriter {
  private length = 0;

  /** Yields a member's bytes, and returns its checksum. `name` is ASCII, and under 100 bytes. */
  async *member(
    name: string,
    source: string | Buffer,
    time = Date.now() / 1000,
  ): AsyncGenerator<Buffer, string> {
    const sum = new Cksum();
    const header = (size: number): Buffer => tarHeader({ name, mode: 0o600, size, time });
    if (typeof source !== "string") {
      yield header(source.length);
      sum.add(source);
      yield source;
    } else {
      const file = await open(onDisk(source));
      try {
        const { size } = await file.stat();
        if (size > MAX_SIZE) throw unsendable(source, "has 8 GiB or more", "Split it.");
        yield header(size);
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
    const padding = tarPadding(sum.size);
    this.length += BLOCK + sum.size + padding.length;
    yield padding;
    return sum.text();
  }

  end(): Buffer {
    return tarEnd(this.length);
  }
}

function unsendable(file: string, reason: string, hint: string): WorkError {
  return new WorkError("transfer-failed", `cannot send ${withBytesShown(file)}: it ${reason}`, {
    hint,
  });
}
