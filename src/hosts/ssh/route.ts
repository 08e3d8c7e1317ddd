import { connect as connectSocket } from "node:net";
import { Duplex } from "node:stream";
import { execa } from "execa";
import { messageOf, UsageError } from "../../errors/errors.js";
import { first } from "./config-file.js";
import { Connection, type Transport } from "./connection.js";
import { describeEndpoint, expandTokens, resolveEndpoint, type Endpoint } from "./endpoint.js";
import { UnreachableError } from "./errors.js";

const MAX_JUMPS = 8;

/** Logs in to a server, directly or by way of its ProxyJump or ProxyCommand. */
export async function connect(endpoint: Endpoint, signal: AbortSignal): Promise<Connection> {
  let connection: Connection | undefined;
  for (const hop of routeTo(endpoint, 0)) {
    const transport = connection ? await through(connection, hop, signal) : direct(hop);
    connection = new Connection(hop, transport);
    await connection.open(signal);
  }
  return connection as Connection;
}

/** The jump hosts, then the server. As in ssh, only the first may have jump hosts of its own. */
function routeTo(endpoint: Endpoint, depth: number): Endpoint[] {
  const proxy = first(endpoint.config, "proxyjump", "proxycommand");
  const jumps = proxy?.keyword === "proxyjump" ? (proxy.words[0] ?? "") : "none";
  if (jumps.toLowerCase() === "none") return [endpoint];
  if (depth === MAX_JUMPS) {
    throw new UsageError(`${proxy?.place}: ProxyJump goes round in a circle`, {
      hint: "Give the jump host `ProxyJump none`, in an earlier section.",
    });
  }
  const hops = expandTokens(endpoint, jumps).split(",");
  return [
    ...hops.flatMap((address, index) => {
      const hop = resolveEndpoint(address.trim(), false);
      return index === 0 ? routeTo(hop, depth + 1) : hop;
    }),
    endpoint,
  ];
}

function direct(endpoint: Endpoint): Transport {
  const { host, port, config } = endpoint;
  const proxy = first(config, "proxyjump", "proxycommand");
  if (proxy?.keyword === "proxycommand" && proxy.text.toLowerCase() !== "none") {
    return throughCommand(expandTokens(endpoint, proxy.text));
  }
  // Without noDelay, each short exchange waits for a delayed acknowledgement.
  const socket = connectSocket({ host, port, noDelay: true });
  return { stream: socket, close: () => socket.destroy() };
}

function throughCommand(command: string): Transport {
  const options = { stderr: "inherit", buffer: false, reject: false } as const;
  const child = execa("/bin/sh", ["-c", `exec ${command}`], options);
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
  signal.addEventListener("abort", close);
  try {
    return { stream: await jump.forward(hop), close };
  } catch (error) {
    close();
    signal.throwIfAborted();
    const route = `${describeEndpoint(hop)} from ${jump.endpoint.alias}`;
    throw new UnreachableError(`cannot connect to ${route}: ${messageOf(error)}`, {
      hint: "The jump host must be able to reach it, and must allow TCP forwarding.",
    });
  } finally {
    signal.removeEventListener("abort", close);
  }
}
