import { readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { toyWithSeries } from "./toy.js";

function compiled({ steps }) {
  const log = readFileSync(steps.find(({ name }) => name === "tool").log, "utf8");
  return [...log.matchAll(/Building C object \S*?(\w+\.c)\.o/g)].map(([, name]) => name);
}

const outputOf = ({ steps }) => steps.at(-1).output;

test("a build takes the work tree, and compiles only the file that was edited", async () => {
  const { edit, build, run } = toyWithSeries();
  const saved = await build();
  const tree = await edit([]);
  expect(outputOf(await build())).toBe(outputOf(saved));

  tree.replace("src/main.c", "old", "new");
  const edited = await build();
  expect([edited.read("made"), compiled(edited)]).toEqual(["new\n", ["main.c"]]);
  expect(edited.stderr).toContain(`mine comes from ${tree.folder}`);
  expect(readFileSync(path.join(outputOf(saved), "made"), "utf8")).toBe("old\n");

  for (const command of ["lock", "package"]) {
    expect((await run([command, "toy.yaml"])).stderr).toContain("xtc patch save mine");
  }
  tree.git("checkout", ".");
  expect(outputOf(await build())).toBe(outputOf(saved));
});

test("--quick gives the new tool with the old libraries, and a plain build completes it", async () => {
  const { edit, build } = toyWithSeries();
  await build();
  (await edit([])).replace("src/main.c", "old", "new");
  const quick = await build(["--quick"]);
  const { stdout } = await execa(path.join(quick.prefix, "bin/tool"));
  expect([stdout, quick.read("made")]).toEqual(["new", "old\n"]);
  const whole = await build();
  expect([whole.ran, whole.read("made")]).toEqual([["library", "toy"], "new\n"]);
});

test("a compile error names the work tree's file, and the next build goes on", async () => {
  const { edit, build, run } = toyWithSeries();
  const tree = await edit([]);
  tree.replace("src/main.c", '"old"', "oops");
  const { exitCode, stderr } = await run(["build", "toy.yaml"]);
  expect(exitCode).toBe(1);
  expect(stderr).toContain(`${tree.folder}/src/main.c:2:`);
  tree.replace("src/main.c", "oops", '"mended"');
  const mended = await build();
  expect([mended.read("made"), compiled(mended)]).toEqual(["mended\n", ["main.c"]]);
});

test("clean --all leaves a work tree and its changes", async () => {
  const { edit, build, run } = toyWithSeries();
  const tree = await edit();
  tree.replace("src/main.c", "old", "kept");
  expect((await run(["clean", "--all"])).exitCode).toBe(0);
  expect((await build()).read("made")).toBe("kept\n");
  const { trees } = JSON.parse((await run(["patch", "list", "--json"])).stdout);
  expect(trees).toMatchObject([{ series: "mine", tree: tree.folder }]);
});
