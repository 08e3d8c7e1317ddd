import { randomBytes } from "node:crypto";
import { statSync } from "node:fs";
import path from "node:path";
import { warn } from "../../base/events.js";
import { shellQuote } from "../../base/process/shell.js";
import type { Entry } from "../files/entries.js";
import { remoteFailure } from "./errors.js";
import type { RemoteShell } from "./shell.js";
import { makeFolder, sendTree } from "./upload.js";

const USUAL_FOLDERS = ["/usr/tmp", "/var/tmp", "/tmp"];

/** A library to send, by the name that the loader asks for. */
export interface SharedLibrary {
  name: string;
  source: string;
  /** Libraries of one group share a folder. */
  group: string;
}

/** A private remote folder that lasts as long as the connection. */
export interface Scratch {
  /** A path in it that is not in use. */
  fresh(kind: string): Promise<string>;
  /** Sends those of the libraries that have not been sent, and returns their folders. */
  share(libraries: readonly SharedLibrary[]): Promise<string[]>;
  remove(): Promise<void>;
}

export class RemoteScratch implements Scratch {
  private readonly name = `xtc-${randomBytes(6).toString("hex")}`;
  private readonly sent = new Map<string, string>();
  private sending: Promise<unknown> = Promise.resolve();
  private readonly libraryFolders = new Map<string, string>();
  private parent: Promise<string> | undefined;
  private count = 0;

  constructor(
    private readonly shell: RemoteShell,
    private readonly workdir: string | undefined,
  ) {}

  async fresh(kind: string): Promise<string> {
    const name = `${kind}${++this.count}`;
    return path.posix.join(await (this.parent ??= this.create()), this.name, name);
  }

  async share(libraries: readonly SharedLibrary[]): Promise<string[]> {
    const top = path.posix.join(await (this.parent ??= this.create()), this.name);
    const entries = libraries.map(({ name, source, group }): Entry & { source: string } => {
      const folder = this.libraryFolders.get(group) ?? `lib${++this.count}`;
      this.libraryFolders.set(group, folder);
      return { kind: "file", name: `${folder}/${name}`, mode: 0o755, source };
    });
    const unsent = entries.filter(({ name, source }) => this.sent.get(name) !== versionOf(source));
    if (unsent.length > 0) {
      // They are sent one at a time, since two streams could both set out to make the same folder.
      const sending = this.sending.then(() => sendTree(this.shell, top, { entries: unsent }));
      this.sending = sending;
      for (const { name, source } of unsent) this.sent.set(name, versionOf(source));
    }
    if (entries.length > 0) await this.sending;
    return [...new Set(entries.map(({ name }) => path.posix.join(top, path.posix.dirname(name))))];
  }

  async remove(): Promise<void> {
    const parent = await this.parent?.catch(() => undefined);
    if (parent === undefined) return;
    const folder = path.posix.join(parent, this.name);
    if ((await this.shell.tidy(removal(shellQuote(folder))))?.status === 0) return;
    warn(`${folder} is left behind on ${this.shell.name}`);
  }

  private async create(): Promise<string> {
    const { shell, workdir } = this;
    const enter =
      workdir === undefined
        ? `for folder in ${USUAL_FOLDERS.join(" ")}; do
             test -d $folder && test -w $folder && break
           done
           cd $folder`
        : enterFolder(workdir);
    // mkdir has no -p, so that a folder or link which someone else has put there is refused.
    const { status, stdout, stderr } = await shell.run(
      `${enter} && umask 077 && mkdir ${this.name} && pwd`,
    );
    if (status === 0) return stdout.toString().replace(/\n$/, "");
    const place = `${workdir ?? USUAL_FOLDERS.join(", ")} on ${shell.name}`;
    const hint = "Set this host's `workdir` in xtc.yaml to a folder that the account can write.";
    throw remoteFailure(`cannot make a folder in ${place}`, stderr, hint);
  }
}

/** A build may link a library again while the connection lasts. */
function versionOf(file: string): string {
  const { ino, size, mtimeMs } = statSync(file);
  return `${ino} ${size} ${mtimeMs}`;
}

/** A command that removes a folder, even one with folders that are closed to their owner. */
export function removal(folder: string, files = ""): string {
  const open = `find ${folder} -type d ! -perm -700 -exec chmod u+rwx {} \\;`;
  return `rm -rf ${folder} ${files} 2>/dev/null || { ${open}; rm -rf ${folder}; }`;
}

/** The absolute path of a folder that the user has named. It need not exist. */
export async function remoteFolder(shell: RemoteShell, folder: string): Promise<string> {
  if (folder.startsWith("/")) return path.posix.resolve(folder);
  const { status, stdout, stderr } = await shell.run('cd "$HOME" && pwd');
  if (status !== 0) throw remoteFailure(`cannot enter the home folder on ${shell.name}`, stderr);
  return path.posix.resolve(stdout.toString().replace(/\n$/, ""), belowHome(folder));
}

function belowHome(folder: string): string {
  return folder.replace(/^~(\/+|$)/, "") || ".";
}

/** An old shell knows no ~, and .cshrc may have left the home folder. */
function enterFolder(folder: string): string {
  const quoted = folder.startsWith("/")
    ? shellQuote(folder)
    : `"$HOME"/${shellQuote(belowHome(folder))}`;
  return `${makeFolder(quoted)} && cd ${quoted}`;
}
