import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import envPaths, { type Paths } from "env-paths";

// Node resolves this name through package.json, wherever the bundler has put this code.
const packageFile = createRequire(import.meta.url).resolve("#package");

/**
 * The installed package, which holds recipes, patches and target sources. xtc never writes to it.
 */
export const packageRoot: string = path.dirname(packageFile);

/** The script that Node runs as xtc. */
export const commandFile: string = path.join(packageRoot, "dist/cli.js");

export const CONFIG_FILE = "xtc.yaml";

export function aboutPackage(): Record<"version" | "description" | "license", string> {
  const text = readFileSync(packageFile, "utf8");
  return JSON.parse(text) as ReturnType<typeof aboutPackage>;
}

/** Where xtc builds, and keeps what it has built. */
export function xtcHome(): string {
  return path.resolve(process.env.XTC_HOME || platformFolders().cache);
}

export function userConfigFolder(): string {
  return platformFolders().config;
}

export function platformFolders(): Paths {
  return envPaths("xtc", { suffix: "" });
}
