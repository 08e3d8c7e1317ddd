// A login to an old machine takes seconds, and a build starts many programs, each through an xtc of
// its own. So one process keeps the connection, and the others use it through a socket. They speak
// HTTP/2, which has the streams and the flow control that this needs.
import { once } from "node:events";
import { createServer, type Http2Session, type ServerHttp2Stream } from "node:http2";
import { json } from "node:stream/consumers";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { messageOf, XtcError } from "../../base/errors.js";
import { jobsOver } from "./host.js";
import type { RemoteSite } from "./job.js";
import type { SharedLibrary } from "./scratch.js";
import { SHELL_COMMAND } from "./session.js";

export interface Keeper {
  /** Resolves once nobody has used it for this long, or the connection is lost. */
  idleFor(ms: number): Promise<void>;
  close(): void;
}

const POLL_MS = 100;

/** Serves at `socket`, which must be in a folder that only this user can enter. */
export async function keepConnection(site: RemoteSite, socket: string): Promise<Keeper> {
  const { connection } = site.shell;
  const limit = pLimit(jobsOver(connection));
  const sessions = new Set<Http2Session>();
  let usedAt = performance.now();

  /** A user holds one of the machine's jobs from its first request until it leaves. */
  const join = (session: Http2Session): Promise<unknown> =>
    new Promise((resolve) => {
      const { known, ...machine } = site.machine;
      void limit(async () => {
        resolve({ ...machine, known: known?.name, overlapsCommands: connection.overlapsCommands });
        if (sessions.has(session)) await new Promise((left) => session.once("close", left));
      });
    });
  const answer = async (stream: ServerHttp2Stream, request: string | undefined): Promise<void> => {
    if (request === "/exec") return relay(stream, site);
    const { session } = stream;
    const given = await json(stream);
    const result = await (request === "/fresh"
      ? site.scratch.fresh(String(given))
      : request === "/share"
        ? site.scratch.share(given as SharedLibrary[])
        : session && join(session));
    stream.respond();
    stream.end(JSON.stringify(result));
  };

  const server = createServer()
    .on("session", (session) => {
      sessions.add(session.on("error", () => undefined));
      session.once("close", () => (sessions.delete(session), (usedAt = performance.now())));
    })
    .on("stream", (stream, headers) => {
      stream.on("error", () => undefined);
      answer(stream, headers[":path"]).catch((error: unknown) => refuse(stream, error));
    });
  const close = (): void => {
    server.close();
    for (const session of sessions) session.destroy();
  };
  connection.lost.addEventListener("abort", close);
  await once(server.listen(socket), "listening");
  return {
    close,
    async idleFor(ms) {
      while (server.listening && (sessions.size > 0 || performance.now() - usedAt < ms)) {
        await sleep(POLL_MS, undefined, { signal: site.shell.interruption });
      }
    },
  };
}

/** The command's stderr is a second stream, and its status follows its stdout. */
async function relay(stream: ServerHttp2Stream, { shell }: RemoteSite): Promise<void> {
  const channel = await shell.connection.exec(SHELL_COMMAND);
  channel.on("error", () => undefined);
  const closed = new Promise<unknown>((resolve) => channel.once("close", resolve));
  const abandon = (): void => {
    channel.unpipe().resume().stderr.unpipe().resume();
    channel.close();
  };
  if (stream.destroyed) return abandon();
  stream.once("close", abandon);
  const errors = await new Promise<ServerHttp2Stream>((resolve, reject) =>
    stream.pushStream({ ":path": `/${stream.id}` }, (error, pushed) =>
      error ? reject(error) : resolve(pushed),
    ),
  );
  errors.on("error", () => undefined).respond();
  channel.stderr.pipe(errors);
  stream.respond({}, { waitForTrailers: true });
  stream.pipe(channel).pipe(stream, { end: false });
  const [status] = await Promise.all([closed, finished(channel, { writable: false })]);
  stream.once("wantTrailers", () => stream.sendTrailers({ exit: JSON.stringify(status ?? null) }));
  stream.end();
}

function refuse(stream: ServerHttp2Stream, error: unknown): void {
  if (stream.destroyed || stream.headersSent) return void stream.destroy();
  const { code, hint } =
    error instanceof XtcError ? error : { code: "remote-failed", hint: undefined };
  stream.respond({ ":status": 500 });
  stream.end(JSON.stringify({ code, hint, message: messageOf(error) }));
}
