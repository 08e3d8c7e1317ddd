import { isUtf8 } from "node:buffer";
import { readdirSync, readlinkSync, type Dirent } from "node:fs";

// A file's name is bytes, and Node turns each byte that is not UTF-8 into U+FFFD. To lose nothing,
// xtc holds such a byte as the lone surrogate U+DC00 + byte, which no valid name can contain.
const ESCAPE_BASE = 0xdc00;
const ESCAPED = /([\udc80-\udcff])/u;

export interface FolderItem {
  name: string;
  kind: Pick<Dirent, "isDirectory" | "isFile" | "isSymbolicLink">;
}

/** A name as text, from which `bytesOf` gives back the same bytes. */
export function nameOf(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  let name = "";
  for (let at = 0; at < bytes.length;) {
    const length = [1, 2, 3, 4].find((count) => isUtf8(bytes.subarray(at, at + count)));
    name +=
      length === undefined
        ? String.fromCharCode(ESCAPE_BASE + bytes.readUInt8(at))
        : bytes.toString("utf8", at, at + length);
    at += length ?? 1;
  }
  return name;
}

export function bytesOf(name: string): Buffer {
  const pieces = name.split(ESCAPED);
  return Buffer.concat(
    pieces.map((piece, index) =>
      index % 2 === 0 ? Buffer.from(piece) : Buffer.of(piece.charCodeAt(0) - ESCAPE_BASE),
    ),
  );
}

/** What to give `node:fs` for a path that may hold a name from `nameOf`. */
export function onDisk(place: string): string | Buffer {
  return ESCAPED.test(place) ? bytesOf(place) : place;
}

/** A name for a message, with each byte that is not UTF-8 written as \xNN. */
export function withBytesShown(name: string): string {
  return name.replace(new RegExp(ESCAPED, "gu"), (byte) => `\\x${bytesOf(byte).toString("hex")}`);
}

/** What a folder holds, sorted by name. */
export function listFolder(folder: string): FolderItem[] {
  return readdirSync(bytesOf(folder), { withFileTypes: true, encoding: "buffer" })
    .map((entry) => ({ name: nameOf(entry.name), kind: entry }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

export function linkTarget(link: string): string {
  return nameOf(readlinkSync(onDisk(link), "buffer"));
}
