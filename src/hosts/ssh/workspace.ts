import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { shellQuote } from "../../process/shell.js";
import { remoteFailure } from "./errors.js";
import type { RemoteShell } from "./shell.js";
import { makeFolder, upload } from "./upload.js";

const USUAL_FOLDERS = ["/usr/tmp", "/var/tmp", "/tmp"];

/** A private remote folder that lasts as long as the connection. */
export class Workspace {
  private readonly name = `xtc-${randomBytes(6).toString("hex")}`;
  private readonly sent = new Map<string, Promise<void>>();
  private readonly libraryFolders = new Map<string, string>();
  private parent: Promise<string> | undefined;
  private count = 0;

  constructor(
    private readonly shell: RemoteShell,
    private readonly workdir: string | undefined,
  ) {}

  /** A path in it that is not in use. */
  async fresh(kind: string): Promise<string> {
    const name = `${kind}${++this.count}`;
    return path.posix.join(await (this.parent ??= this.create()), this.name, name);
  }

  /** Sends a toolchain's library unless it has been sent, and returns its remote folder. */
  async share(file: string, name: string): Promise<string> {
    const source = path.dirname(file);
    const unused = await this.fresh("lib");
    const folder = this.libraryFolders.get(source) ?? unused;
    this.libraryFolders.set(source, folder);
    const to = path.posix.join(folder, name);
    const sending =
      this.sent.get(to) ??
      readFile(file).then((bytes) => upload(this.shell, { bytes, to, executable: true }));
    this.sent.set(to, sending);
    await sending;
    return folder;
  }

  async remove(): Promise<void> {
    const parent = await this.parent?.catch(() => undefined);
    if (parent === undefined) return;
    const folder = path.posix.join(parent, this.name);
    if ((await this.shell.tidy(`rm -rf ${shellQuote(folder)}`))?.status === 0) return;
    console.error(`xtc: ${folder} is left behind on ${this.shell.name}`);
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
    // Not with -p, so that a folder or link which someone else has put there is refused.
    const { status, stdout, stderr } = await shell.run(
      `${enter} && umask 077 && mkdir ${this.name} && pwd`,
    );
    if (status === 0) return stdout.toString().replace(/\n$/, "");
    const place = `${workdir ?? USUAL_FOLDERS.join(", ")} on ${shell.name}`;
    const hint = "Set this host's `workdir` in xtc.yaml to a folder that the account can write.";
    throw remoteFailure(`cannot make a folder in ${place}`, stderr, hint);
  }
}

/** Makes a folder that the user has named, and returns its absolute path. */
export async function remoteFolder(shell: RemoteShell, folder: string): Promise<string> {
  const { status, stdout, stderr } = await shell.run(`${enterFolder(folder)} && pwd`);
  if (status !== 0) throw remoteFailure(`cannot make ${folder} on ${shell.name}`, stderr);
  return folder.startsWith("/") ? path.posix.resolve(folder) : stdout.toString().replace(/\n$/, "");
}

/** An old shell knows no ~, and .cshrc may have left the home folder. */
function enterFolder(folder: string): string {
  const quoted = folder.startsWith("/")
    ? shellQuote(folder)
    : `"$HOME"/${shellQuote(folder.replace(/^~(\/|$)/, "") || ".")}`;
  return `${makeFolder(quoted)} && cd ${quoted}`;
}
