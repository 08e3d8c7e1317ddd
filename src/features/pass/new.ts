import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { isTaken } from "../../base/files/paths.js";
import { packageRoot } from "../../base/locations.js";
import { PASS_NAME, PASS_NAME_RULE } from "../../recipe/pass-folders.js";

/** Writes the source of a pass that already runs, and returns its path. */
export function newPass(folder: string): string {
  const name = path.basename(folder);
  if (!PASS_NAME.test(name)) throw new UsageError("bad-usage", `"${name}": ${PASS_NAME_RULE}`);
  const file = path.join(folder, `${name}.cpp`);
  const isFolder = existsSync(folder) && statSync(folder).isDirectory();
  const place = isFolder ? file : folder;
  if (isTaken(place))
    throw new UsageError("in-the-way", `${place} exists`, { hint: "Pick another name." });
  const template = readFileSync(path.join(packageRoot, "bitcode/passes/new.cpp.in"), "utf8");
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, template.replaceAll("@name@", name), { flag: "wx" });
  return file;
}
