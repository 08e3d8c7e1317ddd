import { createHash } from "node:crypto";
import { existsSync, lstatSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { list, type ReadEntry } from "tar";
import { z } from "zod";
import { messageOf, UsageError } from "../errors/errors.js";
import { linkTarget, onDisk } from "../files/names.js";
import type { Listing } from "../manifest/compare.js";
import { MANIFEST_FILE, MANIFEST_VERSION } from "../manifest/manifest.js";
import { selectRecipe } from "../recipe/load.js";
import { digestPath } from "../store/digest.js";
import { filesUnder } from "../store/tree.js";
import { requireBuilt } from "../toolchain/require.js";
import { CMAKE_FILE, CONTENTS_FILE, PORTS_FOLDER } from "../toolchain/toolchain.js";
import { parseYaml } from "../yaml/read.js";
import { versionKey } from "../yaml/version.js";
import { README_FILE, SBOM_FILE } from "./layout.js";

const MAX_MANIFEST_BYTES = 16 * 1024 * 1024;

const manifestSchema = z.object({
  version: versionKey(MANIFEST_VERSION),
  inputs: z.record(z.string(), z.string()),
});

export interface Contents {
  /** Undefined for a toolchain that has no manifest. */
  inputs: Listing | undefined;
  /** A digest, with an x for a program, or a link's target. */
  files: Listing;
}

interface Found {
  files: Map<string, string>;
  manifest: Buffer | undefined;
}

/** `reference` is a toolchain's folder, a package, or a recipe that is built. */
export async function contentsOf(reference: string): Promise<Contents> {
  const stats = statSync(reference, { throwIfNoEntry: false });
  const isPackage = stats?.isFile() && !/\.ya?ml$/i.test(reference);
  if (!stats && reference.includes("/"))
    throw new UsageError(`${reference}: no such file or folder`);
  const { files, manifest } = isPackage
    ? await readPackage(reference)
    : readFolder(stats?.isDirectory() ? reference : await builtFolder(reference));
  if (!files.has(CMAKE_FILE)) throw notToolchain(reference, `it has no ${CMAKE_FILE}`);
  const text = manifest && new TextDecoder().decode(manifest);
  const place = path.join(reference, MANIFEST_FILE);
  const isOwn = ([name]: [string, string]): boolean =>
    ![README_FILE, SBOM_FILE, MANIFEST_FILE, CONTENTS_FILE].includes(name) &&
    !name.startsWith(`${PORTS_FOLDER}/`);
  return {
    inputs: text === undefined ? undefined : parseYaml(place, text, manifestSchema).value.inputs,
    files: Object.fromEntries([...files].filter(isOwn)),
  };
}

async function builtFolder(recipe: string): Promise<string> {
  return (await requireBuilt(selectRecipe(recipe))).prefix;
}

function readFolder(folder: string): Found {
  const at = (name: string): string => path.join(folder, name);
  const describe = (file: string): string =>
    lstatSync(onDisk(file)).isSymbolicLink() ? `link to ${linkTarget(file)}` : digestPath(file);
  // Any other folder may be vast.
  const names = existsSync(at(CMAKE_FILE)) ? filesUnder(folder) : [];
  return {
    files: new Map(names.map((name) => [name, describe(at(name))])),
    manifest: names.includes(MANIFEST_FILE) ? readFileSync(at(MANIFEST_FILE)) : undefined,
  };
}

async function readPackage(file: string): Promise<Found> {
  const found: Found = { files: new Map(), manifest: undefined };
  const onReadEntry = (entry: ReadEntry): void => {
    const name = entry.path.replace(/^(\.\/)?[^/]*\//, "");
    if (entry.type === "SymbolicLink") found.files.set(name, `link to ${entry.linkpath}`);
    if (entry.type !== "File") return;
    const hash = createHash("sha256");
    const chunks: Buffer[] = [];
    const isManifest = name === MANIFEST_FILE && entry.size <= MAX_MANIFEST_BYTES;
    entry.on("data", (chunk: Buffer) => {
      hash.update(chunk);
      if (isManifest) chunks.push(chunk);
    });
    entry.on("end", () => {
      found.files.set(name, `${hash.digest("hex")}${(entry.mode ?? 0) & 0o100 ? "x" : ""}`);
      if (isManifest) found.manifest = Buffer.concat(chunks);
    });
  };
  try {
    await list({ file, strict: true, onReadEntry });
  } catch (error) {
    throw notToolchain(file, messageOf(error));
  }
  return found;
}

function notToolchain(place: string, reason: string): UsageError {
  return new UsageError(`${place}: not a toolchain: ${reason}`, {
    hint: "Give a folder of `xtc path`, an archive of `xtc package`, or a recipe that is built.",
  });
}
