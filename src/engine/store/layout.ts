import path from "node:path";
import { xtcHome } from "../../base/locations.js";

/** The folders of XTC_HOME that builds use. */
export type Area =
  | "store"
  | "digests"
  | "pool"
  | "work"
  | "logs"
  | "locks"
  | "downloads"
  | "toolchains"
  | "bin"
  | "answers"
  | "meson"
  | "results"
  | "distcc"
  | "wine";

/** What names a step's folders. */
export interface Keyed {
  name: string;
  key: string;
}

const KEY_DIGITS = 16;

export function areaPath(area: Area, entry = ""): string {
  return path.join(xtcHome(), area, entry);
}

export function entryName({ name, key }: Keyed): string {
  return `${name.replace(/[^\w.+-]+/g, "-")}-${key.slice(0, KEY_DIGITS)}`;
}

/** Where a step's output is, once it is complete. */
export function outputOf(step: Keyed): string {
  return areaPath("store", entryName(step));
}

export function logOf(step: Keyed): string {
  return areaPath("logs", `${entryName(step)}.log`);
}
