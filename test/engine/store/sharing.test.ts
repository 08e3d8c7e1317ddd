import { appendFileSync, chmodSync, readFileSync, statSync } from "node:fs";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import { script, sourceOf, toyPorts } from "../../features/port/toy.js";
import { TARGET } from "../../support/project.js";

const LARGE = 8 * 1024 * 1024;

function toy(files = {}) {
  return toyPorts({
    "toy.yaml": `${TARGET}prefix: /opt/toy
components:
  tools:
    for: host
    run: head -c ${LARGE} /dev/urandom > \${out}/large; echo small > \${out}/small`,
    ...files,
  });
}

test("a further variant takes no room for the large files that it has in common", async () => {
  const { build, home } = toy();
  const used = () => parseInt(execaSync("du", ["-sk", home]).stdout) * 1024;
  await build();
  const before = used();
  await build(["--set", "isa=two"]);
  expect(used() - before).toBeLessThan(LARGE / 8);
});

test("a write through one variant does not stay in another, or in the store", async () => {
  const { build } = toy();
  const [one, two] = [await build(), await build(["--set", "isa=two"])];
  const large = readFileSync(`${two.prefix}/large`);
  appendFileSync(`${one.prefix}/small`, "mine");
  expect(two.read("small")).toBe("small\n");

  // A file that is one with another's is read-only, so a write must be forced.
  const { nlink, mode } = statSync(`${one.prefix}/large`);
  expect(nlink === 1 || (mode & 0o222) === 0).toBe(true);
  chmodSync(`${one.prefix}/large`, 0o644);
  appendFileSync(`${one.prefix}/large`, "mine");
  expect((await build(["--set", "isa=two"])).ran).toEqual([]);
  expect(readFileSync(`${two.prefix}/large`).equals(large)).toBe(true);
});

test("a port that writes to its toolchain leaves the user's as it was", async () => {
  const { source, archive } = sourceOf({ word: "" });
  const writing = (file) => script(source, `chmod u+w ${file}; echo port >> ${file}; touch made`);
  const { build, port, make } = toy({
    ...archive,
    "small.yaml": writing("${toolchain}/small"),
    "large.yaml": writing("${toolchain}/large"),
  });
  const { prefix, read } = await build();
  await make("small.yaml");
  await port(["large.yaml"]);
  expect([read("small"), statSync(`${prefix}/large`).size]).toEqual(["small\n", LARGE]);
});
