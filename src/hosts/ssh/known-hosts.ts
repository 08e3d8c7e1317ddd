import { createHmac, randomBytes } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { matchesList } from "./patterns.js";
import { formatKey, parseKey } from "./public-key.js";

/** A line of a known_hosts file. */
export interface KnownKey {
  key: Buffer;
  revoked: boolean;
  file: string;
  line: number;
}

/** The keys recorded for a name: HOST, or [HOST]:PORT. */
export function knownKeys(files: readonly string[], name: string): KnownKey[] {
  return files.flatMap((file) => parseKnownKeys(textOf(file), file, name));
}

/** It passes over damaged lines, the keys of SSH 1, and certificate authorities. */
export function parseKnownKeys(text: string, file: string, name: string): KnownKey[] {
  return text.split("\n").flatMap((line, index) => {
    const words = line.trim().split(/\s+/);
    const revoked = words[0] === "@revoked";
    const [hosts = "", type, base64] = words.slice(revoked ? 1 : 0);
    const key = names(hosts, name) ? parseKey(type, base64) : undefined;
    return key ? [{ key, revoked, file, line: index + 1 }] : [];
  });
}

export function addKnownKey(file: string, name: string, key: Buffer, hashed: boolean): void {
  const hosts = hashed ? hashName(name, randomBytes(20)) : name;
  const separator = /[^\n]$/.test(textOf(file)) ? "\n" : "";
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  appendFileSync(file, `${separator}${hosts} ${formatKey(key)}\n`);
}

function names(hosts: string, name: string): boolean {
  if (/^[#@]/.test(hosts)) return false;
  if (!hosts.startsWith("|")) return matchesList(hosts.toLowerCase().split(","), name);
  return hosts === hashName(name, Buffer.from(hosts.split("|")[2] ?? "", "base64"));
}

function hashName(name: string, salt: Buffer): string {
  return `|1|${salt.toString("base64")}|${createHmac("sha1", salt).update(name).digest("base64")}`;
}

/** As in ssh, a file that cannot be read holds no keys. */
function textOf(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return "";
  }
}
