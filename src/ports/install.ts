import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { UsageError } from "../errors/errors.js";
import { suggest } from "../errors/suggest.js";
import { areaPath } from "../store/layout.js";
import { withLock } from "../store/lock.js";
import { filesUnder, layTree } from "../store/tree.js";
import { PORTS_FOLDER, toolchainLabel, type Toolchain } from "../toolchain/toolchain.js";
import { INSTALLED_FILE, INSTALLED_VERSION, installedPorts, type Installed } from "./installed.js";

/** Puts ports where the toolchain finds them, in place of any of the same name. */
export function installPorts(
  toolchain: Toolchain,
  added: readonly Installed[],
  signal: AbortSignal,
): Promise<void> {
  return change(toolchain, signal, (present) => [
    ...present.filter(({ name }) => !added.some((each) => each.name === name)),
    ...added,
  ]);
}

export function removePort(toolchain: Toolchain, name: string, signal: AbortSignal): Promise<void> {
  return change(toolchain, signal, (present) => {
    const names = present.map((each) => each.name);
    if (!names.includes(name)) {
      const hint = names.length > 0 ? suggest(name, names) : undefined;
      throw new UsageError(`${toolchainLabel(toolchain)} has no port "${name}"`, { hint });
    }
    const user = present.find(({ needs }) => needs.includes(name));
    if (user) throw new UsageError(`${user.name} needs ${name}`, { hint: "Remove that first." });
    return present.filter((each) => each.name !== name);
  });
}

/** Touches only the files of ports that come or go, so builds that use the others can go on. */
function change(
  toolchain: Toolchain,
  signal: AbortSignal,
  update: (present: Installed[]) => Installed[],
): Promise<void> {
  const folder = path.join(toolchain.prefix, PORTS_FOLDER);
  const record = (ports: Installed[]): Promise<void> =>
    writeFile(
      path.join(folder, INSTALLED_FILE),
      `${JSON.stringify({ version: INSTALLED_VERSION, ports }, null, 2)}\n`,
    );
  return withLock(`ports-${path.basename(toolchain.prefix)}`, { signal }, async () => {
    const before = installedPorts(toolchain);
    const after = update(before).toSorted((a, b) => (a.name < b.name ? -1 : 1));
    if (isDeepStrictEqual(before, after)) return;
    refuseClashes(after);
    const staying = before.filter(({ entry }) => after.some((each) => each.entry === entry));
    await mkdir(folder, { recursive: true });
    // The record never names a port that is only partly there.
    await record(staying);
    for (const name of before.filter((each) => !staying.includes(each)).flatMap(filesOf)) {
      await rm(path.join(folder, name), { force: true });
    }
    for (const { entry } of after.filter(
      ({ name }) => !staying.some((each) => each.name === name),
    )) {
      await layTree(areaPath("store", entry), folder, "copy");
    }
    await record(after);
  });
}

function refuseClashes(ports: readonly Installed[]): void {
  const owners = new Map([[INSTALLED_FILE, "xtc"]]);
  for (const port of ports) {
    for (const file of filesOf(port)) {
      const owner = owners.get(file);
      if (owner !== undefined) {
        throw new UsageError(`both ${owner} and ${port.name} install ${file}`, {
          hint: "Take one out of the toolchain with `xtc port --remove`, or change the other.",
        });
      }
      owners.set(file, port.name);
    }
  }
}

function filesOf({ entry }: Installed): string[] {
  const tree = areaPath("store", entry);
  return existsSync(tree) ? filesUnder(tree) : [];
}
