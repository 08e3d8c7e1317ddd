import path from "node:path";
import { counted, formatBytes, formatTable } from "../../base/text.js";
import type { BundleReport } from "../../features/bundle/bundle.js";
import { loginQuote } from "../../hosts/ssh/quote.js";
import { printJson } from "./json.js";

const JSON_VERSION = 1;

/** The path is all of the standard output. */
export function printBundle(report: BundleReport, json: boolean): void {
  if (json) return printJson({ version: JSON_VERSION, ...report });
  const { file, format, bytes, sha256, toolchain, prefix, checked, parts } = report;
  const rows = parts.map(({ name, product, version, license }) => [
    format === "tardist" ? product : name,
    version ?? "",
    license ?? "",
  ]);
  const name = loginQuote(path.basename(file));
  const command = format === "tardist" ? `inst -f ${name}` : `gunzip -c ${name} | (cd /; tar xf -)`;
  console.error(formatTable([["PART", "VERSION", "LICENCE"], ...rows]));
  console.error(`${formatBytes(bytes)} for ${toolchain}, SHA-256 ${sha256}`);
  console.error(`The static check found no error in ${counted(checked, "file")}.`);
  console.error(`To install it in ${prefix}, run as root on the machine: ${command}`);
  console.log(file);
}
