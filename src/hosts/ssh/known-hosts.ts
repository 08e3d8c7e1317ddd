import { createHash, createHmac, randomBytes } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { glob } from "ssh-config";

/** A line of a known_hosts file. */
export interface KnownKey {
  type: string;
  key: Buffer;
  revoked: boolean;
  file: string;
  line: number;
}

/** The keys recorded for a name: HOST, or [HOST]:PORT. */
export function knownKeys(files: readonly string[], name: string): KnownKey[] {
  return files.flatMap((file) =>
    textOf(file)
      .split("\n")
      .flatMap((text, index) => {
        const words = text.trim().split(/\s+/);
        const marker = words[0]?.startsWith("@") ? words.shift() : undefined;
        const [hosts = "", type = "", base64 = ""] = words;
        const key = Buffer.from(base64, "base64");
        // The last test passes over damaged lines, and the keys of SSH 1.
        if (marker === "@cert-authority" || !names(hosts, name) || keyType(key) !== type) return [];
        return [{ type, key, revoked: marker === "@revoked", file, line: index + 1 }];
      }),
  );
}

export function addKnownKey(file: string, name: string, key: Buffer, hashed: boolean): void {
  const hosts = hashed ? hashName(name, randomBytes(20)) : name;
  const separator = /[^\n]$/.test(textOf(file)) ? "\n" : "";
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  appendFileSync(file, `${separator}${hosts} ${keyType(key)} ${key.toString("base64")}\n`);
}

/** A key in wire format starts with the name of its type. */
export function keyType(key: Buffer): string | undefined {
  return key.length < 4 ? undefined : key.toString("latin1", 4, 4 + key.readUInt32BE(0));
}

/** As `ssh-keygen -l` prints it. */
export function fingerprint(key: Buffer): string {
  return `SHA256:${createHash("sha256").update(key).digest("base64").replace(/=+$/, "")}`;
}

function names(hosts: string, name: string): boolean {
  if (hosts.startsWith("#")) return false;
  if (!hosts.startsWith("|1|")) return glob(hosts.toLowerCase(), name);
  return hosts === hashName(name, Buffer.from(hosts.split("|")[2] ?? "", "base64"));
}

function hashName(name: string, salt: Buffer): string {
  return `|1|${salt.toString("base64")}|${createHmac("sha1", salt).update(name).digest("base64")}`;
}

function textOf(file: string): string {
  return existsSync(file) ? readFileSync(file, "utf8") : "";
}
