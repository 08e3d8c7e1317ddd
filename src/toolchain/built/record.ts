import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { UsageError } from "../../base/errors.js";
import { areaPath } from "../../engine/store/layout.js";
import { parseJson } from "../../formats/json.js";
import { usualLoader } from "../../recipe/recipe.js";
import { runSchema } from "../../recipe/schema.js";
import { selectionSchema } from "../../recipe/selection.js";
import { PORTS_FILE } from "../toolchain.js";

export const RECORD_VERSION = 2;

const texts = z.array(z.string());

const toolchainSchema = z
  .object({
    name: z.string(),
    selection: selectionSchema,
    triple: z.string(),
    abi: z.string(),
    isa: z.string(),
    run: runSchema.required({ libraryPath: true, libraries: true, systemLibraries: true }),
    ports: z.object({ libdir: z.string() }).optional(),
  })
  .transform(({ run, ...rest }) => ({
    ...rest,
    run: { ...run, loader: run.loader ?? usualLoader(rest.triple) },
  }));

const listedPort = z.object({
  name: z.string(),
  /** Its tree in the store. */
  entry: z.string(),
  needs: texts,
});

/** A port that the user has installed. */
const portSchema = listedPort.extend({
  /** The entry of the toolchain that built it. */
  builtWith: z.string(),
  /** A shipped port's name, or an absolute path. Version 1 did not record it. */
  reference: z.string().optional(),
  /** It is out of the toolchain's folder until it has been built again. */
  pending: z.literal(true).optional(),
  /** It belongs to the toolchain that this one is a variant of. */
  borrowed: z.literal(true).optional(),
});

const common = {
  builtAt: z.string(),
  toolchain: toolchainSchema,
  /** The entries that it was made from, and those of its simulator. */
  steps: texts,
  simulator: texts,
};

/** The latest build of one selection. No path in it is absolute, so XTC_HOME can move. */
const recordSchema = z.object({
  version: z.literal(RECORD_VERSION),
  ...common,
  /** The toolchain's folder, within XTC_HOME. */
  folder: z.string(),
  /** The entry of the store that the folder is laid out from. */
  entry: z.string(),
  ports: z.array(portSchema),
});

/** In version 1 the toolchain's folder was its entry in the store, and listed the ports itself. */
const firstRecord = z.object({ version: z.literal(1), ...common, prefix: z.string() });
const firstPorts = z.object({ version: z.literal(1), ports: z.array(listedPort) });

const anyRecord = z.discriminatedUnion("version", [recordSchema, firstRecord]);

export type BuildRecord = z.infer<typeof recordSchema>;
export type PortRecord = z.infer<typeof portSchema>;

export function readRecord(file: string): BuildRecord | undefined {
  if (!existsSync(file)) return undefined;
  const record = readStored(
    file,
    anyRecord,
    `record of a toolchain of version 1 or ${RECORD_VERSION}`,
  );
  return record.version === 1 ? fromFirstVersion(record) : record;
}

function fromFirstVersion({ prefix: entry, ...rest }: z.infer<typeof firstRecord>): BuildRecord {
  const file = path.join(areaPath("store", entry), PORTS_FILE);
  const listed = existsSync(file)
    ? readStored(file, firstPorts, "list of ports of version 1").ports
    : [];
  const ports = listed.map((port) => ({ ...port, builtWith: entry }));
  return { ...rest, version: RECORD_VERSION, folder: `store/${entry}`, entry, ports };
}

function readStored<T>(file: string, schema: z.ZodType<T>, what: string): T {
  const text = readFileSync(file, "utf8");
  const value = parseJson(text, schema);
  if (value !== undefined) return value;
  const again = "it, and then run `xtc build` and `xtc port` again.";
  if (parseJson(text, z.unknown()) === undefined) {
    throw new UsageError("bad-record", `${file}: not valid JSON`, { hint: `Delete ${again}` });
  }
  throw new UsageError("bad-record", `${file}: not a ${what}`, {
    hint: `If a newer xtc wrote it, update this one. Otherwise delete ${again}`,
  });
}
