import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { patch } from "../../support/project.js";
import { toy } from "../package/toy.js";

async function locked() {
  const own = toy();
  const { exitCode, stderr } = await own.run(["lock", "toy.yaml"]);
  expect(exitCode, stderr).toBe(0);
  return { ...own, lock: () => readFileSync(path.join(own.folder, "xtc.lock"), "utf8") };
}

test("a lock holds the manifest's inputs, names no folder, and serves in another one", async () => {
  const { lock, build, files, folder } = await locked();
  const { inputs } = JSON.parse((await build(["--locked"])).read("share/xtc/manifest.json"));
  expect(JSON.parse(lock())).toEqual({
    version: 1,
    toolchains: [{ recipe: "./toy.yaml", inputs }],
  });
  expect(lock()).not.toContain(path.dirname(folder));
  await toy({ ...files, "xtc.lock": `\ufeff${lock().replaceAll("\n", "\r\n")}\r\n` }).build([
    "--locked",
  ]);
});

const recipeWith = (before, after) => (files) => ({
  "toy.yaml": files["toy.yaml"].replace(before, after),
});

test.each([
  ["changed  patch/mine/1/1.patch", () => ({ "patches/1.patch": patch("a", 1, 3) })],
  ["added    patch/mine/1/2.patch", () => ({ "patches/2.patch": patch("a", 2, 3) })],
  ["changed  file/extra/note", () => ({ "extra/note": "other\n" })],
  ["changed  variable/colour: red -> blue", recipeWith("red", "blue")],
  ["changed  component/part", recipeWith("echo", "echo a")],
  ["changed  host/helper", recipeWith("[cc]", "[c++]")],
  ["changed  source/toy", recipeWith(/"sha256":"\w{8}/, '"sha256":"00000000')],
  ["removed  generated/link", recipeWith("symlinks: { link: a }", "")],
  ["changed  flags", recipeWith("vars:", "flags: { compile: [-g] }\nvars:")],
])("--locked refuses before it builds: %s", async (line, change) => {
  const { run, write, files, entries } = await locked();
  write(change(files));
  const { exitCode, stderr } = await run(["build", "toy.yaml", "--locked"]);
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining(line)]);
  expect(entries("store")).toEqual([]);
  expect((await run(["lock"])).stdout).toContain(line);
  expect((await run(["build", "toy.yaml", "--locked", "--dry-run"])).exitCode).toBe(0);
});

test("each build of a recipe has its own entry", async () => {
  const { run, lock, build } = await locked();
  const blue = ["--set", "colour=blue"];
  const { exitCode, stderr } = await run(["build", "toy.yaml", "--locked", ...blue]);
  expect([exitCode, stderr]).toEqual([
    2,
    expect.stringContaining("no entry for toy (colour=blue)"),
  ]);
  await run(["lock", "toy.yaml", ...blue]);
  expect(JSON.parse(lock()).toolchains.map(({ set }) => set)).toEqual([
    undefined,
    { colour: "blue" },
  ]);
  await build(["--lock-file", "xtc.lock", ...blue]);
  await build(["--locked"]);
});

test.each([
  ['{ "version": 2, "toolchains": [] }', /xtc\.lock:1: .*update xtc/],
  ['{\n<<<<<<< HEAD\n"version": 1 }', /xtc\.lock:\d+: /],
])("a lock that cannot be read is named, and not overwritten: %j", async (text, message) => {
  const { run, write, lock } = await locked();
  write({ "xtc.lock": text });
  for (const command of [["lock"], ["build", "toy.yaml", "--locked"]]) {
    const { exitCode, stderr } = await run(command);
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(message)]);
  }
  expect(lock()).toBe(text);
});
