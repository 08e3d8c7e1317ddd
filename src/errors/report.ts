import { systemErrorCode, XtcError } from "./errors.js";

const systemHints: Record<string, string> = {
  EACCES: "Check the permissions of that path.",
  ENOSPC: "The disk is full. `xtc clean` frees the store; XTC_HOME moves it.",
  EROFS: "That file system is read-only. XTC_HOME says where xtc keeps its state.",
};

/** Prints an error to stderr and returns the exit status. Only xtc's own bugs get a stack trace. */
export function reportError(error: unknown): number {
  if (error instanceof XtcError) {
    print(error.message, error.hint);
    return error.exitCode;
  }
  const code = systemErrorCode(error);
  if (code === undefined) console.error("xtc: internal error:", error);
  else print((error as Error).message, systemHints[code]);
  return 1;
}

function print(message: string, hint: string | undefined): void {
  console.error(`xtc: ${message}`);
  if (hint !== undefined) console.error(hint.replace(/^/gm, "  "));
}
