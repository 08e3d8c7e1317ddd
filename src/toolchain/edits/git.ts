import { cpSync, rmSync } from "node:fs";
import path from "node:path";
import { WorkError } from "../../base/errors.js";
import { runToEndNow } from "../../base/process/child.js";
import { scrubbedEnvironment } from "../../base/process/environment.js";

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

/** The options with which a diff is the same whatever the repository's settings. */
export const PLAIN_DIFF = ["--binary", "--no-renames", "--no-color", "--no-ext-diff", "--abbrev=7"];

/** git in one work tree, with none of the user's settings. Text has one character for each byte. */
export class Git {
  constructor(
    readonly folder: string,
    private readonly variables: NodeJS.ProcessEnv = {},
  ) {}

  run(args: readonly string[], input = ""): string {
    const { ok, output, messages } = this.attempt(args, input);
    if (ok) return output;
    throw new WorkError(
      "command-failed",
      `git ${args[0]} failed in ${this.folder}:\n${messages.trimEnd()}`,
    );
  }

  attempt(args: readonly string[], input = ""): { ok: boolean; output: string; messages: string } {
    const { status, stdout, stderr, error } = runToEndNow("git", args, {
      cwd: this.folder,
      input: Buffer.from(input, "latin1"),
      maxBuffer: MAX_OUTPUT_BYTES,
      env: {
        ...scrubbedEnvironment(),
        GIT_CEILING_DIRECTORIES: path.dirname(this.folder),
        GIT_CONFIG_GLOBAL: "/dev/null",
        GIT_CONFIG_NOSYSTEM: "1",
        GIT_AUTHOR_NAME: "xtc",
        GIT_AUTHOR_EMAIL: "xtc@invalid",
        GIT_COMMITTER_NAME: "xtc",
        GIT_COMMITTER_EMAIL: "xtc@invalid",
        ...this.variables,
      },
    });
    if (error && status === null) {
      throw new WorkError(
        "command-failed",
        `git ${args[0]} failed in ${this.folder}: ${error.message}`,
      );
    }
    return { ok: status === 0, output: stdout.toString("latin1"), messages: stderr.toString() };
  }

  /** The object that a name stands for. */
  resolve(name: string): string {
    return this.run(["rev-parse", "--verify", name]).trim();
  }

  /** A file of git's own. */
  file(name: string): string {
    return path.join(this.folder, ".git", name);
  }

  /** The tree object of the files as they are now, committed or not. */
  snapshot(): string {
    return this.withOwnIndex((git) => {
      git.run(["add", "--all"]);
      return git.run(["write-tree"]).trim();
    });
  }

  /** The tree object that patches give on `base`, if they apply. */
  applied(base: string, patches: readonly string[]): string | undefined {
    return this.withOwnIndex((git) => {
      git.run(["read-tree", base]);
      const apply = ["apply", "--cached", "--whitespace=nowarn"];
      const ok = patches.every((patch) => git.attempt(apply, patch).ok);
      return ok ? git.run(["write-tree"]).trim() : undefined;
    });
  }

  /** Leaves alone what the user has staged. */
  private withOwnIndex<T>(use: (git: Git) => T): T {
    const index = this.file(`xtc-index-${process.pid}`);
    // git reads a file again only if it is no older than the index.
    cpSync(this.file("index"), index, { preserveTimestamps: true });
    try {
      return use(new Git(this.folder, { GIT_INDEX_FILE: index }));
    } finally {
      rmSync(index, { force: true });
    }
  }
}
