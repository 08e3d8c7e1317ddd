import { WorkError } from "../errors/errors.js";
import { interruptionSignal } from "../process/interruption.js";
import { isSound } from "../store/entry.js";
import { describeDamage } from "../store/inventory.js";
import { damageOf, entriesOf } from "./contents.js";
import type { BuildRecord } from "./record.js";
import { recordOf } from "./registry.js";
import { buildCommand, toolchainLabel, type Toolchain } from "./toolchain.js";

/** Mends a toolchain's folder from the store if it is damaged, or fails if that takes a build. */
export async function requireWhole(toolchain: Toolchain): Promise<Toolchain> {
  const record = recordOf(toolchain.selection);
  // A toolchain that is still in the store, where version 1 had it, has no digests to check.
  const damage = record?.folder.startsWith("toolchains/") ? damageOf(record) : [];
  if (!record || damage.length === 0) return toolchain;
  const label = toolchainLabel(toolchain);
  if (!entriesOf(record).every(isSound)) {
    throw new WorkError(`${label} is damaged: ${describeDamage(damage)}`, {
      hint: `Run: ${buildCommand(toolchain.selection)}`,
    });
  }
  const { updatePorts } = await import("./update.js");
  await updatePorts(toolchain.selection, interruptionSignal(), (now) => {
    reportDamage(now);
    return now.ports;
  });
  return toolchain;
}

export function reportDamage(record: BuildRecord): void {
  const damage = describeDamage(damageOf(record));
  if (damage) console.error(`xtc: mending ${toolchainLabel(record.toolchain)}: ${damage}`);
}
