import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { configuredHosts } from "../../src/catalog/config.js";
import { CMAKE_FILE } from "../../src/toolchain/toolchain.js";
import { account } from "../features/migration/user.js";
import { contentsOf } from "../features/sysroot/tree.js";
import { homeWithStore } from "../support/home.js";
import { scratch, writeFiles } from "../support/scratch.js";
import { xtc } from "../support/xtc.js";

/** The inputs that follow xtc's release or the machine, and not the user's files. */
const NOT_THE_USERS = /^(xtc|platform|(generated|host|xtc)\/.*)$/;

describe("what release 0.1.0 wrote", () => {
  const fixture = (name) => path.join(import.meta.dirname, "0.1.0", name);
  const read = (...parts) => readFileSync(path.join(...parts), "utf8");
  const unpack = (name, folder) => {
    mkdirSync(folder, { recursive: true });
    return execa("tar", ["-xzof", fixture(name), "-C", folder]);
  };
  const setUp = () => {
    const cwd = scratch();
    cpSync(fixture("project"), cwd, { recursive: true });
    const user = account({ cwd });
    return {
      ...user,
      cwd,
      json: async (...args) => JSON.parse(await user.ok([...args, "--json"])),
    };
  };

  test("a recipe builds, and differs from its manifest in none of the user's inputs", async () => {
    const { ok, run } = setUp();
    const prefix = await ok(["build", "toy.yaml"]);
    expect([read(prefix, "link"), read(prefix, "colour")]).toEqual(["patched\n", "red\n"]);
    const earlier = scratch({ [CMAKE_FILE]: "" });
    cpSync(fixture("toolchain"), earlier, { recursive: true });
    const { inputs } = JSON.parse((await run(["diff", earlier, prefix, "--json"])).stdout);
    expect(inputs.filter(({ name }) => !NOT_THE_USERS.test(name))).toEqual([]);
  });

  test("a lock file opens, and an update keeps its entries and the user's inputs", async () => {
    const { ok, cwd } = setUp();
    const entries = () =>
      JSON.parse(read(cwd, "xtc.lock")).toolchains.map(({ inputs, ...selection }) => [
        selection,
        Object.entries(inputs).filter(([name]) => !NOT_THE_USERS.test(name)),
      ]);
    const before = entries();
    expect(await ok(["lock"])).toMatch(/toy \(colour=blue\): (updated|no change)/);
    expect(entries()).toEqual(before);
    await ok(["build", "toy.yaml", "--locked", "--dry-run"]);
  });

  test("a port builds", async () => {
    const tree = await setUp().ok(["port", "port.yaml", "--target", "toy.yaml"]);
    expect([read(tree, "share/a"), read(tree, "share/word")]).toEqual(["patched\n", "toy\n"]);
  });

  test("xtc.yaml gives its hosts", () => {
    expect(Object.fromEntries(configuredHosts([fixture("project")]))).toMatchObject({
      octane: { address: "guest@octane.invalid", legacy: true, launcher: ["nice", "-n", "5"] },
      indy: { start: { command: ["mame", "indy_4610"], seconds: 900 } },
      emulated: { emulator: "qemu-irixn32", root: fixture("project/irix") },
    });
  });

  test("a stored sysroot outlives the cache, and the same files have its digest", async () => {
    const { json, cache, clearCache } = setUp();
    await unpack("sysroot.tar.gz", cache);
    const { digest } = JSON.parse(read(cache, "sysroots/indy/sysroot.json"));
    const [indy] = (await json("sysroot", "list")).sysroots;
    expect(indy).toMatchObject({ name: "indy", digest, abis: ["n32"] });
    clearCache();
    expect((await json("sysroot", "import", "copy", indy.folder)).digest).toBe(digest);
  });

  test("a work tree outlives the cache, is built from, and is saved", async () => {
    const { ok, cwd, cache, data, clearCache } = setUp();
    const owner = JSON.stringify([`${cwd}/toy.yaml`, "toy"]);
    const place = `edits/mine-${createHash("sha256").update(owner).digest("hex").slice(0, 8)}`;
    await unpack("work-tree.tar.gz", `${cache}/${place}`);
    const state = `${cache}/${place}/.git/xtc.json`;
    writeFileSync(state, read(state).replace("@PROJECT@", cwd));
    await ok(["patch", "list"]);
    clearCache();
    const built = contentsOf(await ok(["build", "toy.yaml"]));
    expect(built).toMatchObject({ a: "uncommitted\n", b: "committed\n" });
    await execa("git", ["checkout", "a"], { cwd: `${data}/${place}` });
    expect(await ok(["patch", "save", "mine"])).toMatch(/^added +\S*0002-second.patch$/i);
  });

  test("an entry of a shared folder is fetched", async () => {
    const { json } = setUp();
    const part = ({ steps }) => steps.find(({ name }) => name === "part");
    // A release may change every key, so the entry is offered under today's.
    const { key } = part(await json("build", "toy.yaml", "--dry-run"));
    const shared = scratch();
    for (const name of readdirSync(fixture("shared"))) {
      const bytes = readFileSync(fixture(`shared/${name}`));
      const file = name.endsWith(".json")
        ? { [`part-${key.slice(0, 16)}.json`]: JSON.stringify({ ...JSON.parse(bytes), key }) }
        : { [name]: bytes };
      writeFiles(`${shared}/${process.platform}-${process.arch}`, file);
    }
    const built = await json("build", "toy.yaml", "--cache-from", shared);
    expect([part(built).action, read(built.prefix, "a")]).toEqual(["fetch", "patched\n"]);
  });

  test("a probe passes", async () => {
    const args = ["verify", fixture("project/probed.yaml"), "--only", "probes/hello", "--json"];
    const { stdout, stderr } = await xtc(args, { env: { XTC_HOME: homeWithStore() } });
    expect(JSON.parse(stdout), stderr).toMatchObject({ passed: 1, failed: 0 });
  });

  test("captured bitcode gives its module, and the source that had none", async () => {
    const { stdout, stderr } = await xtc(["bitcode", "info", fixture("captured.o"), "--json"]);
    expect(JSON.parse(stdout), stderr).toMatchObject({
      modules: [{ source: "answer.c", functions: 2 }],
      failures: [{ source: "nested.c" }],
    });
  });
});
