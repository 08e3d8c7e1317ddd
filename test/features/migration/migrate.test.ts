import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { scratch, writeFiles } from "../../support/scratch.js";
import { cli } from "../../support/xtc.js";
import { toyWithSeries, workTree } from "../patch/toy.js";
import { contentsOf, smallTree, sysroots } from "../sysroot/tree.js";
import { account } from "./user.js";

/** An account whose cache has the sysroot indy. */
async function withOldSysroot(options) {
  const user = account(options);
  const { json, home } = sysroots();
  await json("import", "indy", smallTree({}, { "usr/include/caf": "stdio.h" }));
  await execa("sh", ["-c", "echo note >sysroots/indy/$(printf 'caf\\351')"], { cwd: home });
  user.inherit(home);
  return { ...user, before: contentsOf(`${user.cache}/sysroots`) };
}

test.each([false, true])(
  "a work tree outlives the cache, with its commits and changes (another file system: %s)",
  async (apart) => {
    const toy = toyWithSeries();
    const old = await toy.edit();
    old.replace("src/b.c", "// b 20", "int committed;");
    old.git("commit", "--all", "--message", "Mine");
    old.replace("src/main.c", "old", "uncommitted");
    const linked = workTree(path.join(scratch(), "linked"));
    old.git("worktree", "add", "--detach", linked.folder);
    const { ok, inherit, clearCache, data } = account({ apart, cwd: toy.folder });
    inherit(toy.home);

    const [{ tree: folder }] = JSON.parse(await ok(["patch", "list", "--json"])).trees;
    expect(folder).toBe(`${data}/edits/${path.basename(old.folder)}`);
    clearCache();
    const tree = workTree(folder);
    tree.git("fsck", "--full");
    expect(linked.git("log", "-1", "--format=%s")).toBe("Mine");
    expect(contentsOf(await ok(["build", "toy.yaml"])).made).toBe("uncommitted\n");
    tree.git("commit", "--all", "--message", "More");
    expect(await ok(["patch", "save", "mine"])).toMatch(/0004-Mine.patch\n.*0005-More.patch/i);
  },
);

test("a work tree shares nothing with the store, and does not name it", async () => {
  const toy = toyWithSeries();
  const { folder } = await toy.edit();
  const odd = ["-type", "l", "-o", "-name", "alternates", "-o", "-type", "f", "-links", "+1"];
  expect((await execa("find", [folder, ...odd])).stdout).toBe("");
  expect((await execa("find", [`${folder}/src`, "!", "-perm", "-200"])).stdout).toBe("");
  expect((await execa("grep", ["-rlF", toy.home, folder], { reject: false })).exitCode).toBe(1);
});

test.each([false, true])("three xtc at once move all, once (apart: %s)", async (apart) => {
  const { run, cache, data, before } = await withOldSysroot({ apart });
  writeFiles(cache, { "sysroots/notes.txt": "mine" });
  const results = await Promise.all([1, 2, 3].map(() => run(["sysroot", "list"])));
  for (const { stdout, stderr } of results) expect(stdout, stderr).toMatch(/^indy /m);
  expect(results.filter(({ stderr }) => stderr.includes("out of the cache"))).toHaveLength(1);
  expect(contentsOf(`${data}/sysroots`)).toEqual(before);
  expect(contentsOf(`${cache}/sysroots`)).toEqual({ "notes.txt": "mine" });
});

test.each([
  ["in the copy", "cp", '/bin/cp "$@"; rm -r "$3"/*/usr/lib32'],
  ["before the copy has its name", "sync", ""],
  ["before the original goes", "sync", '[ -d "$2/../sysroots/indy" ] || exit 0'],
])("a kill %s loses nothing, and doubles nothing", async (_, tool, script) => {
  const { run, names, cache, data, before } = await withOldSysroot({ apart: true });
  const bin = scratch();
  writeFileSync(`${bin}/${tool}`, `#!/bin/sh\n${script}\nkill -9 $PPID\n`, { mode: 0o755 });
  const killed = await run(["sysroot", "list"], { PATH: `${bin}:${process.env.PATH}` });
  expect(killed.signal).toBe("SIGKILL");
  expect(contentsOf(`${cache}/sysroots`)).toEqual(before);
  expect(await names()).toEqual(["indy"]);
  expect([contentsOf(`${data}/sysroots`), readdirSync(data)]).toEqual([before, ["sysroots"]]);
  expect(existsSync(`${cache}/sysroots`)).toBe(false);
});

