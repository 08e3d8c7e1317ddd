import { nameOf } from "../../base/files/names.js";

export const BLOCK = 512;

/** Says what is wrong with an archive's bytes. */
export class TarDamage extends Error {}

export interface TarHeader {
  name: string;
  mode: number;
  /** This is the size of the data that follows the header. */
  size: number;
  type: string;
  target: string;
}

export function readTarHeader(block: Buffer): TarHeader {
  if (!sumsOf(block).includes(parseInt(block.toString("latin1", 148, 156), 8))) {
    throw new TarDamage("a header has the wrong checksum");
  }
  // GNU's own format has another mark, and other fields where POSIX has the prefix.
  const prefix = block.toString("latin1", 257, 263) === "ustar\0" ? textAt(block, 345, 155) : "";
  return {
    name: (prefix && `${prefix}/`) + textAt(block, 0, 100),
    mode: numberAt(block, 100, 8),
    size: numberAt(block, 124, 12),
    type: textAt(block, 156, 1) || "0",
    target: textAt(block, 157, 100),
  };
}

export function textAt(bytes: Buffer, start: number, length: number): string {
  const field = bytes.subarray(start, start + length);
  const end = field.indexOf(0);
  return nameOf(end < 0 ? field : field.subarray(0, end));
}

/** A field is octal, or binary if its first byte says so. */
export function numberAt(block: Buffer, start: number, length: number): number {
  if (block[start] === 0x80) {
    return block.subarray(start + 1, start + length).reduce((sum, byte) => sum * 256 + byte, 0);
  }
  const digits = textAt(block, start, length).trim();
  if (!/^[0-7]*$/.test(digits)) throw new TarDamage("a header has a wrong number");
  return parseInt(`0${digits}`, 8);
}

export function decimal(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new TarDamage("an extended header has a wrong number");
  return Number(text);
}

export type PaxRecord = [key: string, value: string];

/** Each record is "LENGTH KEY=VALUE\n". A key may be repeated. */
export function readPaxRecords(bytes: Buffer): PaxRecord[] {
  const records: PaxRecord[] = [];
  for (let at = 0; at < bytes.length && bytes[at] !== 0;) {
    const space = bytes.indexOf(" ", at);
    const end = at + decimal(bytes.toString("latin1", at, Math.max(at, space)));
    const equals = bytes.indexOf("=", space);
    if (equals < 0 || equals >= end || bytes[end - 1] !== 0x0a) {
      throw new TarDamage("an extended header has a wrong record");
    }
    const value = textAt(bytes, equals + 1, end - equals - 2);
    records.push([bytes.toString("latin1", space + 1, equals), value]);
    at = end;
  }
  return records;
}

/** Some old programs add the bytes as signed, which shows only in a name that is not ASCII. */
function sumsOf(block: Buffer): number[] {
  const bytes = Buffer.from(block).fill(" ", 148, 156);
  const sum = bytes.reduce((total, byte) => total + byte, 0);
  return [sum, sum - 256 * bytes.filter((byte) => byte > 127).length];
}
