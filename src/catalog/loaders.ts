import type { Target } from "../hosts/host.js";
import { systemLoader, type Loader } from "../hosts/loader.js";
import { rld } from "../irix/rld.js";
import type { LoaderName } from "../recipe/schema.js";

const LOADERS: Record<LoaderName, Loader> = { rld, system: systemLoader };

/** The loader that a recipe names. */
export function loaderOf({ run }: Pick<Target, "run">): Loader {
  return LOADERS[run.loader];
}

/** Whether `xtc check` has rules for a target's programs. */
export function hasRules(target: Pick<Target, "run">): boolean {
  return loaderOf(target).hasRules;
}
