import { UsageError } from "../base/errors.js";
import { sshHost, type SshHost } from "../hosts/ssh/host.js";
import { openShell, type OpenShell } from "../hosts/ssh/open.js";
import type { SshSettings } from "../hosts/ssh/options.js";
import { RemoteShell } from "../hosts/ssh/shell.js";
import { irixSystem } from "../irix/machine.js";
import { isSsh } from "./kinds.js";
import { findHost } from "./open.js";

const SYSTEMS = [irixSystem];

/** Learns what kind of machine is behind a shell, and makes a host of it. */
export function hostBehind(settings: SshSettings, opened: OpenShell): Promise<SshHost> {
  return sshHost(settings, opened, SYSTEMS);
}

export async function openSshHost(settings: SshSettings, signal: AbortSignal): Promise<SshHost> {
  const opened = await openShell(settings, signal);
  try {
    return await hostBehind(settings, opened);
  } catch (error) {
    await opened.close();
    throw error;
  }
}

/** Lends a shell on the SSH host that `--host` names. */
export async function withShell<T>(
  name: string,
  signal: AbortSignal,
  use: (shell: RemoteShell) => Promise<T>,
): Promise<T> {
  const opened = await openShell(await findSshHost(name), signal);
  try {
    return await use(opened.shell);
  } finally {
    await opened.close();
  }
}

export async function withSshHost(
  name: string,
  signal: AbortSignal,
  use: (host: SshHost) => Promise<void>,
): Promise<void> {
  const host = await openSshHost(await findSshHost(name), signal);
  await use(host).finally(() => host.close());
}

async function findSshHost(name: string): Promise<SshSettings> {
  const settings = await findHost(name);
  if (isSsh(settings)) return settings;
  throw new UsageError("wrong-host", `${name} is not an SSH host`);
}
