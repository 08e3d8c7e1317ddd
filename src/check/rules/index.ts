import type { Rule } from "../rule.js";
import { addressRules } from "./addresses.js";
import { contentRules } from "./contents.js";
import { dynamicRules } from "./dynamic.js";
import { headerRules } from "./header.js";
import { libraryRules } from "./libraries.js";
import { relocationKindRules } from "./relocation-kinds.js";
import { relocationRules } from "./relocations.js";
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
