import { isSameFile } from "../files/overlap.js";
import { isLink } from "../files/paths.js";
import { xtcHome } from "../locations.js";
import { DATA_AREAS, dataFolder, noteDataFolder } from "./folder.js";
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
