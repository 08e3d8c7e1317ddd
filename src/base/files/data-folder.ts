import { accessSync, constants, existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { isReadOnlyError } from "../errors.js";
import { platformFolders, xtcHome } from "../locations.js";
import { digestValue } from "./digest.js";
import { replaceFile } from "./durable.js";
import { isWithin, realPath } from "./paths.js";

/** What a user has made, which no build can make again. */
export const DATA_AREAS = ["sysroots", "edits"] as const;
export type DataArea = (typeof DATA_AREAS)[number];

/** A folder is a stored sysroot, or a work tree, only once this file is in it. */
export const SYSROOT_RECORD_FILE = "sysroot.json";
export const STATE_FILE = ".git/xtc.json";

export function dataPath(area: DataArea, entry = ""): string {
  return path.join(dataFolder(), area, entry);
}

/** XTC_HOME itself, unless that is in a folder which people and tools clear. */
export function dataFolder(): string {
  const home = realPath(xtcHome());
  const outside = folderOutsideCache(home);
  const isStated = outside !== undefined && (process.env.XDG_DATA_HOME || !process.env.XTC_HOME);
  const noted = isStated ? undefined : notedFolder(home);
  const folder = noted !== undefined && existsSync(noted) ? noted : outside;
  return folder === undefined || isStranded(home) ? xtcHome() : folder;
}

function folderOutsideCache(home: string): string | undefined {
  const { cache, data } = platformFolders();
  if (home === realPath(cache)) return path.resolve(data);
  const caches = [path.dirname(cache), path.join(homedir(), ".cache")].map(realPath);
  const top = caches.find((each) => isWithin(home, each));
  if (top === undefined) return undefined;
  const label = path.basename(home).replace(/[^\w.+-]+/g, "-");
  const name = `${label.slice(0, 64)}-${digestValue(path.relative(top, home)).slice(0, 8)}`;
  return path.resolve(data, "homes", name);
}

/** Whether it is read-only, so that what an earlier release has left there cannot be moved. */
function isStranded(home: string): boolean {
  try {
    accessSync(home, constants.W_OK);
    return false;
  } catch (error) {
    return isReadOnlyError(error) && DATA_AREAS.some((area) => existsSync(path.join(home, area)));
  }
}

/**
 * A build may start a toolchain's runner without HOME and the XDG variables. All that it knows then
 * is XTC_HOME, so a note there names the data folder.
 */
export function noteDataFolder(folder: string): void {
  const home = realPath(xtcHome());
  const noted = notedFolder(home);
  if (noted === folder || (noted === undefined && !existsSync(folder))) return;
  try {
    replaceFile(noteFile(home), `${home}\0${folder}`);
  } catch (error) {
    // A finished XTC_HOME may be read-only.
    if (!isReadOnlyError(error)) throw error;
  }
}

/** The note says whose it is, so that a copy of an XTC_HOME does not share the original's data. */
function notedFolder(home: string): string | undefined {
  if (!existsSync(noteFile(home))) return undefined;
  const [owner, folder] = readFileSync(noteFile(home), "utf8").split("\0");
  return owner === home ? folder : undefined;
}

function noteFile(home: string): string {
  return path.join(home, "bin/data-folder");
}
