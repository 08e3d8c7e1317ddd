import { lstatSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { xtc } from "./xtc.js";

/** An XTC_HOME that knows no toolchain, but whose store has all that the tests' own has. */
export function homeWithStore({ except = [], name = path.basename(process.env.XTC_HOME) } = {}) {
  const shared = process.env.XTC_HOME;
  // Beside the other, because a build makes hard links.
  const home = mkdtempSync(path.join(shared, "..", `${name}.`));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  lendStore(home, except);
  return home;
}

/** Links what the tests' own XTC_HOME has into another, where that lacks it. */
export function lendStore(home, except = []) {
  const shared = process.env.XTC_HOME;
  mkdirSync(path.join(home, "store"), { recursive: true });
  const areas = ["downloads", "pool", "wine"];
  for (const area of areas) mkdirSync(path.join(shared, area), { recursive: true });
  const entries = readdirSync(path.join(shared, "store")).filter((name) => !except.includes(name));
  for (const name of [...entries.map((entry) => `store/${entry}`), ...areas]) {
    const link = path.join(home, name);
    if (!lstatSync(link, { throwIfNoEntry: false })) symlinkSync(path.join(shared, name), link);
  }
}

/** An XTC_HOME with a toolchain of its own, since `xtc port` installs into that. */
export async function homeForPorts(recipe = "irix-mips64", { name } = {}) {
  const env = { XTC_HOME: homeWithStore({ name }) };
  const run = (args, options = {}) => xtc(args, { ...options, env: { ...env, ...options.env } });
  const { exitCode, stdout: prefix, stderr } = await run(["build", recipe]);
  expect(exitCode, stderr).toBe(0);
  return { env, run, prefix };
}
