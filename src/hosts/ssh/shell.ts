import { Writable, type Readable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { shellQuote } from "../../base/process/shell.js";
import { familyOf } from "./descendants.js";
import type { RemoteLink } from "./link.js";
import { Session, SHELL_COMMAND } from "./session.js";

const GRACE_MS = 2000;
const TIDY_MS = 30_000;

export interface ScriptOptions {
  stdin?: Readable | undefined;
  /** Output that is streamed is not kept, and the stream is not ended. */
  stdout?: Writable | undefined;
  stderr?: Writable | undefined;
  /** Kills the script and everything that it has started. */
  signal?: AbortSignal | undefined;
  /**
   * The folder of a program that the script starts. The process in FOLDER.pid is killed as well, in
   * case `ps` does not show it, and so is any that was started from the folder and has left its
   * parent.
   */
  runFolder?: string | undefined;
}

export interface ScriptResult {
  status: number;
  stdout: Buffer;
  stderr: string;
}

/** Runs Bourne scripts on a host, whatever its login shell is and whatever that prints. */
export class RemoteShell {
  constructor(
    readonly name: string,
    readonly connection: RemoteLink,
    readonly interruption: AbortSignal,
  ) {}

  /** Resolves only with the script's own status and all of its output. */
  run(script: string, options: ScriptOptions = {}): Promise<ScriptResult> {
    const signals = [this.interruption, options.signal ?? []].flat();
    return this.execute(script, options, signals, (session) =>
      this.kill(session, options.runFolder),
    );
  }

  /** Runs even after Ctrl-C, and does not throw, so that it cannot hide the fault that led here. */
  async tidy(script: string): Promise<ScriptResult | undefined> {
    // A server this slow is given up, or each later step would wait as long again.
    const deadline = setTimeout(() => this.connection.close(), TIDY_MS);
    const result = await this.execute(script, {}, []).catch(() => undefined);
    clearTimeout(deadline);
    return result;
  }

  private async execute(
    script: string,
    { stdin, ...given }: ScriptOptions,
    signals: readonly AbortSignal[],
    stop?: (session: Session) => Promise<void>,
  ): Promise<ScriptResult> {
    const kept = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
    const { stdout = sink(kept.stdout), stderr = sink(kept.stderr) } = given;
    const streams = [stdin, stdout, stderr];
    const broken = new AbortController();
    const onError = (error: unknown): void => broken.abort(error);
    const signal = AbortSignal.any([...signals, broken.signal, this.connection.lost]);
    let session: Session | undefined;
    streams.forEach((stream) => stream?.on("error", onError));
    try {
      signal.throwIfAborted();
      const channel = await unlessAborted(this.connection.exec(SHELL_COMMAND), signal);
      session = new Session(channel, script, { stdin, stdout, stderr });
      const status = await unlessAborted(session.closed, signal);
      if (status === undefined || !(await session.started)) throw session.failure(this.name);
      const messages = Buffer.concat(kept.stderr).toString();
      return { status, stdout: Buffer.concat(kept.stdout), stderr: messages };
    } catch (error) {
      if (session && signal.aborted) await stop?.(session);
      throw error;
    } finally {
      session?.close();
      streams.forEach((stream) => stream?.off("error", onError));
    }
  }

  // Closing a channel kills nothing, and old servers ignore signal requests.
  private async kill(session: Session, runFolder: string | undefined): Promise<void> {
    session.detach();
    const pid = await Promise.race([session.started, delay(TIDY_MS, undefined, { ref: false })]);
    if (pid === undefined) return;
    const pidFile = runFolder && shellQuote(`${runFolder}.pid`);
    const named = pidFile ? `file=${pidFile}; named=\`cat "$file"\`` : "";
    // Dropbear gives a command no process group of its own, so its processes are named too.
    let family = [pid];
    const send = async (number: number): Promise<void> => {
      const listing = (await this.tidy("ps -ef"))?.stdout.toString() ?? "";
      family = familyOf(listing, family, runFolder && `${runFolder}/`);
      const targets = [`-${pid}`, "$named", ...family].join(" ");
      await this.tidy(`named=; ${named}\nfor each in ${targets}; do kill -${number} $each; done`);
    };
    await send(15);
    await Promise.race([session.closed, delay(GRACE_MS, undefined, { ref: false })]);
    await send(9);
  }
}

function sink(chunks: Buffer[]): Writable {
  return new Writable({
    write(chunk: Buffer, _encoding, done) {
      chunks.push(chunk);
      done();
    },
  });
}

function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason as Error);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
