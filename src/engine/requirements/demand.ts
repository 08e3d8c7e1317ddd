import { WorkError } from "../../base/errors.js";
import { shellQuote } from "../../base/process/shell.js";
import type { Recipe } from "../../recipe/recipe.js";
import { findRequirements, type Findings } from "./find.js";

/**
 * Finds requirements, or fails with all that are missing. `use` ends the sentence "this machine
 * lacks what". Unless `remedy` gives commands, the hint is the package manager's own command.
 */
export async function demand(
  recipe: Pick<Recipe, "requires" | "variables">,
  names: Iterable<string>,
  use: string,
  remedy?: (missing: string[]) => string[],
): Promise<Findings> {
  const findings = await findRequirements(recipe, names);
  const missing = [...findings].flatMap(([name, finding]) =>
    finding.path === undefined ? [{ name, problem: finding.problem }] : [],
  );
  if (missing.length === 0) return findings;
  const { installCommands } = await import("./install.js");
  const packages = missing.map(({ name }) => {
    const { apt = [], brew = [], conda = [] } = recipe.requires[name] ?? {};
    return { apt, brew, conda };
  });
  const remedies = remedy
    ? remedy(missing.map(({ name }) => name))
    : (await installCommands(packages)).map((command) => command.map(shellQuote).join(" "));
  const lacks = missing.map(({ name, problem }) => `${name}: ${problem}`).sort();
  throw new WorkError("missing-tool", [`this machine lacks what ${use}:`, ...lacks].join("\n  "), {
    hint: remedies.length > 0 ? `Run: ${remedies.join("\nor: ")}` : undefined,
  });
}
