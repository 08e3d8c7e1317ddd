import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { entriesUnder } from "../../../src/base/files/tree.js";
import { patch, project, sources, tarball, TARGET } from "../../support/project.js";
import { writeFiles } from "../../support/scratch.js";

function toy() {
  const source = tarball({ x: "1\n" });
  return project({
    "toy.tgz": source.bytes,
    "x.patch": patch("x", 1, 2),
    "toy.yaml": `${TARGET}${sources({ ...source, mirrors: ["toy.tgz"] })}patches: { x: [x.patch] }
components: { part: { source: { from: toy, patches: [x] }, run: "cp x \${out}" } }`,
  });
}

const AREAS = "store digests pool work logs downloads toolchains results meson distcc wine";
const MINE = Object.fromEntries(
  AREAS.split(" ").flatMap((area) =>
    ["notes.txt", "thesis/draft.log", "archive.2024", "12.log"].map((name) => [
      `${area}/${name}`,
      "mine",
    ]),
  ),
);

test("clean removes what is outdated and keeps what is in use, unless told --all", async () => {
  const { build, write, run, entries } = toy();
  const outdated = (await build()).steps.at(-1).output;
  write({ "x.patch": patch("x", 1, 3) });
  const { steps, read } = await build();
  expect((await run(["clean", "--dry-run"])).stdout).toContain(outdated);
  expect(existsSync(outdated)).toBe(true);
  await run(["clean"]);
  expect(entries("store").sort()).toEqual(steps.map(({ output }) => path.basename(output)).sort());
  expect([entries("downloads").length, read("x")]).toEqual([1, "3\n"]);
  await run(["clean", "--all"]);
  expect(AREAS.split(" ").flatMap(entries)).toEqual([]);
});

test("in a folder where xtc has made nothing, clean changes nothing", async () => {
  const { run, home } = toy();
  writeFiles(home, MINE);
  const listing = () => entriesUnder(home).map(({ name }) => name);
  const before = listing();
  for (const args of [["clean"], ["clean", "--all"]]) expect((await run(args)).exitCode).toBe(0);
  expect(listing()).toEqual(before);
});

test("a user's files among xtc's own outlast builds and clean --all", async () => {
  const { run, home, build, entries } = toy();
  const mine = { ...MINE, "bin/xtc": "mine" };
  writeFiles(home, mine);
  await build();
  expect((await run(["clean", "--all"])).exitCode).toBe(0);
  for (const name of Object.keys(mine))
    expect(readFileSync(`${home}/${name}`, "utf8")).toBe("mine");
  expect(entries("store")).toHaveLength(4);
});
