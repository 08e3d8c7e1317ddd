import { WorkError } from "../../base/errors.js";
import { warn } from "../../base/events.js";
import { interruptionSignal } from "../../base/process/interruption.js";
import { isStored } from "../../engine/store/entry.js";
import { entryName } from "../../engine/store/layout.js";
import { loadRecipe } from "../../recipe/load.js";
import type { Selection } from "../../recipe/selection.js";
import { planHere } from "../plan/planned.js";
import { buildCommand, toolchainLabel, type Toolchain } from "../toolchain.js";
import { adoptBuild, currentRecord } from "./adopt.js";
import { writeCommand } from "./command.js";
import { lastBuild, recordOf, toolchainOf } from "./registry.js";
import { requireWhole } from "./whole.js";

/** A toolchain that is already built. An outdated one still serves, with a warning. */
export async function requireBuilt(selection: Selection): Promise<Toolchain> {
  const recipe = loadRecipe(selection);
  const build = { recipe, goal: await planHere(recipe) };
  const [label, command] = [toolchainLabel(recipe), buildCommand(selection)];
  const earlier = recordOf(selection);
  // To take up another build would put the ports out of the toolchain, and nothing is built here.
  const isFree = earlier?.entry === entryName(build.goal) || !earlier?.ports.length;
  let record = currentRecord(build);
  if (!record && isFree && isStored(build.goal)) {
    record = await adoptBuild(build, interruptionSignal());
  }
  if (record) {
    writeCommand();
    const lacking = record.ports.filter(({ pending }) => pending).map(({ name }) => name);
    if (lacking.length > 0) warn(`${label} lacks ${lacking.join(", ")}; run: ${command}`);
    return toolchainOf(record);
  }
  const last = lastBuild(selection);
  if (!last) throw new WorkError("not-built", `${label} is not built`, { hint: `Run: ${command}` });
  await requireWhole(last);
  warn(`${label} has changed since it was built; run: ${command}`);
  return last;
}
