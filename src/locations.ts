import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import envPaths, { type Paths } from "env-paths";

/** The installed package, which holds recipes, patches and target sources. Never written to. */
export const packageRoot: string = path.resolve(fileURLToPath(import.meta.url), "../..");

export const CONFIG_FILE = "xtc.yaml";

export function aboutPackage(): Record<"version" | "description" | "license", string> {
  const text = readFileSync(path.join(packageRoot, "package.json"), "utf8");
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
