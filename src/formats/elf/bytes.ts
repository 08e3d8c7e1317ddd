import { UsageError } from "../../base/errors.js";

/** A file is not ELF, or does not hold what its own headers promise. */
export class ElfError extends UsageError {
  constructor(
    readonly file: string,
    readonly reason: string,
    hint = "Link it again, or copy it again in binary mode.",
  ) {
    super("bad-binary", `${file}: ${reason}`, { hint });
  }
}

/** The result of reading something, or why it cannot be read. */
export function orElfError<Result>(read: () => Result): Result | ElfError {
  try {
    return read();
  } catch (error) {
    if (error instanceof ElfError) return error;
    throw error;
  }
}

export interface Encoding {
  bits: 32 | 64;
  byteOrder: "big" | "little";
}

/**
 * A named stretch of an ELF file. Every read is checked against its end.
 * Values are numbers, which hold any address that a file can really be loaded at.
 */
export class Region {
  /** The size of an address, in bytes. */
  readonly wordSize: number;
  private readonly view: DataView;
  private readonly little: boolean;

  constructor(
    readonly file: string,
    readonly name: string,
    readonly bytes: Buffer,
    readonly encoding: Encoding,
  ) {
    this.wordSize = encoding.bits / 8;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.little = encoding.byteOrder === "little";
  }

  part(name: string, offset: number, size: number): Region {
    this.require(name, offset, size);
    return new Region(this.file, name, this.bytes.subarray(offset, offset + size), this.encoding);
  }

  /** Reads the region as a table. `read` gets each entry's offset. The limit bounds memory. */
  table<Entry>(entrySize: number, limit: number, read: (at: number) => Entry): Entry[] {
    const count = Math.floor(this.bytes.length / entrySize);
    if (count > limit) throw this.tooLarge(`${count} entries`, limit);
    const entries: Entry[] = [];
    for (let index = 0; index < count; index++) entries.push(read(index * entrySize));
    return entries;
  }

  u8(offset: number): number {
    this.require("a field", offset, 1);
    return this.view.getUint8(offset);
  }

  u16(offset: number): number {
    this.require("a field", offset, 2);
    return this.view.getUint16(offset, this.little);
  }

  u32(offset: number): number {
    this.require("a field", offset, 4);
    return this.view.getUint32(offset, this.little);
  }

  /** An address, offset or size: as wide as the file's class. */
  word(offset: number): number {
    if (this.wordSize === 4) return this.u32(offset);
    const high = this.little ? 4 : 0;
    return this.u32(offset + high) * 2 ** 32 + this.u32(offset + 4 - high);
  }

  damaged(reason: string): ElfError {
    return new ElfError(this.file, `truncated or damaged: ${reason}`);
  }

  tooLarge(size: string, limit: number): ElfError {
    return new ElfError(this.file, `${this.name} has ${size}, and xtc reads at most ${limit}`);
  }

  private require(what: string, offset: number, size: number): void {
    const { length } = this.bytes;
    if (offset + size <= length) return;
    throw this.damaged(`${what} ends at byte ${offset + size}, but ${this.name} has ${length}`);
  }
}
