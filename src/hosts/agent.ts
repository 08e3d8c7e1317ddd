import { existsSync } from "node:fs";
import path from "node:path";
import type { Job } from "./host.js";

/** The library that is loaded ahead of a job's program to report a crash, if there is to be one. */
export function crashAgentOf({ reportsCrash, loader, toolchain }: Job): string | undefined {
  const file = loader.crashAgent && path.join(toolchain.prefix, loader.crashAgent.file);
  return reportsCrash && file && existsSync(file) ? file : undefined;
}

/** `library` is the name by which the loader finds it. */
export function agentVariables(job: Job, library: string, log: string): Record<string, string> {
  return job.loader.crashAgent?.variables(job.toolchain.abi, library, log) ?? {};
}
