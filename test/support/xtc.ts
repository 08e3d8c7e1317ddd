import path from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";

export const repository = path.resolve(fileURLToPath(import.meta.url), "../../..");

export const cli = path.join(repository, "dist/cli.js");

/** Runs the compiled command line. A failure is a result, not an exception. */
export function xtc(args, options = {}) {
  return execa(process.execPath, [cli, ...args], {
    reject: false,
    ...options,
  });
}
