import { writeFile } from "node:fs/promises";
import path from "node:path";
import type { ScriptAction } from "../recipe/recipe.js";
import { expand, parseTemplate } from "../recipe/template.js";
import { toolEnvironment } from "../toolchain/environment.js";
import type { Scope } from "./component.js";
import type { StepContext } from "./context.js";

/**
 * Runs a recipe's bash script. Values travel in the environment, so that bash never parses them.
 * `${v+"$v"}` is one word both inside and outside double quotes, which no quoting of the value is.
 */
export async function runScript(
  { script }: ScriptAction,
  scope: Scope,
  context: StepContext,
  inherited: NodeJS.ProcessEnv = {},
): Promise<void> {
  const { names } = parseTemplate(script);
  const variableOf = (name: string): string => `XTC_VALUE_${names.indexOf(name)}`;
  const file = path.join(context.workspace.folder, "script.sh");
  await writeFile(
    file,
    expand(script, (name) => `\${${variableOf(name)}+"$${variableOf(name)}"}`),
  );
  const env = {
    ...(scope.toolchain && toolEnvironment(scope.toolchain)),
    ...inherited,
    ...Object.fromEntries(names.map((name) => [variableOf(name), scope.valueOf(name)])),
  };
  const command = [context.host("bash"), "-euo", "pipefail", file];
  await context.withJobs(names.includes("jobs") ? context.jobs : 1, () =>
    context.run(command, { env, cwd: scope.source ?? context.workspace.folder }),
  );
}
