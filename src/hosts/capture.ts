import { Writable } from "node:stream";
import { MAX_OUTPUT_BYTES, type Ending } from "./host.js";

// The longest delay that a timer takes; a longer one would fire at once.
export const MAX_DELAY_MS = 2 ** 31 - 1;

/** Keeps a program's output, and says when it has run too long or printed too much. */
export class Capture {
  /** Aborts when the program must be stopped, for that reason or the caller's. */
  readonly signal: AbortSignal;
  readonly stdout: Writable;
  readonly stderr: Writable;
  private readonly chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  private readonly limit = new AbortController();
  private readonly timer: NodeJS.Timeout;
  private size = 0;

  constructor(timeoutMs: number, signal: AbortSignal) {
    this.signal = AbortSignal.any([signal, this.limit.signal]);
    this.stdout = this.sink(this.chunks.stdout);
    this.stderr = this.sink(this.chunks.stderr);
    const delay = Math.min(timeoutMs, MAX_DELAY_MS);
    this.timer = setTimeout(() => this.stop({ kind: "timeout" }), delay).unref();
  }

  /** `ending` is set if a limit was reached. */
  finish(): { stdout: Buffer; stderr: Buffer; ending: Ending | undefined } {
    clearTimeout(this.timer);
    return {
      stdout: Buffer.concat(this.chunks.stdout),
      stderr: Buffer.concat(this.chunks.stderr),
      ending: this.limit.signal.reason as Ending | undefined,
    };
  }

  private stop(ending: Ending): void {
    this.limit.abort(ending);
  }

  private sink(chunks: Buffer[]): Writable {
    return new Writable({
      write: (chunk: Buffer, _encoding, done) => {
        this.size += chunk.length;
        if (this.size <= MAX_OUTPUT_BYTES) chunks.push(chunk);
        else this.stop({ kind: "overflow" });
        done();
      },
    });
  }
}
