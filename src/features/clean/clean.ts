import { cleanStore, type CleanOptions, type Removal } from "../../engine/store/clean.js";
import { entriesInUse } from "../../toolchain/built/registry.js";
import { toolEntries } from "../bitcode/tools.js";

/** Removes what no built toolchain, installed port or bitcode tool rests on. */
export function clean(options: CleanOptions): Promise<Removal[]> {
  return cleanStore(() => [...entriesInUse(), ...toolEntries()], options);
}
