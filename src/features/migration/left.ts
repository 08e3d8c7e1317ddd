import { existsSync } from "node:fs";
import path from "node:path";
import { systemErrorCode } from "../../base/errors.js";
import { STATE_FILE, SYSROOT_RECORD_FILE, type DataArea } from "../../base/files/data-folder.js";
import { listFolder, onDisk } from "../../base/files/names.js";
import { isSameFile } from "../../base/files/overlap.js";
import { xtcHome } from "../../base/locations.js";

/** What tells an entry of xtc's from a file that its user has put beside it. */
const MARKS: Record<DataArea, string> = { sysroots: SYSROOT_RECORD_FILE, edits: STATE_FILE };

/** The names of the sysroots or the work trees that an earlier release has left in XTC_HOME. */
export function leftIn(area: DataArea, dataFolder: string): string[] {
  const old = path.join(xtcHome(), area);
  if (!existsSync(old) || isSameFile(old, path.join(dataFolder, area))) return [];
  return namesIn(old).filter((name) => existsSync(onDisk(path.join(old, name, MARKS[area]))));
}

/** A link to the original that is being deleted, so that half of it never passes for the whole. */
export function deletionMark(): string {
  return path.join(xtcHome(), "moved-by-xtc");
}

function namesIn(folder: string): string[] {
  try {
    return listFolder(folder).map(({ name }) => name);
  } catch (error) {
    // Another xtc may just have finished with it.
    if (["ENOENT", "ENOTDIR"].includes(systemErrorCode(error) ?? "")) return [];
    throw error;
  }
}
