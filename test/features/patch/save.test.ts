import { existsSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { placePatches } from "../../../src/features/patch/naming.js";
import { splitMail } from "../../../src/formats/patch/mail.js";
import { scratch } from "../../support/scratch.js";
import { repository } from "../../support/xtc.js";
import { linePatch, SERIES, toyWithSeries, workTree } from "./toy.js";

const [FIRST, SECOND, PLAIN] = Object.keys(SERIES);

test("the series is commits, and saving them as they are writes nothing", async () => {
  const { edit, save, files } = toyWithSeries();
  const { git } = await edit();
  expect(git("log", "--reverse", "--format=%s", "base..").split("\n")).toEqual([
    "[a] First",
    "Second, größer",
    "0003-plain",
  ]);
  expect([await save(), files()]).toEqual([[], SERIES]);
});

test("a change to one patch leaves the others' bytes, though their lines have moved", async () => {
  const { edit, save, files, build } = toyWithSeries();
  const tree = await edit();
  tree.replace("src/a.c", "int first;", "int first;\nint more;");
  tree.fixUp("HEAD~2");
  expect(await save()).toEqual(["changed 0001-first.patch"]);
  const { [FIRST]: first, ...others } = files();
  expect(others).toEqual({ [SECOND]: SERIES[SECOND], [PLAIN]: SERIES[PLAIN] });
  expect(splitMail(first)).toEqual({
    ...splitMail(SERIES[FIRST]),
    diff: expect.stringContaining("+int more;"),
  });
  expect(await save()).toEqual([]);
  expect((await build()).stderr).not.toContain("comes from");
});

test("a plain diff stays plain, and a file keeps its BOM and CRLF", async () => {
  const converted = `\ufeff${SERIES[PLAIN].replaceAll("\n", "\r\n")}`;
  const { edit, save, files } = toyWithSeries({ [PLAIN]: converted });
  const tree = await edit();
  tree.replace("src/b.c", "int plain;", "long plain;");
  tree.fixUp("HEAD");
  expect(await save()).toEqual(["changed 0003-plain.patch"]);
  expect(files()[PLAIN]).toMatch(/^\ufeffdiff --git ([^\n]*\r\n)+$/);
  expect(files()[PLAIN]).toContain("+long plain;\r\n");
  expect(await save()).toEqual([]);
});

test("commits can be added, dropped, reworded and reordered", async () => {
  const { edit, save, files, patch } = toyWithSeries();
  const tree = await edit();
  tree.replace("src/main.c", "old", "new");
  tree.git("commit", "--all", "--message", "[main] Say $(something) new");
  expect(await save()).toEqual(["added 0004-say-something-new.patch"]);

  tree.git("commit", "--amend", "--message", "Say it better");
  expect(await save()).toEqual(["changed 0004-say-something-new.patch"]);

  tree.git("rebase", "--onto", "HEAD~3", "HEAD~2");
  expect(await save()).toEqual(["removed 0002-second.patch"]);

  const commits = tree.git("rev-list", "base..").split("\n");
  tree.git("reset", "--hard", "base");
  tree.git("cherry-pick", ...commits);
  await save();
  expect(Object.keys(files())).toEqual([
    "patches/0001-say-something-new.patch",
    "patches/0002-plain.patch",
    "patches/0003-first.patch",
  ]);
  const before = tree.git("rev-parse", "HEAD^{tree}");
  expect((await patch("drop", "mine")).exitCode).toBe(0);
  expect((await edit()).git("rev-parse", "HEAD^{tree}")).toBe(before);
});

test("a series may start empty", async () => {
  const { edit, save } = toyWithSeries({});
  const tree = await edit();
  tree.replace("src/main.c", "old", "new");
  tree.git("commit", "--all", "--message", "One");
  expect(await save()).toEqual(["added 0001-one.patch"]);
});

test("work that is in no patch yet is neither saved by halves nor dropped", async () => {
  const { edit, patch, files } = toyWithSeries();
  const tree = await edit();
  tree.replace("src/main.c", "old", "new");
  expect((await patch("save", "mine")).stderr).toMatch(/in no commit:\n M src\/main\.c/);
  tree.git("commit", "--all", "--fixup=HEAD");
  expect((await patch("save", "mine")).stderr).toContain("--autosquash");
  tree.git("reset", "--soft", "saved");
  tree.git("stash");
  expect((await patch("drop", "mine")).stderr).toContain("not saved");
  expect([existsSync(tree.folder), files()]).toEqual([true, SERIES]);
  await patch("drop", "mine", "--force");
  expect(existsSync(tree.folder)).toBe(false);
});

test("patches that change beneath a work tree renew it, unless it has changes too", async () => {
  const { edit, write, patch, run } = toyWithSeries();
  await edit();
  write({ "patches/0004-pulled.patch": linePatch("src/b.c", "b", 20, "int pulled;", "Pulled") });
  const tree = await edit();
  expect(tree.git("log", "-1", "--format=%s")).toBe("Pulled");

  tree.replace("src/main.c", "old", "new");
  write({ "patches/0005-again.patch": linePatch("src/a.c", "a", 12, "int again;", "Again") });
  for (const result of [await patch("edit", "mine"), await run(["build", "toy.yaml"])]) {
    expect([result.exitCode, result.stderr]).toEqual([1, expect.stringContaining("have changed")]);
  }
  expect(tree.git("diff", "--name-only")).toBe("src/main.c");
});

test("a patch that does not apply names its hunk, and can be mended in the work tree", async () => {
  const broken = SERIES[SECOND].replace("-// a 20", "-// a twenty");
  const { patch, save, files, build } = toyWithSeries({ ...SERIES, [SECOND]: broken });
  const { exitCode, stderr } = await patch("edit", "mine");
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/0002-second\.patch does not apply:\nsrc\/a\.c: hunk 1 \(@@ -17,7/);
  const tree = workTree(/stopped at that patch: (.*)/.exec(stderr)[1]);
  tree.replace("src/a.c", "// a 20", "int second;");
  tree.git("add", "--all");
  tree.git("am", "--continue");
  expect(await save()).toContain("changed 0002-second.patch");
  expect(files()[FIRST]).toBe(SERIES[FIRST]);
  await build();
});

test("a wrong name gets the right one", async () => {
  const { patch } = toyWithSeries();
  const { exitCode, stderr } = await patch("edit", "mnie");
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('Did you mean "mine"?')]);
  expect((await patch("edit", "tool", "--no-build")).stdout).toContain("mine-");
});

