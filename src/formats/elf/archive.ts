import { ElfError } from "./bytes.js";
import { limits } from "./limits.js";

const MAGIC = "!<arch>\n";
const HEADER_SIZE = 60;

export interface Member {
  name: string;
  bytes: Buffer;
}

export function hasArchiveMagic(bytes: Buffer): boolean {
  return bytes.toString("latin1", 0, MAGIC.length) === MAGIC;
}

/** The members of a static library in the System V format, with its index among them. */
export function* readArchive(file: string, bytes: Buffer): Generator<Member> {
  let longNames: Buffer = Buffer.alloc(0);
  for (let at = MAGIC.length; at < bytes.length;) {
    const header = bytes.toString("latin1", at, at + HEADER_SIZE);
    const [, name = "", size] = /^(.{16}).{32}(\d+) *`\n$/s.exec(header) ?? [];
    const end = at + HEADER_SIZE + Number(size);
    if (!(end <= bytes.length)) {
      throw new ElfError(file, `truncated or damaged: no whole member starts at byte ${at}`);
    }
    const contents = bytes.subarray(at + HEADER_SIZE, end);
    if (name.startsWith("// ")) longNames = contents;
    else yield { name: memberName(name, longNames), bytes: contents };
    at = end + (end % 2);
  }
}

function memberName(field: string, longNames: Buffer): string {
  const start = Number(/^\/(\d+)/.exec(field)?.[1]);
  const text = start >= 0 ? longNames.toString("utf8", start, start + limits.pathBytes) : field;
  return (text.split("\n", 1)[0] ?? "").trimEnd().replace(/\/$/, "");
}
