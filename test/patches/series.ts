import { mkdirSync, readdirSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { repository } from "../support/xtc.js";

export const release = "llvm-19.1.7";

/** Applies a component's patches in `folder`, and returns the paths that they touch. */
export async function applySeries(component, folder, options = []) {
  const series = path.join(repository, "patches", release, component);
  const patches = readdirSync(series)
    .filter((file) => file.endsWith(".patch"))
    .sort()
    .map((file) => path.join(series, file));
  mkdirSync(folder, { recursive: true });
  const { stdout } = await execa("git", ["apply", "--apply", "--numstat", ...options, ...patches], {
    cwd: folder,
    env: { GIT_CEILING_DIRECTORIES: path.dirname(folder) },
    lines: true,
  });
  return stdout.map((line) => line.split("\t")[2]);
}
