import path from "node:path";
import type { HostContext } from "../hosts/host.js";
import { isPrepared } from "../hosts/prepared.js";
import { writeShortcut } from "../irix/shortcut.js";
import { SIM, type Simulator } from "../irix/simulator.js";
import { buildSimulator } from "../toolchain/built/build.js";
import { commandPath } from "../toolchain/built/command.js";
import { lastSimulator } from "../toolchain/built/registry.js";
import type { Toolchain } from "../toolchain/toolchain.js";

/** Finds or builds the simulator that goes with a toolchain. */
export async function simulatorOf(toolchain: Toolchain, context: HostContext): Promise<Simulator> {
  const { selection } = toolchain;
  const folder =
    (isPrepared(SIM) ? lastSimulator(selection) : undefined) ??
    (await buildSimulator(selection, context));
  writeShortcut(toolchain, folder);
  return { launcher: path.join(folder, "bin/irix-sim"), xtc: commandPath() };
}
