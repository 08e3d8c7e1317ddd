import { writeFileSync } from "node:fs";
import path from "node:path";
import { finished } from "node:stream/promises";
import { printable, remoteFailure } from "../hosts/ssh/errors.js";
import type { RemoteShell } from "../hosts/ssh/shell.js";
import { shellQuote } from "../process/shell.js";
import type { Staging } from "./staging.js";
import { TarError, untar } from "./untar.js";

/** IRIX's tar loses a longer name or link target. */
export const MAX_TAR_NAME_BYTES = 99;

const DEEP_LISTING = "find . ! -type d -print";
const SHALLOW_LISTING = "find . ! -name . -prune ! -type d -print";

/** Reads a tree on another machine with what IRIX has. Names are relative to one of its folders. */
export class RemoteTree {
  constructor(
    private readonly shell: RemoteShell,
    private readonly root: string,
  ) {}

  /** All but folders. A folder that is missing has none. */
  async list(folder: string, deep: boolean, staging: Staging): Promise<string[]> {
    const { status, stdout, stderr } = await this.shell.run(
      `test -d ${this.quoted(folder)} || exit 0
       cd ${this.quoted(folder)} && ${deep ? DEEP_LISTING : SHALLOW_LISTING}`,
    );
    const names = stdout
      .toString()
      .split("\n")
      .filter((line) => line.startsWith("./"));
    if (status !== 0 && names.length === 0) {
      throw remoteFailure(`cannot list ${folder} on ${this.shell.name}`, stderr);
    }
    if (status !== 0) staging.skipped.push({ path: `part of ${folder}`, reason: brief(stderr) });
    return names;
  }

  /** Takes many files at once. Whatever tar leaves out is simply not staged. */
  async fetchMany(folder: string, names: readonly string[], staging: Staging): Promise<void> {
    const asked = new Set(names.map((name) => path.posix.normalize(name)));
    const stdout = untar(staging, (name) =>
      asked.has(path.posix.normalize(name)) ? path.posix.join(folder, name) : undefined,
    );
    const script = `cd ${this.quoted(folder)} && tar cf - ${names.map(shellQuote).join(" ")}`;
    const { stderr } = await this.shell.run(script, { stdout });
    await finished(stdout.end()).catch((error: unknown) => {
      if (!(error instanceof TarError)) throw error;
      throw remoteFailure(`tar broke off in ${folder} on ${this.shell.name}`, stderr);
    });
  }

  /** Takes one file or link, whatever the length of its name. */
  async fetchOne(folder: string, name: string, staging: Staging): Promise<void> {
    const place = path.posix.join(folder, name);
    const { status, stdout, stderr } = await this.shell.run(
      `cd ${this.quoted(folder)} || exit 1
       file=${shellQuote(name)}
       about=\`ls -ld "$file"\` || exit 1
       cat <<END
$about
END
       case $about in -*) cat "$file" ;; esac`,
    );
    const end = stdout.indexOf("\n");
    const about = stdout.subarray(0, end).toString();
    if (status !== 0) {
      staging.skipped.push({ path: place, reason: brief(stderr) });
    } else if (about.startsWith("l")) {
      staging.addLink(place, about.slice(about.lastIndexOf(" -> ") + " -> ".length));
    } else if (about.startsWith("-")) {
      const bytes = stdout.subarray(end + 1);
      const mode = /^-..[xs]/.test(about) ? 0o755 : 0o644;
      writeFileSync(staging.addFile(place, bytes.length), bytes, { mode });
    } else {
      staging.skipSpecial(place);
    }
  }

  private quoted(folder: string): string {
    return shellQuote(path.posix.join(this.root, folder));
  }
}

function brief(stderr: string): string {
  return printable(stderr).trim().split("\n").at(-1) ?? "";
}
