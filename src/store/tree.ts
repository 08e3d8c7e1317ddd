import { constants, readdirSync } from "node:fs";
import { copyFile, link, lstat, mkdir, readdir, readlink, realpath } from "node:fs/promises";
import { rm, stat, symlink } from "node:fs/promises";
import path from "node:path";
import { WorkError } from "../errors/errors.js";

/** A hard link is for trees that nothing will write to. */
export type Method = "copy" | "link";

/**
 * Lays a file or folder over `to`: folders merge, and anything else is replaced. Unlike `fs.cp`,
 * it can make hard links, and never writes through a link that is already there.
 */
export async function layTree(from: string, to: string, method: Method): Promise<void> {
  await mkdir(path.dirname(to), { recursive: true });
  await lay(await realpath(from), await stat(from), to, method);
}

/** The files and links in a folder, at any depth, by their sorted paths within it. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory()
        ? filesUnder(path.join(folder, entry.name)).map((name) => path.join(entry.name, name))
        : [entry.name],
    )
    .sort();
}

interface Kind {
  isDirectory(): boolean;
  isSymbolicLink(): boolean;
}

async function lay(from: string, kind: Kind, to: string, method: Method): Promise<void> {
  const present = await lstat(to).catch(() => undefined);
  if (present && present.isDirectory() !== kind.isDirectory()) {
    throw new WorkError(`${from} cannot go over ${to}: only one of them is a folder`, {
      hint: "Install one of them under another name.",
    });
  }
  if (kind.isDirectory()) {
    if (!present) await mkdir(to);
    const entries = await readdir(from, { withFileTypes: true });
    for (const entry of entries.filter(({ name }) => name !== ".git")) {
      await lay(path.join(from, entry.name), entry, path.join(to, entry.name), method);
    }
    return;
  }
  if (present) await rm(to);
  if (kind.isSymbolicLink()) await symlink(await readlink(from), to);
  else if (method === "link") await link(from, to);
  else await copyFile(from, to, constants.COPYFILE_FICLONE);
}
