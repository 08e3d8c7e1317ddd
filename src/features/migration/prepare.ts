import { DATA_AREAS, dataFolder, noteDataFolder } from "../../base/files/data-folder.js";
import { isSameFile } from "../../base/files/overlap.js";
import { isLink } from "../../base/files/paths.js";
import { xtcHome } from "../../base/locations.js";
import { deletionMark, leftIn } from "./left.js";

/** Runs before every command. Where nothing is left in the cache, it only looks at a few names. */
export async function prepareDataFolder(signal: AbortSignal): Promise<void> {
  const folder = dataFolder();
  if (folder === xtcHome() || isSameFile(folder, xtcHome())) return;
  if (DATA_AREAS.some((area) => leftIn(area, folder).length > 0) || isLink(deletionMark())) {
    await (await import("./migrate.js")).migrate(folder, signal);
  }
  noteDataFolder(folder);
}
