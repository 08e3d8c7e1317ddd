import { isPrepared } from "../prepared.js";
import type { Connection } from "./connection.js";
import { startEmulator } from "./emulator.js";
import type { SshSettings } from "./options.js";
import { connect, findRoute } from "./route.js";
import { RemoteShell } from "./shell.js";

export interface OpenShell {
  shell: RemoteShell;
  connection: Connection;
  /** Ends the connection, and stops what `start:` started. */
  close(): Promise<void>;
}

export async function openShell(settings: SshSettings, signal: AbortSignal): Promise<OpenShell> {
  const { name, address, legacy, start } = settings;
  const route = await findRoute(address, legacy, signal);
  const emulator = start && !isPrepared(name) ? startEmulator(name, start) : undefined;
  const attempt = (signal: AbortSignal): Promise<Connection> => connect(route, signal);
  try {
    const connection = await (emulator ? emulator.waitFor(attempt, signal) : attempt(signal));
    return {
      connection,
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
