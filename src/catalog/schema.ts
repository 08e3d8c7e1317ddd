import { z } from "zod";
import { versionKey } from "../formats/yaml/version.js";
import { HOST_KINDS } from "./kinds.js";

export const CONFIG_VERSION = 1;

const statedKinds = Object.entries(HOST_KINDS).flatMap(([name, { stated }]) =>
  stated ? [{ name, ...stated }] : [],
);

// One mapping and not a union, so that a misspelt key is named whichever kind was meant.
const host = z
  .strictObject(Object.fromEntries(statedKinds.flatMap(({ keys }) => Object.entries(keys))))
  .partial()
  .superRefine((value, context) => {
    const complain = (path: string[], message: string): void =>
      context.addIssue({ code: "custom", path, message });
    const kind = statedKinds.find(({ name }) => name === kindStatedBy(value));
    if (!kind) return complain([], `give one of ${statedKinds.map(({ name }) => name).join(", ")}`);
    const stray = Object.keys(value).find((key) => !(key in kind.keys));
    if (stray !== undefined) return complain([stray], `it does not go with "${kind.name}"`);
    for (const [key, what] of Object.entries(kind.required ?? {})) {
      if (!(key in value)) complain([], `"${key}" is missing; give ${what}`);
    }
  });

/** An xtc.yaml file. */
export const configFileSchema = z.strictObject({
  version: versionKey(CONFIG_VERSION),
  hosts: z
    .record(z.string().regex(/^(?!sim$)/, "sim is built in; choose another name"), host)
    .nullish()
    .describe("What --host can name"),
});

/** The kind that a host of xtc.yaml has, by the first of its keys that names one. */
export function kindStatedBy(keys: object): string | undefined {
  return Object.keys(keys).find((key) => statedKinds.some(({ name }) => name === key));
}
