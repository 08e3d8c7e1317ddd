import { z } from "zod";
import { versionKey } from "../../formats/yaml/version.js";
import { HOST_FEATURES } from "../../hosts/host.js";

export const PROBE_VERSION = 1;

const words = z.array(z.union([z.string(), z.number()], { error: "give text" }));

const binary = z.strictObject({
  sources: z.array(z.string()).min(1, "give a source file").describe("Relative to the probe"),
  flags: words.optional().describe("After -O2; ${name} is a variable of the recipe"),
  link: z.array(z.string()).optional().describe("Earlier libraries of this probe"),
});

const library = binary.extend({
  name: z
    .string()
    .regex(/^\w[\w.+-]*\.(so(\.\d+)*|dll)$/, "give a soname, such as liba.so, or a.dll"),
});

/** A probe.yaml file. */
export const probeFileSchema = z.strictObject({
  version: versionKey(PROBE_VERSION),
  description: z.string().describe("What a pass shows, in one line"),
  needs: z
    .array(z.enum(HOST_FEATURES))
    .optional()
    .describe("Skipped on a host that lacks one of these"),
  warnings: z
    .array(z.string())
    .optional()
    .describe("Rules of `xtc check` that it bends on purpose"),
  libraries: z.array(library).optional().describe("Shared libraries, built in order"),
  program: binary,
  args: words.optional(),
  stdin: z.string().optional(),
  status: z
    .int()
    .min(0)
    .max(255)
    .refine((status) => status <= 128 || status > 192, "a shell reports signals as 129 to 192")
    .optional()
    .describe("The exit status; default 0"),
});

export type BinaryFile = z.infer<typeof binary>;
