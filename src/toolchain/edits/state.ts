import { readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { STATE_FILE } from "../../base/files/data-folder.js";
import { replaceFile } from "../../base/files/durable.js";
import { parseYaml } from "../../formats/yaml/read.js";
import { selectionSchema } from "../../recipe/selection.js";

const STATE_VERSION = 1;

const stateSchema = z.object({
  version: z.literal(STATE_VERSION, { error: "another xtc made this work tree; update xtc" }),
  series: z.string(),
  /** The recipe that it was made for. */
  selection: selectionSchema,
  /** The file of the port whose patches these are, if they are not the recipe's. */
  port: z.string().optional(),
  /** A digest of what `base` was made from. */
  origin: z.string(),
  base: z.string(),
  /** The tree object that the saved series gives. It is absent if the series does not apply. */
  saved: z.string().optional(),
  patches: z.array(
    z.object({ digest: z.string(), subject: z.string(), commit: z.string().optional() }),
  ),
});

/** How a work tree stood to its series, when it was made or last saved. */
export type State = Omit<z.infer<typeof stateSchema>, "version">;

export function readState(tree: string): State {
  const file = path.join(tree, STATE_FILE);
  return parseYaml(file, readFileSync(file, "utf8"), stateSchema).value;
}

export function writeState(tree: string, state: State): void {
  const file = path.join(tree, STATE_FILE);
  const text = JSON.stringify({ version: STATE_VERSION, ...state }, null, 2);
  replaceFile(file, `${text}\n`);
}
