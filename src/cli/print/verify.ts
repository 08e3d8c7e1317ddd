import { formatTable } from "../../base/text.js";
import {
  titleOf,
  totalsOf,
  type ProbeResult,
  type Report,
  type Run,
} from "../../features/verify/report.js";
import { formatFindings } from "../../irix/check/format.js";

const COLUMNS = ["Result", "Probe", "Check", "Run", ""];
const words = { pass: "pass", fail: "FAIL", skip: "skip" };

/** Each toolchain gets a row for each probe, then the failures in detail, then the totals. */
export function formatReport({ runs }: Report): string {
  return runs.map(formatRun).join("\n\n");
}

function formatRun(run: Run): string {
  const { evidence, flags, skipped, probes } = run;
  const extra = flags.length === 0 ? "" : `, with ${flags.join(" ")}`;
  const heading = [
    `${titleOf(run)}${extra}`,
    `Evidence: ${evidence.level} (${evidence.description})`,
  ].join("\n");
  if (skipped !== undefined) return `${heading}\nSkipped: ${skipped}`;
  const totals = totalsOf(probes);
  return [
    heading,
    probes.length > 0 && formatTable([COLUMNS, ...probes.map(rowOf)]),
    ...probes.map(detailOf),
    `${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function rowOf(probe: ProbeResult): string[] {
  const { result, name, check, run, findings } = probe;
  const checked = check === "pass" && findings.length > 0 ? "warn" : words[check];
  const note = result === "pass" ? probe.description : probe.message;
  return [words[result], name, checked, words[run], note];
}

function detailOf(probe: ProbeResult): string {
  const [heading, detail] =
    probe.result === "fail"
      ? [probe.message, probe.detail]
      : ["check warns", formatFindings(probe.findings)];
  return detail && `${probe.name}: ${heading}\n${detail.replace(/^/gm, "  ")}`;
}
