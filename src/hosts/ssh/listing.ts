import { randomBytes } from "node:crypto";
import { nameOf, withBytesShown } from "../../base/files/names.js";
import { shellQuote } from "../../base/process/shell.js";
import { commandsFor } from "./batches.js";
import { remoteFailure } from "./errors.js";
import type { RemoteShell } from "./shell.js";
import type { Sums } from "./upload.js";

/** No path has a part "." of its own, so this starts a name even where names hold line breaks. */
const LEAD = "././";
const KINDS = { folder: "d", file: "f", link: "l" } as const;
const MODE_BITS = [0o400, 0o200, 0o100, 0o40, 0o20, 0o10, 0o4, 0o2, 0o1];

export interface Listed {
  kind: keyof typeof KINDS;
  mode: number;
  isNewer: boolean;
  /** Its checksum and size, if they were asked for. */
  sum?: string | undefined;
}

export interface ListingRequest {
  /** The remote folder, and the one within it to list. */
  folder: string;
  top: string;
  /** A file within `folder`, with whose time the others' are compared. */
  stamp: string;
  /** The files to take checksums of, if they are still there. */
  summed: readonly string[];
}

/** Lists a remote tree with a fixed number of `find`s, whose output is the same everywhere. */
export async function listTree(
  shell: RemoteShell,
  { folder, top, stamp, summed }: ListingRequest,
): Promise<Map<string, Listed>> {
  const divider = `xtc${randomBytes(8).toString("hex")}`;
  const tests = [
    ...Object.values(KINDS).map((letter) => `-type ${letter}`),
    `-type f -newer ${stamp}`,
    ...MODE_BITS.map((bit) => `-perm -${bit.toString(8)}`),
  ];
  const { status, stdout, stderr } = await shell.run(
    [
      `cd ${shellQuote(folder)} || exit 1`,
      `find ${top} -type d ! -perm -500 -exec chmod u+rx {} \\; 2>/dev/null`,
      ...tests.map((test) => `find ${LEAD}${top} ${test} -print || exit 1; echo ${divider}`),
      ...commandsFor(summed.map(wordFor), (list) => `cksum ${list} 2>/dev/null`),
      "exit 0",
    ].join("\n"),
  );
  if (status !== 0) {
    throw remoteFailure(`cannot list ${withBytesShown(folder)} on ${shell.name}`, stderr);
  }
  const sections = stdout.toString("latin1").split(`${divider}\n`);
  const next = (): string[] =>
    `\n${sections.shift()}`.slice(0, -1).split(`\n${LEAD}`).slice(1).map(decode);
  const listing = new Map<string, Listed>();
  const mark = (names: Iterable<string>, change: (each: Listed, name: string) => void): void => {
    for (const name of names) {
      const listed = listing.get(name);
      if (listed) change(listed, name);
    }
  };
  for (const kind of Object.keys(KINDS) as Listed["kind"][]) {
    for (const name of next()) listing.set(name, { kind, mode: 0, isNewer: false });
  }
  mark(next(), (each) => (each.isNewer = true));
  for (const bit of MODE_BITS) mark(next(), (each) => (each.mode |= bit));
  const sums = parseSums(sections.shift() ?? "");
  mark(sums.keys(), (each, name) => (each.sum = sums.get(name)));
  return listing;
}

export function wordFor(name: string): string {
  return shellQuote(LEAD + name);
}

/** A name that cksum does not print as it is has no sum here, and so counts as changed. */
function parseSums(text: string): Sums {
  const lines = text.matchAll(/(\d+)\s+(\d+)\s+\.\/\.\/(.*?)\n(?=\d+\s+\d+\s+\.\/\.\/|$)/gs);
  return new Map([...lines].map(([, crc, size, name = ""]) => [decode(name), `${crc} ${size}`]));
}

function decode(latin1: string): string {
  return nameOf(Buffer.from(latin1, "latin1"));
}
