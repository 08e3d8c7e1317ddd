import type { Duplex } from "node:stream";
import type { Client } from "ssh2";
import { MAX_SECONDS, valueOf, type Endpoint } from "./endpoint.js";

/**
 * Has a logged-in client agree new keys as often as RekeyLimit asks, until `signal` aborts. ssh2
 * has this call on its servers only, and counts no bytes.
 */
export function limitKeyUse(
  client: Client,
  stream: Duplex,
  endpoint: Endpoint,
  signal: AbortSignal,
): void {
  const [bytes, seconds] = (valueOf(endpoint, "rekeylimit") ?? "").split(" ").map(Number);
  const protocol = (client as unknown as { _protocol: { rekey(): void } })._protocol;
  const rekey = (): void => void (signal.aborted || protocol.rekey());
  if (seconds) {
    const timer = setInterval(rekey, Math.min(seconds, MAX_SECONDS) * 1000).unref();
    signal.addEventListener("abort", () => clearInterval(timer));
  }
  if (!bytes) return;
  let left = bytes;
  const count = ({ length }: Buffer): void => {
    // ssh2 may be in the middle of a packet, so it is asked afterwards.
    if (left > 0 && (left -= length) <= 0) setImmediate(rekey);
  };
  client.on("handshake", () => (left = bytes));
  stream.on("data", count);
  const write = stream.write.bind(stream);
  stream.write = (chunk: Buffer): boolean => (count(chunk), write(chunk));
}
