import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import type { UsageError } from "../errors/errors.js";
import { CONFIG_FILE, userConfigFolder } from "../locations.js";
import { readYaml } from "../yaml/read.js";
import { configFileSchema, type HostFile } from "./schema.js";

const DEFAULT_START_SECONDS = 600;

export interface SshSettings {
  kind: "ssh";
  name: string;
  address: string;
  workdir?: string | undefined;
  launcher: string[];
  legacy: boolean;
  start?: StartSettings | undefined;
}

export interface StartSettings {
  command: string[];
  folder: string;
  seconds: number;
}

export interface QemuIrixSettings {
  kind: "qemu-irix";
  name: string;
  emulator: string;
  root: string;
  /** An error that names the line of one of this host's keys. */
  errorAt: (key: string, message: string, hint?: string) => UsageError;
}

export type HostSettings = SshSettings | QemuIrixSettings;

/** The hosts of each xtc.yaml. Where two folders define a name, the earlier one wins. */
export function configuredHosts(
  folders: readonly string[] = [process.env.XTC_PROJECT || process.cwd(), userConfigFolder()],
): Map<string, HostSettings> {
  const hosts = new Map<string, HostSettings>();
  for (const folder of folders) {
    const file = path.join(folder, CONFIG_FILE);
    if (!existsSync(file)) continue;
    const yaml = readYaml(file, configFileSchema);
    for (const [name, host] of Object.entries(yaml.value.hosts ?? {})) {
      const errorAt: QemuIrixSettings["errorAt"] = (key, message, hint) =>
        yaml.errorAt(["hosts", name, key], message, hint);
      if (!hosts.has(name)) hosts.set(name, settingsOf(name, host, folder, errorAt));
    }
  }
  return hosts;
}

export function expandHome(file: string): string {
  return file.replace(/^~(?=\/|$)/, () => homedir());
}

function settingsOf(
  name: string,
  host: HostFile,
  folder: string,
  errorAt: QemuIrixSettings["errorAt"],
): HostSettings {
  const local = (file: string): string => path.resolve(folder, expandHome(file));
  const program = (file: string): string => (file.includes("/") ? local(file) : file);
  if (host.ssh === undefined) {
    const { "qemu-irix": emulator = "", root = "" } = host;
    return { kind: "qemu-irix", name, emulator: program(emulator), root: local(root), errorAt };
  }
  const [starter, ...args] = (host.start ?? []).map(String);
  const seconds = host.startTimeout ?? DEFAULT_START_SECONDS;
  return {
    kind: "ssh",
    name,
    address: host.ssh,
    workdir: host.workdir,
    launcher: (host.launcher ?? []).map(String),
    legacy: host.legacy ?? false,
    start: starter ? { command: [program(starter), ...args], folder, seconds } : undefined,
  };
}
