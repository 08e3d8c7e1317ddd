import { formatTable, printJson } from "../commands/output.js";
import { printable } from "../files/names.js";
import type { Deployment } from "./deploy.js";

const JSON_VERSION = 1;

export function printDeployment(deployment: Deployment, json: boolean): void {
  if (json) return printJson({ version: JSON_VERSION, ...deployment });
  const { host, folder, toolchains, files, commands } = deployment;
  const place = host === null ? folder : `${folder} on ${host}`;
  const using = toolchains.length === 0 ? "" : `, using ${toolchains.join(" and ")}`;
  console.log(`Copied to ${printable(place)}${using}:`);
  console.log(formatTable(files.map(({ name, source }) => ["", name, source].map(printable))));
  if (commands.length > 0) console.log(["Start it there with:", ...commands].join("\n  "));
}
