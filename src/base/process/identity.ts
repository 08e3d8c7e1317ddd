import { setTimeout as sleep } from "node:timers/promises";
import { runToEndNow } from "./child.js";
import { superviseGroup } from "./group.js";

const POLL_MS = 100;

/**
 * Text that names one process for good, which an id alone does not. It is empty if there is none.
 */
export function identifyProcess(pid: number): string {
  const env = { PATH: process.env.PATH, LC_ALL: "C", TZ: "UTC" };
  const listing = runToEndNow("ps", ["-o", "state=,lstart=", "-p", String(pid)], { env });
  const [, state, start] = /(\S+)\s+(.+\S)/.exec(String(listing.stdout)) ?? [];
  return start === undefined || state?.startsWith("Z") ? "" : `${pid} ${start}`;
}

/** Stops the group that this process leads, if it still runs. */
export async function stopProcess(identity: string, signal: AbortSignal): Promise<void> {
  const pid = parseInt(identity, 10);
  const isRunning = (): boolean => identity !== "" && identifyProcess(pid) === identity;
  const ended = async (): Promise<void> => {
    while (isRunning()) await sleep(POLL_MS, undefined, { signal });
  };
  if (isRunning()) await superviseGroup(pid, ended(), AbortSignal.abort());
}
