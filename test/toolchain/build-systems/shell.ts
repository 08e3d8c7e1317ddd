import path from "node:path";
import { execa } from "execa";
import { expect } from "vitest";

/** Runs a script as a user would, with xtc on PATH. A failure is a result, not an exception. */
export function tryShell(script, { env = {}, ...options } = {}) {
  const bin = path.join(env.XTC_HOME ?? process.env.XTC_HOME, "bin");
  const PATH = `${bin}:${process.env.PATH}`;
  return execa("sh", ["-ec", script], {
    reject: false,
    all: true,
    env: { PATH, ...env },
    ...options,
  });
}

/** The same, but it must succeed. Returns both streams. */
export async function shell(script, options) {
  const { exitCode, all } = await tryShell(script, options);
  expect(exitCode, all).toBe(0);
  return all;
}
