import type { ElfFile } from "./file.js";
import { regionAt } from "./segments.js";

export interface HashTable {
  bucketCount: number;
  /** This gives, for each symbol, the bucket whose chain holds it, or -1. */
  bucketOf: Int32Array;
}

/** Reads a SysV hash table. No symbol is visited twice, so a chain that loops is an error. */
export function readHashTable(elf: ElfFile, address: number, symbolCount: number): HashTable {
  const name = "the hash table";
  const bucketCount = regionAt(elf, name, address, 4).u32(0);
  const table = regionAt(elf, name, address, 4 * (2 + bucketCount + symbolCount));
  if (bucketCount === 0) throw table.damaged(`${name} has no bucket`);
  const bucketOf = new Int32Array(symbolCount).fill(-1);
  for (let bucket = 0; bucket < bucketCount; bucket++) {
    let symbol = table.u32(4 * (2 + bucket));
    while (symbol !== 0) {
      if (bucketOf[symbol] !== -1) throw table.damaged(`a chain of ${name} loops or runs astray`);
      bucketOf[symbol] = bucket;
      symbol = table.u32(4 * (2 + bucketCount + symbol));
    }
  }
  return { bucketCount, bucketOf };
}

export function elfHash(name: string): number {
  let hash = 0;
  for (let index = 0; index < name.length; index++) {
    hash = (hash << 4) + name.charCodeAt(index);
    hash = (hash ^ ((hash >>> 24) & 0xf0)) & 0x0fffffff;
  }
  return hash;
}
