import { formatTable } from "../commands/output.js";
import { UsageError } from "../errors/errors.js";
import { evidenceLevels, type Fault, type Rule } from "./rule.js";
import { rules } from "./rules/index.js";

/** A rule by its id, in either case, with or without the hyphen and leading zero. 30 is RLD-30. */
export function ruleCalled(name: string): Rule {
  const [, family = "RLD", number = ""] =
    /^([A-Z]+)?-?(\d+)$/.exec(name.trim().toUpperCase()) ?? [];
  const rule = rules.find(({ id }) => id === `${family}-${number.padStart(2, "0")}`);
  if (rule) return rule;
  throw new UsageError(`there is no rule ${name}`, { hint: "`xtc explain` lists them." });
}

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
