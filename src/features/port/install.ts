import { UsageError } from "../../base/errors.js";
import { withBytesShown } from "../../base/files/names.js";
import { suggest } from "../../base/suggest.js";
import { inventoryOf } from "../../engine/store/entry.js";
import type { BuildRecord, PortRecord } from "../../toolchain/built/record.js";
import { recordOf } from "../../toolchain/built/registry.js";
import { updatePorts } from "../../toolchain/built/update.js";
import {
  PORTS_FILE,
  PORTS_FOLDER,
  toolchainLabel,
  type Toolchain,
} from "../../toolchain/toolchain.js";

/** The ports that are in a toolchain's folder now. */
export function installedPorts({ selection }: Pick<Toolchain, "selection">): PortRecord[] {
  return (recordOf(selection)?.ports ?? []).filter(({ pending }) => !pending);
}

/**
 * Puts ports in the toolchain, in place of any of the same name. A port that was built with one
 * that is replaced leaves the toolchain in the same moment, until it has been built again.
 */
export function installPorts(
  { selection }: Pick<Toolchain, "selection">,
  added: readonly PortRecord[],
  signal: AbortSignal,
): Promise<BuildRecord> {
  return updatePorts(selection, signal, ({ entry, ports: present }) => {
    const coming = new Map(added.map((port) => [port.name, port]));
    const isReplaced = ({ name, entry, pending }: PortRecord): boolean =>
      !pending && coming.has(name) && coming.get(name)?.entry !== entry;
    const replaced = new Set(present.filter(isReplaced).map(({ name }) => name));
    const others = present
      .filter(({ name }) => !coming.has(name))
      .map((port) =>
        pendingIf(
          port.needs.some((name) => replaced.has(name)),
          port,
        ),
      );
    // Another xtc may have built the toolchain again meanwhile.
    const ports = [...others, ...added.map((port) => pendingIf(port.builtWith !== entry, port))];
    refuseClashes(ports.filter(({ pending }) => !pending));
    return ports;
  });
}

export async function removePorts(
  toolchain: Toolchain,
  removed: readonly string[],
  signal: AbortSignal,
): Promise<void> {
  await updatePorts(toolchain.selection, signal, ({ ports }) => {
    const names = ports.map((each) => each.name);
    const left = ports.filter(({ name }) => !removed.includes(name));
    for (const name of removed) {
      if (!names.includes(name)) {
        const hint = names.length > 0 ? suggest(name, names) : undefined;
        throw new UsageError("unknown-name", `${toolchainLabel(toolchain)} has no port "${name}"`, {
          hint,
        });
      }
      const user = left.find(({ needs }) => needs.includes(name));
      if (user) {
        throw new UsageError("port-needed", `${user.name} needs ${name}`, {
          hint: "Remove that first.",
        });
      }
    }
    return left;
  });
}

/** Gives a variant the ports that `plain` has now, as they are, beside any of its own. */
export async function borrowPorts(
  variant: Toolchain,
  plain: Toolchain,
  signal: AbortSignal,
): Promise<void> {
  await updatePorts(variant.selection, signal, ({ entry, ports }) => {
    const own = ports.filter(({ borrowed }) => !borrowed);
    const lent = installedPorts(plain)
      .filter(({ name }) => !own.some((port) => port.name === name))
      .map((port): PortRecord => ({ ...port, builtWith: entry, borrowed: true }));
    return [...own, ...lent];
  });
}

function pendingIf(condition: boolean, port: PortRecord): PortRecord {
  return condition ? { ...port, pending: true } : port;
}

function refuseClashes(ports: readonly PortRecord[]): void {
  const owners = new Map([[PORTS_FILE, "xtc"]]);
  for (const port of ports) {
    const files = (inventoryOf(port.entry)?.items ?? []).filter(({ kind }) => kind !== "folder");
    for (const { name } of files) {
      const owner = owners.get(`${PORTS_FOLDER}/${name}`);
      if (owner !== undefined) {
        throw new UsageError(
          "name-clash",
          `both ${owner} and ${port.name} install ${withBytesShown(name)}`,
          {
            hint: "Take one out of the toolchain with `xtc port --remove`, or change the other.",
          },
        );
      }
      owners.set(`${PORTS_FOLDER}/${name}`, port.name);
    }
  }
}
