import { warn } from "../../base/events.js";
import type { Selection } from "../../recipe/selection.js";
import { hasTree, seriesOf, type Patcher } from "../../toolchain/edits/place.js";
import { editsOf, type Edit } from "../../toolchain/edits/tree.js";
import type { Port } from "./port.js";

/** A port has one series of patches, which has the port's name. */
export function asPatcher(port: Port, selection: Selection): Patcher {
  const { name, file, archives, paths, patchEntries: entries } = port;
  return {
    name,
    selection,
    port: file,
    files: [file],
    sources: { [name]: { archives } },
    series: { [name]: { entries, editPaths: [], owner: file } },
    components: [{ source: { from: name, paths, series: [name], patches: port.patches } }],
  };
}

/** The work trees that are built in place of their ports' patches. */
export function portEdits(ports: readonly Port[], selection: Selection): Map<Port, Edit> {
  const edits = new Map<Port, Edit>();
  for (const port of ports) {
    const patcher = asPatcher(port, selection);
    for (const edit of editsOf(patcher, seriesOf(patcher).filter(hasTree))) {
      warn(`${port.name} comes from ${edit.tree}`);
      edits.set(port, edit);
    }
  }
  return edits;
}
