import { hasRules } from "../../catalog/loaders.js";
import { readElf } from "../../formats/elf/file.js";
import { checkFile, hasErrors } from "../../irix/check/check.js";
import { formatFindings } from "../../irix/check/format.js";
import type { Toolchain } from "../../toolchain/toolchain.js";
import type { Stages, Verdict } from "./report.js";

export type Inspection = Omit<Stages, "run">;

/** Checks a probe's files, all of which are in `folder`, against rld's rules. */
export function inspect(
  files: readonly string[],
  folder: string,
  toolchain: Toolchain,
  expectedWarnings: readonly string[],
): Inspection {
  if (!hasRules(toolchain)) return { check: "skip", findings: [] };
  const all = files
    .flatMap((file) => checkFile(readElf(file), { toolchain, folders: [] }).findings)
    .filter(({ rule, severity }) => severity === "error" || !expectedWarnings.includes(rule));
  // A library is checked by itself and again with the program. The folder is gone by the report.
  const texts = new Set(all.map((finding) => JSON.stringify(finding).replaceAll(`${folder}/`, "")));
  const findings = [...texts].map((text) => JSON.parse(text) as (typeof all)[number]);
  return { check: hasErrors(findings) ? "fail" : "pass", findings };
}

/** A file that breaks a rule fails even where it ran: an emulator forgives more than a machine. */
export function combine(inspection: Inspection, run: Verdict): Verdict & Stages {
  const stages = { ...inspection, run: run.result };
  const found = formatFindings(inspection.findings);
  if (run.result === "fail") {
    return { ...run, detail: [run.detail, found].filter(Boolean).join("\n"), ...stages };
  }
  if (inspection.check !== "fail") return { ...run, ...stages };
  const errors = inspection.findings.filter(({ severity }) => severity === "error");
  const message = `breaks ${[...new Set(errors.map(({ rule }) => rule))].join(", ")}`;
  return { result: "fail", cause: "check", message, detail: found, ...stages };
}
