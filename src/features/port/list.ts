import { readYaml } from "../../formats/yaml/read.js";
import { portShelf } from "../../recipe/locate.js";
import type { Toolchain } from "../../toolchain/toolchain.js";
import { installedPorts } from "./install.js";
import { portFileSchema } from "./schema.js";

export interface ListedPort {
  name: string;
  installed: boolean;
  description: string;
}

/** The shipped ports, then any others that the toolchain has. */
export function listPorts(toolchain: Toolchain | undefined): ListedPort[] {
  const shipped = portShelf.shipped();
  const installed = toolchain ? installedPorts(toolchain).map(({ name }) => name) : [];
  return [...new Set([...shipped.keys(), ...installed])].map((name) => {
    const file = shipped.get(name);
    const description = (file && readYaml(file, portFileSchema).value.description) ?? "";
    return { name, installed: installed.includes(name), description };
  });
}
