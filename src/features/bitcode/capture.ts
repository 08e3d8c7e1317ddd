import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { WorkError } from "../../base/errors.js";
import { warn } from "../../base/events.js";
import { withTemporaryFolder } from "../../base/files/temporary.js";
import { runInForeground } from "../../base/process/foreground.js";
import { findTool } from "./tools.js";

export interface CaptureOptions {
  lineTables: boolean;
  addFlag?: string[];
  dropFlag?: string[];
}

/** Runs a build under bitcode/trace, whose Settings.h has the files' form. Returns its status. */
export async function capture(
  command: readonly string[],
  { lineTables, addFlag = [], dropFlag = [] }: CaptureOptions,
  signal: AbortSignal,
): Promise<number> {
  if (process.platform !== "linux" || process.arch !== "x64") {
    throw untraceable("xtc traces only on Linux for x86-64");
  }
  const { program, llvm } = await findTool("trace", signal);
  const settings = [
    ["clang", path.join(llvm, "bin/clang")],
    ["lineTables", String(lineTables)],
    ...addFlag.map((flag) => ["add", flag]),
    ...dropFlag.map((pattern) => ["drop", pattern]),
  ];
  return withTemporaryFolder(async (folder) => {
    const read = (name: string): string | undefined => {
      const file = path.join(folder, name);
      return existsSync(file) ? readFileSync(file, "utf8") : undefined;
    };
    writeFileSync(path.join(folder, "settings"), `${settings.flat().join("\0")}\0`);
    const status = await runInForeground([program, "build", folder, ...command], {}, signal);
    const obstacle = read("obstacle");
    if (obstacle !== undefined) throw untraceable(`ptrace: ${obstacle}`);
    report(read("report") ?? "");
    return status;
  });
}

function report(text: string): void {
  const pairs = [...text.matchAll(/([^\0]*)\0([^\0]*)\0/g)];
  const lines = new Set(
    pairs.map(([, subject, reason]) => `no bitcode from ${subject}: ${reason}`),
  );
  for (const line of lines) warn(`${line}`);
}

function untraceable(cause: string): WorkError {
  return new WorkError("cannot-trace", `the build cannot be watched here (${cause})`, {
    hint: 'An xtc compiler needs no watching: eval "$(xtc env RECIPE --bitcode)", then build.',
  });
}
