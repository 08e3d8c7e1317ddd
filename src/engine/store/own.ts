// XTC_HOME may name any folder, and people have a work/ or logs/ of their own. xtc knows what it
// made there by its names, nearly all of which hold a key or a digest.
import { existsSync, readdirSync, statSync } from "node:fs";
import { areaPath, type Area } from "./layout.js";

const KEY = "[0-9a-f]{16}";
const ENTRY = String.raw`[\w.+-]+-${KEY}`;
const DIGEST = "[0-9a-f]{64}";
/** The end of the name of a file that is still being written. */
const PARTIAL = "(\\.[0-9a-f-]{36})?";

const NAMES: Partial<Record<Area, string>> = {
  store: ENTRY,
  digests: String.raw`${ENTRY}\.json${PARTIAL}`,
  pool: `${DIGEST}x?${PARTIAL}`,
  work: String.raw`${ENTRY}\.\w{6}`,
  logs: String.raw`${ENTRY}\.log`,
  downloads: DIGEST,
  toolchains: String.raw`${ENTRY}(\.run${PARTIAL})?|${KEY}\.json${PARTIAL}`,
  answers: `${KEY}${PARTIAL}`,
  results: String.raw`${ENTRY}\.jsonl(\.log)?`,
  meson: String.raw`${ENTRY}\.ini${PARTIAL}`,
  distcc: String.raw`xtc-${KEY}-(cc|c\+\+)|${ENTRY}\.(txt|log)`,
};

/** xtc puts this file in each of Wine's prefixes that it makes. */
export const WINE_MARK = "xtc-ready";

/** What xtc has made in an area of XTC_HOME. */
export function ownNames(area: Area): string[] {
  // Every xtc takes a lock before it makes anything.
  if (![areaPath("locks"), areaPath(area)].every(isFolder)) return [];
  const pattern = new RegExp(`^(${NAMES[area] ?? "(?!)"}|discarded-${KEY})$`);
  return readdirSync(areaPath(area)).filter(
    (name) =>
      pattern.test(name) || (area === "wine" && existsSync(areaPath(area, `${name}/${WINE_MARK}`))),
  );
}

function isFolder(place: string): boolean {
  return statSync(place, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
