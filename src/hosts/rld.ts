import type { Toolchain } from "../toolchain/toolchain.js";

export const THREAD_LIBRARY = "libpthread.so";

/**
 * The variables that steer rld. It writes to a terminal or to syslog, never to stderr, so without
 * a log a load failure is status 1 and silence. The log's path cannot hold a space.
 */
export function rldVariables(
  { run }: Toolchain,
  folders: readonly string[],
  log: string,
  inherited: NodeJS.ProcessEnv = {},
): Record<string, string> {
  return {
    [run.libraryPath]: [...folders, inherited[run.libraryPath]].filter(Boolean).join(":"),
    _RLD_ARGS: [`-log ${log}`, inherited._RLD_ARGS].filter(Boolean).join(" "),
  };
}

/** Whether rld gave up, as opposed to warning. */
export function isLoadFailure(log: string): boolean {
  return /rld: Fatal Error/i.test(log);
}

/** The library that rld could not find. IRIX releases word this differently. */
export function unmappedLibrary(log: string): string | undefined {
  return /cannot (?:successfully )?map soname '([^']+)'/i.exec(log)?.[1];
}
