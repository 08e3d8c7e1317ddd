// node-tar reads every name as UTF-8, and knows none of GNU tar's sparse files.
import {
  BLOCK,
  decimal,
  readPaxRecords,
  readTarHeader,
  TarDamage,
  textAt,
  type PaxRecord,
  type TarHeader,
} from "./header.js";
import { readGnuLayout, readPaxLayout, type Reading, type SparseMap } from "./sparse.js";

const MAX_READ_BYTES = 2048 * BLOCK;
const MAX_EXTENSION_BYTES = 16 * 1024 * 1024;
const ZEROS = Buffer.alloc(BLOCK);

/** Names are those of `nameOf`. */
export interface TarEntry extends Pick<TarHeader, "name" | "mode" | "target"> {
  kind: "file" | "folder" | "link" | "hard link" | "other";
  /** The size includes the holes of a sparse file. */
  size: number;
}

export type WriteAt = (offset: number, bytes: Buffer) => void;

/** Takes an entry, and says where its bytes are to go, if anywhere. */
export type Visit = (entry: TarEntry) => WriteAt | undefined;

const KINDS: Record<string, TarEntry["kind"]> = {
  0: "file",
  7: "file",
  S: "file",
  1: "hard link",
  2: "link",
  5: "folder",
  D: "folder",
};

/** Reads v7, ustar, GNU and pax archives, up to the blocks that end one. */
export function* readTar(visit: Visit): Reading<void> {
  let records: PaxRecord[] = [];
  for (let block = yield BLOCK; !block.equals(ZEROS); block = yield BLOCK) {
    const header = readTarHeader(block);
    if (header.type === "M") throw new TarDamage("it is a later volume of several");
    if ("xXgLKV".includes(header.type)) {
      records = records.concat(yield* readExtension(header));
    } else {
      yield* readEntry(header, block, records, visit);
      records = [];
    }
  }
  if (!(yield BLOCK).equals(ZEROS)) throw new TarDamage("a header is all zeros");
}

/** What a header says of the next entry. Global ones and labels have only comments and times. */
function* readExtension({ type, size }: TarHeader): Reading<PaxRecord[]> {
  if (size > MAX_EXTENSION_BYTES) throw new TarDamage("an extended header is too long");
  const bytes = (yield size + paddingOf(size)).subarray(0, size);
  if (type === "L") return [["path", textAt(bytes, 0, size)]];
  if (type === "K") return [["linkpath", textAt(bytes, 0, size)]];
  return "xX".includes(type) ? readPaxRecords(bytes) : [];
}

function* readEntry(
  header: TarHeader,
  block: Buffer,
  records: readonly PaxRecord[],
  visit: Visit,
): Reading<void> {
  const { type, mode } = header;
  const values = new Map(records);
  const name = values.get("GNU.sparse.name") || values.get("path") || header.name;
  const target = values.get("linkpath") || header.target;
  const size = values.get("size");
  // Links, devices and folders have no data, though old programs give them a size.
  const stored = "123456".includes(type) ? 0 : size ? decimal(size) : header.size;
  const layout = yield* type === "S"
    ? readGnuLayout(block, stored)
    : readPaxLayout(records, stored);
  const kind = type === "0" && name.endsWith("/") ? "folder" : (KINDS[type] ?? "other");
  yield* readData(layout, visit({ name, kind, mode, target, size: layout.size }));
  yield paddingOf(stored);
}

function* readData({ pieces }: SparseMap, write: WriteAt | undefined): Reading<void> {
  for (const { offset, length } of pieces) {
    for (let done = 0; done < length; done += MAX_READ_BYTES) {
      const bytes = yield Math.min(MAX_READ_BYTES, length - done);
      write?.(offset + done, bytes);
    }
  }
}

function paddingOf(size: number): number {
  return (BLOCK - (size % BLOCK)) % BLOCK;
}
