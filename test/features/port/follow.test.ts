import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { filesUnder } from "../../../src/base/files/tree.js";
import { TARGET } from "../../support/project.js";
import { writeFiles } from "../../support/scratch.js";
import { script, sourceOf, toyPorts } from "./toy.js";

const recipe = (word) =>
  `${TARGET}prefix: /opt/toy\ncomponents: { cc: { run: "echo ${word} > \${out}/cc" } }`;

/** A toolchain with a port `top`, which holds a copy of what its need `base` installs. */
async function withPorts() {
  const { source, archive } = sourceOf({ word: "" });
  const base = (word) => script(source, `echo ${word} $(cat \${toolchain}/cc) > base`);
  const toy = toyPorts({
    ...archive,
    "toy.yaml": recipe("old"),
    "base.yaml": base(1),
    "top.yaml": script(source, "grep -v broken ${ports}/base > top", "needs: [base]"),
  });
  await toy.make("top.yaml");
  const ports = await toy.ports();
  const read = (name) => readFileSync(path.join(ports, name), "utf8");
  return { ...toy, base, ports, both: () => [read("base"), read("top")] };
}

test("a toolchain that is built again builds its ports again, in the same folder", async () => {
  const toy = await withPorts();
  toy.write({ "toy.yaml": recipe("new") });
  const { prefix } = await toy.build();
  await toy.run(["clean"]);
  expect([path.join(prefix, "ports"), toy.both()]).toEqual([toy.ports, ["1 new\n", "1 new\n"]]);
});

test("a port that is updated brings those that need it up to date", async () => {
  const toy = await withPorts();
  toy.write({ "base.yaml": toy.base(2) });
  expect((await toy.make("base.yaml")).ran).toEqual(["base", "top"]);
  expect(toy.both()).toEqual(["2 old\n", "2 old\n"]);
});

test("one that then fails to build is out of the toolchain until a build succeeds", async () => {
  const toy = await withPorts();
  toy.write({ "base.yaml": toy.base("broken") });
  const failure = { exitCode: 1, stderr: expect.stringContaining("toy lacks top") };
  expect(await toy.port(["base.yaml"])).toMatchObject(failure);
  expect(filesUnder(toy.ports)).toEqual(["base", "installed.json"]);
  expect(await toy.run(["build", "toy.yaml"])).toMatchObject(failure);
  toy.write({ "base.yaml": toy.base(3) });
  await toy.build();
  expect(toy.both()).toEqual(["3 old\n", "3 old\n"]);
});

test("a port's deleted file comes back, and a file that the user added stays", async () => {
  const toy = await withPorts();
  rmSync(`${toy.ports}/top`);
  writeFiles(toy.ports, { "lib/mine.a": "mine" });
  await toy.build();
  expect(toy.both()).toEqual(["1 old\n", "1 old\n"]);
  toy.write({ "toy.yaml": recipe("new") });
  await toy.build();
  expect(readFileSync(`${toy.ports}/lib/mine.a`, "utf8")).toBe("mine");
});

test("after `xtc env` with --set, a port is built for that variant", async () => {
  const { source, archive } = sourceOf({ word: "" });
  const toy = toyPorts({ ...archive, "p.yaml": script(source, "echo ${isa} > isa") });
  const [plain, variant] = [await toy.build(), await toy.build(["--set", "isa=two"])];
  const commands = 'eval "$(xtc env toy.yaml --set isa=two)"; xtc port p.yaml';
  const env = { XTC_HOME: toy.home, PATH: `${toy.home}/bin:${process.env.PATH}` };
  await execa("sh", ["-ec", commands], { cwd: toy.folder, env });
  expect([variant.read("ports/isa"), existsSync(`${plain.prefix}/ports`)]).toEqual([
    "two\n",
    false,
  ]);
});
