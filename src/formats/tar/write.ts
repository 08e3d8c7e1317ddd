// The V7 format of tar, since IRIX's tar reads neither GNU's nor pax.
import { bytesOf } from "../../base/files/names.js";
import { BLOCK } from "./header.js";

const RECORD = 20 * BLOCK;
const MAX_TIME = 2 ** 31 - 1;

/** A name, or a link's target, may have this many bytes. A NUL must follow it. */
export const MAX_NAME_BYTES = 99;

export interface V7Member {
  /** A folder's name ends in a slash. */
  name: string;
  mode: number;
  size: number;
  /** In seconds. */
  time: number;
  /** This makes the member a symbolic link. */
  target?: string | undefined;
}

export function tarHeader({ name, mode, size, time, target }: V7Member): Buffer {
  const block = Buffer.alloc(BLOCK);
  const octal = (value: number, at: number, digits: number): number =>
    block.write(value.toString(8).padStart(digits, "0"), at);
  bytesOf(name).copy(block, 0, 0, MAX_NAME_BYTES);
  octal(mode, 100, 7);
  octal(0, 108, 7);
  octal(0, 116, 7);
  octal(size, 124, 11);
  octal(Math.min(Math.max(Math.floor(time), 0), MAX_TIME), 136, 11);
  if (target !== undefined) bytesOf(`2${target}`).copy(block, 156, 0, 1 + MAX_NAME_BYTES);
  block.fill(" ", 148, 156);
  const sum = block.reduce((total, byte) => total + byte, 0);
  octal(sum, 148, 6);
  block[154] = 0;
  return block;
}

/** What follows a member's data of this size. */
export function tarPadding(size: number): Buffer {
  return Buffer.alloc(paddingOf(size, BLOCK));
}

/** What ends an archive of this length. An old tar reads whole records only. */
export function tarEnd(length: number): Buffer {
  return Buffer.alloc(2 * BLOCK + paddingOf(length + 2 * BLOCK, RECORD));
}

export function tarOf(members: readonly (Omit<V7Member, "size"> & { bytes?: Buffer })[]): Buffer {
  const pieces = members.flatMap(({ bytes = Buffer.of(), ...member }) => [
    tarHeader({ ...member, size: bytes.length }),
    bytes,
    tarPadding(bytes.length),
  ]);
  return Buffer.concat([...pieces, tarEnd(pieces.reduce((sum, { length }) => sum + length, 0))]);
}

function paddingOf(size: number, unit: number): number {
  return (unit - (size % unit)) % unit;
}
