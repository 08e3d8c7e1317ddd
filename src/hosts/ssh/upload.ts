import { randomBytes } from "node:crypto";
import path from "node:path";
import { Readable } from "node:stream";
import { bytesOf, withBytesShown } from "../../base/files/names.js";
import { shellQuote } from "../../base/process/shell.js";
import { OWNER, type Tree } from "../files/entries.js";
import { OBSTACLE_HINT } from "../files/lay.js";
import { TarWriter } from "./archive.js";
import { remoteFailure } from "./errors.js";
import { DAMAGED, installScript, OBSTACLE, stage } from "./install-script.js";
import type { RemoteShell } from "./shell.js";

/** Maps each file's name to its checksum and size. */
export type Sums = Map<string, string>;

export interface Upload {
  bytes: Buffer;
  /** An absolute path. Its folder is made if need be. */
  to: string;
  executable: boolean;
}

/**
 * Fills a remote folder through one command. The files travel as a tar stream into a private
 * folder, and none gets its name until the checksums and sizes of all are right.
 */
export async function sendTree(
  shell: RemoteShell,
  folder: string,
  tree: Tree,
  signal?: AbortSignal,
): Promise<Sums> {
  const staging = `.xtc-${randomBytes(6).toString("hex")}`;
  const top = shellQuote(folder);
  const makeTop =
    tree.mode === undefined
      ? makeFolder(top)
      : `${makeFolder(shellQuote(path.posix.dirname(folder)))} &&
         { test -d ${top} || mkdir -m ${(tree.mode | OWNER).toString(8)} ${top}; }`;
  // An old tar takes a short read from a pipe for the end, so it is given a file. Without the o,
  // a System V tar gives the files away to the owner that the archive names.
  const script = `
    ${makeTop} && cd ${top} && umask 077 && mkdir ${staging} || exit 1
    staging=${shellQuote(path.posix.join(folder, staging))}
    trap 'cd /; rm -rf "$staging"' 0
    trap 'exit 1' 1 13 15
    cd "$staging" && cat >archive && tar xof archive && rm -f archive || exit 1
    expected=\`cat sum\` || exit 1
    set x \`cksum <install\`
    test "$2 $3" = "$expected" || ${DAMAGED}
    /bin/sh ./install
    exit $?`;
  const sums: Sums = new Map();
  const stdin = Readable.from(archiveOf(staging, tree, sums), { objectMode: false });
  const { status, stderr } = await shell
    .run(script, { stdin, signal })
    .finally(() => stdin.on("error", () => undefined).destroy());
  if (status === 0) return sums;
  const what = `cannot send files to ${withBytesShown(folder)} on ${shell.name}`;
  throw remoteFailure(what, stderr, status === OBSTACLE ? OBSTACLE_HINT : undefined);
}

/** Sends one file. */
export async function upload(shell: RemoteShell, { bytes, to, executable }: Upload): Promise<void> {
  const { dir, base: name } = path.posix.parse(to);
  const mode = executable ? 0o755 : 0o644;
  await sendTree(shell, dir, { entries: [{ kind: "file", name, mode, source: bytes }] });
}

/** A command that makes a folder. The last test is for two scripts that make it at once. */
export function makeFolder(quoted: string): string {
  return `{ test -d ${quoted} || mkdir -p ${quoted} || test -d ${quoted}; }`;
}

/** The script comes last, since it holds the checksums of what has been read. */
async function* archiveOf(staging: string, { entries }: Tree, sums: Sums): AsyncGenerator<Buffer> {
  const archive = new TarWriter();
  for (const entry of stage(entries).flat()) {
    if (entry.kind !== "file") continue;
    sums.set(entry.name, yield* archive.member(entry.staged, entry.source, entry.time));
  }
  const sum = yield* archive.member("install", bytesOf(installScript(staging, entries, sums)));
  yield* archive.member("sum", Buffer.from(`${sum}\n`));
  yield archive.end();
}
