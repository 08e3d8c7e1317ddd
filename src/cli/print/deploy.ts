import { withBytesShown } from "../../base/files/names.js";
import { formatTable } from "../../base/text.js";
import type { Deployment } from "../../features/deploy/deploy.js";
import { printJson } from "./json.js";

const JSON_VERSION = 1;

export function printDeployment(deployment: Deployment, json: boolean): void {
  if (json) return printJson({ version: JSON_VERSION, ...deployment });
  const { host, folder, toolchains, files, commands } = deployment;
  const place = host === null ? folder : `${folder} on ${host}`;
  const using = toolchains.length === 0 ? "" : `, using ${toolchains.join(" and ")}`;
  console.log(`Copied to ${withBytesShown(place)}${using}:`);
  console.log(formatTable(files.map(({ name, source }) => ["", name, source].map(withBytesShown))));
  if (commands.length > 0) console.log(["Start it there with:", ...commands].join("\n  "));
}
