import path from "node:path";
import { layEntry, placers } from "../../engine/store/lay.js";
import { hideFolders } from "../../toolchain/plan/assemble.js";
import { PORTS_FOLDER } from "../../toolchain/toolchain.js";
import { interpose } from "./helpers.js";

export type Folders = Record<"source" | "build" | "destdir" | "toolchain" | "ports", string>;

/** The entries of the store that make up one build's own toolchain. */
export interface Tools {
  toolchain: string;
  triple: string;
  ports: string[];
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

/** The toolchain gets the ports that this build needs, and no others. */
export async function layTools({ toolchain, triple, ports }: Tools, top: string): Promise<void> {
  const folders = buildFolders(top);
  const copy = { prefix: folders.toolchain, triple };
  await layEntry(toolchain, folders.toolchain, placers.share);
  await hideFolders(copy, [top]);
  for (const port of ports) await layEntry(port, folders.ports, placers.share);
  // This is needed even with no helper, since the compiler's own path is in what it writes for a
  // debugger.
  await interpose(copy);
}
