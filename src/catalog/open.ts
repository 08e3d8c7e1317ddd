import { UsageError } from "../base/errors.js";
import { CONFIG_FILE } from "../base/locations.js";
import { suggest } from "../base/suggest.js";
import type { Host, HostContext, Target } from "../hosts/host.js";
import { HOST_KINDS, sshSettings, type HostSettings } from "./kinds.js";

/** Opens the host that `--host` names. */
export async function openHost(name: string, context: HostContext): Promise<Host> {
  const settings = await findHost(name);
  const kind = HOST_KINDS[settings.kind];
  if (!kind) throw new Error(`${settings.kind} is no kind of host`);
  return kind.open(settings, context);
}

export function defaultHost({ name, run }: Target): string {
  if (run.host !== undefined) return run.host;
  throw new UsageError("not-offered", `${name} has no host of its own`, {
    hint: "Give --host, or set `run.host` in the recipe.",
  });
}

/**
 * Looks in xtc.yaml, then in ~/.ssh/config or for a plain address, and then among the built-in
 * hosts.
 */
export async function findHost(name: string): Promise<HostSettings> {
  if (HOST_KINDS[name]?.isReserved) return { kind: name, name };
  const { configuredHosts } = await import("./config.js");
  const settings = configuredHosts().get(name);
  if (settings) return settings;
  const { isSshAlias } = await import("../hosts/ssh/config-file.js");
  if (/[@:.]/.test(name) || isSshAlias(name))
    return sshSettings({ name, keys: { ssh: name }, folder: "." });
  if (builtInHosts().includes(name)) return { kind: name, name };
  throw new UsageError("unknown-host", `no host "${name}" in ${CONFIG_FILE} or ~/.ssh/config`, {
    hint: `${suggest(name, await hostNames())} USER@HOST also works.`,
  });
}

export async function hostNames(): Promise<string[]> {
  const { configuredHosts } = await import("./config.js");
  const { sshAliases } = await import("../hosts/ssh/config-file.js");
  return [...builtInHosts(), ...configuredHosts().keys(), ...sshAliases()];
}

function builtInHosts(): string[] {
  return Object.keys(HOST_KINDS).filter((kind) => !HOST_KINDS[kind]?.stated);
}
