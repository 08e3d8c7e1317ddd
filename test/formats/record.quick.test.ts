import { readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { digestValue } from "../../src/base/files/digest.js";
import { script, sourceOf, toyPorts } from "../features/port/toy.js";
import { TARGET } from "../support/project.js";
import { writeFiles } from "../support/scratch.js";

const [PART, TOOLCHAIN] = ["part-53b80dc14823eee0", "toy-199eb0ef002db7dc"];
const PORT = "port-mine-bed3b58e4b4b0ece";

/** The record of a build and the list of ports as 3aabd07 wrote them, with what they name. */
function firstVersion() {
  const { source, archive } = sourceOf({ word: "" });
  const toy = toyPorts({
    ...archive,
    "toy.yaml": `${TARGET}prefix: /opt/toy\ncomponents: { part: { run: "echo new > \${out}/part" } }`,
    "mine.yaml": script(source, "echo two > mine.txt"),
  });
  const selection = { recipe: path.join(toy.folder, "toy.yaml"), settings: {} };
  const record = {
    version: 1,
    builtAt: "2020-12-30T05:43:29.968Z",
    toolchain: {
      ...{ name: "toy", selection, triple: "toy-none", abi: "toy", isa: "one" },
      run: { libraryPath: "LD_LIBRARY_PATH", libraries: [], systemLibraries: [] },
      ports: { libdir: "lib" },
    },
    prefix: TOOLCHAIN,
    steps: [PART, TOOLCHAIN],
    simulator: [],
  };
  const list = { version: 1, ports: [{ name: "mine", entry: PORT, needs: [] }] };
  const file = `toolchains/${digestValue([selection.recipe, {}, null]).slice(0, 16)}.json`;
  writeFiles(toy.home, {
    [file]: JSON.stringify(record),
    "locks/.keep": "",
    [`store/${PART}/part`]: "old\n",
    [`store/${PORT}/mine.txt`]: "one\n",
    [`store/${TOOLCHAIN}/part`]: "old\n",
    [`store/${TOOLCHAIN}/ports/installed.json`]: JSON.stringify(list),
    [`store/${TOOLCHAIN}/ports/mine.txt`]: "one\n",
    [`store/${TOOLCHAIN}/ports/by-hand.txt`]: "by hand\n",
  });
  return { ...toy, record, file, old: path.join(toy.home, "store", TOOLCHAIN) };
}

test("a toolchain of version 1 serves, with its ports, and clean keeps it", async () => {
  const toy = firstVersion();
  await toy.run(["clean"]);
  expect(await toy.run(["path", "toy.yaml"])).toMatchObject({ exitCode: 0, stdout: toy.old });
  const { ports } = JSON.parse((await toy.port(["--json"])).stdout);
  expect(ports.filter(({ installed }) => installed)).toMatchObject([{ name: "mine" }]);
  expect(toy.entries("store").sort()).toEqual([PART, PORT, TOOLCHAIN]);
});

test("the next build moves it, with its ports and additions, and its old path follows", async () => {
  const toy = firstVersion();
  const { prefix, stderr } = await toy.build();
  await toy.run(["clean"]);
  const read = (name) => readFileSync(path.join(toy.old, name), "utf8");
  expect(realpathSync(toy.old)).toBe(prefix);
  expect(["part", "ports/mine.txt", "ports/by-hand.txt"].map(read)).toEqual([
    "new\n",
    "one\n",
    "by hand\n",
  ]);
  expect(stderr).toContain("mine stays as an earlier toolchain built it");
  await toy.make("mine.yaml");
  expect(read("ports/mine.txt")).toBe("two\n");
});

test("a record of a later version is refused, and stays as it is", async () => {
  const toy = firstVersion();
  const text = JSON.stringify({ ...toy.record, version: 3 });
  writeFiles(toy.home, { [toy.file]: text });
  for (const args of [["build", "toy.yaml"], ["clean"]]) {
    expect(await toy.run(args)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("If a newer xtc wrote it"),
    });
  }
  expect(readFileSync(path.join(toy.home, toy.file), "utf8")).toBe(text);
  expect(toy.entries("store")).toEqual(expect.arrayContaining([PART, PORT, TOOLCHAIN]));
});
