import { homedir } from "node:os";
import path from "node:path";
import { dataPath } from "../../base/files/data-folder.js";
import { refuseOutputInFolder, refuseOutputOnInput } from "../../base/files/overlap.js";
import { CONFIG_FILE, userConfigFolder } from "../../base/locations.js";
import { areaPath } from "../../engine/store/layout.js";

/** Refuses an output on xtc's settings, or among the files that it keeps, whatever the command. */
export function refuseOutputOnOwnFiles(option: string, output: string): void {
  const projects = [process.env.XTC_PROJECT || ".", userConfigFolder()];
  refuseOutputOnInput(option, output, [
    ...projects.map((folder) => path.join(folder, CONFIG_FILE)),
    path.join(homedir(), ".ssh/config"),
  ]);
  refuseOutputInFolder(option, output, [
    ...(["store", "downloads", "toolchains"] as const).map((area) => areaPath(area)),
    dataPath("sysroots"),
    path.join(homedir(), ".ssh"),
  ]);
}
