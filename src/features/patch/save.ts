import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { WorkError } from "../../base/errors.js";
import { digestValue } from "../../base/files/digest.js";
import { writeAll } from "../../base/files/output.js";
import { isTaken, realEntry, realPath } from "../../base/files/paths.js";
import { packageRoot } from "../../base/locations.js";
import { readPatch } from "../../formats/patch/file.js";
import { changeIn, isMail, splitMail } from "../../formats/patch/mail.js";
import { isShipped } from "../../recipe/locate.js";
import type { Patcher } from "../../toolchain/edits/place.js";
import { writeState } from "../../toolchain/edits/state.js";
import { BASE_TAG, SAVED_TAG, type WorkTree } from "../../toolchain/edits/tree.js";
import { commitsAfter, readCommit, type Commit } from "./commits.js";
import { placePatches } from "./naming.js";

export interface FileChange {
  action: "added" | "changed" | "renamed" | "removed";
  file: string;
}

/** A patch file as it is, and the commit that it gave. */
interface Saved {
  file: string;
  bytes: string;
  text: string;
  subject: string;
  commit: Commit | undefined;
}

interface Draft {
  commit: Commit;
  earlier: Saved | undefined;
  text: string;
}

/** Writes a work tree's commits as its series. A patch that says the same keeps every byte. */
export function saveTree(recipe: Patcher, tree: WorkTree): FileChange[] {
  const { git, state, series } = tree;
  const commits = savableCommits(tree);
  const saved = series.files.map((file, index): Saved => {
    const { subject = "", commit } = state.patches[index] ?? {};
    const made = commit === undefined ? undefined : readCommit(git, commit);
    return { ...readPatch(file), bytes: readFileSync(file, "latin1"), subject, commit: made };
  });
  const pairs = pairUp(commits, saved);
  const draftAll = (exactly: boolean): Draft[] =>
    commits.map((commit) => draft(commit, pairs.get(commit), exactly));
  const head = git.resolve("HEAD^{tree}");
  const givesHead = (list: Draft[]): boolean =>
    git.applied(
      state.base,
      list.map(({ text }) => text),
    ) === head;
  // With its old line numbers, a hunk may fit in another place.
  const drafts = [draftAll(false), draftAll(true)].find(givesHead);
  if (!drafts)
    throw new WorkError("cannot-save", `${series.tree}: its commits do not apply as patches`);

  const changes = writeSeries(recipe, tree, drafts, saved);
  git.run(["tag", "--force", SAVED_TAG]);
  const patches = drafts.map(({ text, commit: { id, subject } }) => ({
    digest: digestValue(text),
    subject,
    commit: id,
  }));
  writeState(series.tree, { ...state, saved: head, patches });
  return changes;
}

function savableCommits(tree: WorkTree): Commit[] {
  const { git, state, series } = tree;
  const refusal = (problem: string, hint: string): WorkError =>
    new WorkError("cannot-save", `${series.tree}: ${problem}`, { hint });
  if (tree.isStale()) throw tree.staleError();
  if (tree.isMidway()) {
    throw refusal("a rebase or `git am` is under way", "Finish it; `git status` says how.");
  }
  const dirty = git.run(["-c", "core.quotePath=false", "status", "--short"]);
  if (dirty !== "") {
    throw refusal(
      `these changes are in no commit:\n${Buffer.from(dirty.trimEnd(), "latin1").toString()}`,
      "Make a new patch with `git commit`, or change one with `git commit --fixup COMMIT`.",
    );
  }
  const isLinear =
    git.attempt(["merge-base", "--is-ancestor", state.base, "HEAD"]).ok &&
    git.run(["rev-list", "--merges", `${state.base}..HEAD`]) === "";
  if (!isLinear) {
    throw refusal(`its history is no straight line from "${BASE_TAG}"`, `Rebase on ${BASE_TAG}.`);
  }
  const commits = commitsAfter(git, state.base);
  for (const { id, subject, diff } of commits) {
    const which = `commit ${id.slice(0, 7)}`;
    if (/^(fixup|squash|amend)! /.test(subject)) {
      throw refusal(`${which} is a fixup`, `Run there: git rebase -i --autosquash ${BASE_TAG}`);
    }
    if (diff === "") throw refusal(`${which} is empty`, `Drop it: git rebase -i ${BASE_TAG}`);
  }
  return commits;
}

/** A commit continues the patch with its subject or, if it was reworded, with its change. */
function pairUp(commits: readonly Commit[], saved: readonly Saved[]): Map<Commit, Saved> {
  const pairs = new Map<Commit, Saved>();
  const free = new Set(saved);
  const tests = [
    (commit: Commit, patch: Saved): boolean => commit.subject === patch.subject,
    (commit: Commit, patch: Saved): boolean => commit.change === changeOf(patch),
  ];
  for (const matches of tests) {
    for (const commit of commits.filter((each) => !pairs.has(each))) {
      const patch = [...free].find((each) => matches(commit, each));
      if (patch && free.delete(patch)) pairs.set(commit, patch);
    }
  }
  return pairs;
}

