import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { isTaken } from "../../base/files/paths.js";
import { packageRoot } from "../../base/locations.js";
import { PASS_NAME, PASS_NAME_RULE } from "../../recipe/pass-folders.js";

/** Writes the source of a pass that already runs, with a test, and returns the path of the source. */
export function newPass(folder: string): string {
  const name = path.basename(folder);
  if (!PASS_NAME.test(name)) throw new UsageError("bad-usage", `"${name}": ${PASS_NAME_RULE}`);
  const file = path.join(folder, `${name}.cpp`);
  const isFolder = existsSync(folder) && statSync(folder).isDirectory();
  const test = path.join(folder, "tests/blocks.ll");
  const place = (isFolder ? [file, test] : [folder]).find(isTaken);
  if (place !== undefined)
    throw new UsageError("in-the-way", `${place} exists`, { hint: "Pick another name." });
  for (const [to, from] of [
    [file, "new.cpp.in"],
    [test, "new.ll.in"],
  ] as const) {
    const template = readFileSync(path.join(packageRoot, "bitcode/passes", from), "utf8");
    mkdirSync(path.dirname(to), { recursive: true });
    writeFileSync(to, template.replaceAll("@name@", name), { flag: "wx" });
  }
  return file;
}
