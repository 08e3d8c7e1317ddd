import { readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { homeWithStore } from "../../support/home.js";
import { project } from "../../support/project.js";
import { workTree } from "./toy.js";

test("a user's commit on a shipped series goes to their folder, and xtc's stay as they are", async () => {
  const { run, folder } = project({
    "mine.yaml": "extends: irix-mips64\npatches: { lld: [fixes] }\n",
    "fixes/.keep": "",
  });
  const options = { env: { XTC_HOME: homeWithStore() } };
  const patch = (...args) => run(["patch", ...args, "lld", "--target", "mine.yaml"], options);
  const made = await patch("edit", "--no-build");
  expect(made.exitCode, made.stderr).toBe(0);
  expect((await patch("save")).stdout).toBe("No change.");

  const tree = workTree(made.stdout);
  tree.replace("lld/ELF/MarkLive.cpp", "//===- MarkLive.cpp", "//===- Mine.cpp");
  tree.git("commit", "--all", "--amend", "--no-edit");
  expect((await patch("save")).stderr).toMatch(/would change .*\.patch, which xtc ships/);

  tree.git("reset", "--soft", "saved");
  tree.git("commit", "--message", "Rename it");
  expect((await patch("save")).exitCode).toBe(0);
  expect(readdirSync(path.join(folder, "fixes"))).toEqual([".keep", "0001-rename-it.patch"]);
});
