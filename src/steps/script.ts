import { writeFile } from "node:fs/promises";
import path from "node:path";
import { UsageError } from "../errors/errors.js";
import type { ScriptAction } from "../recipe/recipe.js";
import { translateScript } from "../recipe/script.js";
import { parseTemplate } from "../recipe/template.js";
import { toolEnvironment } from "../toolchain/environment.js";
import type { Scope } from "./component.js";
import type { StepContext } from "./context.js";

/** Runs a recipe's bash script. Values travel in the environment, so that bash never parses them. */
export async function runScript(
  { script }: ScriptAction,
  scope: Scope,
  context: StepContext,
  inherited: NodeJS.ProcessEnv = {},
): Promise<void> {
  const { names } = parseTemplate(script);
  const { text, environment } = translateScript(
    script,
    scope.valueOf,
    (message, hint) => new UsageError(message, { hint }),
  );
  const file = path.join(context.workspace.folder, "script.sh");
  await writeFile(file, text);
  const env = {
    ...(scope.toolchain && toolEnvironment(scope.toolchain)),
    ...inherited,
    ...environment,
  };
  const command = [context.host("bash"), "-euo", "pipefail", file];
  await context.withJobs(names.includes("jobs") ? context.jobs : 1, () =>
    context.run(command, { env, cwd: scope.source ?? context.workspace.folder }),
  );
}
