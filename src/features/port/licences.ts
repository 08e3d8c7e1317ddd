import { chmodSync, copyFileSync, mkdirSync, readdirSync } from "node:fs";
import path from "node:path";
import { WorkError } from "../../base/errors.js";
import { isTaken, statsAt } from "../../base/files/paths.js";
import type { Port } from "./port.js";

const USUAL_NAME =
  /^(COPYING|COPYRIGHT|LICEN[CS]E|NOTICE)|^([Cc]opy(ing|right)|[Ll]icen[cs]e)(\.(txt|md|rst|terms))?$/;

/** Where a tree has the licence of the port of that name. */
export function licenceFolder(name: string): string {
  return `share/licenses/${name}`;
}

/** Copies a port's licence from its source into its tree, so that it goes wherever the tree does. */
export function addLicences(port: Port, source: string, tree: string): void {
  const isFile = (name: string): boolean => statsAt(path.join(source, name))?.isFile() ?? false;
  const usual = (): string[] => readdirSync(source).filter((name) => USUAL_NAME.test(name));
  for (const name of port.licenseFiles ?? usual().filter(isFile)) {
    if (!isFile(name)) {
      throw new WorkError("no-such-file", `its source has no file ${name}`, {
        hint: `Correct \`source.licenseFiles\` in ${port.file}.`,
      });
    }
    const copy = path.join(tree, licenceFolder(port.name), name);
    if (isTaken(copy)) continue;
    mkdirSync(path.dirname(copy), { recursive: true });
    copyFileSync(path.join(source, name), copy);
    chmodSync(copy, 0o644);
  }
}
