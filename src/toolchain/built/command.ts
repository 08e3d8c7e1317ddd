import { existsSync, lstatSync, readFileSync } from "node:fs";
import { isReadOnlyError } from "../../base/errors.js";
import { replaceFile } from "../../base/files/durable.js";
import { commandFile } from "../../base/locations.js";
import { shellQuote } from "../../base/process/shell.js";
import { areaPath } from "../../engine/store/layout.js";

const START = "#!/bin/sh\nXTC_HOME=${0%/bin/";

/** A script that runs this xtc in this XTC_HOME. A toolchain's runner finds it by its place. */
export function commandPath(): string {
  const usual = areaPath("bin", "xtc");
  const stats = lstatSync(usual, { throwIfNoEntry: false });
  // That name may be taken, for instance by npm's link where XTC_HOME is /usr/local.
  const isOurs = !stats || (stats.isFile() && readFileSync(usual, "utf8").startsWith(START));
  return isOurs ? usual : areaPath("bin", "xtc-in-this-home");
}

export function writeCommand(): void {
  const file = commandPath();
  const command = [process.execPath, commandFile].map(shellQuote);
  const text = `${START}*} exec ${command.join(" ")} "$@"\n`;
  if (existsSync(file) && readFileSync(file, "utf8") === text) return;
  try {
    replaceFile(file, text, 0o777);
  } catch (error) {
    // A finished XTC_HOME may be read-only.
    if (!isReadOnlyError(error)) throw error;
  }
}
