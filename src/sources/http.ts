import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { formatBytes } from "../commands/output.js";
import { messageOf, WorkError } from "../errors/errors.js";
import type { StepContext } from "../steps/context.js";

const MAX_DOWNLOAD_BYTES = 4 * 1024 ** 3;

/** Saves what a URL serves, and returns what was amiss if that may not be the file. */
export async function fetchUrl(
  url: string,
  to: string,
  { signal, report }: Pick<StepContext, "signal" | "report">,
): Promise<string | undefined> {
  // Some servers label a .tar.gz as gzip-encoded if allowed to, and fetch would then unzip it.
  const headers = { "accept-encoding": "identity" };
  const response = await fetch(url, { signal, headers }).catch((error: Error) => {
    throw new WorkError(messageOf(error.cause ?? error).replace(/\/\/[^/]*@/, "//"));
  });
  const { ok, status, body } = response;
  if (!ok || !body) {
    await body?.cancel();
    throw new WorkError(`HTTP status ${status}`);
  }

  const total = Number(response.headers.get("content-length"));
  const isHtml = response.headers.get("content-type")?.includes("html");
  let remark = isHtml ? "the server sent an HTML page" : undefined;
  let received = 0;
  const isTooLarge = (): boolean => Math.max(total, received) > MAX_DOWNLOAD_BYTES;
  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    try {
      for await (const chunk of chunks) {
        received += chunk.length;
        if (isTooLarge()) return;
        report(downloadStatus(received, total));
        yield chunk;
      }
    } catch {
      signal.throwIfAborted();
      remark = `the connection broke after ${formatBytes(received)}`;
    }
  }
  await pipeline(counted(body), createWriteStream(to));
  if (isTooLarge()) throw new WorkError("larger than the limit of 4 GiB for a download");
  return remark;
}

export function downloadStatus(received: number, total: number): string {
  return `downloading ${formatBytes(received)}${total > 0 ? ` of ${formatBytes(total)}` : ""}`;
}
