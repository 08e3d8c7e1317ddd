import { BLOCK, decimal, numberAt, TarDamage, type PaxRecord } from "./header.js";

const MAX_PIECES = 1_000_000;

/** Yields the number of bytes that it needs next, and is given exactly those. */
export type Reading<Result> = Generator<number, Result, Buffer>;

/** Where a file's stored bytes belong. The rest of it is zeros. */
export interface SparseMap {
  size: number;
  pieces: { offset: number; length: number }[];
}

/** GNU's own format has the map in the header, and in further blocks after that. */
export function* readGnuLayout(header: Buffer, stored: number): Reading<SparseMap> {
  const numbers: number[] = [];
  for (
    let [block, start, end] = [header, 386, 482];
    ;
    [block, start, end] = [yield BLOCK, 0, 504]
  ) {
    for (let at = start; at < end && block[at + 12] !== 0; at += 24) {
      numbers.push(numberAt(block, at, 12), numberAt(block, at + 12, 12));
    }
    if (block[end] === 0 || numbers.length > 2 * MAX_PIECES) break;
  }
  return layoutOf(numbers, numberAt(header, 483, 12), stored);
}

/** Versions 0.0 and 0.1 have the map in the records, and 1.0 before the file's data. */
export function* readPaxLayout(records: readonly PaxRecord[], stored: number): Reading<SparseMap> {
  const values = new Map(records);
  const get = (key: string): string | undefined => values.get(`GNU.sparse.${key}`);
  const size = get("realsize") ?? get("size");
  if (size === undefined) return { size: stored, pieces: [{ offset: 0, length: stored }] };
  const version = `${get("major") ?? 0}.${get("minor") ?? 0}`;
  if (version === "1.0") {
    const { numbers, bytes } = yield* readMap();
    return layoutOf(numbers, decimal(size), stored - bytes);
  }
  if (!version.startsWith("0.")) throw new TarDamage(`a sparse file has the format ${version}`);
  const pairs = records.filter(([key]) => /^GNU\.sparse\.(offset|numbytes)$/.test(key));
  const numbers = get("map")?.split(",") ?? pairs.map(([, value]) => value);
  return layoutOf(numbers.map(decimal), decimal(size), stored);
}

/** The number of pieces, then each one's offset and length, a line each. */
function* readMap(): Reading<{ numbers: number[]; bytes: number }> {
  const lines: string[] = [];
  for (let [rest, bytes] = ["", BLOCK]; rest.length < BLOCK; bytes += BLOCK) {
    lines.push(...(rest + (yield BLOCK).toString("latin1")).split("\n"));
    rest = lines.pop() ?? "";
    const count = decimal(lines[0] ?? "");
    if (count > MAX_PIECES) break;
    if (lines.length > 2 * count) {
      return { numbers: lines.slice(1, 1 + 2 * count).map(decimal), bytes };
    }
  }
  throw new TarDamage("a sparse file has a wrong map");
}

function layoutOf(numbers: readonly number[], size: number, stored: number): SparseMap {
  const pieces: SparseMap["pieces"] = [];
  let [end, total] = [0, 0];
  for (let at = 0; at < numbers.length; at += 2) {
    const [offset = 0, length = Infinity] = numbers.slice(at, at + 2);
    if (offset < end) throw new TarDamage("a sparse file has a wrong map");
    pieces.push({ offset, length });
    [end, total] = [offset + length, total + length];
  }
  if (end > size || total !== stored) throw new TarDamage("a sparse file has a wrong map");
  return { size, pieces };
}
