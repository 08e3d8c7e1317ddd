import { randomBytes } from "node:crypto";
import path from "node:path";
import { Readable } from "node:stream";
import { shellQuote } from "../../process/shell.js";
import { cksum } from "./cksum.js";
import { remoteFailure } from "./errors.js";
import type { RemoteShell } from "./shell.js";

export interface Upload {
  bytes: Buffer;
  /** An absolute path. Its folder is made if need be. */
  to: string;
  executable: boolean;
}

/** Sends a file with `cat`. It gets its name only once its checksum and size are right. */
export async function upload(
  shell: RemoteShell,
  { bytes, to, executable }: Upload,
  signal?: AbortSignal,
): Promise<void> {
  const folder = path.posix.dirname(to);
  const partial = path.posix.join(folder, `.xtc-${randomBytes(6).toString("hex")}`);
  const target = shellQuote(to);
  // By rename, because a running program cannot be overwritten.
  const script = `
    partial=${shellQuote(partial)}
    trap 'rm -f "$partial"' 0
    trap 'exit 1' 1 13 15
    ${makeFolder(shellQuote(folder))} || exit 1
    test -d ${target} && { echo "it is a folder" >&2; exit 1; }
    cat >"$partial" || exit 1
    sum=\`cksum <"$partial"\` || exit 1
    set x $sum
    test "$2 $3" = "${cksum(bytes)} ${bytes.length}" || {
      echo "it arrived damaged, as $3 of ${bytes.length} bytes with checksum $2" >&2; exit 1; }
    chmod ${executable ? 755 : 644} "$partial" && mv -f "$partial" ${target} || exit 1
    exit 0`;
  const { status, stderr } = await shell.run(script, { stdin: Readable.from([bytes]), signal });
  if (status !== 0) throw remoteFailure(`cannot send ${to} to ${shell.name}`, stderr);
}

/** Makes a symbolic link, in place of any file or link of that name. */
export async function makeLink(shell: RemoteShell, target: string, to: string): Promise<void> {
  const link = shellQuote(to);
  const quoted = shellQuote(target.startsWith("-") ? `./${target}` : target);
  const { status, stderr } = await shell.run(
    `${makeFolder(shellQuote(path.posix.dirname(to)))} && rm -f ${link} && ln -s ${quoted} ${link}`,
  );
  if (status !== 0) throw remoteFailure(`cannot make the link ${to} on ${shell.name}`, stderr);
}

/** A command that makes a folder. The last test is for two scripts that make it at once. */
export function makeFolder(quoted: string): string {
  return `{ test -d ${quoted} || mkdir -p ${quoted} || test -d ${quoted}; }`;
}
