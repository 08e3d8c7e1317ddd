import path from "node:path";
import { UsageError } from "../errors/errors.js";
import { suggest } from "../errors/suggest.js";
import { CONFIG_FILE } from "../locations.js";
import { lastSimulator } from "../toolchain/registry.js";
import type { HostSettings } from "./config.js";
import type { Host, HostContext, Target } from "./host.js";
import { isPrepared } from "./prepared.js";
import { SIM, simHost } from "./sim.js";

const EMULATORS = ["qemu-user", "wine"] as const;

/** Opens the host that `--host` names. Each kind is loaded only when it is used. */
export async function openHost(name: string, context: HostContext): Promise<Host> {
  if (name === SIM) {
    return simHost(async ({ selection }) => {
      const folder =
        (isPrepared(SIM) ? lastSimulator(selection) : undefined) ??
        (await (await import("../toolchain/build.js")).buildSimulator(selection, context));
      return path.join(folder, "bin/irix-sim");
    });
  }
  const settings = await findHost(name);
  switch (settings.kind) {
    case "qemu-user":
      return (await import("./qemu-user.js")).qemuUserHost(name);
    case "wine":
      return (await import("./wine.js")).wineHost(name, context.signal);
    case "qemu-irix":
      return (await import("./qemu-irix.js")).openQemuIrix(settings);
    case "ssh":
      return (await import("./ssh/host.js")).openSshHost(settings, context.signal);
  }
}

export function defaultHost({ name, run }: Target): string {
  if (run.host !== undefined) return run.host;
  throw new UsageError(`${name} has no host of its own`, {
    hint: "Give --host, or set `run.host` in the recipe.",
  });
}

/** A host of xtc.yaml, else of ~/.ssh/config, else what is plainly an address, else an emulator. */
export async function findHost(
  name: string,
): Promise<HostSettings | { kind: (typeof EMULATORS)[number] }> {
  const { configuredHosts } = await import("./config.js");
  const configured = configuredHosts();
  const settings = configured.get(name);
  if (settings) return settings;
  const { isSshAlias, sshAliases } = await import("./ssh/config-file.js");
  if (/[@:.]/.test(name) || isSshAlias(name)) {
    return { kind: "ssh", name, address: name, launcher: [], legacy: false };
  }
  const kind = EMULATORS.find((each) => each === name);
  if (kind) return { kind };
  const names = [SIM, ...EMULATORS, ...configured.keys(), ...sshAliases()];
  throw new UsageError(`no host "${name}" in ${CONFIG_FILE} or ~/.ssh/config`, {
    hint: `${suggest(name, names)} USER@HOST also works.`,
  });
}
