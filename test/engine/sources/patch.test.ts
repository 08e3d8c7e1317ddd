import { readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import fc from "fast-check";
import { expect, test } from "vitest";
import { changesOf, filesExpectedBy, normalisePatch } from "../../../src/formats/patch/file.js";
import { patch, project, sources, tarball, TARGET } from "../../support/project.js";

function toy(files, patches) {
  const source = tarball(files);
  return project({
    "toy.tgz": source.bytes,
    "toy.yaml": `${TARGET}${sources({ ...source, mirrors: ["toy.tgz"] })}
patches: { mine: [patches] }
components:
  part:
    source: { from: toy, paths: [src], patches: [mine] }
    run: cp -R . \${out}
`,
    ...Object.fromEntries(patches.map((text, index) => [`patches/${index}.patch`, text])),
  });
}

const crlf = (text) => text.replaceAll("\n", "\r\n");

test("patches apply in order, even where XTC_HOME is inside a git repository", async () => {
  const { build, home } = toy({ "src/a": "1\n" }, [patch("src/a", 1, 2), patch("src/a", 2, 3)]);
  await execa("git", ["init", path.dirname(home)]);
  const { read, steps } = await build();
  expect([read("src/a"), read("PATCHED_FILES")]).toEqual(["3\n", "src/a\n"]);
  expect(readFileSync(path.join(steps[0].output, "src/a"), "utf8")).toBe("1\n");
});

test("a patch may reach beyond the stated paths, and its file's folder comes along", async () => {
  const files = { "src/a": "", "lib/b.c": "1\n", "lib/b.h": "header\n" };
  const { read } = await toy(files, [patch("lib/b.c", 1, 2)]).build();
  expect([read("lib/b.c"), read("lib/b.h")]).toEqual(["2\n", "header\n"]);
});

test("a patch that was saved with a BOM and CRLF is the same patch", async () => {
  const { build, write } = toy({ "src/a": "1\n" }, [`\ufeff${crlf(patch("src/a", 1, 2))}`]);
  expect((await build()).read("src/a")).toBe("2\n");
  write({ "patches/0.patch": patch("src/a", 1, 2) });
  expect((await build()).ran).toEqual([]);
});

test("a true patch of a CRLF file applies, and one with LF says line ends", async () => {
  const { build, write, run } = toy({ "src/a": "1\r\n" }, [patch("src/a", "1\r", "2\r")]);
  expect((await build()).read("src/a")).toBe("2\r\n");
  write({ "patches/0.patch": patch("src/a", 1, 2) });
  const { exitCode, stderr } = await run(["build", "toy.yaml"]);
  expect(exitCode).toBe(1);
  expect(stderr).toContain("line ends differ: src/a has CRLF");
});

test("a patch that does not apply is named, with the file and the hunk", async () => {
  const { run } = toy({ "src/a": "1\n" }, [patch("src/a", 1, 2), patch("src/a", 7, 8)]);
  const { exitCode, stderr } = await run(["build", "toy.yaml"]);
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/patches\/1\.patch does not apply:\n.*src\/a:1/);
  expect(stderr).toContain("src/a: hunk 1 (@@ -1 +1 @@), at line 3 of the patch");
});

test("a file that an earlier patch makes is not expected of the source", () => {
  const make = { text: "--- /dev/null\n+++ b/new\n@@ -0,0 +1 @@\n+1\n" };
  const move = { text: "diff --git a/x b/y\nrename from x\nrename to y\n" };
  const edits = ["new", "y", "old"].map((file) => ({ text: patch(file, 1, 2) }));
  expect(filesExpectedBy([make, move, ...edits])).toEqual(["x", "old"]);
});

test("names are read as git and diff write them", () => {
  const text = '--- "a/caf\\303\\251"\t2020-01-01\n+++ b/with space\t\n@@ -1 +1 @@\n';
  expect(changesOf({ text })).toEqual([{ before: "café", after: "with space" }]);
});

test("whatever its hunks hold, a patch names the same files, with CRLF too", () => {
  const name = fc.stringMatching(/^[a-z]{1,4}(\/[a-z.]{1,4})?$/);
  const line = fc.string({ unit: fc.constantFrom("-", "+", " ", "@@", "a/x", "rename from ") });
  const property = fc.property(fc.array(fc.tuple(name, line, line)), (edits) => {
    const text = edits.map((edit) => `diff --git\n${patch(...edit)}`).join("");
    expect(changesOf({ text }).map(({ after }) => after)).toEqual(edits.map(([file]) => file));
    expect(normalisePatch(crlf(text))).toBe(text);
  });
  fc.assert(property, { seed: 1 });
});
