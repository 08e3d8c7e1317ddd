import { existsSync } from "node:fs";
import { appendFile, mkdir, rm, symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import { WorkError } from "../errors/errors.js";
import type { Assembly } from "../steps/step.js";
import { outputOf } from "../store/layout.js";
import { layTree, type Method } from "../store/tree.js";
import { configLines, driverConfigPlace, type GeneratedFile } from "./configuration.js";

/** The finished toolchain. It is a copy, so that an edit to it cannot reach other outputs. */
export async function assemblePrefix(assembly: Assembly, prefix: string): Promise<void> {
  await assemble(assembly, prefix, "copy");
  for (const file of assembly.files) {
    if (!("target" in file) || existsSync(path.join(prefix, file.target))) continue;
    throw new WorkError(`${file.place} leads to ${file.target}, which no component installed`, {
      hint: `Correct the recipe's ${file.kind === "link" ? "symlinks" : "launchers"}.`,
    });
  }
}

export interface StageOptions {
  method: Method;
  /** Folders of this machine, which what is compiled must not name. */
  hiddenFolders: string[];
}

/** The toolchain so far, with which a component is built. */
export async function assembleStage(
  assembly: Assembly,
  prefix: string,
  { method, hiddenFolders }: StageOptions,
): Promise<void> {
  await assemble(assembly, prefix, method);
  const maps = hiddenFolders.map((folder) => `-ffile-prefix-map=${folder}/=`);
  await appendFile(path.join(prefix, driverConfigPlace(assembly.triple)), configLines(maps));
}

async function assemble({ parts, files }: Assembly, prefix: string, method: Method): Promise<void> {
  for (const part of parts) await layTree(outputOf(part), prefix, method);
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
