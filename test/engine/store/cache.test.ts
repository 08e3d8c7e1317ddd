import { chmodSync, existsSync, readdirSync, renameSync, utimesSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { patch, project, sources, tarball, TARGET } from "../../support/project.js";

function toy() {
  const source = tarball({ "a/x": "1\n", "b/x": "1\n" });
  return project({
    "toy.tgz": source.bytes,
    "a.patch": patch("a/x", 1, 2),
    "b.patch": patch("b/x", 1, 2),
    "data/script": "",
    "toy.yaml": `${TARGET}${sources({ ...source, mirrors: ["toy.tgz"] })}
patches: { a: [a.patch], b: [b.patch] }
components:
  a:
    for: host
    source: { from: toy, paths: [a], patches: [a] }
    run: cp a/x \${out}/a
  b:
    for: host
    source: { from: toy, paths: [b], patches: [b] }
    run: cp b/x \${out}/b
  after-a:
    needs: [a]
    inputs: { data: data }
    run: (cat \${toolchain}/a; env) > \${out}/after-a
`,
  });
}

test("one changed byte of a patch reruns its step and the dependants, and no others", async () => {
  const { build, write } = toy();
  await build();
  write({ "a.patch": patch("a/x", 1, 3) });
  const { ran, read } = await build();
  expect(ran).toEqual(["patch a", "a", "after-a", "toy"]);
  expect(read("after-a")).toMatch(/^3\n/);
});

test("an input's bytes, names and modes count, and another ISA reuses the host's parts", async () => {
  const { build, write, folder } = toy();
  const wouldRun = async (...args) => (await build(args)).ran;
  await build();
  write({ "data/script": "changed" });
  expect(await wouldRun()).toEqual(["after-a", "toy"]);
  chmodSync(path.join(folder, "data/script"), 0o755);
  expect(await wouldRun()).toEqual(["after-a", "toy"]);
  renameSync(path.join(folder, "data/script"), path.join(folder, "data/other"));
  expect(await wouldRun()).toEqual(["after-a", "toy"]);
  expect(await wouldRun("--set", "triple=other-none")).toEqual(["after-a", "toy"]);
});

test("touching every file, or moving the project, reruns nothing", async () => {
  const { build, folder } = toy();
  await build();
  for (const name of readdirSync(folder, { recursive: true }))
    utimesSync(path.join(folder, name), 9, 9);
  renameSync(folder, `${folder} moved`);
  expect(await build([], { cwd: `${folder} moved` })).toMatchObject({ ran: [] });
});

test("the user's environment reaches neither the keys nor the steps", async () => {
  const hostile = { CPATH: "/bogus", LIBRARY_PATH: "", CC: "false", CFLAGS: "-bogus", TZ: "bogus" };
  const { build } = toy();
  const { read } = await build([], { env: hostile });
  expect(read("after-a")).not.toMatch(/bogus|LIBRARY_PATH|CC=false/);
  expect(read("after-a")).toContain("CC=toy-none-cc");
  expect((await build()).ran).toEqual([]);
});

test("another version of a host tool reruns the steps that use it", async () => {
  const { build, write, folder } = project({
    "toy.yaml": `${TARGET}requires: { tool: { purpose: testing, program: [toy-tool] } }
components:
  user: { requires: [tool], run: "\${host.tool} > \${out}/x" }
  other: { run: "true" }`,
  });
  const buildWith = (version) => {
    write({ "bin/toy-tool": `#!/bin/sh\necho ${version}\n` });
    chmodSync(path.join(folder, "bin/toy-tool"), 0o755);
    return build([], { env: { PATH: `${folder}/bin:${process.env.PATH}` } });
  };
  await buildWith(1);
  const { ran, read } = await buildWith(2);
  expect([ran, read("x")]).toEqual([["user", "toy"], "2\n"]);
});

test("--dry-run lists the steps and writes nothing", async () => {
  const { run, home } = toy();
  const { stdout } = await run(["build", "toy.yaml", "--dry-run"]);
  expect(stdout).toMatch(/^patch a +run +[0-9a-f]{16}$/m);
  expect(existsSync(home)).toBe(false);
});
