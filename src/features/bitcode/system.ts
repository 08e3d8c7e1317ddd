import { UsageError } from "../../base/errors.js";
import type { Coverage, Uncaptured } from "./inventory.js";

/** Every program has start-up code from the system, and names that the C standard reserves. */
const START_FILE = /^(S|g|r)?crt\w*\.[cosS]$|^(init|abi-note|elf-init|ld-temp)\.[co]$/;
const RESERVED = /^_(?![ZR])/;

type Test = (name: string) => boolean;

/**
 * The analyser lists, for every place, all that has no bitcode. This takes out what the link has
 * brought in from the system: that was never the build's to compile.
 */
export async function withoutSystem(raw: Coverage): Promise<Coverage> {
  const uncaptured = await Promise.all(
    raw.uncaptured.map(async (each) => {
      const left = without(
        each,
        (name) => RESERVED.test(name),
        (name) => START_FILE.test(name),
      );
      const isLinked = left.member === undefined && !left.isWhole;
      return isLinked && hasGap(left) ? withoutToolchain(left) : left;
    }),
  );
  return { ...raw, uncaptured: uncaptured.filter(hasGap) };
}

/** An xtc toolchain links some of its libraries statically. */
async function withoutToolchain(entry: Uncaptured): Promise<Uncaptured> {
  const { readBinary } = await import("../../formats/binary/file.js");
  const { ElfError } = await import("../../formats/elf/bytes.js");
  const { selectToolchain } = await import("../../toolchain/built/select.js");
  const { providedBy, stemOf } = await import("./provided.js");
  try {
    const { names, stems } = await providedBy(await selectToolchain(readBinary(entry.file)));
    return without(
      entry,
      (name) => names.has(name),
      (name) => stems.has(stemOf(name)),
    );
  } catch (error) {
    if (error instanceof UsageError || error instanceof ElfError) return entry;
    throw error;
  }
}

function without(entry: Uncaptured, isFunction: Test, isSource: Test): Uncaptured {
  return {
    ...entry,
    functions: entry.functions.filter((name) => !isFunction(name)),
    sources: entry.sources.filter((name) => !isSource(name)),
  };
}

function hasGap({ isWhole, functions, sources }: Uncaptured): boolean {
  return isWhole || functions.length + sources.length > 0;
}
