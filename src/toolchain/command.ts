import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { systemErrorCode } from "../errors/errors.js";
import { packageRoot } from "../locations.js";
import { shellQuote } from "../process/shell.js";
import { areaPath } from "../store/layout.js";

/** A script that runs this xtc in this XTC_HOME. A toolchain's runner finds it by its place. */
export function commandPath(): string {
  return areaPath("bin", "xtc");
}

export function writeCommand(): void {
  const file = commandPath();
  const command = [process.execPath, path.join(packageRoot, "dist/cli.js")].map(shellQuote);
  const text = `#!/bin/sh\nXTC_HOME=\${0%/bin/xtc} exec ${command.join(" ")} "$@"\n`;
  if (existsSync(file) && readFileSync(file, "utf8") === text) return;
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(`${file}.${process.pid}`, text, { mode: 0o755 });
    renameSync(`${file}.${process.pid}`, file);
  } catch (error) {
    // A finished XTC_HOME may be read-only.
    if (!["EACCES", "EROFS"].includes(systemErrorCode(error) ?? "")) throw error;
  }
}
