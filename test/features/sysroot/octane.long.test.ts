import { expect, test } from "vitest";
import { serverForTest } from "../../hosts/ssh/support/client.js";
import { useSimulatedOctane } from "../../hosts/ssh/support/octane.js";
import { irixTools } from "../../hosts/ssh/support/tools.js";
import { homeWithStore } from "../../support/home.js";
import { writeFiles } from "../../support/scratch.js";
import { xtc } from "../../support/xtc.js";
import { contentsOf, workingTree } from "./tree.js";

// An owner's three commands, against an old sshd and a tree with the traps of a release.
test.each(["early", "late"])(
  "pull, build and verify work with the %s headers of 6.5",
  async (release) => {
    useSimulatedOctane(await serverForTest({ kind: "legacy", tools: irixTools() }));
    const env = { XTC_HOME: homeWithStore() };
    const json = async (...args) => {
      const { stdout, stderr } = await xtc([...args, "--json"], { env });
      expect(stdout, stderr).not.toBe("");
      return JSON.parse(stdout);
    };
    const root = workingTree(release);
    const pull = () => json("sysroot", "pull", "--host", "octane", "--root", root, "--replace");
    const build = (...flags) => json("build", "irix-mips64", "--sysroot", "octane", ...flags);

    const { folder } = await pull();
    const before = contentsOf(folder);
    await build();
    const { runs, passed } = await json("verify", "--host", "octane");
    expect(runs.map(({ sysroot }) => sysroot)).toEqual(["octane"]);
    expect(runs[0].probes.filter(({ result }) => result !== "pass")).toEqual([]);
    expect(passed).toBeGreaterThan(40);
    expect(contentsOf(folder)).toEqual(before);

    const toRun = async () => {
      await pull();
      return (await build("--dry-run")).steps
        .filter(({ action }) => action === "run")
        .map(({ name }) => name);
    };
    expect(await toRun()).toEqual([]);
    writeFiles(root, { "usr/include/new.h": "" });
    expect((await toRun()).sort()).toEqual([
      "compat",
      "compiler-rt",
      "irix-mips64",
      "runtimes",
      "sysroot",
    ]);
  },
);
