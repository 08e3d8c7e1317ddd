import { WorkError } from "../../base/errors.js";
import { warn } from "../../base/events.js";
import { interruptionSignal } from "../../base/process/interruption.js";
import { isSound } from "../../engine/store/entry.js";
import { describeDamage } from "../../engine/store/inventory.js";
import { buildCommand, toolchainLabel, type Toolchain } from "../toolchain.js";
import { damageOf, entriesOf } from "./contents.js";
import type { BuildRecord } from "./record.js";
import { recordOf } from "./registry.js";

/** Mends a toolchain's folder from the store if it is damaged, or fails if that takes a build. */
export async function requireWhole(toolchain: Toolchain): Promise<Toolchain> {
  const record = recordOf(toolchain.selection);
  // A toolchain that is still in the store, where version 1 had it, has no digests to check.
  const damage = record?.folder.startsWith("toolchains/") ? damageOf(record) : [];
  if (!record || damage.length === 0) return toolchain;
  const label = toolchainLabel(toolchain);
  if (!entriesOf(record).every(isSound)) {
    throw new WorkError("damaged-toolchain", `${label} is damaged: ${describeDamage(damage)}`, {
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
  if (damage) warn(`mending ${toolchainLabel(record.toolchain)}: ${damage}`);
}
