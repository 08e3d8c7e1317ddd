import type { ErrorCode } from "../../base/codes.js";
import { messageOf, systemErrorCode, XtcError } from "../../base/errors.js";
import { hasPrintedJson, printJson } from "./json.js";

const JSON_VERSION = 1;

const systemErrors: Record<string, [code: ErrorCode, hint?: string]> = {
  EACCES: ["no-permission", "Check the permissions of that path."],
  EPERM: ["no-permission"],
  EROFS: [
    "no-permission",
    "That file system is read-only. XTC_HOME says where xtc keeps its state.",
  ],
  ENOENT: ["no-such-file"],
  ENOSPC: ["disk-full", "The disk is full. `xtc clean` frees the store; XTC_HOME moves it."],
};

interface Described {
  code: ErrorCode;
  message: string;
  hint: string | null;
  cause: Described | null;
}

/**
 * Prints an error to stderr, and returns the exit status. Only xtc's own bugs get a stack trace.
 * With `json`, the error is also the command's result.
 */
export function reportError(error: unknown, json = false): number {
  const { code, message, hint } = describeError(error, "internal");
  if (code === "internal") console.error("xtc: internal error:", error);
  else console.error(`xtc: ${message}`);
  if (hint !== null) console.error(hint.replace(/^/gm, "  "));
  reportCode(error, json);
  return error instanceof XtcError ? error.exitCode : 1;
}

/** Completes an error whose message is already printed. */
export function reportCode(error: unknown, json: boolean): void {
  const described = describeError(error, "internal");
  console.error(`  Code: ${described.code}`);
  // A second document would make the first unreadable.
  if (json && !hasPrintedJson()) printJson({ version: JSON_VERSION, error: described });
}

/** `otherwise` is the code of an error that is neither xtc's nor the operating system's. */
export function describeError(error: unknown, otherwise: ErrorCode): Described {
  const message = messageOf(error);
  const inner = error instanceof Error ? error.cause : undefined;
  const cause = inner === undefined ? null : describeError(inner, "system-error");
  if (error instanceof XtcError)
    return { code: error.code, message, hint: error.hint ?? null, cause };
  const system = systemErrorCode(error);
  if (system === undefined) return { code: otherwise, message, hint: null, cause };
  const [code = "system-error", hint = null] = systemErrors[system] ?? [];
  return { code, message, hint, cause };
}
