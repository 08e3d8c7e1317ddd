import { existsSync, realpathSync } from "node:fs";
import { UsageError } from "../errors/errors.js";
import { analyse } from "./analyse.js";
import { warnOfGaps, type Inventory } from "./inventory.js";

export async function extract(
  files: readonly string[],
  output: string,
  signal: AbortSignal,
): Promise<Inventory> {
  const real = (file: string): string => (existsSync(file) ? realpathSync(file) : file);
  if (output === "" || files.map(real).includes(real(output))) {
    throw new UsageError(`-o ${output}: that is ${output ? "an input" : "no name"}`, {
      hint: "Give the name of a new file.",
    });
  }
  const { inventory } = await analyse(["extract", output], files, signal);
  warnOfGaps(inventory);
  return inventory;
}
