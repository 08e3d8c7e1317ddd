import path from "node:path";

export type StagedEntry = { kind: "file" | "folder" } | { kind: "link"; target: string };

/** A tree by the paths of its entries. No entry is below a link. */
export type StagedTree = ReadonlyMap<string, StagedEntry>;

const MAX_LINKS = 32;

/**
 * Where a path leads on the machine whose root is the tree: `/` and `..` stop at that root. The
 * place need not exist. It returns undefined if the path loops, or runs through a file.
 */
export function resolveIn(tree: StagedTree, file: string): string | undefined {
  const left = file.split("/");
  let done: string[] = [];
  let links = 0;
  for (let name = left.shift(); name !== undefined; name = left.shift()) {
    if (tree.get(done.join("/"))?.kind === "file") return undefined;
    if (name === "..") done.pop();
    if (["", ".", ".."].includes(name)) continue;
    const entry = tree.get([...done, name].join("/"));
    if (entry?.kind !== "link") {
      done.push(name);
      continue;
    }
    if (++links > MAX_LINKS) return undefined;
    if (entry.target.startsWith("/")) done = [];
    left.unshift(...entry.target.split("/"));
  }
  return done.join("/");
}

export function existsIn(tree: StagedTree, file: string): boolean {
  const place = resolveIn(tree, file);
  return place !== undefined && (place === "" || tree.has(place));
}

/**
 * A target that means the same wherever the tree is put, and so cannot lead out of it: a way up and
 * down real folders, then the name that the link had. It returns undefined if it could never
 * resolve.
 */
export function confinedTarget(tree: StagedTree, link: string, target: string): string | undefined {
  const whole = resolveIn(tree, link);
  if (whole === undefined) return undefined;
  const folder = path.posix.dirname(link);
  const spelled = target.startsWith("/") ? target : `${folder}/${target}`;
  const name = path.posix.basename(spelled);
  const parent = resolveIn(tree, path.posix.dirname(spelled));
  const place = parent === undefined || /^\.{0,2}$/.test(name) ? whole : `${parent}/${name}`;
  return path.posix.relative(`/${folder}`, `/${place}`) || ".";
}
