import { homedir, hostname, userInfo } from "node:os";
import { UsageError } from "../../errors/errors.js";
import { expandHome } from "../config.js";
import { first, readHostConfig, valueOf, type HostConfig } from "./config-file.js";

export const SSH_PORT = 22;

/** One server, with what ~/.ssh/config says of it. */
export interface Endpoint {
  alias: string;
  host: string;
  port: number;
  user: string;
  legacy: boolean;
  config: HostConfig;
}

/** `address` is [USER@]HOST[:PORT], where HOST may be a Host of ~/.ssh/config. */
export function resolveEndpoint(address: string, legacy: boolean): Endpoint {
  const form = /^(?:ssh:\/\/)?(?:(\S+)@)?(?:\[([\w:.%]+)\]|(\w[\w.+-]*))(?::(\d+))?$/;
  const [, user, bracketed, alias = bracketed, port] = form.exec(address) ?? [];
  if (alias === undefined) {
    throw new UsageError(`"${address}" is not an SSH address`, {
      hint: "Write [USER@]HOST[:PORT], with an IPv6 address in square brackets.",
    });
  }
  const config = readHostConfig(alias, user);
  const portLine = first(config, "port");
  return {
    alias,
    host: valueOf(config, "hostname")?.replaceAll("%h", alias) ?? alias,
    port: port ? portNumber(port, address) : portNumber(portLine?.words[0], portLine?.place),
    user: user ?? valueOf(config, "user") ?? userInfo().username,
    legacy,
    config,
  };
}

export function describeEndpoint({ alias, host, port }: Endpoint): string {
  return alias === host ? `${host} port ${port}` : `${alias} (${host} port ${port})`;
}

/** Whether a keyword has one of these values. */
export function isSet({ config }: Endpoint, keyword: string, ...values: string[]): boolean {
  return values.includes(valueOf(config, keyword)?.toLowerCase() ?? "");
}

/** A setting that is a count or a number of seconds. */
export function numberOf({ config }: Endpoint, keyword: string, fallback: number): number {
  return Number(valueOf(config, keyword)) || fallback;
}

/** Replaces the % tokens of ssh_config(5). */
export function expandTokens({ alias, host, port, user }: Endpoint, text: string): string {
  const tokens: Record<string, () => string> = {
    "%": () => "%",
    d: homedir,
    h: () => host,
    l: hostname,
    n: () => alias,
    p: () => String(port),
    r: () => user,
    u: () => userInfo().username,
  };
  return text.replace(/%(.)/g, (whole, token: string) => tokens[token]?.() ?? whole);
}

export function expandPath(endpoint: Endpoint, file: string): string {
  const variable = (whole: string, name: string): string => process.env[name] ?? whole;
  return expandHome(expandTokens(endpoint, file).replace(/\$\{(\w+)\}/g, variable));
}

function portNumber(text = String(SSH_PORT), place = ""): number {
  const port = Number(text);
  if (Number.isInteger(port) && port >= 1 && port <= 65535) return port;
  throw new UsageError(`${place}: "${text}" is not a port`, { hint: "Give one from 1 to 65535." });
}
