import { z } from "zod";

/** The `version` key of a file format. Editors and generators may quote the number. */
export function versionKey(current: number): z.ZodOptional<z.ZodLiteral<number | string>> {
  return z
    .literal([current, String(current)], {
      error: `this xtc reads version ${current} only; update xtc`,
    })
    .optional()
    .describe("The version of this format; default 1");
}
