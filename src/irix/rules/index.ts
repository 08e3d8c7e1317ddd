import { UsageError } from "../../base/errors.js";
import { addressRules } from "./addresses.js";
import { contentRules } from "./contents.js";
import { dynamicRules } from "./dynamic.js";
import { headerRules } from "./header.js";
import { libraryRules } from "./libraries.js";
import { relocationKindRules } from "./relocation-kinds.js";
import { relocationRules } from "./relocations.js";
import type { Rule } from "./rule.js";
import { segmentRules } from "./segments.js";
import { startUpRules } from "./startup.js";
import { symbolRules } from "./symbols.js";

/** Every rule, by id. */
export const rules: Rule[] = [
  ...headerRules,
  ...segmentRules,
  ...addressRules,
  ...dynamicRules,
  ...symbolRules,
  ...relocationKindRules,
  ...relocationRules,
  ...startUpRules,
  ...libraryRules,
  ...contentRules,
].sort((a, b) => (a.id < b.id ? -1 : 1));

/** A rule by its id, in either case, with or without the hyphen and leading zero. 30 is RLD-30. */
export function ruleCalled(name: string): Rule {
  const [, family = "RLD", number = ""] =
    /^([A-Z]+)?-?(\d+)$/.exec(name.trim().toUpperCase()) ?? [];
  const rule = rules.find(({ id }) => id === `${family}-${number.padStart(2, "0")}`);
  if (rule) return rule;
  throw new UsageError("unknown-name", `there is no rule ${name}`, {
    hint: "`xtc explain` lists them.",
  });
}
