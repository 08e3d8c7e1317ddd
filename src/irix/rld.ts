import type { Loader } from "../hosts/loader.js";

export const THREAD_LIBRARY = "libpthread.so";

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
  threadLibrary: THREAD_LIBRARY,
  systemLog: 'tail -50 /var/adm/SYSLOG 2>/dev/null | grep "[^0-9]$pid:.*rld:"',
};
