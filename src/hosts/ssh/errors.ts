import { WorkError, type ErrorDetails } from "../../base/errors.js";
import { withoutControls } from "../../base/text.js";

/** The server gave no answer. One that is still booting may give one later. */
export class UnreachableError extends WorkError {
  constructor(message: string, details: ErrorDetails) {
    super("ssh-unreachable", message, details);
  }
}

export function unreachable(server: string, reason: string, cause?: unknown): UnreachableError {
  return new UnreachableError(`cannot connect to ${server}: ${reason}`, {
    hint: "Check that the machine is up, that its sshd has SSH 2, and the HostName and Port.",
    cause,
  });
}

/** The server answered and proved who it is, but did not let the user in. */
export class LoginError extends WorkError {
  constructor(
    /** The server, which may be a jump host. */
    readonly reached: string,
    user: string,
    reason: string,
    hint: string,
  ) {
    super("ssh-login", `cannot log in to ${reached} as ${user}: ${reason}`, { hint });
  }
}

/** A failed remote command, in the words of the remote tools. A full disk is named as such. */
export function remoteFailure(what: string, stderr: string, hint?: string): WorkError {
  const reason = withoutControls(stderr).trim().split("\n").slice(-3).join("; ");
  if (!/no space left|quota exceeded/i.test(reason)) {
    return new WorkError("remote-failed", reason ? `${what}: ${reason}` : what, { hint });
  }
  return new WorkError("disk-full", `${what}: the disk is full (${reason})`, {
    hint: "Free some space there, or name another folder: `workdir` in xtc.yaml, or deploy's --to.",
  });
}
