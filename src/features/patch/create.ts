import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { WorkError } from "../../base/errors.js";
import { digestValue } from "../../base/files/digest.js";
import { layTree, remove } from "../../base/files/tree.js";
import { PATCHED_FILES } from "../../engine/sources/patch.js";
import type { Part } from "../../engine/sources/plan.js";
import { readPatch, type Patch } from "../../formats/patch/file.js";
import { rejectedHunks } from "../../formats/patch/hunks.js";
import { asMail } from "../../formats/patch/mail.js";
import { Git } from "../../toolchain/edits/git.js";
import type { Patcher, SeriesPlace } from "../../toolchain/edits/place.js";
import { writeState } from "../../toolchain/edits/state.js";
import { BASE_TAG, originOf, SAVED_TAG } from "../../toolchain/edits/tree.js";

/** What editors, merges and clangd leave beside a file. */
const LITTER = ["*~", "*.orig", "*.rej", ".*.sw?", ".#*", "\\#*#", ".DS_Store", ".cache/"];

/** Makes a git work tree of `source`, with a commit for each patch. */
export async function createTree(
  recipe: Patcher,
  series: SeriesPlace,
  base: Part,
  source: string,
): Promise<void> {
  const { name, tree } = series;
  await remove(tree);
  await layTree(source, tree, "copy");
  rmSync(`${tree}/${PATCHED_FILES}`);
  const git = new Git(tree);
  git.run(["init", "--quiet", "--template=", `--initial-branch=${name}`]);
  mkdirSync(git.file("info"));
  writeFileSync(git.file("info/exclude"), LITTER.map((pattern) => `${pattern}\n`).join(""));
  // Whatever the user's settings and the source's own say, a file's bytes are what is committed.
  writeFileSync(git.file("info/attributes"), "* -text -filter -ident\n");
  git.run(["config", "gc.auto", "0"]);
  git.run(["config", "core.looseCompression", "1"]);
  git.run(["add", "--all", "--force"]);
  git.run(["commit", "--quiet", "--allow-empty", "--message", `${base.from}, before ${name}`]);
  git.run(["tag", BASE_TAG]);

  const patches = series.files.map(readPatch);
  const mails = patches.map((patch, index) => {
    const file = git.file(`xtc-${index}.patch`);
    writeFileSync(file, asMail(patch), "latin1");
    return file;
  });
  const subjects = patches.map((patch) => subjectOf(git, patch));
  const options = ["--keep-non-patch", "--keep-cr", "--whitespace=nowarn", "--reject"];
  const am = mails.length > 0 ? git.attempt(["am", "--quiet", ...options, ...mails]) : undefined;
  for (const file of mails) rmSync(file);
  git.run(["tag", SAVED_TAG]);

  const commits = git.run(["rev-list", "--reverse", `${BASE_TAG}..`]).match(/\w+/g) ?? [];
  writeState(tree, {
    series: name,
    selection: recipe.selection,
    port: recipe.port,
    origin: originOf(recipe, base),
    base: git.resolve(BASE_TAG),
    saved: am?.ok === false ? undefined : git.resolve("HEAD^{tree}"),
    patches: patches.map(({ text }, index) => ({
      digest: digestValue(text),
      subject: subjects[index] ?? "",
      commit: commits[index],
    })),
  });
  const rejected = patches[commits.length];
  if (am && rejected) throw rejection(rejected, am.messages, series);
}

function subjectOf(git: Git, patch: Patch): string {
  const [message, diff] = [git.file("xtc-message"), git.file("xtc-diff")];
  const headers = git.run(["mailinfo", "-b", message, diff], asMail(patch));
  for (const file of [message, diff]) rmSync(file);
  return /^Subject: (.*)/m.exec(headers)?.[1] ?? "";
}

function rejection(patch: Patch, messages: string, { name, tree }: SeriesPlace): WorkError {
  const hunks = rejectedHunks(patch, messages);
  const lines = hunks.length > 0 ? hunks : messages.split("\n").filter(Boolean).slice(0, 4);
  return new WorkError("patch-rejected", [`${patch.file} does not apply:`, ...lines].join("\n"), {
    hint:
      `The work tree has stopped at that patch: ${tree}\n` +
      "Make by hand the changes in its .rej files. Then run `git add --all` and " +
      `\`git am --continue\` there, and \`xtc patch save ${name}\`.`,
  });
}
