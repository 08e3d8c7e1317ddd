import { existsSync } from "node:fs";
import path from "node:path";
import type { UsageError } from "../base/errors.js";
import { CONFIG_FILE, userConfigFolder } from "../base/locations.js";
import { readYaml } from "../formats/yaml/read.js";
import { HOST_KINDS, type HostSettings } from "./kinds.js";
import { configFileSchema, kindStatedBy } from "./schema.js";

/** The hosts of each xtc.yaml. Where two folders define a name, the earlier one wins. */
export function configuredHosts(
  folders: readonly string[] = [process.env.XTC_PROJECT || process.cwd(), userConfigFolder()],
): Map<string, HostSettings> {
  const hosts = new Map<string, HostSettings>();
  for (const folder of folders) {
    const file = path.join(folder, CONFIG_FILE);
    if (!existsSync(file)) continue;
    const yaml = readYaml(file, configFileSchema);
    for (const [name, keys] of Object.entries(yaml.value.hosts ?? {})) {
      const errorAt = (key: string, message: string, hint?: string): UsageError =>
        yaml.errorAt(["hosts", name, key], message, hint);
      const settings = HOST_KINDS[kindStatedBy(keys) ?? ""]?.stated?.settings({
        name,
        keys,
        folder,
        errorAt,
      });
      if (settings && !hosts.has(name)) hosts.set(name, settings);
    }
  }
  return hosts;
}
