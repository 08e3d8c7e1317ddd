import { expect, test } from "vitest";
import { loadRecipe } from "../../src/recipe/load.js";
import { selectWith } from "../../src/recipe/selection.js";
import { project, TARGET } from "../support/project.js";

const RECIPE = `${TARGET}requires: { prebuilt: { purpose: saves time, file: [/no/such/file] } }
components: { part: { for: host, requires: [prebuilt], run: "echo fast > \${out}/how" } }
`;

test("what the default build lacks, build and doctor offer --from-source for", async () => {
  const { run, build } = project({
    "toy.yaml": `${RECIPE}fromSource:
  components: { part: { for: host, run: "echo whole > \${out}/how" } }`,
  });
  for (const command of ["build", "doctor"]) {
    const { exitCode, stdout, stderr } = await run([command, "toy.yaml"]);
    expect(exitCode).toBe(1);
    expect(stdout + stderr).toMatch(/xtc build .*toy\.yaml'? --from-source/);
  }
  expect((await run(["doctor", "toy.yaml", "--from-source"])).exitCode).toBe(0);
  const { prefix, read } = await build(["--from-source"]);
  expect(read("how")).toBe("whole\n");
  expect((await run(["path", "toy.yaml", "--from-source"])).stdout).toBe(prefix);
  expect((await run(["path", "toy.yaml"])).exitCode).toBe(1);
});

test("a recipe that has no such way says so", async () => {
  const { run } = project({ "toy.yaml": RECIPE });
  expect((await run(["build", "toy.yaml"])).stderr).not.toContain("--from-source");
  const { exitCode, stderr } = await run(["build", "toy.yaml", "--from-source"]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('no "fromSource" section')]);
});

test("from source, an IRIX recipe asks the host for nothing of LLVM's", () => {
  const { requires } = loadRecipe(selectWith("irix-mips64", { fromSource: true }));
  expect(JSON.stringify(Object.values(requires).map(({ apt }) => apt))).not.toMatch(
    /llvm|clang|lld/,
  );
});
