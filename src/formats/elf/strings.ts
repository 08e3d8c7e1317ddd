import type { Region } from "./bytes.js";
import { limits } from "./limits.js";

// Names share their tails, and sections their names, but no linker comes near this.
const SHARING = 16;
const SMALL_TABLE_ALLOWANCE = 2 ** 24;

/**
 * A reader of the names in a string table, with one character for each byte. It refuses to hand out
 * far more text than the table holds: many names inside one long string would take quadratic time.
 */
export function stringReader(table: Region): (offset: number) => string {
  const { length } = table.bytes;
  if (length > limits.stringBytes) throw table.tooLarge(`${length} bytes`, limits.stringBytes);
  const text = table.bytes.toString("latin1");
  let allowance = SMALL_TABLE_ALLOWANCE + SHARING * length;
  return (offset) => {
    const end = text.indexOf("\0", offset);
    if (end < 0) throw table.damaged(`a name runs past the end of ${table.name}`);
    allowance -= end - offset;
    if (allowance < 0) throw table.damaged(`the names in ${table.name} overlap without end`);
    return text.slice(offset, end);
  };
}

/** The file name or search path at an offset. */
export function pathAt(table: Region, offset: number): string {
  const bytes = table.bytes.subarray(offset, offset + limits.pathBytes);
  const end = bytes.indexOf(0);
  if (end < 0) throw table.damaged(`a path in ${table.name} has no end`);
  return bytes.toString("utf8", 0, end);
}
