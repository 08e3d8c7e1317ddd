import { createWriteStream } from "node:fs";
import { unescape } from "node:querystring";
import { pipeline } from "node:stream/promises";
import type { Response } from "undici";
import { messageOf, WorkError } from "../../base/errors.js";
import { formatBytes } from "../../base/text.js";
import type { StepContext } from "../steps/context.js";
import { proxies } from "./proxy.js";

const MAX_DOWNLOAD_BYTES = 4 * 1024 ** 3;

/** A download has stalled when this long brings less than PROGRESS_BYTES. */
export const STALL_SECONDS = 30;
const PROGRESS_BYTES = 1024;

const PASSING_CODE =
  /^(ECONN\w+|EPIPE|ETIMEDOUT|EAI_AGAIN|E(HOST|NET)(UNREACH|DOWN)|UND_ERR_(SOCKET|PRX_CONN|\w+_TIMEOUT))$/;

/** A failure after which the same request may well succeed. */
export class PassingFault extends WorkError {
  /** `seconds` is how long the server asks to be left alone. */
  constructor(
    message: string,
    readonly seconds = 0,
    cause?: unknown,
  ) {
    super("download-failed", message, { cause });
  }
}

/** Saves what a URL serves, and returns what was amiss if that may not be the file. */
export async function fetchUrl(
  url: string,
  to: string,
  { signal, report }: Pick<StepContext, "signal" | "report">,
  stallSeconds = STALL_SECONDS,
): Promise<WorkError | undefined> {
  const { address, headers } = requestFor(url);
  // It takes long to load, and few builds download anything.
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  // Most proxies allow a tunnel only to the port of HTTPS.
  const dispatcher = new EnvHttpProxyAgent({ ...proxies(), proxyTunnel: false });
  const stall = new AbortController();
  const stalled = new PassingFault(`the download stalled for ${stallSeconds} s`);
  const timer = setTimeout(() => stall.abort(stalled), stallSeconds * 1000);
  const either = AbortSignal.any([signal, stall.signal]);
  try {
    const response = await fetch(address, { dispatcher, headers, signal: either }).catch(
      (error: Error) => Promise.reject(connectionFault(error)),
    );
    return await save(response, to, (status) => {
      timer.refresh();
      report(status);
    });
  } finally {
    clearTimeout(timer);
    await dispatcher.destroy();
    either.throwIfAborted();
  }
}

export function downloadStatus(received: number, total: number): string {
  return `downloading ${formatBytes(received)}${total > 0 ? ` of ${formatBytes(total)}` : ""}`;
}

/** Leaves out of a URL, even a malformed one, its user, its password and its query. */
export function withoutSecrets(text: string): string {
  return text.replace(/\/\/([^/]*|[^/]*:.*)@/s, "//").replace(/\?.*/s, "");
}

function requestFor(url: string): { address: URL; headers: Record<string, string> } {
  if (!URL.canParse(url)) throw new WorkError("download-failed", "this is not a URL");
  const address = new URL(url);
  const login = unescape(`${address.username}:${address.password}`);
  address.username = address.password = "";
  // Some servers label a .tar.gz as gzip-encoded if allowed to, and fetch would then unzip it.
  const headers = {
    "accept-encoding": "identity",
    ...(login !== ":" && { authorization: `Basic ${Buffer.from(login).toString("base64")}` }),
  };
  return { address, headers };
}

async function save(
  { ok, status, headers, body }: Response,
  to: string,
  onProgress: (status: string) => void,
): Promise<WorkError | undefined> {
  if (!ok || !body) throw statusFault(`HTTP status ${status}`, status, headers.get("retry-after"));
  const total = Number(headers.get("content-length"));
  let doubt: WorkError | undefined;
  if (headers.get("content-type")?.includes("html")) {
    doubt = new WorkError("download-failed", "the server sent an HTML page");
  } else if (!headers.has("content-length") && !headers.has("transfer-encoding")) {
    doubt = new PassingFault("the server gave no length, so the file may have been cut");
  }
  let received = 0;
  let reported = 0;
  const isTooLarge = (): boolean => Math.max(total, received) > MAX_DOWNLOAD_BYTES;
  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    try {
      for await (const chunk of chunks) {
        received += chunk.length;
        if (isTooLarge()) return;
        if (received >= reported + PROGRESS_BYTES) {
          reported = received;
          onProgress(downloadStatus(received, total));
        }
        yield chunk;
      }
    } catch {
      doubt = new PassingFault(`the connection broke after ${formatBytes(received)}`);
    }
  }
  await pipeline(counted(body), createWriteStream(to));
  if (isTooLarge())
    throw new WorkError("too-large", "larger than the limit of 4 GiB for a download");
  return doubt;
}

function statusFault(message: string, status: number, retryAfter?: string | null): WorkError {
  if (status < 500 && status !== 408 && status !== 429)
    return new WorkError("download-failed", message);
  const untilDate = Math.ceil((Date.parse(retryAfter ?? "") - Date.now()) / 1000);
  return new PassingFault(message, Number(retryAfter) || untilDate || 0);
}

/** fetch wraps the real cause in errors that say nothing. */
function connectionFault(error: Error): WorkError {
  const inner: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  if (inner instanceof Error) return connectionFault(inner);
  const message = withoutSecrets(messageOf(error));
  const status = /^Proxy .*\((\d+)\)/.exec(message)?.[1];
  if (status) return statusFault(`the proxy answered with HTTP status ${status}`, Number(status));
  const { code = "" } = error as NodeJS.ErrnoException;
  // The cause may name a URL with its password, so only its code is kept.
  const cause = code || undefined;
  return PASSING_CODE.test(code)
    ? new PassingFault(message, 0, cause)
    : new WorkError("download-failed", message, { cause });
}
