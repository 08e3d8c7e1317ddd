import { closest } from "fastest-levenshtein";

/** A hint that names the valid name nearest to a wrong one, and the other choices. */
export function suggest(wrong: string, valid: readonly string[]): string {
  if (valid.length === 0) return "None is defined.";
  const nearest = closest(wrong.toLowerCase(), valid);
  return `Did you mean "${nearest}"? Valid here: ${valid.join(", ")}.`;
}
