import type { Loader } from "../hosts/loader.js";

export const THREAD_LIBRARY = "libpthread.so";

/** The variables that name libraries to load first. */
const LISTS: Record<string, string> = { n32: "_RLDN32_LIST", n64: "_RLD64_LIST" };

/** IRIX's loader. It never writes to stderr, so without a log a failure is status 1 and silence. */
export const rld: Loader = {
  name: "rld",
  hasRules: true,
  // The log's path cannot hold a space.
  variables: (log, inherited) => ({
    _RLD_ARGS: [`-log ${log}`, inherited._RLD_ARGS].filter(Boolean).join(" "),
  }),
  isTraced: (environment) => Boolean(environment._RLD_ARGS),
  hasFailed: (log) => /rld: Fatal Error/i.test(log),
  // IRIX's releases word this differently.
  missingLibrary: (log) => /cannot (?:successfully )?map soname '([^']+)'/i.exec(log)?.[1],
  crashAgent: {
    file: "lib/xtc/libxtccrash.so",
    variables: (abi, library, log) => ({
      [LISTS[abi] ?? "_RLD_LIST"]: `${library}:DEFAULT`,
      XTC_CRASH_LOG: log,
    }),
  },
  threadLibrary: THREAD_LIBRARY,
  systemLog: 'tail -50 /var/adm/SYSLOG 2>/dev/null | grep "[^0-9]$pid:.*rld:"',
};
