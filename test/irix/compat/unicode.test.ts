import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { hostLlvm } from "../../patches/host-llvm.js";
import { scratch } from "../../support/scratch.js";
import { cc, run, runners } from "./runners.js";

const source = path.join(import.meta.dirname, "unicode.c");

const WIDENED_BY_GLIBC = /^(324[89a-f]|4d[c-f].)$/;
const CHANGED_IN_UNICODE_15 = /^(c04|f8[23]|10fc|a7f[234]|ab69|1108[01])$/;

test("every character that glibc knows has the same classes, width and cases here", async () => {
  const cwd = scratch();
  const runner = runners.find(({ recipe }) => recipe === "irix-mips64");
  await execa(`${hostLlvm}/bin/clang`, [source, "-o", "theirs"], { cwd });
  await cc(runner.recipe, ["-O2", source, "-o", "own"], { cwd });
  const theirs = await execa("./theirs", { cwd, lines: true });
  const own = new Set((await run(runner, ["./own"], { cwd, lines: true })).stdout);
  expect(theirs.stdout.length).toBeGreaterThan(140_000);
  const differing = theirs.stdout
    .filter((line) => !own.has(line))
    .map((line) => line.split(" ")[0])
    .filter((code) => !WIDENED_BY_GLIBC.test(code) && !CHANGED_IN_UNICODE_15.test(code));
  expect(differing.join(" ")).toBe("");
});