test("an original that a kill has left half deleted does not pass for another sysroot", async () => {
  const { names, cache, data, before } = await withOldSysroot({ apart: true });
  mkdirSync(data);
  await execa("cp", ["-a", `${cache}/sysroots`, data]);
  symlinkSync("sysroots/indy", `${cache}/moved-by-xtc`);
  await execa("sh", ["-c", "rm -r sysroots/indy/*/usr/lib32"], { cwd: cache });
  expect([await names(), contentsOf(`${data}/sysroots`)]).toEqual([["indy"], before]);
  expect(Object.keys(contentsOf(cache)).filter((name) => /sysroots|moved/.test(name))).toEqual([]);
});

test("a read-only XTC_HOME keeps its sysroots, and they still serve", async () => {
  const { env, cache, data } = await withOldSysroot();
  chmodSync(cache, 0o555);
  onTestFinished(() => chmodSync(cache, 0o755));
  // Without its capabilities, root too has to respect a folder's mode.
  const asOwner = process.getuid() === 0 ? ["setpriv", "--bounding-set=-all"] : [];
  const [program, ...args] = [...asOwner, process.execPath, cli, "sysroot", "path", "indy"];
  expect((await execa(program, args, { env })).stdout).toContain(`${cache}/sysroots/indy/`);
  expect(existsSync(data)).toBe(false);
});

test("of two different sysroots with one name, both are kept", async () => {
  const { run, cache, data, before } = await withOldSysroot();
  const other = sysroots(data);
  const { folder } = await other.json("import", "indy", smallTree({ "usr/include/new.h": "" }));
  cpSync(`${data}/sysroots/indy`, `${cache}/sysroots/o2`, {
    recursive: true,
    verbatimSymlinks: true,
  });
  cpSync(`${data}/sysroots/indy`, `${data}/sysroots/o2`, {
    recursive: true,
    verbatimSymlinks: true,
  });
  const { stdout, stderr } = await run(["sysroot", "path", "indy"]);
  expect([stdout, stderr]).toEqual([folder, expect.stringContaining("indy.from-cache")]);
  expect(readdirSync(`${data}/sysroots`)).toEqual(["indy", "indy.from-cache", "o2"]);
  expect(Object.values(contentsOf(`${data}/sysroots/indy.from-cache`))).toEqual(
    Object.values(before),
  );
});

test("of two work trees that differ only in their commits, both are kept", async () => {
  const toy = toyWithSeries();
  const old = await toy.edit();
  const { ok, inherit, data } = account();
  const wanted = `${data}/edits/${path.basename(old.folder)}`;
  cpSync(old.folder, wanted, { recursive: true });
  old.git("commit", "--amend", "--message", "Reworded");
  inherit(toy.home);
  expect(await ok(["patch", "list"])).toContain(`${wanted}.from-cache`);
  expect(workTree(`${wanted}.from-cache`).git("log", "-1", "--format=%s")).toBe("Reworded");
});

test.each([
  ["a disk of the user's", "sysroots", () => `${scratch()}/big`],
  ["a disk of the user's", "sysroots/indy", () => `${scratch()}/big`],
  ["the data folder", "sysroots", (data) => `${data}/sysroots`],
  ["the data folder", "sysroots/indy", (data) => `${data}/sysroots/indy`],
])("what is a link to %s stays there: %s", async (_, place, placeIn) => {
  const { names, cache, data, clearCache } = await withOldSysroot();
  const real = placeIn(data);
  mkdirSync(path.dirname(real), { recursive: true });
  renameSync(`${cache}/${place}`, real);
  symlinkSync(real, `${cache}/${place}`);
  const before = contentsOf(real);
  await names();
  clearCache();
  expect([await names(), contentsOf(real)]).toEqual([["indy"], before]);
});

test("another program's folder of the same name stays", async () => {
  const { names, cache, data } = account();
  writeFiles(cache, { "edits/theirs/file": "" });
  await names();
  expect([existsSync(`${cache}/edits/theirs/file`), existsSync(data)]).toEqual([true, false]);
});

test("a data folder that cannot be made is named, and the sysroot stays", async () => {
  const { run, cache, data, before } = await withOldSysroot();
  writeFiles(path.dirname(data), { xtc: "a file" });
  const { exitCode, stderr } = await run(["sysroot", "list"]);
  expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/cannot move[^]*XDG_DATA_HOME/)]);
  expect(contentsOf(`${cache}/sysroots`)).toEqual(before);
});
