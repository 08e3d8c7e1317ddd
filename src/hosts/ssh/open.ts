import { UsageError } from "../../errors/errors.js";
import type { SshSettings } from "../config.js";
import { findHost } from "../open.js";
import { isPrepared } from "../prepared.js";
import { SIM } from "../sim.js";
import type { Connection } from "./connection.js";
import { startEmulator } from "./emulator.js";
import { connect, findRoute } from "./route.js";
import { RemoteShell } from "./shell.js";

export interface OpenShell {
  shell: RemoteShell;
  /** Ends the connection, and stops what `start:` started. */
  close(): Promise<void>;
}

/** Lends a shell on the SSH host that `--host` names. */
export async function withShell<T>(
  name: string,
  signal: AbortSignal,
  use: (shell: RemoteShell) => Promise<T>,
): Promise<T> {
  const settings = name === SIM ? undefined : await findHost(name);
  if (settings?.kind !== "ssh") throw new UsageError(`${name} is not an SSH host`);
  const opened = await openShell(settings, signal);
  try {
    return await use(opened.shell);
  } finally {
    await opened.close();
  }
}

export async function openShell(settings: SshSettings, signal: AbortSignal): Promise<OpenShell> {
  const { name, address, legacy, start } = settings;
  const route = await findRoute(address, legacy, signal);
  const emulator = start && !isPrepared(name) ? startEmulator(name, start) : undefined;
  const attempt = (signal: AbortSignal): Promise<Connection> => connect(route, signal);
  try {
    const connection = await (emulator ? emulator.waitFor(attempt, signal) : attempt(signal));
    return {
      shell: new RemoteShell(name, connection, signal),
      async close() {
        connection.close();
        await emulator?.stop();
      },
    };
  } catch (error) {
    await emulator?.stop();
    throw error;
  }
}
