import { closest } from "fastest-levenshtein";

/** A hint that names the valid name nearest to a wrong one, and the other choices. */
export function suggest(wrong: string, valid: readonly string[]): string {
  if (valid.length === 0) return "None is defined.";
  // The first of equally near names wins. Two letters that have changed places keep the length.
  const gap = (name: string): number => Math.abs(name.length - wrong.length);
  const nearest = closest(
    wrong.toLowerCase(),
    valid.toSorted((a, b) => gap(a) - gap(b)),
  );
  return `Did you mean "${nearest}"? Valid here: ${valid.join(", ")}.`;
}