function changeOf({ commit, text }: Saved): string {
  return commit?.change ?? changeIn(splitMail(text).diff);
}

function draft(commit: Commit, earlier: Saved | undefined, exactly: boolean): Draft {
  if (!earlier) return { commit, earlier, text: commit.message + commit.diff };
  const old = splitMail(earlier.text);
  const wasMail = isMail(earlier.text);
  const keepsMessage = earlier.commit
    ? commit.message === earlier.commit.message
    : !wasMail && commit.subject === earlier.subject;
  const staysPlain = keepsMessage && !wasMail;
  const keepsDiff = !exactly && commit.change === changeOf(earlier) && (wasMail || staysPlain);
  const fresh = staysPlain ? commit.diff.slice(commit.diff.search(/^diff /m)) : commit.diff;
  const message = keepsMessage ? old.message : commit.message;
  return { commit, earlier, text: message + (keepsDiff ? old.diff : fresh) + old.signature };
}

function writeSeries(
  recipe: Patcher,
  { series }: WorkTree,
  drafts: readonly Draft[],
  saved: readonly Saved[],
): FileChange[] {
  const [own = ""] = recipe.files;
  const isCheckout = isShipped(own) && existsSync(path.join(packageRoot, ".git"));
  const isWritable = (place: string): boolean => isCheckout || !isShipped(realPath(place));
  const instead = recipe.port ? "a copy of this port" : "a recipe that extends this one";
  const key = recipe.port ? `[${series.name}]` : `{ ${series.name}: [patches/${series.name}] }`;
  const ownFolder =
    `a folder of your own: make it, and name it in ${isShipped(own) && !(recipe.port && isCheckout) ? instead : own}, ` +
    `as \`patches: ${key}\``;

  const wanted = drafts.map(({ commit, earlier }) => ({ ...commit, file: earlier?.file }));
  const files = placePatches(wanted, series.entries, isWritable);
  const writes = drafts.flatMap(({ commit, earlier, text }, index) => {
    const file = files[index];
    if (file === undefined) {
      throw new WorkError(
        "cannot-save",
        `the ${series.name} series has no folder for "${commit.subject}"`,
        {
          hint: `A new patch goes after those that xtc ships, in ${ownFolder}.`,
        },
      );
    }
    if (file === earlier?.file && text === earlier.text) return [];
    const action = !earlier ? "added" : text === earlier.text ? "renamed" : "changed";
    const bytes = Buffer.from(earlier ? savedLike(earlier, text) : text, "latin1");
    // A patch that is a link stays one. What a link leads to never gets the text of another patch.
    const place = file === earlier?.file ? realPath(file) : realEntry(file);
    return [{ action, file, place, bytes } as const];
  });
  const gone = saved.map(({ file }) => file).filter((file) => !files.includes(file));

  const touched = [...gone.map(realEntry), ...writes.map(({ place }) => place)];
  const shipped = touched.find((place) => !isCheckout && isShipped(place));
  if (shipped !== undefined) {
    throw new WorkError("cannot-save", `this would change ${shipped}, which xtc ships`, {
      hint: `Put the change in a commit of its own, after the others. It is saved in ${ownFolder}.`,
    });
  }
  const listed = gone.find((file) => series.entries.includes(file));
  if (listed !== undefined) {
    throw new WorkError("cannot-save", `this would remove ${listed}, which the recipe names`, {
      hint: "Name its folder there instead, and save again.",
    });
  }

  const foreign = writes.find(({ file }) => !series.files.includes(file) && isTaken(file));
  if (foreign) {
    throw new WorkError(
      "cannot-save",
      `this would overwrite ${foreign.file}, which is no patch of the series`,
      {
        hint: "Move it away, and save again.",
      },
    );
  }

  writeAll(writes);
  for (const file of gone) rmSync(file);
  const removed = gone.filter((file) => !drafts.some(({ earlier }) => earlier?.file === file));
  return [
    ...writes.map(({ action, file }) => ({ action, file })),
    ...removed.map((file) => ({ action: "removed" as const, file })),
  ];
}

/** Gives a text the byte-order mark and the line ends that the file had. */
function savedLike({ bytes, text: was }: Saved, text: string): string {
  const mark = bytes.startsWith("\xef\xbb\xbf") ? bytes.slice(0, 3) : "";
  return mark + (bytes === mark + was ? text : text.replaceAll("\n", "\r\n"));
}
