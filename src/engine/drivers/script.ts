import { writeFile } from "node:fs/promises";
import path from "node:path";
import { UsageError } from "../../base/errors.js";
import { translateScript } from "../../recipe/script.js";
import { parseTemplate } from "../../recipe/template.js";
import type { StepContext } from "../steps/context.js";

export interface ScriptSetting {
  /** By default the script runs in the step's own folder. */
  cwd?: string | undefined;
  env?: NodeJS.ProcessEnv | undefined;
  valueOf: (name: string) => string;
}

/** Runs a bash script. Values travel in the environment, so that bash never parses them. */
export async function runScript(
  script: string,
  { cwd, env, valueOf }: ScriptSetting,
  context: StepContext,
): Promise<void> {
  const { names } = parseTemplate(script);
  const { text, environment } = translateScript(
    script,
    valueOf,
    (message, hint) => new UsageError("bad-setting", message, { hint }),
  );
  const file = path.join(context.workspace.folder, "script.sh");
  await writeFile(file, text);

  const command = [context.tool("bash"), "-euo", "pipefail", file];
  await context.withJobs(names.includes("jobs") ? context.jobs : 1, () =>
    context.run(command, { cwd, env: { ...env, ...environment } }),
  );
}
