import { formatBytes, formatTable } from "../commands/output.js";

/** Of the JSON of `info`, `extract` and `query`. */
export const REPORT_VERSION = 1;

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
export interface Failure extends Place {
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

export interface Inventory {
  modules: Module[];
  failures: Failure[];
  uncaptured: Uncaptured[];
  /** Files with no symbol table, of which it cannot be known what is uncaptured. */
  stripped: string[];
}

const EXAMPLES = 4;

/** Tells the user of an answer what it does not rest on. */
export function warnOfGaps(inventory: Inventory): void {
  const gaps = gapsOf(inventory, EXAMPLES);
  for (const gap of gaps.slice(0, EXAMPLES)) console.error(`xtc: ${gap}`);
  if (gaps.length > EXAMPLES) {
    console.error(`xtc: and ${gaps.length - EXAMPLES} more, which \`xtc bitcode info\` lists`);
  }
}

export function formatInventory(inventory: Inventory): string {
  const { modules, stripped } = inventory;
  const rows = modules.map((each) => [
    each.source,
    each.triple,
    String(each.functions),
    formatBytes(each.bytes),
    placeOf(each) + (each.duplicate ? ", a duplicate" : ""),
  ]);
  const count = modules.filter(({ duplicate }) => !duplicate).length;
  const gaps = gapsOf(inventory, Infinity);
  const doubts = stripped.map((file) => `${file}: it is stripped, so other code may have none`);
  const isWhole = gaps.length + doubts.length === 0;
  return [
    ...(rows.length > 0
      ? [formatTable([["SOURCE", "TARGET", "FUNCTIONS", "SIZE", "IN"], ...rows])]
      : []),
    `${count} ${count === 1 ? "module" : "modules"}${isWhole ? "; nothing is missing" : ""}.`,
    ...gaps,
    ...doubts,
  ].join("\n");
}

function gapsOf({ failures, uncaptured }: Inventory, limit: number): string[] {
  const list = (names: string[]): string =>
    names.slice(0, limit).join(", ") +
    (names.length > limit ? ` and ${names.length - limit} more` : "");
  return [
    ...failures.map((each) =>
      [placeOf(each), each.source && `no bitcode for ${each.source}`, each.reason]
        .filter(Boolean)
        .join(": "),
    ),
    ...uncaptured.map((each) =>
      each.isWhole
        ? `${placeOf(each)}: no bitcode`
        : `${placeOf(each)}: no bitcode for ${list([...each.sources, ...each.functions])}`,
    ),
  ];
}

function placeOf({ file, member }: Place): string {
  return member === undefined ? file : `${file}(${member})`;
}
