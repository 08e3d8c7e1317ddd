import { UsageError } from "../errors/errors.js";

/** A file is not ELF, or does not hold what its own headers promise. */
export class ElfError extends UsageError {}

export interface Encoding {
  bits: 32 | 64;
  byteOrder: "big" | "little";
}

/**
 * A named stretch of an ELF file. Every read is checked against its end.
 * Values are numbers, which hold any address that a file can really be loaded at.
 */
export class Region {
  constructor(
    readonly file: string,
    readonly name: string,
    readonly bytes: Buffer,
    readonly encoding: Encoding,
  ) {}

  /** The size of an address, in bytes. */
  get wordSize(): number {
    return this.encoding.bits / 8;
  }

  part(name: string, offset: number, size: number): Region {
    this.require(name, offset, size);
    return new Region(this.file, name, this.bytes.subarray(offset, offset + size), this.encoding);
  }

  /** Cuts the region into the entries of a table. */
  entries(size: number): Region[] {
    const length = Math.floor(this.bytes.length / size);
    return Array.from({ length }, (_, index) => this.part(this.name, index * size, size));
  }

  u16(offset: number): number {
    return this.unsigned(offset, 2);
  }

  u32(offset: number): number {
    return this.unsigned(offset, 4);
  }

  /** An address, offset or size: as wide as the file's class. */
  word(offset: number): number {
    if (this.encoding.bits === 32) return this.u32(offset);
    const [high, low] = this.encoding.byteOrder === "big" ? [0, 4] : [4, 0];
    return this.u32(offset + high) * 2 ** 32 + this.u32(offset + low);
  }

  /** The string that starts at `offset` and ends at a zero byte. */
  text(offset: number): string {
    this.require("a name", offset, 1);
    const end = this.bytes.indexOf(0, offset);
    if (end < 0) throw this.damaged(`a name runs past the end of ${this.name}`);
    return this.bytes.toString("utf8", offset, end);
  }

  damaged(reason: string): ElfError {
    return new ElfError(`${this.file}: truncated or damaged: ${reason}`, {
      hint: "Link it again, or copy it again in binary mode.",
    });
  }

  private unsigned(offset: number, size: number): number {
    this.require("a field", offset, size);
    return this.encoding.byteOrder === "big"
      ? this.bytes.readUIntBE(offset, size)
      : this.bytes.readUIntLE(offset, size);
  }

  private require(what: string, offset: number, size: number): void {
    if (offset + size <= this.bytes.length) return;
    const { name, bytes } = this;
    throw this.damaged(`${what} ends at byte ${offset + size}, but ${name} has ${bytes.length}`);
  }
}
