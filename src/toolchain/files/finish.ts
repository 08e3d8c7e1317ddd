import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Recipe } from "../../recipe/recipe.js";
import { CMAKE_FILE, MANIFEST_FILE } from "../toolchain.js";
import { configLines, driverConfigPlace, launcher, type GeneratedFile } from "./configuration.js";
import { fillTemplate } from "./templates.js";

/** Each object then depends on the manifest, which is new whenever the toolchain is. */
const DEPEND_ON_MANIFEST = `-Xclang=-fdepfile-entry=<CFGDIR>/../${MANIFEST_FILE}`;

/** The texts by which a user's build notices a new toolchain. */
function following(): Record<"driver" | "cmake", string> {
  return { driver: configLines([DEPEND_ON_MANIFEST]), cmake: fillTemplate("follow.cmake", {}) };
}

/** The files that the components were built with, and what only users' builds need. */
export function finishedFiles(recipe: Recipe, files: readonly GeneratedFile[]): GeneratedFile[] {
  const { triple, abi, flags, symlinks } = recipe;
  const { driver, cmake } = following();
  const additions = {
    [driverConfigPlace(triple)]: configLines(flags.finished) + driver,
    [CMAKE_FILE]: cmake + fillTemplate("one-abi.cmake", { abi }),
  };
  const compiler = symlinks[`bin/${triple}-cc`];
  return files.flatMap((file) => {
    if (file.kind === "text") return { ...file, text: file.text + (additions[file.place] ?? "") };
    const isCompiler = file.kind === "link" && file.target === compiler;
    return isCompiler && path.dirname(file.place) === "bin" ? ownCompiler(file) : file;
  });
}

/** Frees the objects of a private copy, which never changes, from depending on the manifest. */
export async function stopFollowing({
  prefix,
  triple,
}: Record<"prefix" | "triple", string>): Promise<void> {
  const { driver, cmake } = following();
  const additions = { [driverConfigPlace(triple)]: driver, [CMAKE_FILE]: cmake };
  for (const [place, addition] of Object.entries(additions)) {
    const file = path.join(prefix, place);
    await writeFile(file, (await readFile(file, "utf8")).replace(addition, ""));
  }
}

/**
 * ccache tells compilers apart by their size and time, and variants share one clang. So each gets
 * a script of its own, which starts clang under the name that selects its target and mode.
 */
function ownCompiler({ place, target }: Record<"place" | "target", string>): GeneratedFile[] {
  const named = path.join(path.dirname(target), path.basename(place));
  const script = launcher(place, named);
  return named === target ? [script] : [{ kind: "link", place: named, target }, script];
}
