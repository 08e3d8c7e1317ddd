// The runs of one build share a connection. `xtc exec` keeps it for as long as its command runs.
// Under a bare ctest or make, the first run starts a process that keeps it until the runs stop.
import { once } from "node:events";
import { existsSync, lstatSync, mkdirSync, rmSync } from "node:fs";
import { createConnection } from "node:net";
import { homedir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { digestValue } from "../base/files/digest.js";
import { statsAt } from "../base/files/paths.js";
import { commandFile } from "../base/locations.js";
import { startChild } from "../base/process/child.js";
import { NO_FAMILY } from "../base/process/family.js";
import { withMutex } from "../engine/store/mutex.js";
import type { Host } from "../hosts/host.js";
import { isPrepared } from "../hosts/prepared.js";
import { hostAt } from "../hosts/ssh/host.js";
import { keepConnection } from "../hosts/ssh/keeper.js";
import { joinKeeper } from "../hosts/ssh/kept.js";
import type { SshSettings } from "../hosts/ssh/options.js";
import { irixSystem } from "../irix/machine.js";

const IDLE_MS = 5000;
const POLL_MS = 25;

/** Returns undefined where no connection can be shared. The run then makes its own. */
export async function joinSshHost(
  settings: SshSettings,
  signal: AbortSignal,
): Promise<Host | undefined> {
  const lent = isPrepared(settings.name) ? process.env.XTC_CONNECTION : undefined;
  const socket = lent ?? socketFor(settings);
  if (socket === undefined) return undefined;
  const join = (): ReturnType<typeof joinKeeper> =>
    joinKeeper(socket, settings, [irixSystem], signal);
  let site = await join();
  // An emulator must stop when the run that has started it ends.
  if (!site && !lent && (!settings.start || isPrepared(settings.name))) {
    await withMutex(`ssh-${path.basename(socket)}`, { signal }, () =>
      startKeeper(settings.name, socket, signal),
    );
    site = await join();
  }
  const connection = site?.shell.connection;
  return site && hostAt(settings, site, () => Promise.resolve(connection?.close()));
}

/** The work of the process that keeps a connection. It asks for no password, having no terminal. */
export async function keepSshHost(
  name: string,
  socket: string,
  signal: AbortSignal,
): Promise<void> {
  const { withSshHost } = await import("./ssh.js");
  await withSshHost(name, signal, async ({ site }) => {
    const keeper = await keepConnection(site, socket);
    await keeper.idleFor(IDLE_MS).finally(() => keeper.close());
  });
}

/** Returns once the keeper serves, or has given up. */
async function startKeeper(name: string, socket: string, signal: AbortSignal): Promise<void> {
  if (await isServed(socket)) return;
  rmSync(socket, { force: true });
  const { child, ended } = startChild(
    process.execPath,
    [commandFile, "keep-connection", "--", name, socket],
    {
      env: { ...process.env, ...NO_FAMILY },
      stdio: "ignore",
      detached: true,
    },
  );
  child.unref();
  void ended.catch(() => undefined);
  while (!existsSync(socket) && child.exitCode === null && child.signalCode === null) {
    await sleep(POLL_MS, undefined, { signal }).catch(
      () => (child.kill(), signal.throwIfAborted()),
    );
  }
}

function isServed(socket: string): Promise<boolean> {
  const trial = createConnection(socket);
  return once(trial, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => trial.destroy());
}

/** Runs share a socket if all that decides where they log in is the same. */
function socketFor(settings: SshSettings): string | undefined {
  // A socket's path may have about a hundred bytes, so it is not in XTC_HOME.
  const folder = `/tmp/xtc-connections-${process.getuid?.()}`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const stats = lstatSync(folder);
  if (!stats.isDirectory() || stats.uid !== process.getuid?.() || stats.mode & 0o077)
    return undefined;
  const { SSH_AUTH_SOCK: agent } = process.env;
  const config = statsAt(path.join(homedir(), ".ssh/config"))?.ctimeMs;
  return path.join(
    folder,
    digestValue([settings, homedir(), agent, config, commandFile]).slice(0, 16),
  );
}
