import type { Duplex, Readable } from "node:stream";

/** One remote command. Its "close" event has the exit status, if there is one. */
export interface Channel extends Duplex {
  stderr: Readable;
  close(): void;
}

/** A way to run commands: a connection of this process, or one that another keeps for it. */
export interface RemoteLink {
  /** Aborts, with the reason, when the connection is lost or closed. */
  readonly lost: AbortSignal;
  readonly overlapsCommands: boolean;
  exec(command: string): Promise<Channel>;
  close(): void;
}
