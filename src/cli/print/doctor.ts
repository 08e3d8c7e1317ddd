import { shellQuote } from "../../base/process/shell.js";
import { formatTable } from "../../base/text.js";
import type { Examination } from "../../features/doctor/doctor.js";
import type { Diagnosis } from "../../features/doctor/host.js";

export function printExamination({ requirements, commands, fallbacks }: Examination): void {
  const rows = requirements.map(({ ok, name, detail, purpose }) =>
    ok ? ["ok", name, detail] : ["MISSING", name, `${detail} (${purpose})`],
  );
  console.log(formatTable(rows));
  if (commands.length > 0) {
    console.log(`\nTo install${commands.length > 1 ? ", run one of these" : ""}:`);
    for (const command of commands) console.log(`  ${command.map(shellQuote).join(" ")}`);
  }
  if (fallbacks.length > 0) {
    console.log("\nOr build all of LLVM, which takes far longer but needs none installed:");
    for (const command of fallbacks) console.log(`  ${command}`);
  }
}

export function printDiagnoses(steps: readonly Diagnosis[]): void {
  console.log(
    formatTable(steps.map(({ ok, step, detail }) => [ok ? "ok" : "FAILED", step, detail])),
  );
  for (const { hint } of steps) if (hint !== undefined) console.log(`\n${hint}`);
}
