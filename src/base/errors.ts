import type { ErrorCode } from "./codes.js";

export interface ErrorDetails {
  /** What the user can do about it. */
  hint?: string | undefined;
  cause?: unknown;
}

/** A failure that xtc can explain. It is printed without a stack trace. */
export abstract class XtcError extends Error {
  abstract readonly exitCode: number;
  readonly hint: string | undefined;

  constructor(
    readonly code: ErrorCode,
    message: string,
    { hint, cause }: ErrorDetails = {},
  ) {
    super(message, { cause });
    this.hint = hint;
  }
}

/** The work was attempted and failed. */
export class WorkError extends XtcError {
  readonly exitCode = 1;
}

/** The command line or a configuration file is wrong. */
export class UsageError extends XtcError {
  readonly exitCode = 2;
}

/** The `code` of an error from the operating system, such as "ENOENT". */
export function systemErrorCode(error: unknown): string | undefined {
  return error instanceof Error && "syscall" in error
    ? (error as NodeJS.ErrnoException).code
    : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether a write failed because this user may only read there. */
export function isReadOnlyError(error: unknown): boolean {
  return ["EACCES", "EPERM", "EROFS"].includes(systemErrorCode(error) ?? "");
}
