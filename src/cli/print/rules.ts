import { formatTable } from "../../base/text.js";
import { rules } from "../../irix/rules/index.js";
import { evidenceLevels, type Fault, type Rule } from "../../irix/rules/rule.js";

export function formatRuleList(): string {
  return formatTable(rules.map(({ id, title }) => [id, title]));
}

export function formatRule({ id, title, faults }: Rule): string {
  const formatFault = ({ severity, when, effect, fix, evidence }: Fault): string =>
    [
      `${severity}: ${when}`,
      `  effect:   ${effect}`,
      `  fix:      ${fix}`,
      `  evidence: ${evidence.level} (${evidenceLevels[evidence.level]}). ${evidence.note}`,
    ].join("\n");
  return [`${id}: ${title}.`, ...faults.map(formatFault)].join("\n\n");
}
