// Makes a fresh checkout, or an unpacked package, ready to run. It may import only Node's modules.
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import path from "node:path";

export const root = path.resolve(import.meta.dirname, "..");

/** Runs a command in the package's folder, and ends this process if it fails. */
export function run(file, ...args) {
  const { status, error } = spawnSync(file, args, { cwd: root, stdio: "inherit" });
  if (error) console.error(`cannot start ${file}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

function changedAt(file) {
  return statSync(path.join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

function isInstalled(name) {
  try {
    return Boolean(import.meta.resolve(name));
  } catch {
    return false;
  }
}

const quiet = ["--no-audit", "--no-fund", "--ignore-scripts"];
if (existsSync(path.join(root, "src"))) {
  const isStale = changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json");
  if (isStale || !isInstalled("typescript")) run("npm", "ci", "--include=dev", ...quiet);
  run("npm", "run", "--silent", "build");
} else if (!isInstalled("commander")) {
  run("npm", "install", "--omit=dev", ...quiet);
}
