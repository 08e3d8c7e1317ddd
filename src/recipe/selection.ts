import path from "node:path";
import { z } from "zod";
import { isPath } from "./locate.js";
import { OPEN_SYSROOT } from "./sysroots.js";

export const selectionSchema = z.object({
  /** A shipped recipe's name, or an absolute path. */
  recipe: z.string(),
  settings: z.record(z.string(), z.string()),
  /** A stored sysroot, to be used in place of the recipe's own. */
  sysroot: z.string().optional(),
  /** Whether the recipe's `fromSource` section applies. */
  fromSource: z.literal(true).optional(),
});

/** What the user asked for: a recipe, and the options that vary it. */
export type Selection = z.infer<typeof selectionSchema>;

/** What chooses one build of a recipe. */
export interface SelectingOptions {
  set?: Record<string, string>;
  sysroot?: string;
  fromSource?: boolean;
}

/** Makes a command line's RECIPE, `--set` and `--sysroot` independent of folder and order. */
export function selectRecipe(
  reference: string,
  settings: Record<string, string> = {},
  sysroot?: string,
): Selection {
  const sorted = Object.entries(settings).sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    recipe: isPath(reference) ? path.resolve(reference) : reference,
    settings: Object.fromEntries(sorted),
    ...(sysroot !== undefined && sysroot !== OPEN_SYSROOT && { sysroot }),
  };
}

/** The selection that a command's options make. */
export function selectWith(reference: string, options: SelectingOptions): Selection {
  const selection = selectRecipe(reference, options.set, options.sysroot);
  return options.fromSource ? { ...selection, fromSource: true } : selection;
}
