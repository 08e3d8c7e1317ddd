// What every target must do, whichever recipe describes it.
import { cpSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { provePort } from "../../features/port/shipped.js";
import { scratch } from "../../support/scratch.js";
import { repository, xtc } from "../../support/xtc.js";
import { shell } from "../../toolchain/build-systems/shell.js";

export const targets = [
  { recipe: "windows-x86_64", host: "wine", level: "wine" },
  { recipe: "windows-i686", host: "wine", level: "wine" },
  { recipe: "linux-mips64", host: "qemu-user", level: "user-emulator" },
];

export async function proveProbes({ recipe, level }, patterns = []) {
  const only = patterns.flatMap((pattern) => ["--only", pattern]);
  const { stdout, stderr } = await xtc(["verify", recipe, ...only, "--json"]);
  expect(stdout, stderr).not.toBe("");
  const [{ probes, evidence }] = JSON.parse(stdout).runs;
  expect(probes.filter(({ result }) => result !== "pass")).toEqual([]);
  expect(probes.length).toBeGreaterThanOrEqual(only.length > 0 ? 5 : 13);
  expect(evidence.level).toBe(level);
}

/** The example needs zlib, and has a shared library of its own. */
export async function proveZlibAndExample({ recipe, host }) {
  const { env, test } = await provePort("zlib", recipe, host);
  expect(test.runs).toBeGreaterThan(0);
  const cwd = scratch();
  cpSync(path.join(repository, "examples/squash"), cwd, { recursive: true });
  const script = `cmake -G Ninja -B build --toolchain "$(xtc path ${recipe} --cmake)"
    cmake --build build; ctest --test-dir build`;
  expect(await shell(script, { cwd, env })).toContain("0 tests failed out of 1");
}
