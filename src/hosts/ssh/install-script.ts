import path from "node:path";
import { groupBy } from "../../base/groups.js";
import { shellQuote } from "../../base/process/shell.js";
import {
  deniedBy,
  foldersIn,
  OWNER,
  type Entry,
  type FileEntry,
  type FolderEntry,
  type LinkEntry,
} from "../files/entries.js";
import { batches, commandsFor } from "./batches.js";

/** The script's status when something is in the way, and it has changed nothing. */
export const OBSTACLE = 3;
export const DAMAGED = `{ echo "it arrived damaged" >&2; exit 1; }`;

/** A file with its name in the archive, which is short and needs no quotes. */
export type StagedFile = FileEntry & { staged: string };

/** Files of one folder whose names suit the archive share a folder there, and so one `mv`. */
export function stage(entries: readonly Entry[]): (StagedFile | LinkEntry)[][] {
  const groups: (StagedFile | LinkEntry)[][] = [];
  let openFolder: string | undefined;
  for (const entry of entries.filter((each) => each.kind !== "folder")) {
    const { dir, base } = path.posix.parse(entry.name);
    const isPlain = entry.kind === "file" && /^[\w.+-]{1,80}$/.test(base);
    if (!isPlain || dir !== openFolder) groups.push([]);
    openFolder = isPlain ? dir : undefined;
    const staged = `${groups.length}/${isPlain ? base : "file"}`;
    groups.at(-1)?.push(entry.kind === "file" ? { ...entry, staged } : entry);
  }
  return groups;
}

/**
 * The script that checks unpacked files and gives them their places. It starts in `staging`, a
 * private folder within the destination, and changes nothing outside it until every check has
 * passed.
 */
export function installScript(
  staging: string,
  entries: readonly Entry[],
  sums: ReadonlyMap<string, string>,
): string {
  const groups = stage(entries);
  const files = groups.flat().filter((entry) => entry.kind === "file");
  const folders = foldersIn(entries);
  const locked = folders.filter(({ mode }) => (mode & OWNER) !== OWNER);
  return [
    ...batches(files, ({ staged }) => staged).map((batch) => verify(batch, sums)),
    ...[...groupBy(files, ({ mode }) => [mode])].flatMap(([mode, same]) =>
      commandsFor(
        same.map(({ staged }) => staged),
        (list) => `chmod ${mode.toString(8)} ${list} || exit 1`,
      ),
    ),
    "cd .. || exit 1",
    ...findObstacles(groups.flat(), folders, locked),
    ...locked.map((folder) => ifPresent(folder, "u+rwx")),
    ...folders.flatMap(narrow),
    ...makeFolders(folders),
    // mv would put a file into the folder that such a link leads to.
    ...forEach(files, `if test -d "$name"; then rm -f "$name" || exit 1; fi`),
    ...groups.flatMap((group) => place(staging, group)),
    ...[...locked].reverse().map((each) => ifPresent(each, `u-${letters(~each.mode >> 6)}`)),
    "exit 0\n",
  ].join("\n");
}

function verify(files: readonly StagedFile[], sums: ReadonlyMap<string, string>): string {
  const names = files.map(({ staged }) => staged).join(" ");
  const expected = files.map(({ name, staged }) => `${sums.get(name)} ${staged}`).join(" ");
  return `set x \`cksum ${names}\`; test "$*" = "x ${expected}" || ${DAMAGED}`;
}

function findObstacles(
  files: readonly Entry[],
  folders: readonly FolderEntry[],
  locked: readonly FolderEntry[],
): string[] {
  const refuse = (test: string, reason: string): string =>
    `if ${test}; then echo "$name ${reason}" >&2; exit ${OBSTACLE}; fi`;
  const written = new Set(files.map(({ name }) => path.posix.dirname(name)));
  for (const { name } of locked) written.delete(name);
  const exists = `{ test -r "$name" || test -f "$name" || test -h "$name"; }`;
  return [
    ...forEach(folders, refuse(`test ! -d "$name" && ${exists}`, "is not a folder")),
    ...forEach(files, refuse(`test -d "$name" && test ! -h "$name"`, "is a folder")),
    ...forEach(
      folders.filter(({ name }) => written.has(name)),
      refuse(`test -d "$name" && test ! -w "$name"`, "cannot be written"),
    ),
  ];
}

function narrow(folder: FolderEntry): string[] {
  const denied = deniedBy(folder.mode);
  const changes = [`g-${letters(denied >> 3)}`, `o-${letters(denied)}`];
  const needed = changes.filter((change) => !change.endsWith("-"));
  return needed.length === 0 ? [] : [ifPresent(folder, needed.join(","))];
}

/** Neighbours of one mode are made by one command. */
function makeFolders(folders: readonly FolderEntry[]): string[] {
  const runs: { mode: number; names: string[] }[] = [];
  for (const { name, mode } of folders) {
    if (runs.at(-1)?.mode !== mode) runs.push({ mode, names: [] });
    runs.at(-1)?.names.push(quoted(name));
  }
  return runs.flatMap(({ mode, names }) =>
    commandsFor(
      names,
      (list) => `set x; for name in ${list}; do test -d "$name" || set "$@" "$name"; done; shift
        test $# = 0 || mkdir -m ${(mode | OWNER).toString(8)} "$@" || exit 1`,
    ),
  );
}

/** Files get their places by rename, because a running program cannot be overwritten. */
function place(staging: string, group: readonly (StagedFile | LinkEntry)[]): string[] {
  const [first] = group;
  if (!first) return [];
  const to = quoted(first.name);
  if (first.kind === "link") {
    const target = shellQuote(first.target.startsWith("-") ? `./${first.target}` : first.target);
    return [`rm -f ${to} && ln -s ${target} ${to} || exit 1`];
  }
  const from = group.flatMap((file) => (file.kind === "file" ? `${staging}/${file.staged}` : []));
  const into = group.length === 1 ? to : quoted(path.posix.dirname(first.name));
  return commandsFor(from, (list) => `mv -f ${list} ${into} || exit 1`);
}

function ifPresent({ name }: FolderEntry, change: string): string {
  return `test ! -d ${quoted(name)} || chmod ${change} ${quoted(name)} || exit 1`;
}

function forEach(entries: readonly Entry[], body: string): string[] {
  const names = entries.map(({ name }) => quoted(name));
  return commandsFor(names, (list) => `for name in ${list}; do ${body}; done`);
}

/** The rights in the lowest three bits, as chmod spells them. */
function letters(bits: number): string {
  return [..."rwx"].filter((_, index) => bits & (4 >> index)).join("");
}

function quoted(name: string): string {
  return shellQuote(`./${name}`);
}
