import { bytesOf } from "../../base/files/names.js";

// IRIX allows a command about 20 KB, for its arguments and its environment together.
const MAX_BATCH_BYTES = 6000;
// Each argument also costs its terminator and a pointer.
const BYTES_PER_WORD = 9;

/** Divides items, in order, so that the words of each part fit on one remote command line. */
export function batches<T>(items: readonly T[], wordOf: (item: T) => string): T[][] {
  const all: T[][] = [];
  let room = 0;
  for (const item of items) {
    const size = bytesOf(wordOf(item)).length + BYTES_PER_WORD;
    if (size > room) {
      all.push([]);
      room = MAX_BATCH_BYTES;
    }
    all.at(-1)?.push(item);
    room -= size;
  }
  return all;
}

/** Makes as many commands as it takes to cover the words, which are already quoted. */
export function commandsFor(words: readonly string[], command: (list: string) => string): string[] {
  return batches(words, String).map((batch) => command(batch.join(" ")));
}
