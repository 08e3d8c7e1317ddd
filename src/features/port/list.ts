import { XtcError } from "../../base/errors.js";
import { readYaml } from "../../formats/yaml/read.js";
import { portShelf } from "../../recipe/locate.js";
import type { Toolchain } from "../../toolchain/toolchain.js";
import { installedPorts } from "./install.js";
import { portFileSchema, type PortFile } from "./schema.js";

export interface ListedPort {
  name: string;
  installed: boolean;
  description: string;
  /** The software's own version, and its licence. They are null if the port does not say. */
  version: string | null;
  license: string | null;
}

/** The shipped ports, then any others that the toolchain has. */
export function listPorts(toolchain: Toolchain | undefined): ListedPort[] {
  const shipped = portShelf.shipped();
  const records = toolchain ? installedPorts(toolchain) : [];
  const installed = records.map(({ name }) => name);
  return [...new Set([...shipped.keys(), ...installed])].map((name) => {
    const { reference = name } = records.find((record) => record.name === name) ?? {};
    const file = portShelf.find(reference);
    const { description = "", source } = file ? aboutPort(file) : {};
    const { version = null, license = null } = source ?? {};
    return { name, installed: installed.includes(name), description, version, license };
  });
}

/** A port stays in the list while its owner is editing the file. A build reports the fault. */
function aboutPort(file: string): Partial<PortFile> {
  try {
    return readYaml(file, portFileSchema).value;
  } catch (error) {
    if (error instanceof XtcError) return {};
    throw error;
  }
}
