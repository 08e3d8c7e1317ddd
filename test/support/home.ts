import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { onTestFinished } from "vitest";

/** An XTC_HOME that knows no toolchain, but whose store has all that the tests' own has. */
export function homeWithStore() {
  const shared = process.env.XTC_HOME;
  // Beside the other, because a build makes hard links.
  const home = mkdtempSync(`${shared}.`);
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  mkdirSync(path.join(home, "store"));
  for (const entry of readdirSync(path.join(shared, "store"))) {
    symlinkSync(path.join(shared, "store", entry), path.join(home, "store", entry));
  }
  return home;
}
