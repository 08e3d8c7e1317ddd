import {
  chmodSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { execa } from "execa";
import fc from "fast-check";
import { expect, test } from "vitest";
import { onDisk } from "../../../src/base/files/names.js";
import { replaceOutput, writeAll, writeOutput } from "../../../src/base/files/output.js";
import { filesInFlags } from "../../../src/toolchain/inputs/flags.js";
import { toy, toyFiles } from "../../features/package/toy.js";
import { contentsOf } from "../../features/sysroot/tree.js";
import { scratch } from "../../support/scratch.js";

/** A recipe with a parent, a probe and an input of each kind, and links to some of them. */
function inputs() {
  const own = toy({
    ...toyFiles(),
    "child.yaml": "extends: toy.yaml\nprobes: [probes]\n",
    "xtc.yaml": "hosts: {}\n",
    "probes/one/probe.yaml": "description: one\nprogram: { sources: [../../shared.c] }\n",
    "probes/one/expected.txt": "",
    "shared.c": "",
    "flags.txt": "-include ../../forced.h",
    "forced.h": "",
    "outside.txt": "read through a link",
    "old.xml": "an earlier report",
  });
  const at = (name) => path.join(own.folder, name);
  symlinkSync("toy.yaml", at("soft.tgz"));
  symlinkSync("extra/new", at("dangling"));
  symlinkSync("probes/one", at("deep"));
  symlinkSync("../outside.txt", at("extra/link"));
  linkSync(at("extra/note"), at("hard.tgz"));
  return own;
}

const verify = (file, ...more) => ["verify", "child.yaml", "--junit", file, ...more];

test.each(
  [
    ...["child.yaml", "toy.yaml", "xtc.yaml", "patches/1.patch", "patches/2.patch", "dangling"]
      .concat(["outside.txt", "deep/../../toy.yaml", "none/../toy.yaml", "shared.c"])
      .map((file) => verify(file)),
    verify("probes/one/expected.txt", "--only", "other"),
    verify("forced.h", "--flag=@../../flags.txt"),
    ...["toy.tgz", "soft.tgz", "hard.tgz", "extra/new.tgz"].map((file) => [
      ...["package", "child.yaml"],
      ...["-o", file],
    ]),
    ["lock", "child.yaml", "--lock-file", "toy.yaml"],
    ["lock", "child.yaml", "--lock-file", "extra/xtc.lock"],
  ].map((args) => [args.join(" "), args]),
)("`%s` is refused, and changes nothing", async (_, args) => {
  const { run, folder, entries } = inputs();
  const before = contentsOf(folder);
  const { exitCode, stderr } = await run(args);
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/would .* the input /)]);
  expect([contentsOf(folder), entries("store")]).toEqual([before, []]);
});

test.each([
  [["verify", "none.yaml", "--junit", "old.xml"], "there is no recipe"],
  [["verify", "none.yaml", "--junit", "new/report.xml"], "there is no recipe"],
  [verify("old.xml", "--host", "none"), 'no host "none"'],
  [verify("probes"), "that is a folder"],
  [verify("old.xml/report.xml"), "no such folder"],
  [["lock", "toy.yaml", "--lock-file", "new/xtc.lock"], "no such folder"],
  [["pass", "new", "dangling"], "dangling exists"],
])("%j leaves what there was", async (args, message) => {
  const { run, folder } = inputs();
  const look = () => [contentsOf(folder), readdirSync(folder)];
  const before = look();
  const { exitCode, stderr } = await run(args);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(look()).toEqual(before);
});

test("a package refuses by name a file that it could not keep the name of", async () => {
  const { run, folder } = toy();
  writeFileSync(onDisk(`${folder}/extra/caf\udce9`), "");
  const before = readdirSync(folder);
  const { exitCode, stderr } = await run(["package", "toy.yaml"]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("cannot hold caf\\xe9")]);
  expect(readdirSync(folder)).toEqual(before);
});

test("a lock file may lie among patches", async () => {
  const { exitCode, stderr } = await inputs().run(["lock", "toy.yaml", "--lock-file", "patches/l"]);
  expect(exitCode, stderr).toBe(0);
});

test("an output is replaced whole or not at all, through its link and with its mode", async () => {
  const folder = scratch({ real: "old" });
  symlinkSync("real", `${folder}/link`);
  chmodSync(`${folder}/real`, 0o600);
  const failing = replaceOutput(`${folder}/link`, (file) => {
    writeFileSync(file, "half");
    throw new Error("broke off");
  });
  await expect(failing).rejects.toThrow("broke off");
  expect(contentsOf(folder)).toEqual({ link: "-> real", real: "old" });
  await writeOutput(`${folder}/link`, "new");
  expect(contentsOf(folder)).toEqual({ link: "-> real", real: "new" });
  expect(statSync(`${folder}/real`).mode & 0o777).toBe(0o600);
});

test("a pipe is written to, and stays a pipe", async () => {
  const pipe = `${scratch()}/pipe`;
  await execa("mkfifo", [pipe]);
  const reader = execa("cat", [pipe], { timeout: 60_000 });
  await writeOutput(pipe, "text");
  expect(lstatSync(pipe).isFIFO()).toBe(true);
  expect((await reader).stdout).toBe("text");
});

test("of several files, none is written if one cannot be", () => {
  const folder = scratch({ a: "old" });
  const files = ["a", "none/b"].map((name) => ({ place: `${folder}/${name}`, bytes: "new" }));
  expect(() => writeAll(files)).toThrow("ENOENT");
  expect([readdirSync(folder), readFileSync(`${folder}/a`, "utf8")]).toEqual([["a"], "old"]);
});

test("a file is found in a flag of any form, and in a file of flags that names itself", () => {
  const folder = scratch();
  const name = fc.string({ unit: fc.constantFrom(..."ab é'=+"), minLength: 1, maxLength: 5 });
  const forms = [
    (file) => ["-include", file],
    (file) => [`-include${file}`],
    (file) => [`-fsanitize-ignorelist=${file}`],
    (file) => [`-Wl,-T,${file},-s`],
    (file) => ["-L", ".", `-l:${file}`],
  ];
  const property = fc.property(name, fc.constantFrom(...forms), (stem, form) => {
    const file = `f${stem}`;
    writeFileSync(`${folder}/${file}`, "");
    writeFileSync(`${folder}/rsp`, `@rsp\n"${form(file).join('" "')}"`);
    expect(filesInFlags(form(file), folder)).toContain(`${folder}/${file}`);
    expect(filesInFlags(["@rsp"], folder)).toContain(`${folder}/${file}`);
    expect(filesInFlags([`-DNAME=${file}`], folder)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
