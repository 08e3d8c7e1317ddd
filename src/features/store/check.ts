import { auditStore, type Audit, type LaidFolder } from "../../engine/store/audit.js";
import { readContents } from "../../toolchain/built/contents.js";
import { allRecords, toolchainOf } from "../../toolchain/built/registry.js";
import { CONTENTS_FILE } from "../../toolchain/toolchain.js";

/** Compares the store, and the folder of each toolchain, with their digests. */
export function checkStore(signal: AbortSignal): Promise<Audit> {
  const toolchains = (): LaidFolder[] =>
    allRecords()
      .map(toolchainOf)
      .map(({ prefix }) => ({
        folder: prefix,
        inventory: readContents(prefix),
        list: CONTENTS_FILE,
      }));
  return auditStore(toolchains, signal);
}
