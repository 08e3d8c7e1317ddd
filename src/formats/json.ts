import type { z } from "zod";

/** Reads a record that xtc has stored. Returns undefined if it is not JSON or does not fit. */
export function parseJson<T>(text: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.safeParse(JSON.parse(text)).data;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
