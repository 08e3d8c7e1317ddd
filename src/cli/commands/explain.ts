import type { Command } from "commander";
import { printJson } from "../print/json.js";
import { jsonOption } from "./options.js";

const JSON_VERSION = 1;

export function register(program: Command): void {
  program
    .command("explain")
    .description("describe a rule of `xtc check`, or list them all")
    .argument("[RULE]", "an id, such as RLD-30")
    .addOption(jsonOption())
    .action(async (name: string | undefined, { json }: { json?: boolean }) => {
      const { formatRule, formatRuleList } = await import("../print/rules.js");
      const { ruleCalled, rules } = await import("../../irix/rules/index.js");
      const rule = name === undefined ? undefined : ruleCalled(name);
      if (json) printJson({ version: JSON_VERSION, rules: rule ? [rule] : rules });
      else console.log(rule ? formatRule(rule) : formatRuleList());
    });
}
