import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../support/scratch.js";
import { xtc } from "../../support/xtc.js";
import { builds } from "./programs.js";

const folder = path.join(import.meta.dirname, "cases");
const names = readdirSync(folder).flatMap((file) => /^(.*)\.c$/.exec(file)?.[1] ?? []);

// As probes, since one xtc then runs them all.
const probes = names.flatMap((name) => [
  [`cases/${name}/main.c`, readFileSync(path.join(folder, `${name}.c`))],
  [`cases/${name}/expected.txt`, readFileSync(path.join(folder, `${name}.expected`))],
  [`cases/${name}/probe.yaml`, `description: ${name}\nprogram: { sources: [main.c] }`],
]);

test.each(builds)("each case passes on $recipe at $level", async ({ recipe, level }) => {
  const cwd = scratch({
    [`${recipe}.yaml`]: `extends: ${recipe}\nprobes: [cases]`,
    ...Object.fromEntries(probes),
  });

  const args = ["verify", `${recipe}.yaml`, "--only", "cases/", `--flag=${level}`, "--json"];
  const { stdout, stderr } = await xtc(args, { cwd });

  expect(stdout, stderr).not.toBe("");
  const results = JSON.parse(stdout).runs[0].probes;
  expect(results.filter(({ result }) => result !== "pass")).toEqual([]);
  expect(results).toHaveLength(25);
});
