import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { programs } from "../../support/programs.js";
import { scratch } from "../../support/scratch.js";
import { stockLld } from "../../support/stock-lld.js";
import { xtc } from "../../support/xtc.js";
import { check } from "./check.js";

test("libraries are found beside the file, in the toolchain and in the sysroot", async () => {
  const { files, findings } = await check([await programs().withLibrary()]);
  expect(findings).toEqual([]);
  expect(files[0]).toMatchObject({ toolchain: "irix-mips64", isa: "mips3", unchecked: [] });
  expect(files[0].libraries).toEqual(
    expect.arrayContaining([
      { name: "libanswer.so", file: expect.stringContaining("xtc-test-"), system: false },
      { name: "libc++.so.1", file: expect.stringContaining("irix6.5/lib/"), system: false },
      { name: "libc.so.1", file: expect.stringContaining("sysroot/usr/lib32/"), system: true },
    ]),
  );
});

test("a library elsewhere is missing until -L names its folder", async () => {
  const { folder, withLibrary } = programs();
  const program = await withLibrary();
  mkdirSync(`${folder}/else where`);
  renameSync(`${folder}/libanswer.so`, `${folder}/else where/libanswer.so`);
  expect(await check([program])).toMatchObject({
    findings: [{ rule: "LIB-01", found: ["libanswer.so was not found"] }],
    exitCode: 1,
  });
  expect(await check(["-L", `${folder}/else where`, program])).toMatchObject({ findings: [] });
});

test("a library of another ABI is named, and passed over if the right one follows", async () => {
  const [right, wrong] = [programs(), programs("irix-mips")];
  const program = await right.withLibrary();
  await wrong.withLibrary();
  renameSync(program, `${wrong.folder}/ask`);
  const { findings } = await check(["ask"], { cwd: wrong.folder });
  expect(findings).toMatchObject([
    { rule: "RLD-01", found: [expect.stringMatching(/o32, not n32/)] },
  ]);
  expect(await check(["-L", right.folder, "ask"], { cwd: wrong.folder })).toMatchObject({
    findings: [],
  });
});

test("an unresolvable symbol is named, and a newer ISA is a warning", async () => {
  const { tool, withLibrary } = programs("irix-mips64", { "other.c": "int other;" });
  const program = await withLibrary();
  await tool("cc", "-shared", "-march=mips4", "answer.c", "crash.c", "-o", "libanswer.so");
  expect(await check([program])).toMatchObject({ errors: [], warnings: ["RLD-02"], exitCode: 0 });
  await tool("cc", "-shared", "other.c", "-o", "libanswer.so");
  expect((await check([program])).findings).toMatchObject([{ rule: "LIB-02", found: ["answer"] }]);
});

test("a finding says what, why, how to fix it and how sure it is, once for a folder", async () => {
  const { folder, withLibrary } = programs();
  await withLibrary(stockLld());
  const { stdout, exitCode } = await xtc(["check", "."], { cwd: folder });
  expect(stdout.match(/error RLD-28\n(?: {2}.*\n)+/g)).toEqual([
    expect.stringMatching(
      /rule: .*found: +the word at 0x.* has symbol index 0.*effect: .*fix: .*evidence: measured/s,
    ),
  ]);
  expect(stdout).toMatch(/\nStatic check of 2 files with irix-mips64: \d+ errors, \d+ warnings\.$/);
  expect(exitCode).toBe(1);
});

test("with no toolchain built, the report says what it could not check", async () => {
  const { c } = programs();
  const { stdout, exitCode } = await xtc(["check", await c("echo")], {
    env: { XTC_HOME: scratch() },
  });
  expect(stdout).toMatch(/Not checked for .*whether symbols resolve.*No built toolchain fits/s);
  expect(exitCode).toBe(0);
});

test("--layout puts like segments on one line", async () => {
  const { folder, tool } = programs();
  await tool("cc", "-shared", "answer.c", "-o", "good.so");
  await tool("cc", "-shared", "answer.c", "-o", "bad.so", stockLld());
  const { stdout } = await xtc(["check", "--layout", "good.so", "bad.so"], { cwd: folder });
  expect(stdout).toMatch(/^< good.so \(n32 mips3 library\)\n> bad.so /);
  expect(stdout).toMatch(/^LOAD +R-X +0x0 .*\| +LOAD +R-X /m);
  expect(stdout).toMatch(/^ +> +LOAD +R-- +0x0 /m);
});

test("a file that is cut short is a finding, and the others are still checked", async () => {
  const { folder, c } = programs();
  writeFileSync(`${folder}/cut`, readFileSync(await c("echo")).subarray(0, 100));
  expect(await check([folder])).toMatchObject({
    files: [{ findings: [{ rule: "ELF-01" }] }, { kind: "program", findings: [] }],
    exitCode: 1,
  });
});

test.each([
  [["absent"], "absent: no such file or folder"],
  [["notes.txt"], "notes.txt: not an ELF file"],
  [["."], "no ELF file or static library is in this folder"],
  [["-L", "absent", "."], "-L absent: no such folder"],
  [["--layout", "notes.txt"], "--layout compares two files, not 1"],
])("check %j is wrong usage", async (args, message) => {
  const cwd = scratch({ "notes.txt": "some words that are no program" });
  const { stderr, exitCode } = await xtc(["check", ...args], { cwd });
  expect(stderr).toContain(message);
  expect(exitCode).toBe(2);
});
