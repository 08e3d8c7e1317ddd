import { UsageError } from "../../base/errors.js";
import { sourceNames } from "./glibc.js";
import type { Coverage, SymbolDifference, Uncaptured } from "./inventory.js";

/** Every program has start-up code from the system, and names that the C standard reserves. */
const START_FILE = /^(S|g|r)?crt\w*\.[cosS]$|^(init|abi-note|elf-init|ld-temp)\.[co]$/;
const RESERVED = /^_(?![ZR])/;

/** What compilers call for loops, printf and arithmetic, and what they inline of the C++ library. */
const SUBSTITUTES = new RegExp(
  [
    String.raw`^_?(mem(cpy|move|set|cmp|chr|pcpy)|bcmp|st[rp]n?cpy|str(n?len|chr|n?cmp|cat|to\w+)|f?put[sc]|putchar|fwrite|calloc|mcount|abort)$`,
    String.raw`^_?(sincos|exp2|ldexp|sqrt|cexp|fmod|floor|ceil|trunc)[fl]?$`,
    String.raw`^_?_([^Z]|Z(N?K?S[tabsiod]|T[VIST]|[nd][wal]|N?K?9__gnu_cxx))|^std(in|out|err)$|^\W`,
  ].join("|"),
);

/** `imports` are the symbols that a place leaves to others and its modules do not name. */
export type RawCoverage = Omit<Coverage, "uncaptured" | "differences"> & {
  uncaptured: (Uncaptured & { imports: string[]; named: string[] })[];
};

type Test = (name: string) => boolean;

/**
 * The analyser lists, for every place, all that has no bitcode. This takes out what the link has
 * brought in from the system: that was never the build's to compile.
 */
export async function withoutSystem(raw: RawCoverage): Promise<Coverage> {
  const differences: SymbolDifference[] = [];
  const uncaptured = await Promise.all(
    raw.uncaptured.map(async ({ imports, named, ...each }) => {
      const left = without(
        each,
        (name) => RESERVED.test(name),
        (name) => START_FILE.test(name),
      );
      // Where other code has been linked in, there is no telling whose an import is.
      const symbols = hasGap(left)
        ? []
        : imports.filter((symbol) => !isFromCompiler(symbol, named));
      if (symbols.length > 0) differences.push({ file: each.file, member: each.member, symbols });
      const isLinked = left.member === undefined && !left.isWhole;
      return isLinked && hasGap(left) ? withoutToolchain(left) : left;
    }),
  );
  return { ...raw, uncaptured: uncaptured.filter(hasGap), differences };
}

/** Whether an optimiser or a header could have made this call of something else in the source. */
function isFromCompiler(symbol: string, named: readonly string[]): boolean {
  const names = sourceNames(symbol);
  const declared = named.flatMap(sourceNames);
  return (
    names.length === 0 ||
    names.some((name) => declared.includes(name)) ||
    SUBSTITUTES.test(names.at(-1) ?? "")
  );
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
