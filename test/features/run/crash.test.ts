import { execa } from "execa";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseCrash } from "../../../src/formats/crash.js";
import { useServer } from "../../hosts/ssh/support/client.js";
import { useSimulatedOctane } from "../../hosts/ssh/support/octane.js";
import { irixTools } from "../../hosts/ssh/support/tools.js";
import { idoHost, NEEDS_RLD, noRld } from "../../support/sgi.js";
import { builtToolchain } from "../../support/toolchains.js";
import { ifWide } from "../../support/wide.js";
import { xtc } from "../../support/xtc.js";
import { crashingProgram, placeOf } from "./crashes.js";

const at = (name, comment) => `${name} at ${placeOf(comment)}`;
const touch = (comment) => at("shapes::Box::touch(char)", comment);
const inner = [at("enter", "enter"), at("inlined", "inlined")];
const outer = [...inner, at("with_large_frame", "large"), at("main", "main")];
const inLibc = (name) => expect.stringMatching(new RegExp(`^_*${name} in libc`));

/** The status, the signal and the frames of each way to crash. */
const CRASHES = {
  write: [139, "SIGSEGV (a segmentation fault) at address 0x8", [touch("write"), ...outer]],
  length: [139, "SIGSEGV", [inLibc("strlen"), touch("strlen"), ...outer]],
  thread: [139, "SIGSEGV", [touch("write"), ...inner, at("in_thread", "thread")]],
  module: [139, "SIGSEGV", [at("fetch", "fetch"), at("main", "module")]],
  misaligned: [138, "SIGBUS", [at("main", "misaligned")]],
  abort: [134, "SIGABRT", [at("give_up", "abort"), at("main", "qsort")]],
  throw: [134, "SIGABRT", [touch("throw"), ...outer]],
  overflow: [139, "SIGSEGV", expect.arrayContaining([expect.stringMatching(/^descend at main.c/)])],
};

const framesIn = (text) => [...text.matchAll(/^ {2}#\d+ +(.*)/gm)].map(([, frame]) => frame);

async function expectCrash(way, run) {
  const [status, signal, frames] = CRASHES[way];
  const { exitCode, stderr } = await run(way);
  expect(stderr, way).toContain(`xtc: crash died of ${signal}`);
  const shown = framesIn(stderr).filter((frame) => way === "length" || frame.includes(" at "));
  expect(shown, stderr).toEqual(frames);
  // The build machine has another number for SIGBUS.
  expect(way === "misaligned" ? [135, 138] : [status]).toContain(exitCode);
}

test.each([
  ["irix-mips64", "-O2", ["thread", "module", "misaligned", "throw", "overflow"]],
  ["irix-mips64-n64", "-O2", ["length", "abort"]],
  ...ifWide(
    ["irix-mips64", "-O2", ["write", "length", "abort"]],
    ["irix-mips", "-O0", ["write", "throw"]],
    ["irix-mips64", "-O0", Object.keys(CRASHES)],
    ["irix-mips", "-O2", Object.keys(CRASHES)],
    ["irix-mips64-n64", "-O0", Object.keys(CRASHES)],
  ),
])("a crash of %s at %s names its place on the simulator", async (recipe, level, ways) => {
  const cwd = await crashingProgram(recipe, ["-g", level]);
  for (const way of ways) await expectCrash(way, () => xtc(["run", "crash", way], { cwd }));
});

test("a stripped program's crash has its exported functions, and the report can be turned off", async () => {
  const cwd = await crashingProgram("irix-mips64", ["-O2", "-s"]);
  const { stderr } = await xtc(["run", "crash", "write"], { cwd });
  expect(framesIn(stderr)[1]).toBe("enter in libbox.so");
  expect(stderr).toContain("compile with -g");
  const quiet = await xtc(["run", "crash", "write"], { cwd, env: { XTC_BACKTRACE: "0" } });
  expect([quiet.exitCode, quiet.stderr]).toEqual([139, ""]);

  const runner = builtToolchain("irix-mips64").tool("run");
  const fromBuild = await execa(runner, ["crash", "write"], { cwd, reject: false });
  expect([fromBuild.signal, framesIn(fromBuild.stderr)[1]]).toEqual([
    "SIGSEGV",
    "enter in libbox.so",
  ]);
});

test.skipIf(noRld)(`a crash names its place on SGI's rld and libc ${NEEDS_RLD}`, async () => {
  // qemu-irix lets a program read page 0, and loses its way at a fault in a delay slot.
  const cwd = await crashingProgram("irix-mips", ["-g", "-O0"], { threads: false, files: idoHost });
  const run = (way) => xtc(["run", "--host", "ido", "crash", way], { cwd });
  for (const way of ["write", "abort", "throw"]) await expectCrash(way, run);
  expect((await run("none")).stdout).toBe("clean clean");
});

describe("over SSH", () => {
  const server = useServer({ kind: "legacy", tools: irixTools() });

  test("a crash names its place, and a program that does not crash sees nothing of it", async () => {
    useSimulatedOctane(server);
    const cwd = await crashingProgram("irix-mips64", ["-g", "-O2"]);
    const run = (way) =>
      xtc(["run", "--host", "octane", "--with", "module.so", "crash", way], { cwd });
    for (const way of ["thread", "module", "throw"]) await expectCrash(way, run);
    const { exitCode, stdout, stderr } = await run("none");
    expect([exitCode, stdout, stderr]).toEqual([0, "clean clean", ""]);
  });
});

test("any log is read without an error, and other lines leave a report as it is", () => {
  const report = "xtc-crash 1 11 8\nxtc-frame 10a0 - 0 /a b/crash\n";
  const frames = [{ address: "0x10a0", name: undefined, mark: 0, file: "/a b/crash" }];
  const property = fc.property(fc.string({ unit: "binary" }), (noise) => {
    parseCrash(noise);
    expect(parseCrash(`${noise}\n${report}${noise}`)).toEqual({
      signal: 11,
      address: "0x8",
      frames,
    });
  });
  fc.assert(property, { seed: 20 });
  expect(parseCrash(report.replace("crash 1", "crash 2"))).toBeUndefined();
});
