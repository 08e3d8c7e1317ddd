import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { z } from "zod";
import { areaPath } from "../../engine/store/layout.js";
import { parseJson } from "../../formats/json.js";

/** Within a step's workspace, this folder has the files of a build that failed. */
export const KEPT_FOLDER = "port";
const NOTE_FILE = "failure.json";

const failureSchema = z.object({
  version: z.literal(1),
  port: z.string(),
  /** Where the build ran. Its makefiles name this path. */
  top: z.string(),
  tools: z.object({
    toolchain: z.string(),
    triple: z.string(),
    ports: z.array(z.string()),
    flags: z.array(z.string()).optional(),
  }),
  command: z.array(z.string()),
  cwd: z.string(),
  env: z.record(z.string(), z.string().optional()),
});

/** The command at which a build stopped, and all that is needed to run it again. */
export type Failure = z.infer<typeof failureSchema>;

export function noteFailure(workspace: string, failure: Failure): void {
  writeFileSync(path.join(workspace, NOTE_FILE), JSON.stringify(failure));
}

/** The newest failure of a port with a toolchain, and the workspace that has its files. */
export function lastFailure(
  port: string,
  toolchain: string,
): (Failure & { workspace: string }) | undefined {
  const timeOf = (workspace: string): number => statSync(path.join(workspace, NOTE_FILE)).mtimeMs;
  return (existsSync(areaPath("work")) ? readdirSync(areaPath("work")) : [])
    .map((name) => areaPath("work", name))
    .filter((workspace) => existsSync(path.join(workspace, NOTE_FILE)))
    .flatMap((workspace) => {
      const failure = parseJson(
        readFileSync(path.join(workspace, NOTE_FILE), "utf8"),
        failureSchema,
      );
      return failure ? { ...failure, workspace } : [];
    })
    .filter((failure) => failure.port === port && failure.tools.toolchain === toolchain)
    .sort((a, b) => timeOf(b.workspace) - timeOf(a.workspace))[0];
}

/** Copies a build's files with their exact times, by which make and Ninja know what is done. */
export async function copyBuild(from: string, to: string): Promise<void> {
  // Node's own copy rounds them to milliseconds.
  await execa("cp", ["-a", `${from}/.`, to]);
}
