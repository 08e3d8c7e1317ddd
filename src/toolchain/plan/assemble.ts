import { existsSync } from "node:fs";
import { appendFile, mkdir, rm, symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import { WorkError } from "../../base/errors.js";
import { layEntry, placers, type Placer } from "../../engine/store/lay.js";
import { entryName } from "../../engine/store/layout.js";
import { configLines, driverConfigPlace, type GeneratedFile } from "../files/configuration.js";
import type { Assembly } from "./tasks.js";

/** The finished toolchain as the store keeps it. Users and ports get folders laid out from it. */
export async function assemblePrefix(assembly: Assembly, prefix: string): Promise<void> {
  await assemble(assembly, prefix, placers.link);
  const broken = assembly.files.filter(
    (file) => "target" in file && !existsSync(path.join(prefix, file.target)),
  );
  // A compiler's launcher leads to a link, and then it is that link which the recipe states.
  const file = broken.find(({ kind }) => kind === "link") ?? broken[0];
  if (!file || !("target" in file)) return;
  throw new WorkError(
    "bad-install",
    `${file.place} leads to ${file.target}, which no component installed`,
    {
      hint: `Correct the recipe's ${file.kind === "link" ? "symlinks" : "launchers"}.`,
    },
  );
}

/** The toolchain so far, with which a component is built. */
export async function assembleStage(
  assembly: Assembly,
  prefix: string,
  hiddenFolders: readonly string[],
): Promise<void> {
  await assemble(assembly, prefix, placers.share);
  await hideFolders({ prefix, triple: assembly.triple }, hiddenFolders);
}

/** Keeps these folders of this machine out of what a step's own toolchain compiles. */
export async function hideFolders(
  toolchain: Record<"prefix" | "triple", string>,
  folders: readonly string[],
): Promise<void> {
  await addDriverFlags(
    toolchain,
    folders.map((folder) => `-ffile-prefix-map=${folder}/=`),
  );
}

/** Makes the compiler of one build's own copy of a toolchain take these flags by default. */
export async function addDriverFlags(
  { prefix, triple }: Record<"prefix" | "triple", string>,
  flags: string[],
): Promise<void> {
  await appendFile(path.join(prefix, driverConfigPlace(triple)), configLines(flags));
}

async function assemble({ parts, files }: Assembly, prefix: string, place: Placer): Promise<void> {
  for (const part of parts) await layEntry(entryName(part), prefix, place);
  for (const file of files) await write(file, prefix);
}

async function write(file: GeneratedFile, prefix: string): Promise<void> {
  const place = path.join(prefix, file.place);
  await mkdir(path.dirname(place), { recursive: true });
  await rm(place, { force: true, recursive: true });
  if (file.kind === "link") {
    await symlink(path.relative(path.dirname(place), path.join(prefix, file.target)), place);
  } else {
    await writeFile(place, file.text, { mode: file.kind === "text" ? 0o644 : 0o755 });
  }
}
