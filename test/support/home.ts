import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { xtc } from "./xtc.js";

/** An XTC_HOME that knows no toolchain, but whose store has all that the tests' own has. */
export function homeWithStore({ except = [], name = path.basename(process.env.XTC_HOME) } = {}) {
  const shared = process.env.XTC_HOME;
  // Beside the other, because a build makes hard links.
  const home = mkdtempSync(path.join(shared, "..", `${name}.`));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  mkdirSync(path.join(home, "store"));
  for (const entry of readdirSync(path.join(shared, "store"))) {
    if (except.includes(entry)) continue;
    symlinkSync(path.join(shared, "store", entry), path.join(home, "store", entry));
  }
  for (const area of ["downloads", "wine"]) {
    mkdirSync(path.join(shared, area), { recursive: true });
    symlinkSync(path.join(shared, area), path.join(home, area));
  }
  return home;
}

/** An XTC_HOME with a toolchain of its own, since `xtc port` installs into that. */
export async function homeForPorts(recipe = "irix-mips64", { name } = {}) {
  const env = { XTC_HOME: homeWithStore({ name }) };
  const run = (args, options = {}) => xtc(args, { ...options, env: { ...env, ...options.env } });
  const { exitCode, stdout: prefix, stderr } = await run(["build", recipe]);
  expect(exitCode, stderr).toBe(0);
  return { env, run, prefix };
}
