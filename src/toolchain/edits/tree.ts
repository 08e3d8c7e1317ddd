import { existsSync } from "node:fs";
import { WorkError } from "../../base/errors.js";
import { digestValue } from "../../base/files/digest.js";
import { shellQuote } from "../../base/process/shell.js";
import { holds, pathsFor, releaseOf, type Part } from "../../engine/sources/plan.js";
import { changesOf, readPatch, type Patch } from "../../formats/patch/file.js";
import { patchFiles } from "../../recipe/components.js";
import { Git, PLAIN_DIFF } from "./git.js";
import type { Patcher, SeriesPlace } from "./place.js";
import { readState, type State } from "./state.js";

/**
 * These tags mark, in a work tree, the source that the series is applied to, and the series as it
 * is saved.
 */
export const BASE_TAG = "base";
export const SAVED_TAG = "saved";

/** What a series is applied to: the release, with the earlier series that reach into its files. */
export function baseOf(recipe: Patcher, series: SeriesPlace): Part {
  const [{ from, series: order }] = series.users;
  const stated = series.editPaths.length > 0 ? series.editPaths : series.users.flatMap(pathsOf);
  const own = series.files.map(readPatch);
  const paths = pathsFor(stated, own);
  const reaches = (patch: Patch): boolean =>
    changesOf(patch).some(({ before, after }) =>
      paths.some((folder) => holds(folder, before ?? after ?? "")),
    );
  const patches = order
    .slice(0, order.indexOf(series.name))
    .map((name) => (recipe.series[name]?.entries ?? []).flatMap(patchFiles).map(readPatch))
    .filter((earlier) => earlier.some(reaches))
    .flat();
  const name = `base of ${series.name}`;
  return { name, from, paths: pathsFor(stated, [...patches, ...own]), patches };
}

function pathsOf({ paths }: { paths: string[] }): string[] {
  return paths.length > 0 ? paths : ["."];
}

export function originOf(recipe: Patcher, { from, patches }: Part): string {
  const release = releaseOf(recipe.sources[from]?.archives ?? []);
  return digestValue([release, patches.map(({ text }) => text)]);
}

/** A work tree that exists, compared with its series. */
export class WorkTree {
  readonly git: Git;
  readonly state: State;
  readonly base: Part;
  private snapshotted: string | undefined;

  constructor(
    private readonly recipe: Patcher,
    readonly series: SeriesPlace,
  ) {
    this.git = new Git(series.tree);
    this.state = readState(series.tree);
    this.base = baseOf(recipe, series);
  }

  /** Whether its files differ from what the saved series gives. */
  isModified(): boolean {
    return this.snapshot() !== this.state.saved;
  }

  /** Whether dropping it would lose anything: files, commits, stashes or other branches. */
  hasUnsavedWork(): boolean {
    const beyond = this.git.run(["rev-list", "--all", "HEAD", "--not", SAVED_TAG]);
    return beyond !== "" || this.isModified();
  }

  /** Whether the patches or the source have changed beneath it. */
  isStale(): boolean {
    const digests = this.series.files.map((file) => digestValue(readPatch(file).text));
    return (
      this.state.origin !== originOf(this.recipe, this.base) ||
      digests.join() !== this.state.patches.map(({ digest }) => digest).join()
    );
  }

  isMidway(): boolean {
    return ["rebase-apply", "rebase-merge"].some((name) => existsSync(this.git.file(name)));
  }

  staleError(): WorkError {
    const { name, tree } = this.series;
    return new WorkError(
      "stale-work-tree",
      `the ${name} patches, or their source, have changed since ${tree} was made, ` +
        "and that work tree has changes of its own",
      {
        hint: [
          "Carry them over to a new work tree:",
          `  git -C ${shellQuote(tree)} add --all`,
          `  git -C ${shellQuote(tree)} diff --cached ${SAVED_TAG} >mine.diff`,
          `  xtc patch drop ${name} --force`,
          `  git -C "$(xtc patch edit ${name})" apply --3way "$PWD/mine.diff"`,
        ].join("\n"),
      },
    );
  }

  /** All that it adds to its base, to be built in place of the series. */
  asEdit(): Edit {
    const { name, tree } = this.series;
    const text = this.git.run(["diff", ...PLAIN_DIFF, this.state.base, this.snapshot()]);
    const patches = text === "" ? [] : [{ file: tree, text }];
    return { series: name, tree, base: this.base, patches };
  }

  private snapshot(): string {
    return (this.snapshotted ??= this.git.snapshot());
  }
}

/** The work trees that a build takes in place of their series. */
export function editsOf(recipe: Patcher, places: readonly SeriesPlace[]): Edit[] {
  const modified = places
    .map((series) => new WorkTree(recipe, series))
    .filter((tree) => tree.isModified());
  const stale = modified.find((tree) => tree.isStale());
  if (stale) throw stale.staleError();
  return modified.map((tree) => tree.asEdit());
}

/** A work tree that is built in place of a series of patches. */
export interface Edit {
  series: string;
  tree: string;
  base: Part;
  /** All that it adds to `base`. */
  patches: Patch[];
}
