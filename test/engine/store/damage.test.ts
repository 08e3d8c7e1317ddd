import { chmodSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { project, TARGET } from "../../support/project.js";

async function built() {
  const toy = project({
    "toy.yaml": `${TARGET}components:
  one: { run: "echo one > \${out}/one; chmod +x \${out}/one; ln -s one \${out}/link" }
  two: { run: "mkdir \${out}/lib; echo two > \${out}/lib/two" }`,
  });
  const { prefix, steps } = await toy.build();
  const output = (step) => steps.find(({ name }) => name === step).output;
  const state = () => [
    readFileSync(`${prefix}/link`, "utf8"),
    readFileSync(`${prefix}/lib/two`, "utf8"),
    statSync(`${prefix}/one`).mode & 0o100,
  ];
  return { ...toy, prefix, output, state };
}

const WHOLE = ["one\n", "two\n", 0o100];

/** Changes a file's bytes as a failing disk would, with no change of its size or time. */
function rot(file) {
  const { mtimeMs, size } = statSync(file);
  writeFileSync(file, "?".repeat(size));
  utimesSync(file, mtimeMs / 1000, mtimeMs / 1000);
}

test.each([
  ["a deleted file", (prefix) => rmSync(`${prefix}/one`)],
  ["a deleted link", (prefix) => rmSync(`${prefix}/link`)],
  ["a deleted folder", (prefix) => rmSync(`${prefix}/lib`, { recursive: true })],
  ["a deleted toolchain", (prefix) => rmSync(prefix, { recursive: true })],
  ["an emptied file", (prefix) => writeFileSync(`${prefix}/lib/two`, "")],
  ["other bytes of the same length", (prefix) => writeFileSync(`${prefix}/lib/two`, "owt\n")],
  ["a lost right to execute", (prefix) => chmodSync(`${prefix}/one`, 0o644)],
])("build mends %s from the store", async (_, damage) => {
  const toy = await built();
  damage(toy.prefix);
  const { ran, stderr } = await toy.build();
  expect([ran, toy.state()]).toEqual([[], WHOLE]);
  expect(stderr).toContain("mending toy");
  expect((await toy.build()).stderr).toBe("");
});

test("if the store is damaged too, only the steps that are hit run again", async () => {
  const toy = await built();
  for (const folder of [toy.prefix, toy.output("toy"), toy.output("one")]) rmSync(`${folder}/one`);
  expect(await toy.run(["path", "toy.yaml"])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/toy is damaged: one is missing.*xtc build/s),
  });
  expect(JSON.parse((await toy.run(["list", "--json"])).stdout).recipes).toContainEqual(
    expect.objectContaining({ name: "toy", state: "damaged" }),
  );
  expect([(await toy.build()).ran, toy.state()]).toEqual([["one", "toy"], WHOLE]);
});

test("store check finds what has changed without a trace, and the next build mends it", async () => {
  const toy = await built();
  const check = async () => {
    const { exitCode, stdout } = await toy.run(["store", "check", "--json"]);
    return { exitCode, ...JSON.parse(stdout) };
  };
  expect(await check()).toMatchObject({ exitCode: 0, ok: true, damaged: [] });
  rot(`${toy.prefix}/lib/two`);
  rot(`${toy.output("two")}/lib/two`);
  const { exitCode, damaged } = await check();
  expect(exitCode).toBe(1);
  for (const path of [toy.prefix, toy.output("two")]) {
    expect(damaged).toContainEqual({ path, damage: [{ name: "lib/two", problem: "has changed" }] });
  }
  expect([(await toy.build()).ran, toy.state()]).toEqual([["two", "toy"], WHOLE]);
  expect(await check()).toMatchObject({ exitCode: 0 });
});
