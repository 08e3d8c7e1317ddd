import pLimit from "p-limit";
import { statsAt } from "../../base/files/paths.js";
import { shellQuote } from "../../base/process/shell.js";
import type { Evidence, Host, Target } from "../host.js";
import { runRemotely, type RemoteSite } from "./job.js";
import type { RemoteLink } from "./link.js";
import { describeMachine, requireLauncher, surveyMachine, type RemoteSystem } from "./machine.js";
import type { OpenShell } from "./open.js";
import type { SshSettings } from "./options.js";
import { remoteFolder, RemoteScratch } from "./scratch.js";
import type { RemoteShell } from "./shell.js";
import { sendTree } from "./upload.js";

// A job takes one channel, and a second to be killed. OpenSSH allows ten on a connection.
const MAX_JOBS = 4;

export interface SshHost extends Host {
  site: RemoteSite;
}

/** A machine, or a whole-system emulator, behind one SSH connection. */
export async function sshHost(
  settings: SshSettings,
  opened: OpenShell,
  systems: readonly RemoteSystem[],
): Promise<SshHost> {
  const { launcher, workdir } = settings;
  const { shell } = opened;
  const machine = await surveyMachine(shell, systems);
  if (launcher[0] !== undefined) await requireLauncher(shell, launcher[0]);
  const scratch = new RemoteScratch(shell, workdir);
  return hostAt(settings, { shell, machine, launcher, scratch }, () => opened.close());
}

/** How many programs may run at once over a connection. */
export function jobsOver({ overlapsCommands }: RemoteLink): number {
  return overlapsCommands ? MAX_JOBS : 1;
}

export function hostAt(
  settings: SshSettings,
  site: RemoteSite,
  close: () => Promise<void>,
): SshHost {
  const { name, launcher } = settings;
  const { shell, machine } = site;
  const limit = pLimit(jobsOver(shell.connection));
  return {
    name,
    site,
    evidence: evidenceOf(settings, describeMachine(machine)),
    obstacle: (target) => obstacleOf(site, target),
    run: (job) => limit(() => runRemotely(site, job)),
    async destination(to) {
      const folder = await remoteFolder(shell, to);
      return {
        folder,
        launcher,
        shares: (place) => sharesPlace(shell, place),
        fill: async (tree) => void (await sendTree(shell, folder, tree)),
      };
    },
    serve: async (socket) => (await import("./keeper.js")).keepConnection(site, socket),
    async close() {
      await site.scratch.remove();
      await close();
    },
  };
}

/** A file that the host sees at the same path, as over NFS, has the same number there. */
async function sharesPlace(shell: RemoteShell, place: string): Promise<boolean> {
  const { stdout } = await shell.run(`ls -Lid ${shellQuote(place)}`);
  return parseInt(stdout.toString(), 10) === statsAt(place)?.ino;
}

function evidenceOf({ launcher, start }: SshSettings, machine: string): Evidence {
  if (launcher.length > 0) {
    const description = `under \`${launcher.join(" ")}\` on ${machine}; worth what that is worth`;
    return { level: "launcher", description };
  }
  if (start) {
    return { level: "system-emulator", description: `${machine}, started by ${start.command[0]}` };
  }
  return { level: "remote-system", description: `a system that calls itself ${machine}, over SSH` };
}

function obstacleOf({ machine, launcher }: RemoteSite, target: Target): string | undefined {
  if (machine.known) return machine.known.obstacle(machine, target);
  const { system, hardware = "" } = machine;
  const hasSystem = target.triple.includes(system.toLowerCase());
  const hasHardware = target.run.machines?.includes(hardware) ?? true;
  if (launcher.length > 0 || (hasSystem && hasHardware)) return undefined;
  return `it runs ${hasSystem ? `${system} on ${hardware}` : system}, and this is for ${target.triple}; a \`launcher\` in xtc.yaml can name an emulator there`;
}
