import { Duplex } from "node:stream";
import { execa } from "execa";
import { messageOf, UsageError } from "../../base/errors.js";
import { Connection, type Transport } from "./connection.js";
import { dial } from "./dial.js";
import {
  connectSeconds,
  describeEndpoint,
  isOn,
  resolveEndpoint,
  valueOf,
  type Endpoint,
} from "./endpoint.js";
import { UnreachableError } from "./errors.js";
import { expandTokens } from "./tokens.js";

const MAX_JUMPS = 16;

/**
 * The jump hosts, then the server. As in ssh, only the first of a list has jump hosts of its own.
 */
export async function findRoute(
  address: string,
  legacy: boolean,
  signal: AbortSignal,
): Promise<Endpoint[]> {
  let hop = await resolveEndpoint(address, { legacy }, signal);
  const route = [hop];
  for (let list; (list = valueOf(hop, "proxyjump")); route.unshift(hop)) {
    if (route.length > MAX_JUMPS) {
      throw new UsageError(
        "ssh-config",
        `~/.ssh/config: the ProxyJump of ${address} goes round in a circle`,
        {
          hint: `Give a jump host such as ${hop.alias} \`ProxyJump none\`, in an earlier section.`,
        },
      );
    }
    const jumps = expandTokens(hop, list).split(",");
    const last = jumps.pop() ?? "";
    hop = await resolveEndpoint(last, { jumps }, signal);
  }
  return route;
}

/** Logs in to each host of a route, by way of the one before it. */
export async function connect(route: Endpoint[], signal: AbortSignal): Promise<Connection> {
  let connection: Connection | undefined;
  for (const hop of route) {
    const transport = await (connection ? through(connection, hop, signal) : direct(hop, signal));
    connection = new Connection(hop, transport);
    await connection.open(signal);
  }
  return connection as Connection;
}

async function direct(endpoint: Endpoint, signal: AbortSignal): Promise<Transport> {
  const command = valueOf(endpoint, "proxycommand");
  if (command !== undefined) return throughCommand(endpoint, command);
  const socket = await dial(endpoint, signal);
  return { stream: socket, address: socket.remoteAddress, close: () => socket.destroy() };
}

function throughCommand(endpoint: Endpoint, command: string): Transport {
  if (isOn(endpoint, "proxyusefdpass")) {
    throw new UsageError(
      "ssh-config",
      `${endpoint.alias} has \`ProxyUseFdpass yes\`, which xtc cannot do`,
      {
        hint: "In ~/.ssh/config, give it a ProxyCommand that relays its stdin and stdout.",
      },
    );
  }
  const script = `exec ${expandTokens(endpoint, command)}`;
  const options = { stderr: "inherit", buffer: false, reject: false } as const;
  const child = execa(process.env.SHELL || "/bin/sh", ["-c", script], options);
  const stream = Duplex.from({ readable: child.stdout, writable: child.stdin });
  return {
    stream,
    close() {
      stream.destroy();
      child.kill();
    },
  };
}

async function through(jump: Connection, hop: Endpoint, signal: AbortSignal): Promise<Transport> {
  const close = (): void => jump.close();
  const seconds = connectSeconds(hop);
  const timer = setTimeout(() => jump.close(`no answer in ${seconds} s`), seconds * 1000);
  signal.addEventListener("abort", close);
  try {
    return { stream: await jump.forward(hop), close };
  } catch (error) {
    close();
    signal.throwIfAborted();
    const route = `${describeEndpoint(hop)} from ${jump.endpoint.alias}`;
    throw new UnreachableError(`cannot connect to ${route}: ${messageOf(error)}`, {
      hint: "The jump host must be able to reach it, and must allow TCP forwarding.",
      cause: error,
    });
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", close);
  }
}
