import { UsageError } from "../../base/errors.js";
import { sshConfigLines, type ConfigLine } from "./config-file.js";
import { matchesList } from "./patterns.js";
import { readSettings, type Settings } from "./settings.js";

export const SSH_PORT = 22;
const CONNECT_SECONDS = 30;
// Node's timers fire at once if they are set for 25 days or more.
export const MAX_SECONDS = 1_000_000;

// No name can be taken for an option, and none holds what would steer the shell of a ProxyCommand.
const ADDRESS =
  /^(?:ssh:\/\/)?(?:(?!-)([^\s'"`;&|<>(){}]+)@)?(?:\[([\w:][\w:.%-]*)\]|(\w[\w.+-]*))(?::(\d+))?$/;

/** One server, with the settings that ssh has for it. */
export interface Endpoint {
  alias: string;
  host: string;
  port: number;
  user: string;
  legacy: boolean;
  settings: Settings;
  /** The lines that those settings may have come from. */
  lines: ConfigLine[];
}

/**
 * `address` is [USER@]HOST[:PORT], where HOST may be a Host of ~/.ssh/config. `jumps` replace its
 * own ProxyJump or ProxyCommand.
 */
export async function resolveEndpoint(
  address: string,
  { legacy = false, jumps = [] }: { legacy?: boolean; jumps?: string[] },
  signal: AbortSignal,
): Promise<Endpoint> {
  const [, user, bracketed, alias = bracketed, port] = ADDRESS.exec(address) ?? [];
  if (alias === undefined) {
    throw new UsageError("unknown-host", `"${address}" is not an SSH address`, {
      hint: "Write [USER@]HOST[:PORT], with an IPv6 address in square brackets. No name begins with -.",
    });
  }
  if (port !== undefined && (Number(port) < 1 || Number(port) > 65535)) {
    throw new UsageError("unknown-host", `${address}: "${port}" is not a port`, {
      hint: "Give one from 1 to 65535.",
    });
  }
  const options = Object.entries({ "-l": user, "-p": port, "-J": jumps.join(",") });
  const given = options.flatMap(([option, value]) => (value ? [option, value] : []));
  const settings = await readSettings(alias, given, signal);
  const host = valueOf({ settings }, "hostname") ?? alias;
  return {
    alias,
    host,
    port: numberOf({ settings }, "port"),
    user: valueOf({ settings }, "user") ?? "",
    legacy,
    settings,
    // `Match final` and CanonicalizeHostname make ssh read the files again, under the new name.
    lines: sshConfigLines().filter(({ hosts }) => [alias, host].some((n) => matchesList(hosts, n))),
  };
}

export function describeEndpoint({ alias, host, port }: Endpoint): string {
  return alias === host ? `${host} port ${port}` : `${alias} (${host} port ${port})`;
}

type HasSettings = Pick<Endpoint, "settings">;

export function valueOf({ settings }: HasSettings, keyword: string): string | undefined {
  return settings.get(keyword)?.[0];
}

/** ssh prints "yes" for some keywords, and "true" for others. */
export function isOn(endpoint: HasSettings, keyword: string): boolean {
  return /^(yes|true)$/.test(valueOf(endpoint, keyword) ?? "");
}

export function isOff(endpoint: HasSettings, keyword: string): boolean {
  return /^(no|false)$/.test(valueOf(endpoint, keyword) ?? "");
}

/** It is 0 for a setting that is absent, or "none". */
export function numberOf(endpoint: HasSettings, keyword: string): number {
  return Number(valueOf(endpoint, keyword)) || 0;
}

/** A time that a timer can be set for. Where ssh would wait for ever, xtc has a `usual` limit. */
export function secondsOf(endpoint: HasSettings, keyword: string, usual: number): number {
  return Math.min(numberOf(endpoint, keyword) || usual, MAX_SECONDS);
}

export function connectSeconds(endpoint: HasSettings): number {
  return secondsOf(endpoint, "connecttimeout", CONNECT_SECONDS);
}
