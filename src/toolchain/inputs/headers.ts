import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { nameOf } from "../../base/files/names.js";
import { withTemporaryFolder } from "../../base/files/temporary.js";

export interface Scan {
  compiler: string;
  flags: readonly string[];
  source: string;
  cwd: string;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
}

/** The files that compiling a source reads. Its errors are left for the real compile to report. */
export function includedFiles(scan: Scan): Promise<string[]> {
  const { compiler, flags, source, cwd, env, signal } = scan;
  return withTemporaryFolder(async (folder) => {
    const rule = path.join(folder, "rule");
    const listing = ["-w", "-M", "-MG", "-MD", "-MF", rule, "-o", path.join(folder, "text")];
    const options = { cwd, env, extendEnv: false, cancelSignal: signal, reject: false };
    await execa(compiler, [...flags, ...listing, source], { ...options, stdio: "ignore" });
    signal.throwIfAborted();
    const names = existsSync(rule) ? namesInRule(nameOf(readFileSync(rule))) : [];
    return names.map((name) => (path.isAbsolute(name) ? name : `${cwd}/${name}`));
  });
}

/** Undoes the quoting of a makefile. */
function namesInRule(text: string): string[] {
  const words = text.replaceAll("\\\n", " ").match(/(?:\\[ #]|[^ \n])+/g) ?? [];
  return words.map((word) => word.replace(/\\([ #])|\$(\$)/g, "$1$2"));
}
