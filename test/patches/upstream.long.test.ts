// LLVM's own test suites, run with and without our patches.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { scratch } from "../support/scratch.js";
import { lit } from "./lit.js";
import { backEndDifferences } from "./upstream/differences.js";
import { leftOut } from "./upstream/left-out.js";
import * as sides from "./upstream/sides.js";
import { writeSiteConfig } from "./upstream/site.js";

let source;

beforeAll(async () => {
  source = realpathSync(mkdtempSync(path.join(tmpdir(), "xtc-llvm-")));
  await sides.unpackSource(source);
  return () => rmSync(source, { recursive: true });
});

/** Runs the suites on one side, and prints their counts and failures. */
async function run(side, project, suites) {
  sides.addHostTools(side);
  const site = writeSiteConfig(source, side, project);
  const results = await lit([
    `--filter-out= :: (${leftOut.join("|")})$`,
    ...suites.map((suite) => path.join(site, suite)),
  ]);

  for (const suite of suites) {
    const own = results.filter(({ name }) => name.startsWith(`${suite}/`));
    const counts = {};
    for (const { code } of own) counts[code] = (counts[code] ?? 0) + 1;
    const failed = own.filter(({ code }) => code === "FAIL").map(({ name }) => name);
    console.log(`${project}/test/${suite}, ${path.basename(side)}:`, counts, failed.join(" "));
    // A broken set-up would fail alike on both sides.
    expect(counts.PASS).toBeGreaterThan(own.length * 0.75);
  }
  return new Map(results.map((result) => [result.name, result]));
}

test.each([
  ["clang", ["Driver", "Preprocessor"], sides.prepareClang, []],
  ["lld", ["ELF"], sides.prepareLld, []],
  ["llvm", ["CodeGen/Mips", "MC/Mips"], sides.prepareBackEnd, backEndDifferences],
])(
  "the patches change only what they mean to in %s's %j",
  async (project, suites, prepare, meant) => {
    const top = scratch();
    const [stock, patched] = [path.join(top, "stock"), path.join(top, "patched")];
    await prepare(source, { stock, patched });

    const before = await run(stock, project, suites);
    const after = await run(patched, project, suites);

    expect([...before.values()].filter(({ code }) => code === "FAIL")).toEqual([]);
    const changed = [...after.values()].filter(({ name, code }) => before.get(name).code !== code);
    const surprises = changed.filter(({ name }) => !meant.includes(name));
    expect(
      changed.map(({ name }) => name).sort(),
      surprises.map(({ name, output }) => output + before.get(name).output).join("\n"),
    ).toEqual(meant.toSorted());
  },
);
