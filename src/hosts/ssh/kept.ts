// The user's side of a connection that another process keeps. keeper.ts is the other.
import { once } from "node:events";
import { connect, type ClientHttp2Session, type ClientHttp2Stream } from "node:http2";
import { createConnection } from "node:net";
import { Duplex, PassThrough } from "node:stream";
import { json } from "node:stream/consumers";
import { finished } from "node:stream/promises";
import type { ErrorCode } from "../../base/codes.js";
import { WorkError } from "../../base/errors.js";
import type { RemoteSite } from "./job.js";
import type { Channel, RemoteLink } from "./link.js";
import type { Machine, RemoteSystem } from "./machine.js";
import type { SshSettings } from "./options.js";
import { RemoteShell } from "./shell.js";

type Welcome = Omit<Machine, "known"> & { known?: string; overlapsCommands: boolean };

/** Returns undefined if nothing serves at the socket. It waits for its turn on the machine. */
export async function joinKeeper(
  socket: string,
  { name, launcher }: SshSettings,
  systems: readonly RemoteSystem[],
  signal: AbortSignal,
): Promise<RemoteSite | undefined> {
  const link = new KeptLink(socket, name);
  const leave = (): void => link.close();
  signal.addEventListener("abort", leave);
  const welcome = await link.ask<Welcome>("/join", null).catch(leave);
  signal.removeEventListener("abort", leave);
  signal.throwIfAborted();
  if (!welcome) return undefined;
  link.overlapsCommands = welcome.overlapsCommands;
  return {
    launcher,
    shell: new RemoteShell(name, link, signal),
    machine: { ...welcome, known: systems.find((system) => system.name === welcome.known) },
    scratch: {
      fresh: (kind) => link.ask("/fresh", kind),
      share: (libraries) => link.ask("/share", libraries),
      remove: () => Promise.resolve(),
    },
  };
}

class KeptLink implements RemoteLink {
  overlapsCommands = true;
  private readonly session: ClientHttp2Session;
  private readonly ended = new AbortController();
  /** The stderr of each command, by the path that the keeper gives its second stream. */
  private readonly errors = new Map<string, PassThrough>();

  constructor(socket: string, name: string) {
    const lose = (): void =>
      this.ended.abort(new WorkError("ssh-lost", `the shared connection to ${name} was lost`));
    this.session = connect("http://keeper", { createConnection: () => createConnection(socket) })
      .on("error", lose)
      .on("close", lose)
      .on("stream", (pushed, headers) => {
        pushed.on("error", lose).pipe(this.errorsOf(String(headers[":path"])));
      });
  }

  get lost(): AbortSignal {
    return this.ended.signal;
  }

  async ask<T>(request: string, given: unknown): Promise<T> {
    const stream = await this.request(request, JSON.stringify(given));
    return (await json(stream).catch((error: unknown) => this.fail(error))) as T;
  }

  async exec(): Promise<Channel> {
    const stream = await this.request("/exec");
    const stderr = this.errorsOf(`/${stream.id}`);
    const stdout = stream.pipe(new PassThrough());
    // Its "close" is the one below, which has the status.
    const channel = new Duplex({
      emitClose: false,
      read: () => stdout.resume(),
      write: (chunk: Buffer, _encoding, done) => void stream.write(chunk, () => done()),
      final: (done) => (stream.end(), done()),
    });
    stdout.on("data", (chunk) => channel.push(chunk) || stdout.pause());
    stdout.on("end", () => channel.push(null));
    let status: unknown;
    stream.on("trailers", ({ exit }) => void (status = JSON.parse(String(exit))));
    finished(channel, { writable: false }).then(
      () => channel.emit("close", status),
      () => undefined,
    );
    return Object.assign(channel, { stderr, close: () => stream.close() });
  }

  close(): void {
    this.session.destroy();
  }

  private async request(name: string, body?: string): Promise<ClientHttp2Stream> {
    this.lost.throwIfAborted();
    const stream = this.session.request({ ":method": "POST", ":path": name });
    stream.on("error", () => undefined);
    if (body !== undefined) stream.end(body);
    const [headers] = (await once(stream, "response", { signal: this.lost }).catch((error) =>
      this.fail(error),
    )) as [{ ":status": number }];
    if (headers[":status"] === 200) return stream;
    const { code, message, hint } = (await json(stream)) as {
      code: ErrorCode;
      message: string;
      hint?: string;
    };
    throw new WorkError(code, message, { hint });
  }

  private fail(cause: unknown): never {
    this.lost.throwIfAborted();
    throw new WorkError("ssh-lost", "the shared connection was lost", { cause });
  }

  private errorsOf(name: string): PassThrough {
    const stream = this.errors.get(name) ?? new PassThrough();
    this.errors.set(name, stream);
    return stream;
  }
}
