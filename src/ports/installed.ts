import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { UsageError } from "../errors/errors.js";
import { PORTS_FOLDER, type Toolchain } from "../toolchain/toolchain.js";

export const INSTALLED_VERSION = 1;
export const INSTALLED_FILE = "installed.json";

const recordSchema = z.object({
  version: z.literal(INSTALLED_VERSION),
  ports: z.array(z.object({ name: z.string(), entry: z.string(), needs: z.array(z.string()) })),
});

/** A port in a toolchain's ports folder. `entry` names its tree in the store. */
export type Installed = z.infer<typeof recordSchema>["ports"][number];

export function installedPorts({ prefix }: Pick<Toolchain, "prefix">): Installed[] {
  const folder = path.join(prefix, PORTS_FOLDER);
  const file = path.join(folder, INSTALLED_FILE);
  if (!existsSync(file)) return [];
  try {
    return recordSchema.parse(JSON.parse(readFileSync(file, "utf8"))).ports;
  } catch (cause) {
    throw new UsageError(`${file}: not a list of ports of version ${INSTALLED_VERSION}`, {
      hint: "Delete it, and run `xtc port` again for each port.",
      cause,
    });
  }
}
