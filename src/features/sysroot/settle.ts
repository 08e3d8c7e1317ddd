import { readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import path from "node:path";
import { onDisk } from "../../base/files/names.js";
import { confinedTarget, existsIn, type StagedEntry, type StagedTree } from "./links.js";
import type { Staging } from "./staging.js";

const MAX_TEXT_LINK_BYTES = 256;

export interface Link {
  path: string;
  target: string;
}

export interface Settled {
  /** The folder that holds usr. */
  root: string;
  tree: StagedTree;
  /** Links that were absolute, or took a way that only the real root makes safe. */
  rewritten: number;
  /** Links that a careless copy had turned into text files. */
  restored: Link[];
  dangling: Link[];
}

/** Makes the links of a staged tree, each of them confined to it. */
export function settleLinks(staging: Staging): Settled {
  const top = wrapperOf(staging.tree);
  const root = path.join(staging.folder, top);
  const tree = new Map<string, StagedEntry>();
  for (const [place, entry] of staging.tree) {
    if (place.startsWith(top)) tree.set(place.slice(top.length), entry);
  }
  const restored = linksSavedAsText(root, tree);
  for (const { path: place, target } of restored) {
    rmSync(onDisk(path.join(root, place)));
    tree.set(place, { kind: "link", target });
  }
  const dangling: Link[] = [];
  let rewritten = 0;
  for (const [place, entry] of tree) {
    if (entry.kind !== "link") continue;
    if (!existsIn(tree, place)) dangling.push({ path: place, target: entry.target });
    const target = confinedTarget(tree, place, entry.target);
    if (target === undefined) continue;
    if (target !== entry.target) rewritten++;
    symlinkSync(onDisk(target), onDisk(path.join(root, place)));
  }
  return { root, tree, rewritten, restored, dangling };
}

/** "irix-6.5/" if the whole tree is inside such a folder, else "". */
function wrapperOf(tree: StagedTree): string {
  const wrappers = [...tree.keys()].filter((place) => /^[^/]+\/usr$/.test(place));
  const [only] = wrappers;
  return only && wrappers.length === 1 && !tree.has("usr") ? only.slice(0, -"usr".length) : "";
}

function linksSavedAsText(root: string, tree: StagedTree): Link[] {
  return [...tree].flatMap(([place, { kind }]) => {
    if (kind !== "file" || !/\.(so[.\d]*|[oa])$/.test(place)) return [];
    const file = onDisk(path.join(root, place));
    if (statSync(file).size > MAX_TEXT_LINK_BYTES) return [];
    const target = readFileSync(file, "utf8").trim();
    if (!/^[\w./+-]+$/.test(target)) return [];
    const named = target.startsWith("/") ? target : `${path.posix.dirname(place)}/${target}`;
    return existsIn(tree, named) ? [{ path: place, target }] : [];
  });
}
