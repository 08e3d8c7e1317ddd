import { formatReports } from "../check/format.js";
import { counted } from "../check/words.js";
import { formatTable, printJson } from "../commands/output.js";
import { formatSteps, type StepSummary } from "../steps/describe.js";
import type { Toolchain } from "../toolchain/toolchain.js";
import { readYaml } from "../yaml/read.js";
import { installedPorts } from "./install.js";
import { shippedPorts } from "./locate.js";
import type { PortReport } from "./make.js";
import { portFileSchema } from "./schema.js";

const JSON_VERSION = 1;

/** Without a test, the tree is all of the standard output, so that `$(xtc port ...)` is a path. */
export function printPort(report: PortReport, json: boolean): void {
  if (json) return printJson({ version: JSON_VERSION, ...report });
  const { port, toolchain, tree, ok, check, test } = report;
  if (check?.length) (test || !ok ? console.log : console.error)(formatReports(check));
  if (test) {
    const { host, evidence, runs, log } = test;
    console.log(
      `The tests of ${port} pass on ${host}, using ${toolchain}: ${counted(runs, "run")}.`,
    );
    console.log(`Evidence: ${evidence.level}. ${evidence.description}.\nLog: ${log}`);
  }
  if (ok) console.log(tree);
  else console.error(`xtc: ${port} fails the check, and is not installed; its files: ${tree}`);
}

export function printForecast(steps: StepSummary[], json: boolean): void {
  if (json) printJson({ version: JSON_VERSION, steps });
  else console.log(formatSteps(steps));
}

/** The shipped ports, then any others that the toolchain has. */
export function printPorts(toolchain: Toolchain | undefined, json: boolean): void {
  const shipped = shippedPorts();
  const installed = toolchain ? installedPorts(toolchain).map(({ name }) => name) : [];
  const ports = [...new Set([...shipped.keys(), ...installed])].map((name) => {
    const file = shipped.get(name);
    const description = (file && readYaml(file, portFileSchema).value.description) ?? "";
    return { name, installed: installed.includes(name), description };
  });
  if (json) return printJson({ version: JSON_VERSION, ports });
  const rows = ports.map((port) => [port.name, port.installed ? "yes" : "", port.description]);
  console.log(formatTable([["PORT", "INSTALLED", "DESCRIPTION"], ...rows]));
}