test("whatever is done to a series, its files sort as its commits do, and none is shared", () => {
  const folder = scratch();
  const old = ["0001-a.patch", "0002-b.patch", "0007-c.patch", "later.patch", "z9.patch"];
  const patches = fc.shuffledSubarray([...old, "new 1", "new 2", "new 1"]);
  const check = (names) => {
    const unplaced = names.map((name) => ({
      subject: name,
      file: old.includes(name) ? path.join(folder, name) : undefined,
    }));
    const files = placePatches(unplaced, [folder], () => true);
    expect(files).toEqual([...new Set(files)].sort());
    const isUndisturbed = names.every((name, at) => old.includes(name) && !(names[at + 1] < name));
    if (isUndisturbed) expect(files).toEqual(unplaced.map(({ file }) => file));
  };
  fc.assert(fc.property(patches, check), { seed: 6 });
});

test("the pieces of any patch file join to give it back", () => {
  const line = fc.constantFrom("---", "-- ", "2.39", "diff --git", "--- a", "+++ b", "", "From: x");
  const check = (lines) => {
    const { message, diff, signature } = splitMail(lines.join("\n"));
    expect(message + diff + signature).toBe(lines.join("\n"));
  };
  fc.assert(fc.property(fc.array(line), check), { seed: 6 });
});

test("a patch that is a link stays one, and no other file is written over", async () => {
  const { edit, save, patch, folder, files } = toyWithSeries();
  renameSync(`${folder}/patches/0003-plain.patch`, `${folder}/kept.diff`);
  symlinkSync("../kept.diff", `${folder}/patches/0003-plain.patch`);
  const tree = await edit();
  tree.replace("src/b.c", "int plain;", "int changed;");
  tree.fixUp("HEAD");
  expect(await save()).toEqual(["changed 0003-plain.patch"]);
  expect(readFileSync(`${folder}/kept.diff`, "utf8")).toContain("int changed;");

  tree.replace("src/a.c", "int first;", "int other;");
  tree.fixUp("HEAD~2");
  tree.replace("src/b.c", "int changed;", "int again;");
  tree.fixUp("HEAD");
  const before = files();
  const shipped = path.join(repository, "dist", `${path.basename(path.dirname(folder))}.diff`);
  onTestFinished(() => rmSync(shipped));
  writeFileSync(shipped, before["patches/0003-plain.patch"]);
  rmSync(`${folder}/kept.diff`);
  symlinkSync(shipped, `${folder}/kept.diff`);
  expect((await patch("save", "mine")).stderr).toContain("which xtc ships");
  expect(files()).toEqual(before);
});
