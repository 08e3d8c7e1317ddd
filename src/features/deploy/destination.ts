import path from "node:path";
import { currentFolder, realPath } from "../../base/files/paths.js";
import { layEntries } from "../../hosts/files/lay.js";
import type { Destination } from "../../hosts/host.js";

/** A folder on this machine. */
export function localDestination(to: string, signal: AbortSignal): Destination {
  // After a link, ".." does not undo the part before it.
  const folder = to.split("/").includes("..") ? realPath(to) : path.resolve(currentFolder(), to);
  return {
    folder,
    launcher: [],
    shares: () => Promise.resolve(true),
    fill: (tree) => layEntries(folder, tree, signal),
  };
}
