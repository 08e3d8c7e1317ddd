import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { connect, isIP, type Socket } from "node:net";
import { networkInterfaces } from "node:os";
import { setTimeout as delay } from "node:timers/promises";
import { messageOf, UsageError } from "../../base/errors.js";
import {
  connectSeconds,
  describeEndpoint,
  isOn,
  numberOf,
  valueOf,
  type Endpoint,
} from "./endpoint.js";
import { unreachable } from "./errors.js";

const RETRY_MS = 1000;
const FAMILIES: Record<string, number> = { inet: 4, inet6: 6 };

/** Where a connection starts. Family 0 is either version of IP. */
interface LocalEnd {
  family: number;
  localAddress?: string;
}

/** Makes a TCP connection to a server, in as many tries as ConnectionAttempts allows. */
export async function dial(endpoint: Endpoint, signal: AbortSignal): Promise<Socket> {
  const sources = await sourcesOf(endpoint);
  const failures: unknown[] = [];
  for (let tries = 1; ; tries++) {
    for (const source of sources) {
      try {
        return await dialFrom(source, endpoint, signal);
      } catch (error) {
        signal.throwIfAborted();
        const errors: unknown[] = error instanceof AggregateError ? error.errors : [error];
        failures.push(...errors);
      }
    }
    if (tries >= numberOf(endpoint, "connectionattempts")) break;
    await delay(RETRY_MS, null, { signal }).catch(() => signal.throwIfAborted());
  }
  const reasons = [...new Set(failures.map(messageOf))].join("; ");
  throw unreachable(describeEndpoint(endpoint), reasons, failures.at(-1));
}

async function dialFrom(
  source: LocalEnd,
  endpoint: Endpoint,
  signal: AbortSignal,
): Promise<Socket> {
  const { host, port } = endpoint;
  // Node applies a family to names only.
  if (source.family !== 0 && ![0, source.family].includes(isIP(host))) {
    throw new Error(`AddressFamily, BindAddress or BindInterface asks for IPv${source.family}`);
  }
  const keepAlive = isOn(endpoint, "tcpkeepalive");
  // Without noDelay, each short exchange waits for a delayed acknowledgement.
  const socket = connect({ host, port, ...source, keepAlive, noDelay: true });
  const seconds = connectSeconds(endpoint);
  const giveUp = (): void => void socket.destroy(new Error(`no answer in ${seconds} s`));
  const timer = setTimeout(giveUp, seconds * 1000);
  try {
    await once(socket, "connect", { signal });
    return socket;
  } catch (error) {
    socket.destroy();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

async function sourcesOf(endpoint: Endpoint): Promise<LocalEnd[]> {
  const family = FAMILIES[valueOf(endpoint, "addressfamily") ?? ""] ?? 0;
  const name = valueOf(endpoint, "bindaddress");
  const device = valueOf(endpoint, "bindinterface");
  if (name === undefined && device === undefined) return [{ family }];
  const found: { address: string }[] | undefined =
    name === undefined
      ? networkInterfaces()[device ?? ""]
      : await lookup(name, { all: true }).catch(() => []);
  const sources = (found ?? [])
    .map(({ address }) => ({ family: isIP(address), localAddress: address }))
    .filter((source) => family === 0 || source.family === family);
  if (sources.length > 0) return sources;
  const setting = name === undefined ? `BindInterface ${device}` : `BindAddress ${name}`;
  throw new UsageError(
    "ssh-config",
    `${endpoint.alias}: \`${setting}\` has no address to connect from`,
    {
      hint: "Bring that network up, or correct this line and AddressFamily in ~/.ssh/config.",
    },
  );
}
