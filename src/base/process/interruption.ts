import { setMaxListeners } from "node:events";
import { constants } from "node:os";
import { XtcError } from "../errors.js";

/** The user stopped xtc. The status is the one that a shell reports for that signal. */
export class InterruptedError extends XtcError {
  readonly exitCode: number;

  constructor(signal: NodeJS.Signals) {
    super("interrupted", `stopped by ${signal}`);
    this.exitCode = 128 + constants.signals[signal];
  }
}

let shared: AbortSignal | undefined;
let isCtrlCLeft = false;

/**
 * Turns Ctrl-C and its kin into an abort, so that work can stop its children and tidy up.
 * A second signal ends xtc at once.
 */
export function interruptionSignal(): AbortSignal {
  return (shared ??= listen());
}

/** Meanwhile Ctrl-C belongs to the program that has the terminal, such as a debugger. */
export async function leavingCtrlC<T>(work: () => Promise<T>): Promise<T> {
  isCtrlCLeft = true;
  try {
    return await work();
  } finally {
    isCtrlCLeft = false;
  }
}

function listen(): AbortSignal {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    // The listener must stay, as libraries that clean up at exit re-raise a signal if theirs is its
    // last listener.
    process.on(name, () => {
      if (name === "SIGINT" && isCtrlCLeft) return;
      const error = new InterruptedError(name);
      if (controller.signal.aborted) process.exit(error.exitCode);
      controller.abort(error);
    });
  }
  return controller.signal;
}
