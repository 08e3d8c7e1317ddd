import { z } from "zod";
import { versionKey } from "../yaml/version.js";

export const CONFIG_VERSION = 1;

const text = z.string().min(1, "it is empty");
const word = z.union([z.string(), z.number()], { error: "give text" });
const command = z.array(word).min(1, "give a program, then its arguments");

/** The key that makes a host one kind or another, and the further keys that the kind takes. */
const kinds: Record<string, string[]> = {
  ssh: ["workdir", "launcher", "legacy", "start", "startTimeout"],
  "qemu-irix": ["root"],
};

// One mapping and not a union, so that a misspelt key is named whichever kind was meant.
const host = z
  .strictObject({
    ssh: text.optional().describe("A Host of ~/.ssh/config, or [USER@]HOST[:PORT]"),
    workdir: text
      .regex(/^[^:;\n]*$/, "a library path cannot name a folder with : or ; in it")
      .optional()
      .describe("The remote folder under which each run gets its own"),
    launcher: command.optional().describe("Put in front of each remote program"),
    legacy: z.boolean().optional().describe("Allow SHA-1 key exchange, DSA and CBC"),
    start: command.optional().describe("An emulator to start, await and stop"),
    startTimeout: z.int().positive().optional().describe("Seconds to await it; default 600"),
    "qemu-irix": text.optional().describe("The emulator: a path, or a name on PATH"),
    root: text.optional().describe("The IRIX file tree that holds rld and libc"),
  })
  .superRefine((value, context) => {
    const complain = (path: string[], message: string): void =>
      context.addIssue({ code: "custom", path, message });
    const keys = Object.keys(value);
    const kind = keys.find((key) => key in kinds);
    if (kind === undefined) return complain([], `give one of ${Object.keys(kinds).join(", ")}`);
    const stray = keys.find((key) => key !== kind && !kinds[kind]?.includes(key));
    if (stray !== undefined) return complain([stray], `it does not go with "${kind}"`);
    if (kind === "qemu-irix" && !value.root) complain([], `"root" is missing; give an IRIX tree`);
  });

/** An xtc.yaml file. */
export const configFileSchema = z.strictObject({
  version: versionKey(CONFIG_VERSION),
  hosts: z
    .record(z.string().regex(/^(?!sim$)/, "sim is built in; choose another name"), host)
    .nullish()
    .describe("What --host can name"),
});

export type HostFile = z.infer<typeof host>;
