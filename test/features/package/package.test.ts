import { cpSync, readFileSync } from "node:fs";
import { execa } from "execa";
import { expect, test } from "vitest";
import { patch } from "../../support/project.js";
import { scratch } from "../../support/scratch.js";
import { cli } from "../../support/xtc.js";
import { toy, toyFiles } from "./toy.js";

async function packaged(run) {
  const { exitCode, stdout, stderr } = await run(["package", "toy.yaml", "--json"]);
  expect(exitCode, stderr).toBe(0);
  return JSON.parse(stdout);
}

test("another folder, time and umask give the same archive", async () => {
  const files = toyFiles();
  const first = await packaged(toy(files).run);
  const { folder, home } = toy(files);
  const command = ["-c", 'umask 077; sleep 1; exec "$@"', "sh", process.execPath, cli];
  const second = await packaged((args) =>
    execa("sh", [...command, ...args], { cwd: folder, env: { XTC_HOME: home } }),
  );
  expect(readFileSync(second.file).equals(readFileSync(first.file))).toBe(true);
  expect(first.needs.libraries).toEqual({ "libc.so.6": ["program"] });
  expect(first.needs.versions).toEqual([expect.stringMatching(/^GLIBC_2\.\d+/)]);
});

test("diff names the inputs and the files that differ, in folders and packages alike", async () => {
  const { run, write, build } = toy();
  const { file } = await packaged(run);
  const prefix = scratch();
  cpSync((await build()).prefix, prefix, { recursive: true, verbatimSymlinks: true });
  expect(await run(["diff", file, "toy.yaml"])).toMatchObject({
    exitCode: 0,
    stdout: "Inputs: the same\nFiles: the same",
  });
  write({ "patches/1.patch": patch("a", 1, 3), "extra/more": "" });
  await build();
  for (const before of [file, prefix]) {
    const { exitCode, stdout } = await run(["diff", before, "toy.yaml", "--json"]);
    const { inputs, files } = JSON.parse(stdout);
    expect([exitCode, ...[inputs, files].map((list) => list.map(({ name }) => name))]).toEqual([
      1,
      ["file/extra/more", "patch/mine/1/1.patch"],
      ["a", "more"],
    ]);
  }
});

test.each(["toy.tgz", "extra", "extra/note", "no/such"])("diff refuses %s", async (name) => {
  const { exitCode, stderr } = await toy().run(["diff", name, name]);
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(`^xtc: ${name}: no`)]);
});
