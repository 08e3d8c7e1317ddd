// These checks of names serve both recipes and ports.
import { suggest } from "../base/suggest.js";
import type { KeyPath } from "../formats/yaml/lines.js";
import type { Requirement } from "./schema.js";
import { parseTemplate } from "./template.js";

/** Makes an error at a place in a file. `item` picks one entry of a list there. */
export type Blame = (
  where: { keys: KeyPath; item?: string },
  message: string,
  hint?: string,
) => Error;

/** Checks that a text uses no variable but the valid ones. */
export function checkVariables(
  text: string,
  valid: readonly string[],
  fail: (message: string, hint: string) => Error,
): void {
  const name = parseTemplate(text).names.find((used) => !valid.includes(used));
  if (name !== undefined) throw fail(unknownVariable(name), suggest(name, valid));
}

/** Checks a requirement. Its candidates may use the variables, and the requirements before it. */
export function checkRequirement(
  name: string,
  requirement: Requirement,
  known: { variables: readonly string[]; earlier: readonly string[] },
  fail: Blame,
): void {
  const keys = ["requires", name];
  if ((requirement.program === undefined) === (requirement.file === undefined)) {
    throw fail({ keys }, `"${name}" needs either program or file`);
  }
  const valid = [...known.variables, ...known.earlier.flatMap(requirementVariables)];
  for (const kind of ["program", "file"] as const) {
    for (const item of requirement[kind] ?? []) {
      checkVariables(item, valid, (message, hint) =>
        fail({ keys: [...keys, kind], item }, message, hint),
      );
    }
  }
}

/** The variables that lead to a requirement. */
export function requirementVariables(requirement: string): string[] {
  return [`host.${requirement}`, `host.${requirement}.root`];
}

export function unknownVariable(name: string): string {
  return `unknown variable "${name}" (write $\${ for a literal \${)`;
}
