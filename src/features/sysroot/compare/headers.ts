import { execa } from "execa";
import { WorkError } from "../../../base/errors.js";
import { scrubbedEnvironment } from "../../../base/process/environment.js";

/** Compiles C text against one set of headers, for one ABI. */
export class Headers {
  constructor(
    private readonly compiler: string,
    private readonly flags: readonly string[],
    private readonly signal: AbortSignal,
  ) {}

  async attempt(lines: readonly string[], flags: readonly string[]): Promise<Compiled> {
    const quiet = ["-w", "-ferror-limit=0", "-fno-caret-diagnostics"];
    const { failed, stdout, stderr } = await execa(
      this.compiler,
      [...this.flags, ...quiet, ...flags, "-xc", "-"],
      {
        input: lines.join("\n"),
        env: scrubbedEnvironment(),
        extendEnv: false,
        cancelSignal: this.signal,
        reject: false,
      },
    );
    this.signal.throwIfAborted();
    return { failed, stdout, stderr };
  }

  async output(lines: readonly string[], flags: readonly string[]): Promise<string> {
    const { failed, stdout, stderr } = await this.attempt(lines, flags);
    if (failed) throw new WorkError("command-failed", `${this.compiler} failed:\n${stderr}`);
    return stdout;
  }

  /** Returns as many of the headers as compile together. */
  async usable(names: readonly string[]): Promise<string[]> {
    if (await this.accepts(names)) return [...names];
    const kept: string[] = [];
    for (const name of names) if (await this.accepts([...kept, name])) kept.push(name);
    return kept;
  }

  private async accepts(names: readonly string[]): Promise<boolean> {
    return !(await this.attempt(includes(names), ["-fsyntax-only"])).failed;
  }
}

export interface Compiled {
  failed: boolean;
  stdout: string;
  stderr: string;
}

export function includes(names: readonly string[]): string[] {
  return names.map((name) => `#include <${name}>`);
}
