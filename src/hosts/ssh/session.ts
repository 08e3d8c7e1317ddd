import { randomBytes } from "node:crypto";
import type { Readable, Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { WorkError } from "../../base/errors.js";
import { bytesOf } from "../../base/files/names.js";
import { withoutControls } from "../../base/text.js";
import type { Channel } from "./link.js";
import { AfterMarker } from "./marker.js";

/** The one command that csh and sh read alike. Everything else goes to it on stdin. */
export const SHELL_COMMAND = "exec /bin/sh";
const START_SECONDS = 120;

export interface Streams {
  stdin: Readable | undefined;
  stdout: Writable;
  stderr: Writable;
}

/** One script on one channel. */
export class Session {
  /** The remote shell's process id. It is undefined if the channel closed before it gave one. */
  readonly started: Promise<number | undefined>;
  /** Resolves when the channel has closed and all of its output has been passed on. */
  readonly closed: Promise<number | undefined>;
  private readonly out: AfterMarker;
  private readonly err: AfterMarker;

  constructor(
    private readonly channel: Channel,
    script: string,
    private readonly streams: Streams,
  ) {
    const marker = `xtc${randomBytes(8).toString("hex")}`;
    const { stdin, stdout, stderr } = streams;
    this.out = channel.pipe(new AfterMarker(marker));
    this.err = channel.stderr.pipe(new AfterMarker(marker));
    this.out.pipe(stdout, { end: false });
    this.err.pipe(stderr, { end: false });
    // A write that races with the server's close is an error to Node, and of no interest here.
    channel.on("error", () => undefined);
    // "exit" can come before the output, and "close" waits for stdout alone.
    const status = new Promise<number | null | undefined>((resolve) =>
      channel.once("close", resolve),
    );
    this.closed = Promise.all([status, finished(this.out), finished(this.err)]).then(
      ([code]) => code ?? undefined,
    );
    const silence = setTimeout(() => channel.close(), START_SECONDS * 1000).unref();
    this.started = new Promise((resolve) => {
      this.out.once("marker", resolve);
      void this.closed.then(() => resolve(undefined));
    });
    void this.started.then(() => clearTimeout(silence));

    // The shell reads the whole group before it runs any of it. Input is held back until it has,
    // since a shell may read ahead. Writes are never awaited: on a closed channel they never end.
    channel.write(bytesOf(`{ echo ${marker} $$; echo ${marker} $$ >&2\n${script}\nexit\n}\n`));
    if (stdin) this.out.once("marker", () => stdin.pipe(channel));
    else channel.end();
  }

  /** Why a closed session has no result. */
  failure(host: string): WorkError {
    if (this.out.pid !== undefined) {
      return new WorkError("ssh-lost", `${host} closed the channel without an exit status`, {
        hint: "The remote shell was killed, or the SSH server failed. Nothing is known of the result.",
      });
    }
    const said = withoutControls(this.out.noise + this.err.noise).trim();
    return new WorkError("remote-failed", `the login shell on ${host} did not start /bin/sh`, {
      hint:
        (said && `It said:\n${said}\n`) +
        "Without a terminal, .cshrc and the like must not read input, exit, or start another shell.",
    });
  }

  /** Lets go of the caller's streams. Output is still read, or the channel could never close. */
  detach(): void {
    this.streams.stdin?.unpipe(this.channel);
    this.out.unpipe().resume();
    this.err.unpipe().resume();
  }

  close(): void {
    this.detach();
    this.channel.close();
  }
}
