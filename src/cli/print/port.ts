import { counted, formatTable } from "../../base/text.js";
import type { StepSummary } from "../../engine/steps/describe.js";
import type { ListedPort } from "../../features/port/list.js";
import type { PortReport } from "../../features/port/make.js";
import { formatReports } from "../../irix/check/format.js";
import { printJson } from "./json.js";
import { formatSteps } from "./steps.js";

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

export function printPorts(ports: readonly ListedPort[], json: boolean): void {
  if (json) return printJson({ version: JSON_VERSION, ports });
  const rows = ports.map((port) => [port.name, port.installed ? "yes" : "", port.description]);
  console.log(formatTable([["PORT", "INSTALLED", "DESCRIPTION"], ...rows]));
}
