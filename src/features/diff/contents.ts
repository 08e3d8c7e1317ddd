import { createHash } from "node:crypto";
import { existsSync, lstatSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { list, type ReadEntry } from "tar";
import { z } from "zod";
import { messageOf, UsageError } from "../../base/errors.js";
import { digestPath } from "../../base/files/digest.js";
import { linkTarget, onDisk } from "../../base/files/names.js";
import { filesUnder } from "../../base/files/tree.js";
import { parseYaml } from "../../formats/yaml/read.js";
import { versionKey } from "../../formats/yaml/version.js";
import { selectRecipe } from "../../recipe/selection.js";
import { requireBuilt } from "../../toolchain/built/require.js";
import { README_FILE, SBOM_FILE } from "../../toolchain/files/package.js";
import { MANIFEST_VERSION } from "../../toolchain/plan/manifest.js";
import {
  CMAKE_FILE,
  CONTENTS_FILE,
  MANIFEST_FILE,
  PORTS_FOLDER,
} from "../../toolchain/toolchain.js";
import type { Listing } from "./compare.js";

const MAX_MANIFEST_BYTES = 16 * 1024 * 1024;

const manifestSchema = z.object({
  version: versionKey(MANIFEST_VERSION),
  inputs: z.record(z.string(), z.string()),
});

export interface Snapshot {
  /** This is undefined for a toolchain that has no manifest. */
  inputs: Listing | undefined;
  /** A digest, with an x for a program, or a link's target. */
  files: Listing;
}

interface Found {
  files: Map<string, string>;
  manifest: Buffer | undefined;
}

/** `reference` is a toolchain's folder, a package, or a recipe that is built. */
export async function snapshotOfToolchain(reference: string): Promise<Snapshot> {
  const stats = statSync(reference, { throwIfNoEntry: false });
  const isPackage = stats?.isFile() && !/\.ya?ml$/i.test(reference);
  if (!stats && reference.includes("/"))
    throw new UsageError("no-such-file", `${reference}: no such file or folder`);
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
  return new UsageError("wrong-kind-of-file", `${place}: not a toolchain: ${reason}`, {
    hint: "Give a folder of `xtc path`, an archive of `xtc package`, or a recipe that is built.",
  });
}
