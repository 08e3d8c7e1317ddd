import { existsSync, lstatSync, lutimesSync } from "node:fs";
import { copyFile, mkdir, realpath } from "node:fs/promises";
import path from "node:path";
import { onDisk } from "../../base/files/names.js";
import { makeTemporaryFolder } from "../../base/files/temporary.js";
import { entriesUnder, remove } from "../../base/files/tree.js";
import { packageRoot } from "../../base/locations.js";
import type { StepContext } from "../../engine/steps/context.js";
import { layEntry, placers } from "../../engine/store/lay.js";
import { entryName, type Keyed } from "../../engine/store/layout.js";
import { whileUnmarked, type Workspace } from "../../engine/store/workspace.js";
import { stopFollowing } from "../../toolchain/files/finish.js";
import { addDriverFlags, hideFolders } from "../../toolchain/plan/assemble.js";
import { PORTS_FOLDER } from "../../toolchain/toolchain.js";
import { interpose } from "./helpers.js";
import { copyBuild, KEPT_FOLDER } from "./kept.js";
import { halfBuiltIn } from "./resume.js";

// Any time in the past will do, if all files have the same: make then regenerates nothing.
const SOURCE_TIME = new Date("2000-01-01T00:00:00Z");

/** Makefiles and libtool fail at a space in a path, and at most other signs. */
const PLAIN_PATH = /^[\w./+-]+$/;

const EACH = path.join(packageRoot, "toolchains/templates/each.sh");

export type Folders = Record<"source" | "build" | "destdir" | "toolchain" | "ports", string>;

/** The entries of the store that make up one build's own toolchain. */
export interface Tools {
  toolchain: string;
  triple: string;
  ports: string[];
  /** What the compiler gets beside the flags of the recipe. */
  flags?: string[] | undefined;
}

/** The folders of one build of a port. */
export function buildFolders(top: string): Folders {
  return {
    source: path.join(top, "source"),
    build: path.join(top, "build"),
    destdir: path.join(top, "destdir"),
    toolchain: path.join(top, "toolchain"),
    ports: path.join(top, "toolchain", PORTS_FOLDER),
  };
}

/** A build has its own copy of each of the port's tools, so that their paths are plain too. */
export function nativeToolFolder(top: string, name: string): string {
  return path.join(top, "tools", name);
}

/** Here the toolchain's files can be shared, and `xtc clean` finds what a kill leaves behind. */
export async function keptFolder({ workspace }: StepContext): Promise<string> {
  return path.join(await realpath(workspace.folder), KEPT_FOLDER);
}

/**
 * Gives `work` a folder in which any makefile can build. After a failure, or a stop from which it
 * can go on, its files are kept.
 */
export async function withPlainFolder(
  context: StepContext,
  work: (top: string) => Promise<void>,
): Promise<void> {
  const { workspace, signal } = context;
  const kept = await keptFolder(context);
  if (PLAIN_PATH.test(kept)) return work(kept);
  const top = (await regainFolder(workspace, kept)) ?? (await makeTemporaryFolder());
  try {
    await work(top);
  } catch (error) {
    await remove(kept);
    if (!signal.aborted || halfBuiltIn(workspace) === top) {
      await whileUnmarked(workspace, () => copyBuild(top, kept));
    }
    throw error;
  } finally {
    await remove(top);
  }
}

/** Puts a half-built port back in the temporary folder in which it was started. */
async function regainFolder(workspace: Workspace, kept: string): Promise<string | undefined> {
  const top = halfBuiltIn(workspace);
  if (top === undefined) return undefined;
  const stats = lstatSync(top, { throwIfNoEntry: false });
  // A killed xtc leaves the folder where it was.
  if (stats?.isDirectory() && stats.uid === process.getuid?.()) return top;
  if (stats || !existsSync(kept) || !existsSync(path.dirname(top))) return undefined;
  await mkdir(top, { mode: 0o700 });
  await whileUnmarked(workspace, () => copyBuild(kept, top));
  await remove(kept);
  return top;
}

export async function laySource(step: Keyed, folder: string): Promise<void> {
  await layEntry(entryName(step), folder, placers.copy);
  backdate(folder);
}

function backdate(folder: string): void {
  for (const { name } of entriesUnder(folder)) {
    lutimesSync(onDisk(path.join(folder, name)), SOURCE_TIME, SOURCE_TIME);
  }
}

/** The toolchain gets the ports that this build needs, and no others. */
export async function layTools(
  { toolchain, triple, ports, flags = [] }: Tools,
  top: string,
): Promise<void> {
  const folders = buildFolders(top);
  const copy = { prefix: folders.toolchain, triple };
  await layEntry(toolchain, folders.toolchain, placers.share);
  await stopFollowing(copy);
  await hideFolders(copy, [top]);
  await addDriverFlags(copy, flags);
  for (const port of ports) await layEntry(port, folders.ports, placers.share);
  // This is needed even with no helper, since the compiler's own path is in what it writes for a
  // debugger.
  await interpose(copy);
  await copyFile(EACH, path.join(folders.toolchain, "bin/xtc-each"));
  // A build that goes on with a new copy must not find its headers changed.
  backdate(folders.toolchain);
}
