import { writeFileSync } from "node:fs";
import path from "node:path";
import { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { bytesOf, nameOf } from "../../base/files/names.js";
import { shellQuote } from "../../base/process/shell.js";
import { withoutControls } from "../../base/text.js";
import { remoteFailure } from "../../hosts/ssh/errors.js";
import type { RemoteShell, ScriptOptions, ScriptResult } from "../../hosts/ssh/shell.js";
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

  /** Lists everything but folders. A folder that is missing has none. */
  async list(folder: string, deep: boolean, staging: Staging): Promise<string[]> {
    const { status, stdout, stderr } = await this.shell.run(
      `test -d ${this.quoted(folder)} || exit 0
       cd ${this.quoted(folder)} && ${deep ? DEEP_LISTING : SHALLOW_LISTING}`,
    );
    // Every name starts with "./", so any other line goes on with a name that has a line break.
    const names = nameOf(stdout)
      .replace(/\n$/, "")
      .split(/\n(?=\.\/)/)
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
    const { stderr } = await this.runWithNames(script, { stdout });
    await finished(stdout.end()).catch((error: unknown) => {
      if (!(error instanceof TarError)) throw error;
      throw remoteFailure(`tar broke off in ${folder} on ${this.shell.name}`, stderr);
    });
  }

  /** Takes one file or link, whatever the length of its name. */
  async fetchOne(folder: string, name: string, staging: Staging): Promise<void> {
    const place = path.posix.join(folder, name);
    const { status, stdout, stderr } = await this.runWithNames(
      `cd ${this.quoted(folder)} || exit 1
       file=${shellQuote(name)}
       about=\`ls -ld "$file"\` || exit 1
       case $about in
         -??[xs]*) echo x; cat "$file" ;;
         -*) echo -; cat "$file" ;;
         l*) echo l; ls -ld "$file" ;;
       esac`,
    );
    const [kind, bytes] = [stdout.toString("latin1", 0, 1), stdout.subarray(2)];
    if (status !== 0) {
      staging.skipped.push({ path: place, reason: brief(stderr) });
    } else if (kind === "l") {
      const [, ...target] = nameOf(bytes.subarray(0, -1)).split(`${name} -> `);
      if (target.length > 0) staging.addLink(place, target.join(`${name} -> `));
      else staging.skipped.push({ path: place, reason: "ls does not show where this link leads" });
    } else if (kind === "") {
      staging.skipSpecial(place);
    } else {
      const mode = kind === "x" ? 0o755 : 0o644;
      writeFileSync(staging.addFile(place, bytes.length), bytes, { mode });
    }
  }

  /** A script is sent as UTF-8, which a name need not be. So this one is the input of another. */
  private runWithNames(script: string, options: ScriptOptions = {}): Promise<ScriptResult> {
    const stdin = Readable.from([bytesOf(`{\n${script}\n} </dev/null\n`)]);
    return this.shell.run("/bin/sh", { ...options, stdin });
  }

  private quoted(folder: string): string {
    return shellQuote(path.posix.join(this.root, folder));
  }
}

function brief(stderr: string): string {
  return withoutControls(stderr).trim().split("\n").at(-1) ?? "";
}
