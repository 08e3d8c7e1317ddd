import { warn } from "../../base/events.js";

/** The JSON of `info`, `extract` and `query` has this version. */
export const BITCODE_REPORT_VERSION = 1;

/** A file, or a member of an archive. */
interface Place {
  file: string;
  member?: string;
}

export interface Module extends Place {
  source: string;
  triple: string;
  producer: string;
  bytes: number;
  functions: number;
  /** An earlier module has the same bytes, so this one is left out. */
  duplicate: boolean;
}

/** A source that was compiled under capture, but whose bitcode could not be made or be read. */
export interface LostSource extends Place {
  source: string;
  reason: string;
}

/** What the symbol table has that no module accounts for. */
export interface Uncaptured extends Place {
  /** It has no bitcode at all. */
  isWhole: boolean;
  functions: string[];
  sources: string[];
}

/** What machine code leaves to other files, and the bitcode beside it does not name. */
export interface SymbolDifference extends Place {
  symbols: string[];
}

export interface Coverage {
  modules: Module[];
  failures: LostSource[];
  uncaptured: Uncaptured[];
  differences: SymbolDifference[];
  /** Files with no symbol table, of which it cannot be known what is uncaptured. */
  stripped: string[];
}

const EXAMPLES = 4;

/** Tells the user of an answer what it does not rest on. */
export function warnOfGaps(inventory: Coverage): void {
  const gaps = [...gapsOf(inventory, EXAMPLES), ...differencesOf(inventory, EXAMPLES)];
  for (const gap of gaps.slice(0, EXAMPLES)) warn(`${gap}`);
  if (gaps.length > EXAMPLES) {
    warn(`and ${gaps.length - EXAMPLES} more, which \`xtc bitcode info\` lists`);
  }
}

export function gapsOf({ failures, uncaptured }: Coverage, limit: number): string[] {
  return [
    ...failures.map((each) =>
      [memberName(each), each.source && `no bitcode for ${each.source}`, each.reason]
        .filter(Boolean)
        .join(": "),
    ),
    ...uncaptured.map((each) =>
      each.isWhole
        ? `${memberName(each)}: no bitcode`
        : `${memberName(each)}: no bitcode for ${someOf([...each.sources, ...each.functions], limit)}`,
    ),
  ];
}

export function differencesOf({ differences }: Coverage, limit: number): string[] {
  return differences.map(
    (each) =>
      `${memberName(each)}: its machine code uses ${someOf(each.symbols, limit)}, and its bitcode does not`,
  );
}

export function someOf(names: readonly string[], limit: number): string {
  return (
    names.slice(0, limit).join(", ") +
    (names.length > limit ? ` and ${names.length - limit} more` : "")
  );
}

export function memberName({ file, member }: Place): string {
  return member === undefined ? file : `${file}(${member})`;
}
