import { counted, formatTable } from "../../base/text.js";
import type { StepSummary } from "../../engine/steps/describe.js";
import type { ListedPort } from "../../features/port/list.js";
import type { MadePorts, PortOutcome } from "../../features/port/make.js";
import type { NewPort } from "../../features/port/new.js";
import type { SuiteReport } from "../../features/port/suite.js";
import { formatReports } from "../../irix/check/format.js";
import { toolchainLabel } from "../../toolchain/toolchain.js";
import { describeError, reportError } from "./error.js";
import { printJson } from "./json.js";
import { formatSteps } from "./steps.js";

const JSON_VERSION = 1;

/** Without a test, the tree is all of the standard output, so that `$(xtc port ...)` is a path. */
export function printPort({ toolchain: built, outcomes }: MadePorts, json: boolean): void {
  const toolchain = toolchainLabel(built);
  for (const {
    port: { name: port },
    tree,
    isInstalled: ok,
    check,
    test,
  } of outcomes) {
    if (json) return printJson({ version: JSON_VERSION, port, toolchain, tree, ok, check, test });
    if (check?.length) (test || !ok ? console.log : console.error)(formatReports(check));
    if (test) {
      const { host, evidence, runs, log } = test;
      console.log(
        `The tests of ${port} pass on ${host}, using ${toolchain}: ${counted(runs, "run")}.`,
      );
      if (test.suite) console.log(formatSuite(test.suite));
      console.log(`Evidence: ${evidence.level}. ${evidence.description}.\nLog: ${log}`);
    }
    if (ok) console.log(tree);
    else console.error(`xtc: ${port} fails the check, and is not installed; its files: ${tree}`);
  }
}

/** Prints each failure once, and then a table of all the ports. */
export function printOutcomes({ toolchain, outcomes, leftOut }: MadePorts, json: boolean): void {
  const errors = [...outcomes.map(({ failure }) => failure?.error), leftOut];
  for (const error of new Set(errors)) if (error) reportError(error);
  if (json) {
    const ports = outcomes.map(({ port, tree, isInstalled, check, test, failure }) => ({
      port: port.name,
      tree: isInstalled || !failure ? tree : null,
      ok: isInstalled && !failure,
      check,
      test,
      error: failure ? describeError(failure.error, "internal") : null,
    }));
    return printJson({ version: JSON_VERSION, toolchain: toolchainLabel(toolchain), ports });
  }
  const flawed = outcomes
    .flatMap(({ check }) => check ?? [])
    .filter(({ findings }) => findings.length);
  if (flawed.length > 0) console.error(formatReports([...new Set(flawed)]));
  const rows = outcomes.map((each) => [each.port.name, each.port.version ?? "", resultOf(each)]);
  console.log(formatTable([["PORT", "VERSION", "RESULT"], ...rows]));
  const { evidence } = outcomes.find(({ test }) => test)?.test ?? {};
  if (evidence) console.log(`Evidence: ${evidence.level}. ${evidence.description}.`);
}

function resultOf({ port, isInstalled, test, failure }: PortOutcome): string {
  if (test?.suite) return `installed; on ${test.host}, ${countsOf(test.suite)}`;
  if (test) return `installed, and its tests pass on ${test.host}`;
  if (isInstalled) return failure ? "installed, but its tests fail" : "installed";
  if (!failure) return "fails the check";
  return failure.port === port.name ? `failed: ${failure.error.code}` : `waits for ${failure.port}`;
}

function countsOf({ passed, skipped, failures }: SuiteReport): string {
  const failed = failures.flatMap(({ tests }) => tests).length;
  return `its suite has ${passed} passed, ${skipped} skipped and ${counted(failed, "known failure")}`;
}

function formatSuite(report: SuiteReport): string {
  const { failures, needless } = report;
  return [
    `${countsOf(report).replace("its", "Its")}.`,
    ...failures.flatMap(({ cause, tests }) => [
      `  ${cause}`,
      ...tests.map((name) => `    ${name}`),
    ]),
    ...(needless.length > 0 ? [`Listed as failing, but did not: ${needless.join(", ")}`] : []),
  ].join("\n");
}

export function printForecast(steps: StepSummary[], json: boolean): void {
  if (json) printJson({ version: JSON_VERSION, steps });
  else console.log(formatSteps(steps));
}

export function printPorts(ports: readonly ListedPort[], json: boolean): void {
  if (json) return printJson({ version: JSON_VERSION, ports });
  const rows = ports.map(({ name, version, license, installed, description }) => [
    name,
    version ?? "",
    installed ? "yes" : "",
    license ?? "",
    description,
  ]);
  console.log(formatTable([["PORT", "VERSION", "INSTALLED", "LICENCE", "DESCRIPTION"], ...rows]));
}

export function printNewPort({ file, system }: NewPort, json: boolean): void {
  if (json) return printJson({ version: JSON_VERSION, file, system });
  console.error(
    system === null
      ? "Nothing in its top folder says how it is built, so add `build`."
      : `Its build system is ${system}.`,
  );
  console.error("Add `description`, `source.license` and any `needs`, and give it to `xtc port`.");
  console.log(file);
}
