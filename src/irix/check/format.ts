import path from "node:path";
import { counted, printable } from "../../base/text.js";
import type { FileReport, Finding } from "./check.js";

const INSTANCES_SHOWN = 5;

/** Several lines for each finding, with no line break at the end. */
export function formatFindings(findings: readonly Finding[]): string {
  return findings.map(formatFinding).join("\n\n");
}

/** The findings of several files, what was left unchecked, and a summary. */
export function formatReports(reports: readonly FileReport[]): string {
  const findings = distinctFindings(reports);
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const toolchains = new Set(reports.flatMap(({ toolchain }) => toolchain ?? []));
  const lone = reports.filter(({ toolchain, libraries }) => !toolchain && libraries.length > 0);
  const using = toolchains.size === 0 ? "" : ` with ${[...toolchains].join(" and ")}`;
  const lines = [
    ...formatUnchecked(reports),
    ...(lone.length === 0
      ? []
      : [`No built toolchain fits ${namesOf(lone)}, so no sysroot was searched.`]),
    `Static check of ${counted(reports.length, "file")}${using}: ` +
      `${counted(errors, "error")}, ${counted(findings.length - errors, "warning")}.`,
  ];
  return [...findings.map(formatFinding), lines.map(printable).join("\n")].join("\n\n");
}

/** A library's findings come with every file that loads it. */
function distinctFindings(reports: readonly FileReport[]): Finding[] {
  const distinct = new Map<string, Finding>();
  for (const finding of reports.flatMap(({ findings }) => findings)) {
    const key = JSON.stringify([path.resolve(finding.file), finding.rule, finding.found]);
    if (!distinct.has(key)) distinct.set(key, finding);
  }
  return [...distinct.values()];
}

function formatFinding(finding: Finding): string {
  const { file, severity, rule, title, found, count, effect, fix, evidence } = finding;
  const shown = found.slice(0, INSTANCES_SHOWN);
  if (count > shown.length) shown.push(`and ${count - shown.length} more`);
  return [
    `${file}: ${severity} ${rule}`,
    `  rule:     ${title}.`,
    ...shown.map((instance, index) => `  ${index === 0 ? "found:" : "      "}    ${instance}`),
    `  effect:   ${effect}`,
    `  fix:      ${fix}`,
    `  evidence: ${evidence.level}. ${evidence.note}`,
  ]
    .map(printable)
    .join("\n");
}

function formatUnchecked(reports: readonly FileReport[]): string[] {
  const byReason = new Map<string, FileReport[]>();
  for (const report of reports) {
    for (const reason of report.unchecked) {
      const group = byReason.get(reason) ?? [];
      group.push(report);
      byReason.set(reason, group);
    }
  }
  return [...byReason].map(([reason, group]) => `Not checked for ${namesOf(group)}: ${reason}.`);
}

function namesOf([first, ...others]: readonly FileReport[]): string {
  return `${first?.file}${others.length === 0 ? "" : ` and ${others.length} more`}`;
}
